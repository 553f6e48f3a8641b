//! Reading a checked pattern and a guarded path in step.

use super::Route;
use super::pattern::{byte_at, name_end};
use crate::ByteSet;
use crate::grammar::sets;
use crate::proxy::segment::take_capture;
use crate::scan::bytes::{after, before, between, cut};
use crate::scan::{Marks, word};
use crate::write::escape;

/// The first bytes of a pattern, up to eight, that have just one spelling in a guarded path. One
/// comparison of words then rules out most routes: for `/led/:id`, `bytes` holds `/led/` and `mask`
/// covers five bytes.
#[derive(Clone, Copy)]
pub(super) struct FixedStart {
    bytes: u64,
    mask: u64,
    len: usize,
}

impl FixedStart {
    pub(super) const fn of(pattern: &[u8]) -> Self {
        const FIXED: ByteSet = sets::UNRESERVED.with(b"/");
        let (mut bytes, mut mask, mut len) = ([0; 8], [0; 8], 0);
        while len < 8 && FIXED.contains(byte_at(pattern, len)) {
            (bytes[len], mask[len]) = (byte_at(pattern, len), 0xFF);
            len += 1;
        }
        Self { bytes: u64::from_le_bytes(bytes), mask: u64::from_le_bytes(mask), len }
    }

    #[inline]
    pub(super) fn starts(&self, path: &[u8]) -> bool {
        word::load(path, 0) & self.mask == self.bytes
    }
}

/// How many bytes to pass in the pattern, and how many in the path.
type Steps = (usize, usize);

/// Given what follows a `:` in the pattern, and a segment, it finds the name, its capture, and the
/// steps past the text after that.
pub(super) type SplitSegment =
    for<'p, 'a> fn(&'p [u8], &'a [u8]) -> Option<(&'p [u8], &'a [u8], Steps)>;

/// The way to split segments, if a capture in `pattern` shares one with text. A route holds it as
/// a pointer, so that firmware whose routes are all plainer links none of it.
pub(super) const fn splitter(pattern: &[u8]) -> Option<SplitSegment> {
    let mut at = 1;
    while at < pattern.len() {
        if byte_at(pattern, at) == b':'
            && (byte_at(pattern, at - 1) != b'/'
                || !matches!(byte_at(pattern, name_end(pattern, at + 1)), 0 | b'/'))
        {
            return Some(split_segment);
        }
        at += 1;
    }
    None
}

fn split_segment<'p, 'a>(
    pattern: &'p [u8],
    segment: &'a [u8],
) -> Option<(&'p [u8], &'a [u8], Steps)> {
    let start = name_end(pattern, 0);
    let end = pattern.iter().take_while(|byte| !matches!(byte, b':' | b'/')).count();
    let is_last = byte_at(pattern, end) != b':';
    let (capture, left) = take_capture(segment, between(pattern, start, end), is_last, 0)?;
    Some((before(pattern, start), capture, (end, segment.len() - left.len())))
}

/// Yields each name and its capture, up to a `*`, a mismatch or the end.
///
/// Its steps are always inlined, which keeps it in registers and saves a quarter of the time.
#[derive(Clone, Copy)]
pub(super) struct Walk<'p, 'a> {
    pattern: &'p [u8],
    path: &'a [u8],
    /// The two are the same before these offsets.
    in_pattern: usize,
    in_path: usize,
    slashes: Marks,
    ignores_parameters: bool,
    split_segment: Option<SplitSegment>,
}

impl<'p, 'a> Walk<'p, 'a> {
    /// Goes as far as the first capture. `path` must have the fixed start of `route`.
    #[inline(always)]
    pub(super) fn new(route: &Route<'p>, path: &'a [u8]) -> Self {
        let Route { pattern, start, ignores_parameters, split_segment } = *route;
        let (in_pattern, in_path) = (start.len, start.len);
        let mut walk = Self {
            pattern,
            path,
            in_pattern,
            in_path,
            slashes: Marks::NONE,
            ignores_parameters,
            split_segment,
        };
        walk.pass_text();
        if byte_at(pattern, walk.in_pattern) == b':' {
            walk.slashes = Marks::of(path, b'/');
        }
        walk
    }

    /// What the pattern's `*` matches, with the slash before it, if the two match. With no `*` it is
    /// empty.
    #[inline(always)]
    pub(super) fn finish(mut self) -> Option<&'a [u8]> {
        while self.next().is_some() {}
        match after(self.pattern, self.in_pattern) {
            [] if self.in_path == self.path.len() => Some(&[]),
            [b'*'] => Some(after(self.path, self.in_path.wrapping_sub(1))),
            _ => None,
        }
    }

    /// Passes literal text for as long as the two agree.
    #[inline(always)]
    fn pass_text(&mut self) {
        while let Some(&found) = self.path.get(self.in_path) {
            let steps = match (byte_at(self.pattern, self.in_pattern), found) {
                (b'*' | b':', _) => return,
                (_, b';') if self.ignores_parameters => (0, self.segment().len()),
                (b'%', _) | (_, b'%') => {
                    let rests =
                        (after(self.pattern, self.in_pattern), after(self.path, self.in_path));
                    let Some(steps) = same_escaped(rests.0, rests.1) else { return };
                    steps
                }
                (wanted, _) if wanted == found => (1, 1),
                _ => return,
            };
            self.in_pattern += steps.0;
            self.in_path += steps.1;
        }
    }

    /// What is left of the path's segment.
    #[inline(always)]
    fn segment(&self) -> &'a [u8] {
        self.slashes.run(self.path, self.in_path, b'/')
    }
}

impl<'p, 'a> Iterator for Walk<'p, 'a> {
    type Item = (&'p [u8], &'a [u8]);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if byte_at(self.pattern, self.in_pattern) != b':' {
            return None;
        }
        let segment =
            if self.ignores_parameters { cut(self.segment(), b';').0 } else { self.segment() };
        let rest = after(self.pattern, self.in_pattern + 1);
        let (name, capture, steps) = match self.split_segment {
            Some(split) => split(rest, segment)?,
            None if segment.is_empty() => return None,
            None => {
                let len = rest.iter().take_while(|&&byte| byte != b'/').count();
                (before(rest, len), segment, (len, segment.len()))
            }
        };
        self.in_pattern += 1 + steps.0;
        self.in_path += steps.1;
        self.pass_text();
        Some((name, capture))
    }
}

/// The steps past the first byte of each, if that is the same. One of them is escaped, and `%2F` is
/// data, so a raw slash equals nothing here.
#[cold]
fn same_escaped(pattern: &[u8], path: &[u8]) -> Option<Steps> {
    let read = |text: &[u8]| match escape::read(text) {
        Some(byte) => Some((byte, 3)),
        None => text.first().filter(|&&byte| byte != b'/').map(|&byte| (byte, 1)),
    };
    let ((wanted, pattern_step), (found, path_step)) = (read(pattern)?, read(path)?);
    (wanted == found).then_some((pattern_step, path_step))
}
