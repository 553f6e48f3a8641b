//! Matching a component that has no regular expression, with no allocation.
//!
//! Each part becomes a [`Step`]: a prefix, a body and a suffix, which as a whole may be optional and
//! may repeat. A text can often be matched in several ways, and the standard's regular expression
//! prefers a short segment, a long wildcard, and one more round to one fewer.
//!
//! [`backtrack`] tries the ways in that order. On real URLs it hardly ever takes a wrong turn, but
//! `*a*a*a*b*` could keep it busy for ever, so it has a small budget. If that runs out, [`sweep`]
//! decides, in a time that depends only on the lengths of the text and the pattern.

mod automaton;
mod backtrack;
mod sweep;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::vec::Vec;

use url_core::parts::bytes::are_same;

use self::automaton::Automaton;
use crate::group::Extent;
use crate::syntax::{self, Dialect, Part};

#[derive(Clone)]
pub(crate) struct Steps {
    list: Box<[Step]>,
    /// The fixed text at the end. Its place is known, so it is checked first, and is no step.
    tail: Box<[u8]>,
    delimiter: Option<u8>,
    ignore_case: bool,
    /// There is none unless a step leaves a choice, since without one no turn can be wrong.
    automaton: Option<Box<Automaton>>,
}

#[derive(Clone)]
struct Step {
    prefix: Box<[u8]>,
    body: Body,
    suffix: Box<[u8]>,
    is_optional: bool,
    repeats: bool,
    stop: Stop,
    /// Its index among the component's groups, if it is one.
    group: Option<u8>,
}

/// A [`syntax::Body`] that is no regular expression.
#[derive(Clone, Copy, PartialEq)]
enum Body {
    Nothing,
    Segment,
    Wildcard,
}

/// Where it is worth ending a body before it has gone as far as it can, given what comes next.
/// In `/:a-:b/:c`, it is before a hyphen for `a`, and nowhere for `b` and `c`.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Nowhere,
    Before(u8),
    Anywhere,
}

impl Steps {
    pub(crate) fn new(mut parts: Vec<Part<'_>>, dialect: &Dialect) -> Self {
        let tail = parts.pop_if(|part| part.is_plain_text()).map(|part| part.prefix);
        let mut groups = 0..;
        let step = |part: Part<'_>| Step {
            body: match part.body {
                syntax::Body::Segment => Body::Segment,
                syntax::Body::Wildcard => Body::Wildcard,
                _ => Body::Nothing,
            },
            is_optional: part.is_optional(),
            repeats: part.repeats(),
            stop: Stop::Anywhere,
            group: if part.is_group() { groups.next() } else { None },
            prefix: part.prefix.into_bytes().into(),
            suffix: part.suffix.into_bytes().into(),
        };
        let mut list: Box<[Step]> = parts.into_iter().map(step).collect();
        find_stops(&mut list, dialect);
        let has_choice = list.iter().any(Step::has_choice);
        Self {
            automaton: has_choice.then(|| Box::new(Automaton::new(&list, dialect))),
            list,
            tail: tail.unwrap_or_default().into_bytes().into(),
            delimiter: dialect.delimiter,
            ignore_case: dialect.ignore_case,
        }
    }

    /// Whether `text` matches. If so, it fills in `extents`.
    #[inline]
    pub(crate) fn matches(&self, text: &[u8], extents: &mut [Extent]) -> bool {
        let Some(end) = text.len().checked_sub(self.tail.len()) else { return false };
        if self.list.is_empty() {
            return end == 0 && self.has(text, 0, &self.tail);
        }
        self.has(text, end, &self.tail) && self.search(&text[..end], extents)
    }

    fn search(&self, text: &[u8], extents: &mut [Extent]) -> bool {
        let Some(automaton) = &self.automaton else {
            return backtrack::matches(self, text, extents, usize::MAX) == Ok(true);
        };
        backtrack::matches(self, text, extents, backtrack::budget(text))
            .unwrap_or_else(|_| sweep::matches(automaton, &self.list, text, extents))
    }

    #[inline]
    fn has(&self, text: &[u8], at: usize, fixed: &[u8]) -> bool {
        has(text, at, fixed, self.ignore_case)
    }
}

/// Works out each step's [`Stop`], from the last step to the first.
fn find_stops(steps: &mut [Step], dialect: &Dialect) {
    let before = |fixed: &[u8]| match fixed.first() {
        Some(&byte) if !(dialect.ignore_case && byte.is_ascii_alphabetic()) => Stop::Before(byte),
        _ => Stop::Anywhere,
    };
    // Where the steps after the one in hand can start, other than at the end of the text.
    let mut rest = Stop::Nowhere;
    for step in steps.iter_mut().rev() {
        let own = before(&step.prefix);
        let next = match (step.suffix.is_empty(), step.repeats) {
            (false, _) => before(&step.suffix),
            (true, true) => rest.or(own),
            (true, false) => rest,
        };
        step.stop = match step.body {
            Body::Nothing => Stop::Nowhere,
            // A segment holds no delimiter to stop before.
            Body::Segment if Some(next) == dialect.delimiter.map(Stop::Before) => Stop::Nowhere,
            _ => next,
        };
        rest = if step.is_optional { rest.or(own) } else { own };
    }
}

/// Whether `text` has `fixed` at `at`.
#[inline]
pub(crate) fn has(text: &[u8], at: usize, fixed: &[u8], ignore_case: bool) -> bool {
    match (text.get(at..at + fixed.len()), fixed) {
        (None, _) => false,
        (Some(_), []) => true,
        (Some(found), _) if ignore_case => found.eq_ignore_ascii_case(fixed),
        (Some(found), _) => are_same(found, fixed),
    }
}

impl Step {
    /// Whether it can match in more than one way that is worth trying.
    #[inline]
    fn has_choice(&self) -> bool {
        self.is_optional || self.repeats || self.stop != Stop::Nowhere
    }

    /// Notes where it matched, if it is a group and extents are wanted.
    #[inline]
    fn record(&self, start: usize, end: usize, extents: &mut [Extent]) {
        if let Some(extent) = self.group.and_then(|index| extents.get_mut(usize::from(index))) {
            *extent = Extent::new(start, end);
        }
    }
}

impl Stop {
    /// A stop that takes in the places of both.
    fn or(self, other: Self) -> Self {
        if self == Self::Nowhere || self == other { other } else { Self::Anywhere }
    }
}
