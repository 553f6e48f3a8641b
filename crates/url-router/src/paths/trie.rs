//! The search.
//!
//! It goes depth first through a tree of segments, and tries a node's children from the most
//! specific on: the literal one, and then each [`Branch`]. A node is always met at the same place in
//! a path, so it is visited at most once, and no path can make the search try more than the table
//! holds.
//!
//! A dictionary gives each literal segment a number, and the nodes form a *double array*: the child
//! of a node for a word is at the node's base plus the word's number, if the cell there names the
//! node as its parent.
//!
//! With the words `users` = 1, `me` = 2 and `teams` = 3, the routes `/users/me`, `/users/{id}` and
//! `/teams` are:
//!
//! | Cell | Node | Parent | Base | Capture |
//! |---|---|---|---|---|
//! | 1 | The root | | 1 | |
//! | 2 | `/users` | 1 | 3 | 3 |
//! | 3 | `/users/{id}` | | | |
//! | 4 | `/teams` | 1 | | |
//! | 5 | `/users/me` | 2 | | |
//!
//! `/users/teams` goes to cell 1 + 1, finds that cell 3 + 3 is no child of it, and takes cell 3.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use url_core::parts::bytes::{between, cut, holds};
use url_core::parts::routing::span;
use url_core::parts::{Writer, escape, sets};

use super::crowd::Crowd;
use super::descent::Stop;
use super::lexicon::{Guess, Lexicon};
use super::pattern::{MAX_LEN, spell};
use super::segments::{NOTED, Place, Segments, without_parameters};
use super::shape::Shape;
use crate::index::{Id, NONE};
use crate::words::Words;

pub(super) const ROOT: Id = 1;

#[derive(Clone)]
pub(super) struct Trie {
    pub(super) words: Words,
    pub(super) lexicon: Lexicon,
    pub(super) cells: Vec<Cell>,
    /// By cell: the branch to try when no literal child of it leads to a route. If it has no branch
    /// itself, that is an ancestor's, so going back takes one step.
    pub(super) retries: Vec<Id>,
    pub(super) branches: Vec<Branch>,
    pub(super) shapes: Vec<Shape>,
    pub(super) crowds: Vec<Crowd>,
    /// Whether a word holds a byte that a guarded path may have raw or escaped, such as `@`.
    pub(super) has_delimiters: bool,
    pub(super) ignores_parameters: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// The node whose literal child this is, if it is one.
    pub(super) parent: Id,
    pub(super) base: Id,
    /// Where its first branch leads, if that takes any segment but the empty one.
    pub(super) capture: Id,
    pub(super) ending: Ending,
}

/// The route that ends at a node. How many captures it has is here, as a caller's loop over them is
/// mispredicted and should find that out soon.
#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    /// Routes count from 1, so this is [`NONE`] where none ends.
    pub(super) route: Id,
    pub(super) first_capture: u32,
    pub(super) captures: u32,
}

/// A way from a node that is not by a literal segment.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) shape: Id,
    pub(super) place: Place,
    pub(super) target: Id,
    /// The branch to try when this one leads to no route.
    pub(super) next: Id,
    /// The crowd that it is in, if its node has many.
    pub(super) crowd: Option<u32>,
}

/// A node, and the segment of the path that is next.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) node: Id,
    pub(super) index: u32,
    pub(super) start: u32,
}

impl Position {
    pub(super) const START: Self = Self { node: ROOT, index: 0, start: 1 };
}

impl Trie {
    /// The node of the route that matches and is next after that of `node`, or [`NONE`].
    pub(super) fn next(&self, segments: &mut Segments<'_>, node: Id) -> Id {
        self.retry(segments, node).map_or(NONE, |at| self.search(segments, Stop::before(at)))
    }

    #[inline(always)]
    pub(super) fn is_match(&self, segments: &Segments<'_>, at: Position) -> bool {
        at.start as usize > segments.path.len() && self.cells[at.node as usize].ending.route != NONE
    }

    /// The first node from `stop` on at which a route matches, or [`NONE`].
    #[inline(never)]
    pub(super) fn search(&self, segments: &mut Segments<'_>, mut stop: Stop) -> Id {
        while !self.is_match(segments, stop.at) {
            let step = if stop.is_dead_end { None } else { self.step(segments, stop.at) };
            let Some(at) = step.or_else(|| self.retry(segments, stop.at.node)) else { return NONE };
            let is_at_end = at.start as usize > segments.path.len();
            stop = if is_at_end { Stop::before(at) } else { self.descend(segments, at) };
        }
        stop.at.node
    }

    /// Takes the first choice for the next segment, if there is one.
    fn step(&self, segments: &mut Segments<'_>, at: Position) -> Option<Position> {
        let segment = cut(segments.path.get(at.start as usize..)?, b'/').0;
        let (index, start) = (at.index + 1, at.start + segment.len() as u32 + 1);
        segments.note_start(index, start as usize);
        let segment = if self.ignores_parameters { without_parameters(segment) } else { segment };
        let guess = Guess { word: self.word(segment), differences: 0 };
        let node = first_choice(&self.cells, at.node, guess, segment.is_empty());
        (node != NONE).then_some(Position { node, index, start })
    }

    /// The word that `segment` is, in whatever spelling.
    fn word(&self, segment: &[u8]) -> Id {
        let is_needless =
            |bytes: &[u8]| escape::read(bytes).is_some_and(|byte| sets::PCHAR.contains(byte));
        if !(self.has_delimiters && holds(segment, b'%') && segment.windows(3).any(is_needless)) {
            return self.words.find(segment);
        }
        let buf = &mut [0; 3 * MAX_LEN];
        let mut out = Writer::new(buf);
        span(segment).decoded().flat_map(spell).for_each(|byte| out.push(byte));
        out.finish().map_or(NONE, |word| self.words.find(word))
    }

    /// Where the search goes on, once `node` has led nowhere.
    fn retry(&self, segments: &mut Segments<'_>, node: Id) -> Option<Position> {
        // A node's branches mostly have one place, which is then looked at once.
        let (mut located, mut range, mut is_escaped) = (None, None, None);
        let mut id = self.retries[node as usize];
        while id != NONE {
            let Branch { shape, place, target, next, crowd } = self.branches[id as usize];
            let shape = &self.shapes[shape as usize];
            if located.replace(place) != Some(place) {
                (range, is_escaped) = (segments.locate(place), None);
            }
            if let Some(range) = range.clone()
                && let text = self.text(segments, shape, place, range.clone())
                && shape.matches(text, || {
                    *is_escaped.get_or_insert_with(|| holds(&segments.path[range.clone()], b'%'))
                })
            {
                // From here on the path's segments are numbered as the pattern's are.
                let index = place.noted().map_or(NOTED as u32, |number| number.get().into());
                segments.note_start(index, range.end + 1);
                return Some(Position { node: target, index, start: range.end as u32 + 1 });
            }
            let crowd = crowd.map(|crowd| &self.crowds[crowd as usize]);
            let segment = range.clone().map_or(&[][..], |range| &segments.path[range]);
            id = crowd.map_or(next, |crowd| crowd.skip(id - 1, segment));
        }
        None
    }

    /// The capture number `index` of a shape that has matched at `place`.
    #[inline(never)]
    pub(super) fn capture<'a>(
        &self,
        segments: &Segments<'a>,
        shape: Id,
        place: Place,
        index: u8,
    ) -> Option<&'a [u8]> {
        let shape = &self.shapes[shape as usize];
        shape.capture(self.text(segments, shape, place, segments.locate(place)?), index.into())
    }

    /// What `shape` is matched against. A rest that stands alone is passed on with its parameters.
    #[inline]
    fn text<'a>(
        &self,
        segments: &Segments<'a>,
        shape: &Shape,
        place: Place,
        range: Range<usize>,
    ) -> &'a [u8] {
        let text = between(segments.path, range.start, range.end);
        let is_cut =
            self.ignores_parameters && !(matches!(place, Place::Between(..)) && shape.is_bare);
        if is_cut { without_parameters(text) } else { text }
    }
}

/// The child of `node` for the word, if `guess` is right, or else its capture, or else [`NONE`].
#[inline(always)]
pub(super) fn first_choice(cells: &[Cell], node: Id, guess: Guess, is_empty: bool) -> Id {
    let Cell { base, capture, .. } = cells[node as usize];
    let (literal, capture) = (base + guess.word, select_unpredictable(is_empty, NONE, capture));
    let differences = u64::from(cells[literal as usize].parent ^ node) | guess.differences;
    select_unpredictable(differences == 0, literal, capture)
}
