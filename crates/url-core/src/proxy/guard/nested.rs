//! Escapes within escapes, as backends read them that decode more than once.

use crate::grammar::canonical::DotSegment;
use crate::scan::bytes::{self, after};
use crate::write::escape;
use crate::{Error, ErrorKind};

/// The first byte of `text` after any number of decodings, and the rest: `%2e`, `%252e` and `%25252e`
/// all give a dot.
#[inline]
pub(super) fn next(text: &[u8]) -> Option<(u8, &[u8])> {
    let (mut byte, mut rest) = escape::next(text)?;
    while byte == b'%'
        && let Some(inner) = hex_pair(rest)
    {
        (byte, rest) = inner;
    }
    Some((byte, rest))
}

/// What follows the slash or backslash that starts `text`, in any spelling.
#[inline]
pub(super) fn after_separator(text: &[u8]) -> Option<&[u8]> {
    next(text).filter(|(byte, _)| matches!(byte, b'/' | b'\\')).map(|(_, rest)| rest)
}

/// The value of the two hex digits, raw or escaped, at the start of `text`, and the rest.
#[inline]
fn hex_pair(text: &[u8]) -> Option<(u8, &[u8])> {
    let (high, rest) = escape::next(text)?;
    let (low, rest) = escape::next(rest)?;
    Some((escape::read(&[b'%', high, low])?, rest))
}

/// Whether `read` finds the rest of an escape in `text`, which follows a `%`: two hex digits, or a `u`
/// and four, since IIS decodes `%u002e`.
#[inline]
pub(super) fn completes_escape(text: &[u8], read: impl Fn(&[u8]) -> Option<(u8, &[u8])>) -> bool {
    let (mut rest, mut wanted) = (text, 2);
    while wanted > 0 {
        let Some((byte, tail)) = read(rest) else { return false };
        match byte {
            b'u' | b'U' if rest.len() == text.len() => wanted = 4,
            _ if escape::hex_value(byte).is_some() => wanted -= 1,
            _ => return false,
        }
        rest = tail;
    }
    true
}

/// Refuses the dot segments and the overlong UTF-8 that further decodings of `path` would bring out.
pub(super) fn refuse_what_it_hides(path: &[u8]) -> Result<(), Error> {
    if !bytes::holds(path, b'%') {
        return Ok(());
    }
    let mut rest = path;
    while let Some((byte, tail)) = next(rest) {
        let (at, end) = (path.len() - rest.len(), path.len() - tail.len());
        match byte {
            // The policy resolves a plain dot segment.
            b'/' if end == at + 1 && DotSegment::at(path, end).is_some() => {}
            b'/' | b'\\' if starts_dot_segment(after(path, end)) => {
                return Err(Error::new(ErrorKind::HiddenDotSegment, end));
            }
            // Digits that are themselves escaped twice, or `%u`. Only an attack is written so, and
            // refusing it is what lets `next` stop looking there.
            b'%' if completes_escape(tail, next) => {
                return Err(Error::new(ErrorKind::DoubleEncoding, at));
            }
            0xC0 | 0xC1 | 0xE0 | 0xF0 if is_overlong_ascii(byte, tail) => {
                return Err(Error::new(ErrorKind::InvalidUtf8, at));
            }
            _ => {}
        }
        rest = tail;
    }
    Ok(())
}

/// Whether `text` is or holds a dot segment after any number of decodings.
pub(in crate::proxy) fn holds_dot_segment(text: &[u8]) -> bool {
    let tails = core::iter::successors(Some(text), |tail| Some(next(tail)?.1));
    starts_dot_segment(text) || tails.filter_map(after_separator).any(starts_dot_segment)
}

fn starts_dot_segment(text: &[u8]) -> bool {
    let Some((b'.', rest)) = next(text) else { return false };
    let rest = if let Some((b'.', rest)) = next(rest) { rest } else { rest };
    matches!(next(rest), None | Some((b'/' | b'\\' | b';', _)))
}

/// Whether a character starts with so many zero bits that a careless decoder could make ASCII of it:
/// `C0 AF`, `E0 80 AF` and `F0 80 80 AF` all hold the bits of `/`.
fn is_overlong_ascii(lead: u8, tail: &[u8]) -> bool {
    matches!((lead, next(tail)), (0xC0 | 0xC1, Some((0x80..0xC0, _))) | (_, Some((0x80, _))))
}
