//! UTS 46 processing of domains, with the options of the URL Standard.
//!
//! These functions take a bare domain: unlike [`Host::parse`](crate::Host::parse), they decode no
//! escapes and know no addresses. All of them refuse the standard's forbidden domain code points,
//! so a result never holds a control or a delimiter of URLs.
//!
//! # Unicode data and the heap
//!
//! Mapping, normalisation and character properties come from `idna_adapter`. Its default back end,
//! ICU4X, needs an allocator to be linked. It calls it only for a run of about 18 combining marks,
//! or for U+FDFA followed by a mark, and such names are converted like any other.
//!
//! The final program picks the back end with `cargo update -p idna_adapter --precise VERSION`:
//!
//! | Version | Back end | Effect |
//! |---|---|---|
//! | 1.2 | ICU4X | As above. Its Unicode version follows the `icu_*` crates |
//! | 1.1.0 | unicode-rs | Builds sooner, but is larger and slower, and may allocate for other names |
//! | 1.0.0 | None | Only the commonest letters convert, and `xn--` labels are barely checked. Turn the feature off instead |

mod plain;
mod process;
mod validity;

use core::net::Ipv4Addr;

use url_core::parts::bytes::{after, ascii};
use url_core::parts::number::ends_in_number;
use url_core::parts::scan::Scanner;
use url_core::parts::{Rewriter, Writer};
use url_core::scan;

use self::process::{Form, convert};
use crate::error::Rule;
use crate::name::{CANONICAL, Survey, note_unless_strict, write_lowercase};
use crate::parts::Report;
use crate::units::Units;
use crate::{Domain, Error, ErrorKind, MAX_DOMAIN, ipv4};

/// The ASCII form that browsers use. A domain that is all ASCII is only lower-cased.
///
/// ```
/// assert_eq!(host::idna::to_ascii("Malmö.se", &mut [0; 253])?, "xn--malm-8qa.se");
/// assert_eq!(host::idna::to_ascii("_dmarc.example", &mut [])?, "_dmarc.example");
/// # Ok::<(), host::Error>(())
/// ```
#[inline]
pub fn to_ascii<'a>(domain: &'a str, buf: &'a mut [u8]) -> Result<&'a str, Error> {
    let survey = Survey::of(domain.as_bytes());
    if survey.len == domain.len() && survey.len > 0 && !survey.has_capital {
        return Ok(domain);
    }
    changed_to_ascii(domain.as_bytes(), survey.len, buf)
}

fn changed_to_ascii<'a>(
    domain: &[u8],
    allowed: usize,
    buf: &'a mut [u8],
) -> Result<&'a str, Error> {
    let mut out = Writer::new(buf);
    match after(domain, allowed) {
        [] if allowed > 0 => write_lowercase(domain, &mut out),
        rest @ [0..0x80, ..] if rest.is_ascii() => {
            return Err(Error::breaks(Rule::Character, allowed));
        }
        _ => convert(domain, Form::Ascii, &mut out)?,
    }
    Ok(ascii(out.finish()?).unwrap_or_default())
}

/// The ASCII form, if it is a valid DNS name: letters, digits and well-placed hyphens, within the
/// lengths of DNS, with valid `xn--` labels and no trailing dot.
///
/// ```
/// assert_eq!(host::idna::to_ascii_strict("malmö.se", &mut [0; 253])?, "xn--malm-8qa.se");
/// assert!(host::idna::to_ascii_strict("_dmarc.example", &mut []).is_err());
/// # Ok::<(), host::Error>(())
/// ```
pub fn to_ascii_strict<'a>(domain: &'a str, buf: &'a mut [u8]) -> Result<&'a str, Error> {
    if domain.is_ascii() && !Domain(domain).check_strictly()? {
        return to_ascii(domain, buf);
    }
    let mut out = Writer::new(buf);
    convert(domain.as_bytes(), Form::StrictAscii, &mut out)?;
    if domain.is_ascii() && !domain.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return Ok(domain);
    }
    let converted = ascii(out.finish()?).unwrap_or_default();
    Domain(converted).check_strictly().map_err(|error| {
        // The two forms have the same labels, at other offsets.
        let label = converted.bytes().take(error.offset()).filter(|&byte| byte == b'.').count();
        let before = domain.split_inclusive(plain::is_dot).take(label);
        error.at(before.map(str::len).sum())
    })?;
    Ok(converted)
}

/// The Unicode form, or an error if a label is invalid.
///
/// It does not tell whether one name looks like another, so it is not for security decisions.
///
/// ```
/// assert_eq!(host::idna::to_unicode("xn--malm-8qa.se", &mut [0; 64])?, "malmö.se");
/// assert!(host::idna::to_unicode("xn--a.se", &mut [0; 64]).is_err());
/// # Ok::<(), host::Error>(())
/// ```
pub fn to_unicode<'a>(domain: &'a str, buf: &'a mut [u8]) -> Result<&'a str, Error> {
    match scan!(domain.as_bytes(), |scan| (scan.skip(0, &CANONICAL), may_be_encoded(scan))) {
        (len @ 1.., false) if len == domain.len() => return Ok(domain),
        (_, false) if domain.is_ascii() => return to_ascii(domain, buf),
        _ => {}
    }
    let mut out = Writer::new(buf);
    convert(domain.as_bytes(), Form::Unicode, &mut out)?;
    Ok(str::from_utf8(out.finish()?).unwrap_or_default())
}

/// The standard's "domain to Unicode": gives `show` the Unicode form, or `domain` if it has none.
pub(crate) fn with_unicode<T>(domain: &str, mut show: impl FnMut(&str) -> T) -> T {
    if !scan!(domain.as_bytes(), |scan| may_be_encoded(scan)) {
        return show(domain);
    }
    let produce = |out: &mut Writer<'_>| convert(domain.as_bytes(), Form::Unicode, out);
    staged(produce, |text| Ok(show(str::from_utf8(text).unwrap_or(domain))))
        .unwrap_or_else(|_| show(domain))
}

/// Whether there are two hyphens in a row, as in `xn--`.
#[inline(always)]
fn may_be_encoded<'a>(scan: impl Scanner<'a>) -> bool {
    if scan.input().len() > scan.reach() {
        return scan.input().windows(2).any(|pair| pair == b"--");
    }
    let hyphens = scan.positions(0, b'-');
    hyphens & hyphens >> 1 != 0
}

/// The rest of [`name::rewrite`](crate::name::rewrite) for a host that is not ASCII.
pub(crate) fn rewrite<R: Report>(
    out: &mut Rewriter<'_>,
    units: Units<'_>,
    report: &mut R,
) -> Result<Option<Ipv4Addr>, Error> {
    let start = units.at;
    let mut finish = |domain: &[u8]| {
        note_unless_strict(Units::new(domain), start, report);
        let last_label = domain.rsplit(|&byte| byte == b'.').next().and_then(<[u8]>::first);
        if last_label.is_none_or(u8::is_ascii_digit) && ends_in_number(domain.iter().copied()) {
            report.note(ErrorKind::Ipv4NonAsciiInput, start);
            let address = ipv4::parse(Units::new(domain), &mut AtStart { report, start });
            return address.map(Some).map_err(|error| error.at(0));
        }
        out.replace(start, units.end()).write(domain);
        Ok(None)
    };
    let mut parse = |text: &[u8]| staged(|out| convert(text, Form::Ascii, out), &mut finish);
    match parse(units.rest()) {
        // Escapes and tabs are rare, and until they are decoded or dropped they are forbidden.
        Err(_) if units.is_encoded() => {
            let decode = |out: &mut Writer<'_>| {
                units.take(MAX_DOMAIN + 1).for_each(|byte| out.push(byte));
                Ok(())
            };
            staged(decode, parse).map_err(|error| error.at(start))
        }
        result => result.map_err(|error| error.at(start + error.offset())),
    }
}

/// Points every error at the start of the host, for text whose offsets are not the input's.
struct AtStart<'r, R> {
    report: &'r mut R,
    start: usize,
}

impl<R: Report> Report for AtStart<'_, R> {
    const WANTED: bool = R::WANTED;

    fn note(&mut self, kind: ErrorKind, _: usize) {
        self.report.note(kind, self.start);
    }
}

/// Gives `consume` what `produce` writes. Only a name too long for DNS takes a large stack frame.
#[inline]
fn staged<T>(
    produce: impl Fn(&mut Writer<'_>) -> Result<(), Error>,
    consume: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<T, Error> {
    #[cold]
    #[inline(never)]
    fn large<T>(
        produce: impl Fn(&mut Writer<'_>) -> Result<(), Error>,
        consume: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut buf = [0; MAX_DOMAIN];
        let mut out = Writer::new(&mut buf);
        produce(&mut out)?;
        consume(out.written().ok_or(Error::new(ErrorKind::TooLong, 0))?)
    }

    let mut buf = [0; 256];
    let mut out = Writer::new(&mut buf);
    produce(&mut out)?;
    match out.written() {
        Some(text) => consume(text),
        None => large(produce, consume),
    }
}
