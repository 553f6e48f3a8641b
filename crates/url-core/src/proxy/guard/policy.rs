//! The one pass behind [`Path::normalize`] and [`Path::guard`].
//!
//! [`Path::normalize`]: crate::Path::normalize
//! [`Path::guard`]: crate::Path::guard

use super::{Allow, nested};
use crate::grammar::canonical::{DotSegment, respell};
use crate::grammar::syntax::within_limit;
use crate::grammar::{dots, sets, utf8};
use crate::scan::Scanner;
use crate::scan::bytes::{after, before, between};
use crate::write::{Rewriter, Writer, escape};
use crate::{ByteSet, Error, ErrorKind};

/// What needs no second look under any policy.
const PLAIN: ByteSet = sets::PATH.without(b";");

/// `path` in normal form. `guard` is `None` for a path that is only passed on.
#[inline]
pub(super) fn apply<'a>(
    path: &'a [u8],
    guard: Option<Allow>,
    buf: &'a mut [u8],
) -> Result<&'a [u8], Error> {
    within_limit(path)?;
    if path.first() != Some(&b'/') {
        return Err(Error::new(ErrorKind::RelativePath, 0));
    }
    let at = skip_plain(path, 0);
    if at == path.len() { Ok(path) } else { rewrite(path, at, guard, buf) }
}

/// Appends the normal form of `path`.
pub(crate) fn write_normal(path: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
    if let Ok(borrowed) = apply(path, None, &mut []) {
        out.write(borrowed);
        return Ok(());
    }
    let len = match apply(path, None, out.spare()) {
        Ok(written) => written.len(),
        Err(error) => error.needed().ok_or(error)?,
    };
    out.advance(len);
    Ok(())
}

/// The end of the run of plain bytes, in which no segment is empty or starts with a dot.
#[inline]
fn skip_plain(path: &[u8], from: usize) -> usize {
    const OPENERS: ByteSet = ByteSet::EMPTY.with(b"./");
    crate::scan!(path, |scan| scan.skip_target(from, &PLAIN, &OPENERS).end)
}

#[inline(never)]
fn rewrite<'a>(
    path: &'a [u8],
    mut at: usize,
    guard: Option<Allow>,
    buf: &'a mut [u8],
) -> Result<&'a [u8], Error> {
    let mut pass = Pass { out: Rewriter::new(path, buf), guard, depth: Depth::default() };
    loop {
        // A run stops just inside a segment that needs a look. Its slash is the place to start.
        if at > 0 && path.get(at - 1) == Some(&b'/') {
            at -= 1;
        }
        loop {
            at = match path.get(at) {
                None => return Ok(pass.out.finish()?),
                Some(b'/') => pass.slash(at)?,
                Some(&byte) if !PLAIN.contains(byte) => pass.unusual_byte(at)?,
                Some(_) => break,
            };
        }
        at = skip_plain(path, at);
    }
}

struct Pass<'a> {
    out: Rewriter<'a>,
    guard: Option<Allow>,
    depth: Depth,
}

impl Pass<'_> {
    /// Handles the slash at `at` and any dot segment after it, and says where to go on.
    fn slash(&mut self, at: usize) -> Result<usize, Error> {
        let path = self.out.input();
        if let Some(segment) = DotSegment::at(path, at + 1) {
            self.depth.follow(path, segment)?;
            segment.follow(self.out.replace(at, segment.end), 0);
            return Ok(segment.end);
        }
        refuse_hidden_dots(path, at + 1)?;
        let merges = self.guard.is_some_and(|allow| !allow.has(Allow::EMPTY_SEGMENTS));
        if merges && path.get(at + 1) == Some(&b'/') {
            self.out.replace(at, at + 1);
        }
        Ok(at + 1)
    }

    /// Handles the escape, `;` or forbidden byte at `at`, and says where to go on.
    fn unusual_byte(&mut self, at: usize) -> Result<usize, Error> {
        let path = self.out.input();
        let refuse = |kind| Err(Error::new(kind, at));
        let rest = after(path, at);
        let (byte, end) = match (escape::read(rest), rest.first()) {
            (Some(byte), _) => (byte, at + 3),
            (_, Some(b'\\')) => return refuse(ErrorKind::Backslash),
            // The caller has not split the query off.
            (_, Some(b'?' | b'#')) => return refuse(ErrorKind::InvalidPath),
            (_, Some(b'%') | None) => return refuse(ErrorKind::InvalidEscape),
            (_, Some(&byte)) => (byte, at + 1),
        };
        match byte {
            0 => return refuse(ErrorKind::Nul),
            0x80.. => return self.beyond_ascii(at),
            _ => {}
        }
        if let Some(kind) =
            self.guard.and_then(|allow| reason_to_refuse(allow, byte, after(path, end)))
        {
            return refuse(kind);
        }
        if matches!(byte, b'/' | b'\\') {
            refuse_hidden_dots(path, end)?;
        }
        if rest.first() != Some(&b';') {
            respell(&mut self.out, at, end, byte);
        }
        Ok(end)
    }

    /// Handles the run of bytes above 127, raw or escaped, at `at`, and says where it ends.
    fn beyond_ascii(&mut self, mut at: usize) -> Result<usize, Error> {
        let path = self.out.input();
        let mut rest = after(path, at);
        while let Some((0x80.., tail)) = escape::next(rest) {
            let refusal = |kind| Error::new(kind, path.len() - rest.len());
            rest = match self.guard {
                Some(allow) => after_character(rest, allow).map_err(refusal)?,
                None => tail,
            };
        }
        let end = path.len() - rest.len();
        loop {
            match between(path, at, end) {
                [] => return Ok(end),
                [b'%', ..b'a', ..b'a', ..] => at += 3,
                run @ [b'%', ..] => {
                    respell(&mut self.out, at, at + 3, escape::read(run).unwrap_or_default());
                    at += 3;
                }
                run => {
                    let raw = before(run, run.iter().take_while(|&&byte| byte != b'%').count());
                    let out = self.out.replace(at, at + raw.len());
                    raw.iter().for_each(|&byte| out.escape(byte));
                    at += raw.len();
                }
            }
        }
    }
}

/// Why a guard refuses the decoded ASCII `byte`, which `rest` follows.
fn reason_to_refuse(allow: Allow, byte: u8, rest: &[u8]) -> Option<ErrorKind> {
    match byte {
        b'/' if !allow.has(Allow::ENCODED_SLASH) => Some(ErrorKind::EncodedSlash),
        b'\\' if !allow.has(Allow::ENCODED_BACKSLASH) => Some(ErrorKind::EncodedBackslash),
        b';' if !allow.has(Allow::SEMICOLON) => Some(ErrorKind::Semicolon),
        b'%' if !allow.has(Allow::ENCODED_PERCENT)
            && nested::completes_escape(rest, escape::next) =>
        {
            Some(ErrorKind::DoubleEncoding)
        }
        ..b' ' | 0x7F => Some(ErrorKind::EncodedControl),
        _ => None,
    }
}

/// What follows the printable character at the start of `text`. It is UTF-8, or failing that Latin-1.
#[inline]
fn after_character(text: &[u8], allow: Allow) -> Result<&[u8], ErrorKind> {
    if let Some((c, rest)) = utf8::escaped(text) {
        return if c.is_control() { Err(ErrorKind::EncodedControl) } else { Ok(rest) };
    }
    let (lead, tail) = escape::next(text).unwrap_or_default();
    // A careless decoder would read such a pair as ASCII.
    let is_overlong = matches!((lead, escape::next(tail)), (0xC0 | 0xC1, Some((0x80..0xC0, _))));
    let is_latin1 = allow.has(Allow::LATIN1) && lead >= 0xA0 && !is_overlong;
    if is_latin1 { Ok(tail) } else { Err(ErrorKind::InvalidUtf8) }
}

/// Refuses dots at `start` that a server would take for a segment, once it had decoded the slashes
/// or cut off the parameters.
pub(crate) fn refuse_hidden_dots(path: &[u8], start: usize) -> Result<(), Error> {
    let (dots, len) = dots::leading(after(path, start));
    if dots > 0
        && let None | Some((b'/' | b'\\' | b';', _)) = escape::next(after(path, start + len))
        && path.get(start + len) != Some(&b'\\')
    {
        return Err(Error::new(ErrorKind::HiddenDotSegment, start));
    }
    Ok(())
}

/// Refuses a `..` that leaves the root on a server to which `/%2F` or `/;x` is no segment at all.
///
/// It matters only where dot segments are passed on, and not resolved here.
pub(super) fn refuse_hidden_climb(path: &[u8]) -> Result<(), Error> {
    let (mut start, mut depth) = (1, 0usize);
    for segment in crate::Path(path).segments() {
        if let Some(dots) = DotSegment::at(path, start) {
            let left = depth.checked_sub(dots.is_parent.into());
            depth = left.ok_or(Error::new(ErrorKind::AmbiguousParent, start))?;
        } else {
            let first = segment.decoded().find(|byte| !matches!(byte, b'/' | b'\\'));
            depth += usize::from(first.is_some_and(|byte| byte != b';'));
        }
        start += segment.as_bytes().len() + 1;
    }
    Ok(())
}

/// How far `..` may climb. It is counted on the input, so that a refusal depends neither on the
/// size of the buffer nor on whether slashes were merged.
#[derive(Default)]
struct Depth {
    /// The segments before this slash have been counted.
    counted: usize,
    /// The segments since the root or the last empty one.
    segments: usize,
    follows_empty: bool,
}

impl Depth {
    /// Counts up to the dot `segment`, and then follows it.
    fn follow(&mut self, path: &[u8], segment: DotSegment) -> Result<(), Error> {
        let mut previous = b'.';
        for &byte in between(path, self.counted, segment.start) {
            match (previous, byte) {
                (b'/', b'/') => (self.segments, self.follows_empty) = (0, true),
                (b'/', _) => self.segments += 1,
                _ => {}
            }
            previous = byte;
        }
        self.counted = segment.end;
        let kind =
            if self.follows_empty { ErrorKind::AmbiguousParent } else { ErrorKind::AboveRoot };
        let left = self.segments.checked_sub(segment.is_parent.into());
        self.segments = left.ok_or(Error::new(kind, segment.start))?;
        Ok(())
    }
}
