//! Trying each way to match in turn, the preferred first, for as long as a budget lasts.

use core::ops::Range;

use memchr::{memchr, memrchr};
use url_core::parts::scan::Marks;

use super::{Body, Step, Steps, Stop};
use crate::group::Extent;

/// The budget is spent, and nothing is known.
#[derive(PartialEq)]
pub(super) struct GaveUp;

/// How many choices can be open at once, which bounds the stack.
const MAX_DEPTH: usize = 64;

/// What one try costs, in bytes that are searched or compared.
const TRY: usize = 64;

struct Search<'a> {
    steps: &'a Steps,
    text: &'a [u8],
    /// Made when the first segment is read.
    delimiters: Option<Marks>,
    extents: &'a mut [Extent],
    budget: usize,
    depth: usize,
}

/// Enough to read `text` a few times, and for a few dozen tries. A sweep would cost about as much.
pub(super) fn budget(text: &[u8]) -> usize {
    4 * text.len() + 32 * TRY
}

#[inline]
pub(super) fn matches(
    steps: &Steps,
    text: &[u8],
    extents: &mut [Extent],
    budget: usize,
) -> Result<bool, GaveUp> {
    Search { steps, text, delimiters: None, extents, budget, depth: 0 }.rest(0, 0)
}

impl Search<'_> {
    /// Whether the steps from `index` on match the text from `at` on.
    fn rest(&mut self, index: usize, mut at: usize) -> Result<bool, GaveUp> {
        for (index, step) in self.steps.list.iter().enumerate().skip(index) {
            if step.has_choice() {
                return Ok(self.round(index, at, at)?
                    || (step.is_optional && self.leave(index, at, at)?));
            }
            let Some(body) = self.longest_body(step, at)? else { return Ok(false) };
            let Some(end) = self.after_suffix(step, body.end)? else { return Ok(false) };
            step.record(at, end, self.extents);
            at = end;
        }
        Ok(at == self.text.len())
    }

    /// Whether a round of a step matches at `at`, and then all that follows. Its first round was at
    /// `start`.
    fn round(&mut self, index: usize, start: usize, at: usize) -> Result<bool, GaveUp> {
        let step = &self.steps.list[index];
        let Some(body) = self.longest_body(step, at)? else { return Ok(false) };
        if self.depth == MAX_DEPTH {
            return Err(GaveUp);
        }
        self.depth += 1;
        let mut candidate = step.next_end(self.text, &body, None);
        while let Some(body_end) = candidate {
            if let Some(end) = self.after_suffix(step, body_end)?
                && ((step.repeats && self.round(index, start, end)?)
                    || self.leave(index, start, end)?)
            {
                return Ok(true);
            }
            candidate = step.next_end(self.text, &body, Some(body_end));
        }
        self.depth -= 1;
        Ok(false)
    }

    /// Whether all that follows a step matches, if that takes `start..end`.
    fn leave(&mut self, index: usize, start: usize, end: usize) -> Result<bool, GaveUp> {
        self.steps.list[index].record(start, end, self.extents);
        self.rest(index + 1, end)
    }

    /// The most that the body of `step` can take, if its prefix is at `at`.
    #[inline]
    fn longest_body(&mut self, step: &Step, at: usize) -> Result<Option<Range<usize>>, GaveUp> {
        self.spend(step.prefix.len())?;
        if !self.steps.has(self.text, at, &step.prefix) {
            return Ok(None);
        }
        let start = at + step.prefix.len();
        let len = match (step.body, self.steps.delimiter) {
            (Body::Nothing, _) => 0,
            (Body::Segment, Some(delimiter)) => {
                let marks = self.delimiters.get_or_insert_with(|| Marks::of(self.text, delimiter));
                marks.run(self.text, start, delimiter).len()
            }
            _ => self.text.len() - start,
        };
        // This pays for the search for places to stop, too.
        self.spend(len)?;
        Ok((len > 0 || step.body != Body::Segment).then_some(start..start + len))
    }

    /// The end of the suffix of `step`, if that is at `at`.
    #[inline]
    fn after_suffix(&mut self, step: &Step, at: usize) -> Result<Option<usize>, GaveUp> {
        self.spend(TRY + step.suffix.len())?;
        Ok(self.steps.has(self.text, at, &step.suffix).then_some(at + step.suffix.len()))
    }

    #[inline]
    fn spend(&mut self, cost: usize) -> Result<(), GaveUp> {
        self.budget = self.budget.checked_sub(cost).ok_or(GaveUp)?;
        Ok(())
    }
}

impl Step {
    /// The end to try after `tried`, for a body that can take at most `longest`.
    fn next_end(&self, text: &[u8], longest: &Range<usize>, tried: Option<usize>) -> Option<usize> {
        if self.body == Body::Segment {
            // It grows from one byte.
            let from = tried.unwrap_or(longest.start) + 1;
            let ahead = text.get(from..longest.end)?;
            return Some(match self.stop {
                Stop::Nowhere => longest.end,
                Stop::Before(byte) => memchr(byte, ahead).map_or(longest.end, |at| from + at),
                Stop::Anywhere => from,
            });
        }
        // A wildcard shrinks from all that there is.
        let Some(tried) = tried else { return Some(longest.end) };
        let behind = &text[longest.start..tried];
        let len = match self.stop {
            Stop::Nowhere => None,
            Stop::Before(byte) => memrchr(byte, behind),
            Stop::Anywhere => behind.len().checked_sub(1),
        };
        Some(longest.start + len?)
    }
}
