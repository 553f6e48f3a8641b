//! The ends of short runs, such as segments, from one look at the start of a text.

use super::Scanner;
use super::bytes::{FIRMWARE, after, between, cut};

/// One bit for each place among the first 64 of a text at which a delimiter or its end lies.
///
/// Segments differ in length at random, so a search for the end of each would be mispredicted. With
/// the marks it takes a shift: those of `/ab/c` are `101001`, and from offset 1 the next is 2 on.
#[derive(Clone, Copy, Debug)]
pub struct Marks(u64);

impl Marks {
    /// With none, every run is searched for. The small build never has any.
    pub const NONE: Self = Self(0);

    /// The marks of `delimiter`, which must not be NUL.
    #[inline(always)]
    pub fn of(text: &[u8], delimiter: u8) -> Self {
        if FIRMWARE {
            return Self::NONE;
        }
        let end = if text.len() < 64 { 1 << text.len() } else { 0 };
        Self(crate::scan!(text, |scan| scan.positions(0, delimiter)) | end)
    }

    /// The run from `at` up to the next `delimiter`, for the same text and delimiter.
    #[inline(always)]
    pub fn run(self, text: &[u8], at: usize, delimiter: u8) -> &[u8] {
        match if FIRMWARE || at >= 64 { 0 } else { self.0 >> at } {
            0 => cut(after(text, at), delimiter).0,
            ahead => between(text, at, at + ahead.trailing_zeros() as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::Marks;

    #[test]
    fn a_run_is_the_same_with_marks_and_without() {
        let mut rng = testkit::Rng::with_seed(1);
        for len in 0..140 {
            let text =
                Vec::from_iter((0..len).map(|_| if rng.u8(..20) == 0 { b'/' } else { b'a' }));
            for at in 0..=len {
                let expected = text[at..].split(|&byte| byte == b'/').next().unwrap();
                for marks in [Marks::of(&text, b'/'), Marks::NONE] {
                    assert_eq!(marks.run(&text, at, b'/'), expected, "at {at} of {len}");
                }
            }
        }
    }
}
