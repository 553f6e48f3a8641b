use core::ops::Range;

use url_core::ByteSet;
use url_core::parts::scan::Scanner;

/// Tells which names and values of a form have nothing to decode. One search passes all of them up
/// to the next escape.
#[derive(Clone)]
pub(crate) struct PlainRuns<'a> {
    pub(super) text: &'a str,
    /// The run that the last search found ends here.
    end: usize,
}

impl<'a> PlainRuns<'a> {
    #[inline(always)]
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, end: 0 }
    }

    /// Where `part` lies, if it is a plain slice of the text. Parts must come in order.
    #[inline(always)]
    pub(crate) fn place_of(&mut self, part: &[u8]) -> Option<Range<usize>> {
        if part.is_empty() {
            return Some(0..0);
        }
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if start >= self.end {
            self.end = find_escape(self.text.as_bytes(), start)?;
        }
        Some(start..start + part.len()).filter(|place| place.end <= self.end)
    }
}

/// The first `%` or `+` from `start` on, or else the end.
#[inline(never)]
fn find_escape(text: &[u8], start: usize) -> Option<usize> {
    const SIGNS: ByteSet = ByteSet::EMPTY.with(b"%+");
    (start <= text.len()).then(|| url_core::scan!(text, |scan| scan.find(start, &SIGNS)))
}
