//! Filling a redirect's template from a request.

use super::Captures;
use super::pattern::name_end;
use super::template::LocationTemplate;
use crate::grammar::sets::{PCHAR, QUERY, UNRESERVED};
use crate::proxy::escaping::{encode, put, write_as_written};
use crate::proxy::guard::policy::refuse_hidden_dots;
use crate::scan::bytes::{self, after, before, between};
use crate::write::{Writer, escape};
use crate::{ByteSet, Decoded, Error, ErrorKind, Query, Span};

/// What a capture keeps unescaped in a path.
const SEGMENT_DATA: ByteSet = PCHAR.without(b";");

/// What a capture keeps unescaped in a query or a fragment.
const VALUE_DATA: ByteSet = UNRESERVED.with(b"/:@!()*,");

const UNSAFE_CAPTURE: Error = Error::nowhere(ErrorKind::UnsafeCapture);

/// How the text around a capture will be read, which settles how it is escaped.
#[derive(Clone, Copy, PartialEq)]
enum Landing {
    /// A path, which is split and then decoded: `/wiki/:title`, `#/wiki/:title`.
    Path,
    /// Text, which is decoded: `?title=:title`, `#:title`.
    Text,
    /// A value with a slash, which is decoded and then read as a URL: `?next=wiki/:title`.
    Link,
}

impl Landing {
    /// For the capture at `at` in `part`, which is the template's path, query or fragment.
    fn of(part: &[u8], at: usize) -> Self {
        if part.first() == Some(&b'/') {
            return Self::Path;
        }
        let start = before(part, at);
        let pair = after(start, bytes::find_last(start, b'&').unwrap_or(0));
        let Some(value) = bytes::cut(pair, b'=').1 else {
            return if pair.contains(&b'/') { Self::Path } else { Self::Text };
        };
        let (rest_of_value, _) = bytes::cut(after(part, at), b'&');
        let has_slash = |text| Decoded::new(text).any(|byte| byte == b'/');
        if has_slash(value) || has_slash(rest_of_value) { Self::Link } else { Self::Text }
    }
}

/// A request whose path a rule has matched.
pub(super) struct MatchedRequest<'a> {
    pub(super) captures: Captures<'a, 'a>,
    /// The parameters of the pattern.
    pub(super) wanted: Query<'a>,
    pub(super) query: Query<'a>,
}

impl<'a> MatchedRequest<'a> {
    pub(super) fn has_parameters(&self) -> bool {
        self.wanted.pairs().all(|(name, wanted)| {
            value_of(self.query, name).is_some_and(|value| match wanted.as_bytes() {
                [b':', ..] => !value.as_bytes().is_empty(),
                _ => value == wanted,
            })
        })
    }

    pub(super) fn location<'b>(
        &self,
        template: LocationTemplate<'_>,
        buf: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let LocationTemplate { text, path, query, fragment } = template;
        // A `?` at the end of the query or of the whole means "carry nothing over", as in nginx.
        let ([set @ .., b'?'] | set) = between(text, query, fragment);
        let ([last @ .., b'?'] | last) = after(text, fragment);
        let carries_over = query + set.len() + last.len() == text.len();

        let mut out = Writer::new(buf);
        out.write(before(text, path));
        self.fill(between(text, path, query), &mut out)?;
        let path_end = out.position();
        self.fill(set, &mut out)?;
        if carries_over {
            self.carry_over(Query(after(set, 1)), path_end, &mut out);
        }
        self.fill(last, &mut out)?;
        let location = out.finish()?;
        if location.starts_with(b"//") || has_dot_segment(between(location, path, path_end)) {
            return Err(UNSAFE_CAPTURE);
        }
        Ok(location)
    }

    fn capture(&self, name: &[u8]) -> Option<Span<'a>> {
        self.captures.find(name).or_else(|| {
            let is_it = |value: Span<'_>| value.as_bytes().split_first() == Some((&b':', name));
            value_of(self.query, self.wanted.pairs().find(|(_, value)| is_it(*value))?.0)
        })
    }

    /// Writes the template's path, query or fragment.
    fn fill(&self, part: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
        let mut at = 0;
        while let Some(&first) = part.get(at) {
            let landing = || Landing::of(part, at);
            let mut end = if first == b':' { name_end(part, at + 1) } else { at + 1 };
            match first {
                b':' if end > at + 1 => {
                    let capture = self.capture(between(part, at + 1, end));
                    write_capture(capture.ok_or(UNSAFE_CAPTURE)?, landing(), out)?;
                }
                b'*' => {
                    let rest = self.captures.rest().ok_or(UNSAFE_CAPTURE)?;
                    write_rest(after(rest.as_bytes(), 1), landing(), out)?;
                }
                b'%' => {
                    end = at + 3;
                    encode(Decoded::new(between(part, at, end)), &UNRESERVED, out);
                }
                _ => put(first, first.is_ascii(), out),
            }
            at = end;
        }
        Ok(())
    }

    /// Appends the request's pairs that are neither in the pattern nor `set` by the template.
    fn carry_over(&self, set: Query<'_>, path_end: usize, out: &mut Writer<'_>) {
        let mut pairs = self.query.pairs();
        while let Some((pair, name, _)) = pairs.next_whole() {
            if value_of(self.wanted, name).is_none() && value_of(set, name).is_none() {
                out.push(if out.position() == path_end { b'?' } else { b'&' });
                write_as_written(pair, &QUERY, out);
            }
        }
    }
}

fn value_of<'a>(query: Query<'a>, name: Span<'_>) -> Option<Span<'a>> {
    query.pairs().find(|(each, _)| *each == name).map(|(_, value)| value)
}

/// Writes what `:name` matched, which is text.
fn write_capture(capture: Span<'_>, landing: Landing, out: &mut Writer<'_>) -> Result<(), Error> {
    match landing {
        Landing::Path => encode(capture.decoded(), &SEGMENT_DATA, out),
        Landing::Text => encode(capture.decoded(), &VALUE_DATA, out),
        Landing::Link if capture == "." || capture == ".." => return Err(UNSAFE_CAPTURE),
        Landing::Link => {
            for byte in capture.decoded() {
                if UNRESERVED.contains(byte) { out.push(byte) } else { escape_twice(byte, out) }
            }
        }
    }
    Ok(())
}

/// Writes what `*` matched, which is a path: wherever it lands, `a%3Fb` must not come out as `a?b`.
fn write_rest(mut rest: &[u8], landing: Landing, out: &mut Writer<'_>) -> Result<(), Error> {
    if landing == Landing::Path {
        out.write(rest);
        return Ok(());
    }
    // After the slash before it, this would be a host.
    if rest.first() == Some(&b'/') {
        return Err(UNSAFE_CAPTURE);
    }
    while let Some((byte, tail)) = escape::next(rest) {
        let is_escaped = rest.first() == Some(&b'%');
        if is_escaped && (landing == Landing::Link || b"/\\?#%".contains(&byte)) {
            escape_twice(byte, out);
        } else {
            put(byte, VALUE_DATA.contains(byte), out);
        }
        rest = tail;
    }
    Ok(())
}

fn escape_twice(byte: u8, out: &mut Writer<'_>) {
    let [percent, high, low] = escape::write(byte);
    out.escape(percent);
    out.write(&[high, low]);
}

/// Whether a path, which must spell its escapes in normal form, has a plain or hidden dot segment.
fn has_dot_segment(path: &[u8]) -> bool {
    let mut at = 0;
    while let Some(distance) = bytes::find(after(path, at), b'.') {
        at += distance;
        if matches!(before(path, at), [.., b'/'] | [.., b'%', b'2', b'F'] | [.., b'%', b'5', b'C'])
            && refuse_hidden_dots(path, at).is_err()
        {
            return true;
        }
        at += 1;
    }
    false
}
