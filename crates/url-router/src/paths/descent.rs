//! The fast way down a [`Trie`], on which nearly every path goes from the root to its route.
//!
//! It does what `Trie::step` does, for as many segments as it can, and decides nothing else. What
//! costs time in a router is mispredicted branches, so it has none but for the path's length:
//!
//! 1. Two vector comparisons mark the slashes among 64 bytes.
//! 2. Those bytes are copied to the stack, where a fixed 32 can be read from any segment's start.
//! 3. The lexicon turns each segment into a number. That does not depend on the node, so the
//!    processor works on several segments at once.
//! 4. A conditional move takes the node's literal child or its capture.

use core::ops::ControlFlow::{self, Break, Continue};

use url_core::parts::bytes::between;
use url_core::parts::scan::Scanner;

use super::lexicon::{Guess, Padded};
use super::segments::Segments;
use super::trie::{Position, Trie, first_choice};
use crate::index::{Id, NONE};

/// Where a descent has ended.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) at: Position,
    /// Whether the node is known to have no first choice for the next segment.
    pub(super) is_dead_end: bool,
}

impl Stop {
    pub(super) fn before(at: Position) -> Self {
        Self { at, is_dead_end: false }
    }
}

impl Trie {
    /// The node of the most specific route that matches, or [`NONE`].
    #[inline(always)]
    pub(super) fn first(&self, segments: &mut Segments<'_>) -> Id {
        // A masked load that misses the cache is slow, so plain loads fetch both ends first.
        core::hint::black_box((segments.path.first().copied(), segments.path.last().copied()));
        url_core::scan!(segments.path, |scan| {
            let stop = self.descend_with(scan, segments, Position::START);
            if self.is_match(segments, stop.at) {
                stop.at.node
            } else {
                self.search(segments, stop)
            }
        })
    }

    /// Takes the first choice at each node, up to the end of the path, a node with no choice, or a
    /// segment that is very long or may have another spelling. `from` must be within the path.
    pub(super) fn descend(&self, segments: &mut Segments<'_>, from: Position) -> Stop {
        url_core::scan!(segments.path, |scan| self.descend_with(scan, segments, from))
    }

    #[inline(always)]
    fn descend_with<'a>(
        &self,
        scan: impl Scanner<'a>,
        segments: &mut Segments<'_>,
        from: Position,
    ) -> Stop {
        let mut window = Window::EMPTY;
        // The first is apart, so that a search from the root has a constant offset.
        let mut flow = self.cross(scan, segments, &mut window, from);
        loop {
            match flow {
                Continue(at) => flow = self.cross(scan, segments, &mut window, at),
                Break(stop) => return stop,
            }
        }
    }

    /// Goes down by the segments that end within 64 bytes.
    #[inline(always)]
    fn cross<'a>(
        &self,
        scan: impl Scanner<'a>,
        segments: &mut Segments<'_>,
        window: &mut Window,
        from: Position,
    ) -> ControlFlow<Stop, Position> {
        let (path, cells, lexicon) = (scan.input(), &self.cells[..], self.lexicon.view());
        // The window starts at the slash before the segment, so from the root it needs no shifting.
        let (mut node, mut index, offset) = (from.node, from.index, from.start as usize - 1);
        let (mut ends, mut start) = (self.segment_ends(scan, offset) & !1, 1);
        if ends == 0 {
            return Break(Stop::before(from));
        }
        window.fill(scan, offset);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            segments.note_start(index + 1, offset + end + 1);
            let guess = match lexicon.guess(window.from(start), end - start) {
                Some(guess) => guess,
                None => Guess {
                    word: self.unsure_word(path, offset + start, offset + end),
                    differences: 0,
                },
            };
            let next = first_choice(cells, node, guess, start == end);
            if next == NONE {
                let at = Position { node, index, start: (offset + start) as u32 };
                return Break(Stop { at, is_dead_end: true });
            }
            (node, index, start) = (next, index + 1, end + 1);
            ends &= ends - 1;
        }
        let at = Position { node, index, start: (offset + start) as u32 };
        if offset + start > path.len() { Break(Stop::before(at)) } else { Continue(at) }
    }

    /// One bit for the end of each segment that lies within 64 bytes of `offset`, up to any that
    /// cannot be taken as it is written.
    #[inline(always)]
    fn segment_ends<'a>(&self, scan: impl Scanner<'a>, offset: usize) -> u64 {
        let end_of_path = 1u64.unbounded_shl((scan.input().len() - offset) as u32);
        let ends = scan.positions(offset, b'/') | end_of_path;
        let mut stops = if self.has_delimiters { scan.positions(offset, b'%') } else { 0 };
        if self.ignores_parameters {
            stops |= scan.positions(offset, b';');
        }
        // The bits below the lowest stop: 0b10100 gives 0b00011, and no stop gives all.
        ends & !stops & stops.wrapping_sub(1)
    }

    #[cold]
    #[inline(never)]
    fn unsure_word(&self, path: &[u8], start: usize, end: usize) -> Id {
        self.words.find(between(path, start, end))
    }
}

/// A copy of 64 bytes of a path, with room on either side.
struct Window([u8; Self::MARGIN + 64 + size_of::<Padded>()]);

impl Window {
    const MARGIN: usize = 32;
    const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn fill<'a>(&mut self, scan: impl Scanner<'a>, offset: usize) {
        if let Some(room) = self.0.first_chunk_mut() {
            scan.copy_window(offset, room);
        }
    }

    #[inline(always)]
    fn from(&self, start: usize) -> &Padded {
        self.0[Self::MARGIN + start % 64..].first_chunk().unwrap_or(&[0; _])
    }
}
