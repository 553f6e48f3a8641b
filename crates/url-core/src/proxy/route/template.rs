//! Checking, in `const`, what a redirect adds to a route: the query's pattern and the template.

use super::pattern::{
    NAME, byte_at, capture, declares, invalid, is_dot_segment, is_escape, literal_end, name_end,
};
use crate::grammar::authority::{ip_literal, port_after_host};
use crate::grammar::sets::{QUERY, SCHEME};
use crate::grammar::{dns, ip};
use crate::scan::bytes::{after, between, skip};
use crate::{ByteSet, Error, ErrorKind};

/// Where the parts of a template lie. Each starts with its delimiter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct LocationTemplate<'p> {
    pub(super) text: &'p [u8],
    pub(super) path: usize,
    pub(super) query: usize,
    pub(super) fragment: usize,
}

/// The first of `stops` from `at` on, or the end.
pub(super) const fn find(text: &[u8], mut at: usize, stops: &[u8]) -> usize {
    let stops = ByteSet::EMPTY.with(stops);
    while at < text.len() && !stops.contains(byte_at(text, at)) {
        at += 1;
    }
    at
}

/// Checks the `name=:capture` and `name=value` pairs after the `?` at `at`, if there is one.
pub(super) const fn check_query(pattern: &[u8], mut at: usize) -> Result<(), Error> {
    while at < pattern.len() {
        let equals = literal_end(pattern, at + 1, ByteSet::EMPTY.with(b"=&"));
        if equals == at + 1 || byte_at(pattern, equals) != b'=' {
            return invalid(equals);
        }
        at = match (byte_at(pattern, equals + 1), capture(pattern, equals + 1)) {
            (b':', Some(end)) => end,
            _ => literal_end(pattern, equals + 1, ByteSet::EMPTY.with(b"&")),
        };
        if at < pattern.len() && byte_at(pattern, at) != b'&' {
            return invalid(at);
        }
    }
    Ok(())
}

/// Refuses a capture within a word of `path` that `template` does not use. `/Category:Maps` is far
/// more likely a title than a rule for all that starts with `/Category`.
pub(super) const fn check_colons(path: &[u8], template: &[u8]) -> Result<(), Error> {
    let mut at = 1;
    while at < path.len() {
        let previous = byte_at(path, at - 1);
        if byte_at(path, at) == b':'
            && (previous.is_ascii_alphanumeric() || !previous.is_ascii())
            && !declares(template, template.len(), path, at)
        {
            return Err(Error::new(ErrorKind::UnusedCapture, at));
        }
        at += 1;
    }
    Ok(())
}

impl<'p> LocationTemplate<'p> {
    /// Checks `text` against the `pattern` whose captures it uses.
    pub(super) const fn parse(text: &'p [u8], pattern: &[u8]) -> Result<Self, Error> {
        let path = match origin_end(text) {
            Ok(end) if byte_at(text, end) == b'/' && byte_at(text, end + 1) != b'/' => end,
            Ok(end) => return invalid(end),
            Err(error) => return Err(error),
        };
        let (query, fragment) = (find(text, path, b"?#"), find(text, path, b"#"));
        let (mut at, mut in_name) = (path, false);
        while at < text.len() {
            let byte = byte_at(text, at);
            let is_capture = byte == b'*' || (byte == b':' && name_end(text, at + 1) > at + 1);
            let starts_name = at == query || byte == b'&' || (in_name && byte != b'=');
            in_name = query <= at && at < fragment && starts_name;
            if is_capture && !declares(pattern, pattern.len(), text, at) {
                return Err(Error::new(ErrorKind::UnknownCapture, at));
            }
            let is_sound = match byte {
                // `*` can be empty, and so would make `//` of a slash after it.
                b'*' if at + 1 < query => false,
                // A capture may not choose the name of a parameter.
                _ if is_capture => !in_name,
                b'$' if NAME.contains(byte_at(text, at + 1)) => return foreign_variable(at),
                b'/' if at < query => !is_dot_segment(text, at + 1, find(text, at + 1, b"/?#")),
                b'#' => at == fragment,
                _ => QUERY.contains(byte) || byte > 0x7F || is_escape(text, at),
            };
            if !is_sound {
                return invalid(at);
            }
            at += 1;
        }
        Ok(Self { text, path, query, fragment })
    }
}

const fn foreign_variable<T>(at: usize) -> Result<T, Error> {
    Err(Error::new(ErrorKind::ForeignVariable, at))
}

/// The end of a leading `scheme://host:port`, or 0. No capture is read in it.
const fn origin_end(text: &[u8]) -> Result<usize, Error> {
    let colon = skip(text, 0, &SCHEME);
    if !byte_at(text, 0).is_ascii_alphabetic()
        || !matches!(after(text, colon), [b':', b'/', b'/', ..])
    {
        return Ok(0);
    }
    // A name is plainer than RFC 3986 allows, so that `$host` and `*.example` are not taken for one.
    let start = colon + "://".len();
    let host_end = match byte_at(text, start) {
        b'[' => ip_literal(text, start),
        _ => Ok(skip(text, start, &dns::NAME)),
    };
    let authority = match host_end {
        Ok(end) if byte_at(text, end) == b'$' => return foreign_variable(end),
        Ok(end) if !is_usable_host(between(text, start, end)) => return invalid(start),
        Ok(end) => port_after_host(text, start, end),
        Err(error) => Err(error),
    };
    match authority {
        Ok(bounds) => Ok(bounds.end as usize),
        Err(error) => invalid(error.offset()),
    }
}

/// Whether `host` has a [`dns_name`](crate::Host::dns_name) or an [`ip`](crate::Host::ip), which
/// cannot be asked in `const`. Its bytes, and an address in brackets, have been checked.
const fn is_usable_host(host: &[u8]) -> bool {
    byte_at(host, 0) == b'[' || ip::ipv4(host).is_ok() || dns::is_name(host)
}
