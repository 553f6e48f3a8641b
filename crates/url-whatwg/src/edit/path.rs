use core::ops::Range;

use pct::PATH_SEGMENT;
use pct::parts::encode_into;
use url_core::parts::bytes::{after, copy, find_last};
use url_core::parts::dots;

use crate::layout::Boundary;
use crate::parser::path::{self, PathRewrite, PathSyntax};
use crate::parser::start::slash;
use crate::parser::text::{is_blank, is_tab, peek};
use crate::scheme::Scheme;
use crate::{Error, ErrorKind, Storage, UrlBuf};

/// # Editing the path
impl<S: Storage> UrlBuf<S> {
    /// Sets the path from text that may already hold slashes and escapes. `?` and `#` are data.
    /// An opaque path stays opaque.
    ///
    /// ```
    /// let mut url = url_whatwg::UrlBuf::parse("http://example.com/old?q", [0; 64])?;
    /// url.set_path("a/./b c?")?;
    /// assert_eq!(url, "http://example.com/a/b%20c%3F?q");
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only [`BufferTooSmall` or `TooLong`](crate::UrlBuf#room).
    pub fn set_path(&mut self, path: &str) -> Result<(), Error> {
        let (path, place) = (path.as_bytes(), self.layout.path_start..self.layout.path_end);
        if self.cannot_be_a_base() {
            return self.replace(place, Boundary::PathEnd, "", path, |out| {
                let mut start = 0;
                if let (slash, Some(b'/')) = peek(path, 0) {
                    start = slash + 1;
                    out.replace(0, start).escape(b'/');
                }
                path::opaque_within(out, start, path.len());
                Ok(())
            });
        }
        if !self.is_special() && self.has_authority() && is_blank(path) {
            self.remove(place, Boundary::PathEnd);
            return Ok(());
        }
        self.parse_path_into(place, path)
    }

    /// Adds to the path from text that may already hold slashes and escapes, with one slash between
    /// the two. Unlike a join, it keeps the whole path and the query. A `..` that would climb out of
    /// what is added is refused, however it is spelled.
    ///
    /// ```
    /// let mut url = url_whatwg::UrlBuf::parse("http://dev.example/api/v2?key=1", [0; 64])?;
    /// url.append_path("/jobs/7:cancel")?;
    /// assert_eq!(url, "http://dev.example/api/v2/jobs/7:cancel?key=1");
    /// assert!(url.append_path("../admin").is_err());
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `OpaquePath`, or `DotSegment` with the offset of a `..` that climbs out. Or else
    /// [`BufferTooSmall` or `TooLong`](crate::UrlBuf#room).
    pub fn append_path(&mut self, path: &str) -> Result<(), Error> {
        let place = self.end_of_path()?;
        refuse_climbing(path.as_bytes(), self.layout.scheme, self.is_root_of_file(place.start))?;
        self.parse_path_into(place, path.as_bytes())
    }

    /// Adds one segment for each piece of plain text, whatever it holds. If the path ends with a
    /// slash, the first goes straight after that.
    ///
    /// `.` and `..` are refused, since no escape keeps them from climbing.
    ///
    /// `path_segments_mut` of `url_owned::Url` follows the `url` crate instead: it keeps a final
    /// slash as an empty segment, and leaves `:` and `;` raw, which [`PATH_SEGMENT`] escapes.
    ///
    /// ```
    /// let mut url = url_whatwg::UrlBuf::parse("https://example.com/users/", [0; 64])?;
    /// url.push_segments(&[r"CORP\kim", "50%/day"])?;
    /// assert_eq!(url, "https://example.com/users/CORP%5Ckim/50%25%2Fday");
    /// assert!(url.push_segments(&[".."]).is_err());
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `OpaquePath` or `DotSegment`. Or else [`BufferTooSmall` or `TooLong`](crate::UrlBuf#room).
    pub fn push_segments(&mut self, segments: &[&str]) -> Result<(), Error> {
        let place = self.end_of_path()?;
        if segments.iter().any(|&segment| segment == "." || segment == "..") {
            return Err(ErrorKind::DotSegment.into());
        }
        if segments.is_empty() {
            return Ok(());
        }
        let spare = self.room_for_guard();
        self.replace_with(place.clone(), Boundary::PathEnd, |out| {
            out.write(spare.as_bytes());
            for segment in segments {
                out.push(b'/');
                encode_into(segment.as_bytes(), &PATH_SEGMENT, out);
            }
        })?;
        self.settle_guard(place.start..place.start + spare.len() as u32);
        Ok(())
    }

    /// Removes the last segment, which is empty after a trailing slash, and says whether the path
    /// changed. The root stays.
    ///
    /// ```
    /// let mut url = url_whatwg::UrlBuf::parse("http://example.com/a/b?q", [0; 64])?;
    /// assert!(url.pop_segment());
    /// assert_eq!(url, "http://example.com/a?q");
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    pub fn pop_segment(&mut self) -> bool {
        let slash = find_last(self.path().as_bytes(), b'/').filter(|_| !self.cannot_be_a_base());
        let Some(slash) = slash else { return false };
        let place = self.layout.path_start + slash.max(1) as u32..self.layout.path_end;
        let changed = !place.is_empty();
        self.remove(place, Boundary::PathEnd);
        self.settle_guard(0..0);
        changed
    }

    /// Where more segments go: in place of a trailing slash, since each brings its own.
    #[inline]
    fn end_of_path(&self) -> Result<Range<u32>, ErrorKind> {
        let end = self.layout.path_end;
        if self.cannot_be_a_base() {
            Err(ErrorKind::OpaquePath)
        } else {
            Ok(end - u32::from(self.path().ends_with('/'))..end)
        }
    }

    /// Whether a segment that goes `at` this offset could be a drive letter.
    #[inline]
    fn is_root_of_file(&self, at: u32) -> bool {
        self.layout.scheme == Scheme::File && at == self.layout.path_start
    }

    #[inline]
    fn parse_path_into(&mut self, place: Range<u32>, value: &[u8]) -> Result<(), Error> {
        let scheme = self.layout.scheme;
        let is_file = self.is_root_of_file(place.start);
        let path =
            PathRewrite { start: 0, syntax: PathSyntax::pick(&PathSyntax::ALONE, scheme), is_file };
        let spare = self.room_for_guard();
        self.replace(place.clone(), Boundary::PathEnd, spare, value, |out| {
            let start = path::first_slash(out, 0, scheme);
            path.copy(out, start, true);
            Ok(())
        })?;
        self.settle_guard(place.start..place.start + spare.len() as u32);
        Ok(())
    }

    /// With no host a new path may need a guard, so filler takes that room along with the path's.
    #[inline]
    fn room_for_guard(&self) -> &'static str {
        if self.has_authority() { "" } else { "/." }
    }

    /// With no host, a path that starts with `//` is written after `/.`, and no other is.
    /// `filler` is removed to make the room.
    #[inline]
    fn settle_guard(&mut self, filler: Range<u32>) {
        if !self.has_authority() {
            self.remove(filler, Boundary::PathEnd);
            let guard = if self.path().starts_with("//") { "/." } else { "" };
            let place = self.layout.scheme_end..self.layout.path_start;
            if let Ok(gap) = self.make_gap(place, Boundary::PathStart, guard.len()) {
                copy(gap, 0, guard.as_bytes());
            }
        }
    }
}

/// Refuses a path in which some `..` has no segment before it to take back.
fn refuse_climbing(path: &[u8], scheme: Scheme, mut takes_drive: bool) -> Result<(), Error> {
    let is_slash = |&byte: &u8| byte == b'/' || byte == b'\\' && scheme.is_special();
    let (mut at, mut depth) = (slash(path, 0, scheme).unwrap_or(0), 0usize);
    for segment in after(path, at).split(is_slash) {
        depth = match dots_in(segment) {
            // No `..` takes back a drive.
            0 if takes_drive && depth == 0 && path::starts_with_drive(segment, 0) => {
                takes_drive = false;
                0
            }
            0 => depth + 1,
            1 => depth,
            _ => depth.checked_sub(1).ok_or(Error::new(ErrorKind::DotSegment, at))?,
        };
        at += segment.len() + 1;
    }
    Ok(())
}

/// 1 if the parser reads `segment` as `.`, 2 if as `..`, and otherwise 0.
fn dots_in(segment: &[u8]) -> u8 {
    // One byte more than the longest spelling, so that a longer segment cannot pass for it.
    let (mut start, mut len) = ([0; "%2e%2e".len() + 1], 0);
    for (slot, &byte) in start.iter_mut().zip(segment.iter().filter(|&&byte| !is_tab(byte))) {
        (*slot, len) = (byte, len + 1);
    }
    let (dots, dots_len) = dots::leading(&start);
    if dots_len == len { dots } else { 0 }
}
