use fearless_simd::{Simd, SimdBase};

use super::window::{Block, CommonUnicode, Not, Or, Test, Window, load_short};
use crate::ByteSet;
use crate::parts::scan::{Run, Scanner};
use crate::parts::sets::HEX;

/// The scanner for every instruction set with a byte shuffle.
///
/// Each search asks which bytes of a window may be passed. No bit is set past the end of the input,
/// so a search stops there with no test of its own.
#[derive(Clone, Copy, Debug)]
pub struct Vectors<'a, 'p, S> {
    simd: S,
    input: &'a [u8],
    /// The input, or where that is shorter than a vector, a copy filled up with zeros.
    text: &'p [u8],
}

impl<'a: 'p, 'p, S: Simd> Vectors<'a, 'p, S> {
    /// A scanner over `input`, which borrows `padding` if the input is short.
    #[inline(always)]
    pub fn new(simd: S, input: &'a [u8], padding: &'p mut Option<[u8; 32]>) -> Self {
        let text = if input.len() >= 32 {
            input
        } else {
            padding.insert(load_short(simd, input).to_array())
        };
        Self { simd, input, text }
    }

    #[inline(always)]
    fn window(self, at: usize) -> Window<S> {
        Window::load(self.simd, self.text, at)
    }

    #[inline(always)]
    fn skip_while(self, mut at: usize, test: impl Test<S>) -> usize {
        loop {
            let passed = self.window(at).bits(test);
            if passed != u64::MAX {
                // The padding's zeros may have passed.
                return self.input.len().min(at + passed.trailing_ones() as usize);
            }
            at += 64;
        }
    }

    /// `run` taken up to 32 bytes further, and whether it ends there.
    #[inline(always)]
    fn labels_in_block(self, Run { end: at, mark }: Run, set: &ByteSet) -> (Run, bool) {
        let block = Block::load(self.simd, self.text, at);
        let passed = block.bits(at, set);
        let dots = block.bits(at, b'.') & passed & !(passed + 1);
        let after_dot = at + 64 - dots.leading_zeros() as usize;
        let mark = core::hint::select_unpredictable(dots != 0, after_dot, mark);
        let count = passed.trailing_ones() as usize;
        (Run { end: at + count, mark }, count < 32)
    }

    #[inline(always)]
    fn skip_marking_query(self, mut at: usize, test: impl Test<S>, openers: &ByteSet) -> Run {
        let mut carried_slash = 0;
        let (mut passed, mut questions) = self.target_bits(at, test, openers, &mut carried_slash);
        while passed == u64::MAX {
            if questions != 0 {
                let mark = at + questions.trailing_zeros() as usize;
                return Run { end: self.skip_while(at + 64, test), mark };
            }
            at += 64;
            (passed, questions) = self.target_bits(at, test, openers, &mut carried_slash);
        }
        let (stops, marks) = (!passed, !passed | questions);
        Run {
            end: at + stops.trailing_zeros() as usize,
            mark: at + marks.trailing_zeros() as usize,
        }
    }

    /// The bytes of a window that a target's run may pass, and its question marks.
    #[inline(always)]
    fn target_bits(
        self,
        at: usize,
        test: impl Test<S>,
        openers: &ByteSet,
        carried_slash: &mut u64,
    ) -> (u64, u64) {
        let window = self.window(at);
        let (mut passed, questions) = (window.bits(test), window.bits(b'?'));
        if *openers != ByteSet::EMPTY {
            let path = questions ^ questions.wrapping_sub(1);
            passed &= !(window.after_slash(openers, carried_slash) & path);
        }
        (passed, questions)
    }
}

impl<'a: 'p, 'p, S: Simd> Scanner<'a> for Vectors<'a, 'p, S> {
    #[inline(always)]
    fn input(self) -> &'a [u8] {
        self.input
    }

    #[inline(always)]
    fn skip(self, from: usize, set: &ByteSet) -> usize {
        self.skip_while(from, set)
    }

    #[inline(always)]
    fn find(self, from: usize, set: &ByteSet) -> usize {
        self.skip_while(from, Not(set))
    }

    #[inline(always)]
    fn skip_labels(self, from: usize, set: &ByteSet) -> Run {
        // The first block stands outside the loop, so that a search from the same place shares it.
        let (mut run, mut is_over) = self.labels_in_block(Run { end: from, mark: from }, set);
        while !is_over {
            (run, is_over) = self.labels_in_block(run, set);
        }
        run
    }

    #[inline(always)]
    fn skip_target(self, from: usize, set: &ByteSet, openers: &ByteSet) -> Run {
        self.skip_marking_query(from, &set.with(b"?"), openers)
    }

    #[inline(always)]
    fn skip_request_target(self, from: usize) -> Run {
        const ENDS: ByteSet = ByteSet::range(0, b' ').with(b"#\x7F");
        self.skip_marking_query(from, Not(&ENDS), &ByteSet::EMPTY)
    }

    #[inline(always)]
    fn skip_segments(self, mut at: usize, set: &ByteSet, openers: &ByteSet) -> usize {
        let mut carried_slash = 0;
        loop {
            let window = self.window(at);
            let passed = window.bits(set) & !window.after_slash(openers, &mut carried_slash);
            if passed != u64::MAX {
                return at + passed.trailing_ones() as usize;
            }
            at += 64;
        }
    }

    #[inline(always)]
    fn skip_escaped(self, mut at: usize, set: &ByteSet, unicode: bool) -> usize {
        loop {
            let window = self.window(at);
            let plain =
                if unicode { window.bits(Or(set, CommonUnicode)) } else { window.bits(set) };
            let hex = window.bits(&HEX);
            let count = (plain | window.bits(b'%') & hex >> 1 & hex >> 2).trailing_ones() as usize;
            // The digits of an escape in the last two bytes lie outside the window.
            if count < 62 {
                return at + count;
            }
            at += 62;
        }
    }

    #[inline(always)]
    fn reach(self) -> usize {
        64
    }

    #[inline(always)]
    fn positions(self, from: usize, byte: u8) -> u64 {
        self.window(from).bits(byte)
    }

    #[inline(always)]
    fn members(self, from: usize, set: &ByteSet) -> u64 {
        self.window(from).bits(set)
    }
}
