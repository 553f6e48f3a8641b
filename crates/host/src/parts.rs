//! What `url-whatwg` builds on. It is no part of the public interface, and changes freely.

use url_core::parts::bytes::{FIRMWARE, between};
use url_core::parts::ipv6_shape::skip_shortest;
use url_core::parts::scan::Scanner;
use url_core::parts::{Rewriter, Writer, ip};

pub use crate::error::Rule;
use crate::name::Survey;
use crate::units::Units;
use crate::{Error, ErrorKind, Host, ipv4, ipv6, name, opaque};

/// Receives the validation errors that are not fatal, in the standard's order.
pub trait Report {
    /// Whether anything listens. If not, the checks that only feed it are left out.
    const WANTED: bool;

    /// Takes one error and its offset in the input.
    fn note(&mut self, kind: ErrorKind, offset: usize);
}

impl Report for () {
    const WANTED: bool = false;

    #[inline(always)]
    fn note(&mut self, _: ErrorKind, _: usize) {}
}

/// The end of the run at `from` that needs no change, and whether it is surely a domain.
#[inline(always)]
pub fn clean_domain<'a>(scan: impl Scanner<'a>, from: usize) -> (usize, bool) {
    name::skip(scan, from, &name::CANONICAL)
}

/// Like [`clean_domain`], and passes an address too.
#[inline(always)]
pub fn clean_host<'a>(scan: impl Scanner<'a>, from: usize) -> (usize, bool) {
    let (end, is_domain) = clean_domain(scan, from);
    if is_domain || FIRMWARE {
        return (end, is_domain);
    }
    match scan.get(from) {
        Some(b'[') => skip_shortest(scan, from).map_or((end, false), |end| (end, true)),
        Some(b'0'..=b'9') => (end, is_dotted_decimal(between(scan.input(), from, end))),
        _ => (end, false),
    }
}

#[inline(never)]
fn is_dotted_decimal(text: &[u8]) -> bool {
    ip::ipv4(text).is_ok()
}

/// Parses the host at `start..end` of a URL, and replaces it if its serialisation differs.
///
/// Tabs and newlines are skipped. All that it writes is ASCII, and it never reads that back.
#[inline]
pub fn rewrite_host(
    out: &mut Rewriter<'_>,
    start: usize,
    end: usize,
    special: bool,
    report: &mut impl Report,
) -> Result<(), Error> {
    // Each kind has a function of its own, so that their stack frames do not add up.
    match Units::in_url(out.input(), start, end).raw() {
        Some(b'[') => rewrite_ipv6(out, start, end, report),
        _ if special => rewrite_name(out, start, end, report),
        _ => rewrite_opaque(out, start, end, report),
    }
}

#[inline(never)]
fn rewrite_ipv6<R: Report>(
    out: &mut Rewriter<'_>,
    start: usize,
    end: usize,
    report: &mut R,
) -> Result<(), Error> {
    let units = Units::in_url(out.input(), start, end);
    ipv6::parse(&units, report, |address, scratch| {
        let (text, written) = (ipv6::serialize(address, scratch), units.rest());
        let differs = if FIRMWARE { text.iter().ne(written) } else { text != written };
        if differs {
            out.replace(units.at, units.end()).write(text);
        }
    })
}

#[inline(never)]
fn rewrite_name(
    out: &mut Rewriter<'_>,
    start: usize,
    end: usize,
    report: &mut impl Report,
) -> Result<(), Error> {
    let units = Units::in_url(out.input(), start, end);
    if !(units.rest().first().is_some_and(u8::is_ascii_digit) && is_dotted_decimal(units.rest()))
        && let Some(address) = name::rewrite(out, units, Survey::head_start(units.rest()), report)?
    {
        ipv4::write(address, out.replace(start, end));
    }
    Ok(())
}

#[inline(never)]
fn rewrite_opaque(
    out: &mut Rewriter<'_>,
    start: usize,
    end: usize,
    report: &mut impl Report,
) -> Result<(), Error> {
    opaque::rewrite(out, Units::in_url(out.input(), start, end), report)
}

/// The host that was serialised as `text`. Strict dotted decimal is an address in any scheme.
#[inline]
pub fn from_serialized(text: &str, special: bool) -> Host<'_> {
    let address = match text.as_bytes() {
        [b'[', inside @ .., b']'] => ip::ipv6(inside).ok().map(Host::Ipv6),
        bytes @ [.., b'0'..=b'9'] => ip::ipv4(bytes).ok().map(Host::Ipv4),
        _ => None,
    };
    address.unwrap_or(if special { Host::Domain(text) } else { Host::Opaque(text) })
}

/// The standard's host serialiser.
pub fn write_host(host: Host<'_>, out: &mut Writer<'_>) {
    match host {
        Host::Domain(text) | Host::Opaque(text) => out.write(text.as_bytes()),
        Host::Ipv4(address) => ipv4::write(address, out),
        Host::Ipv6(address) => out.write(ipv6::serialize(&address, &mut [0; _])),
    }
}

/// Gives `note` the offset of each character in `start..end` that is neither a URL code point nor
/// the start of an escape. Tabs and newlines are skipped.
pub fn url_unit_errors(input: &[u8], start: usize, end: usize, note: impl FnMut(usize)) {
    opaque::unit_errors(Units::in_url(input, start, end), note);
}
