//! Reading a pattern into one spelling, so that equal routes have equal text.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use url_core::Route;
use url_core::parts::routing::{RoutePiece, pieces};
use url_core::parts::{decoded, escape, sets};

use crate::{Error, ErrorKind};

/// The longest pattern, which is also that of a `Route`.
pub(super) const MAX_LEN: usize = 1024;

// What stands for a capture in an outline. A guarded path has none of these unescaped.
pub(super) const CAPTURE: char = '{';
pub(super) const REST: char = '}';
/// The `*` of a `Route`, which may be empty.
pub(super) const REST_OR_NOTHING: char = '|';

/// A pattern with its names taken out and its text spelled as [`spell`] does.
///
/// `/caf%c3%a9/%40{id}.png` has the segments `caf%C3%A9` and `@{.png`, and the name `id`.
#[derive(Clone, Default)]
pub(super) struct Outline {
    pub(super) text: String,
    pub(super) segments: Vec<Segment>,
    /// Where in the pattern as written each capture's name is.
    pub(super) names: Vec<Range<usize>>,
    /// The segment that holds the rest.
    pub(super) rest: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Segment {
    pub(super) range: Range<usize>,
    pub(super) captures: usize,
}

/// The one spelling of a byte of a segment: itself if RFC 3986 allows that, and else an escape.
pub(super) fn spell(byte: u8) -> impl Iterator<Item = u8> {
    let (bytes, len) =
        if sets::PCHAR.contains(byte) { ([byte; 3], 1) } else { (escape::write(byte), 3) };
    bytes.into_iter().take(len)
}

impl Outline {
    /// Becomes the outline of a pattern with `{name}` and `{*name}`.
    pub(super) fn read(&mut self, pattern: &str) -> Result<(), Error> {
        self.clear();
        let mut at = 0;
        self.read_from(pattern, &mut at).map_err(|kind| Error::new(kind, pattern, at))
    }

    /// Becomes the outline of a `Route`, which has been checked already.
    pub(super) fn read_route(&mut self, route: Route<'_>) {
        self.clear();
        let mut at = 0;
        for piece in pieces(route) {
            match piece {
                RoutePiece::Slash => self.begin_segment(),
                RoutePiece::Text(text) => decoded(text).for_each(|byte| self.append_byte(byte)),
                RoutePiece::Capture(name) => {
                    self.append_capture(CAPTURE, at + 1..at + 1 + name.len())
                }
                RoutePiece::Rest => self.append_capture(REST_OR_NOTHING, at..at + 1),
            }
            at += match piece {
                RoutePiece::Slash | RoutePiece::Rest => 1,
                RoutePiece::Text(text) => text.len(),
                RoutePiece::Capture(name) => 1 + name.len(),
            };
        }
    }

    /// Leaves `at` on the byte at fault.
    fn read_from(&mut self, pattern: &str, at: &mut usize) -> Result<(), ErrorKind> {
        if pattern.len() > MAX_LEN {
            *at = MAX_LEN;
            return Err(ErrorKind::TooLong);
        }
        if !pattern.starts_with('/') {
            return Err(ErrorKind::RelativePath);
        }
        while *at < pattern.len() {
            *at += 1;
            let start = *at;
            self.begin_segment();
            if let [b'*', ..] | [b':', b'A'..=b'Z' | b'a'..=b'z' | b'_', ..] =
                pattern.as_bytes()[start..]
            {
                return Err(ErrorKind::OtherSyntax);
            }
            while !matches!(pattern.as_bytes().get(*at), None | Some(b'/')) {
                *at += self.read_piece(pattern, *at)?;
            }
            let is_last = *at == pattern.len();
            if matches!((self.last_segment(), is_last), ("." | "..", _) | ("", false)) {
                *at = start;
                return Err(ErrorKind::RemovedSegment);
            }
        }
        Ok(())
    }

    /// Reads the capture or the text at `at`, and gives its length.
    fn read_piece(&mut self, pattern: &str, at: usize) -> Result<usize, ErrorKind> {
        let rest = &pattern.as_bytes()[at..];
        let plain = rest.iter().take_while(|&&byte| sets::PCHAR.contains(byte)).count();
        if plain > 0 {
            self.append(&pattern[at..at + plain]);
            return Ok(plain);
        }
        let (byte, len) = match *rest {
            [brace @ b'{', b'{', ..] | [brace @ b'}', b'}', ..] => (brace, 2),
            [b'{', ..] => return self.read_capture(pattern, at),
            [b'}', ..] => return Err(ErrorKind::UnmatchedBrace),
            [b'%', ..] => (escape::read(rest).ok_or(ErrorKind::InvalidCharacter)?, 3),
            [b'?' | b'#' | b'\\', ..] | [] => return Err(ErrorKind::InvalidCharacter),
            [byte, ..] => (byte, 1),
        };
        if byte.is_ascii_control() {
            return Err(ErrorKind::InvalidCharacter);
        }
        self.append_byte(byte);
        Ok(len)
    }

    fn read_capture(&mut self, pattern: &str, brace: usize) -> Result<usize, ErrorKind> {
        let is_rest = pattern.as_bytes().get(brace + 1) == Some(&b'*');
        let start = brace + 1 + usize::from(is_rest);
        let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
        let after = pattern[start..].trim_start_matches(is_in_name);
        let name = start..pattern.len() - after.len();
        if name.is_empty() || !after.starts_with('}') {
            let is_closed = after.split('/').next().is_some_and(|rest| rest.contains('}'));
            return Err(if is_closed { ErrorKind::InvalidName } else { ErrorKind::UnmatchedBrace });
        }
        if self.names.iter().any(|other| pattern[other.clone()] == pattern[name.clone()]) {
            return Err(ErrorKind::RepeatedName);
        }
        if self.text.ends_with([CAPTURE, REST]) {
            return Err(ErrorKind::AdjacentCaptures);
        }
        if is_rest && self.rest.is_some() {
            return Err(ErrorKind::SecondRest);
        }
        let len = name.end + 1 - brace;
        self.append_capture(if is_rest { REST } else { CAPTURE }, name);
        Ok(len)
    }

    fn clear(&mut self) {
        self.text.clear();
        self.segments.clear();
        self.names.clear();
        self.rest = None;
    }

    fn begin_segment(&mut self) {
        self.text.push('/');
        self.segments.push(Segment { range: self.text.len()..self.text.len(), captures: 0 });
    }

    fn last_segment(&self) -> &str {
        self.segments.last().map_or("", |segment| &self.text[segment.range.clone()])
    }

    fn append(&mut self, text: &str) {
        self.text.push_str(text);
        self.extend_segment(0);
    }

    fn append_byte(&mut self, byte: u8) {
        self.text.extend(spell(byte).map(char::from));
        self.extend_segment(0);
    }

    fn append_capture(&mut self, mark: char, name: Range<usize>) {
        if mark != CAPTURE {
            self.rest = Some(self.segments.len() - 1);
        }
        self.text.push(mark);
        self.names.push(name);
        self.extend_segment(1);
    }

    /// Takes what was just appended into the last segment.
    fn extend_segment(&mut self, captures: usize) {
        if let Some(segment) = self.segments.last_mut() {
            segment.range.end = self.text.len();
            segment.captures += captures;
        }
    }
}
