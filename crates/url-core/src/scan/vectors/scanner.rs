use core::hint::black_box;

use fearless_simd::{Simd, SimdBase, SimdMask, u8x32, u8x64};

use super::classify::{CommonUnicode, Not, Or, Test};
use super::load::{has_masked_loads, load_short};
use super::window::Window;
use crate::ByteSet;
use crate::scan::HEX;
use crate::scan::bytes::after;
use crate::scan::{Labels, Scanner, TargetRun};

/// The scanner for every instruction set with a byte shuffle.
///
/// Each search asks which bytes of a window may be passed. Past the end of the input there are only
/// zeros, which few sets hold, so a search stops there with no test of its own.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)]
pub struct Vectors<'a, S: Simd> {
    input: &'a [u8],
    /// An input that is shorter than a vector, filled up with zeros. Masked loads do not need it.
    short: u8x32<S>,
}

impl<'a, S: Simd> Vectors<'a, S> {
    /// A scanner over `input`.
    #[inline(always)]
    pub fn new(simd: S, input: &'a [u8]) -> Self {
        let short = if input.len() < 32 { load_short(simd, input) } else { u8x32::splat(simd, 0) };
        Self { input, short }
    }

    #[inline(always)]
    fn window(self, at: usize) -> Window<S> {
        Window::load(self.input, self.short, at, false)
    }

    /// Whether the input ends within `count` bytes of `at`.
    ///
    /// A search asks this before it looks at its own answer. Either branch is often mispredicted,
    /// but this one is settled at once, and not after the loads and shuffles.
    #[inline(always)]
    fn ends_within(self, at: usize, count: usize) -> bool {
        let ends = self.input.len() < at + count;
        if !ends {
            // Or else the optimiser would make one branch of the two.
            black_box(());
        }
        ends
    }

    #[inline(always)]
    fn skip_while(self, mut at: usize, test: impl Test<S>) -> usize {
        loop {
            let passed = self.window(at).bits(test).trailing_ones() as usize;
            if self.ends_within(at, 64) {
                // The zeros past the end may have passed.
                return self.input.len().min(at + passed);
            }
            if passed < 64 {
                return at + passed;
            }
            at = self.skip_windows(at + 64, test);
        }
    }

    /// Passes whole windows, which takes half the work of those that may reach the end.
    #[inline(always)]
    fn skip_windows(self, at: usize, test: impl Test<S>) -> usize {
        let (simd, mut rest) = (self.short.simd, after(self.input, at));
        while let Some((bytes, later)) = rest.split_first_chunk()
            && test.lanes(u8x64::load_array_ref(simd, bytes)).all_true()
        {
            rest = later;
        }
        self.input.len() - rest.len()
    }

    /// The run that passes `test`, as [`Scanner::skip_target`] describes it. With `IS_LAST`, it is
    /// likely to reach the end of the input.
    #[inline(always)]
    fn target_run<const IS_LAST: bool>(
        self,
        mut at: usize,
        test: impl Test<S>,
        openers: &ByteSet,
    ) -> TargetRun {
        // Half of all links end in their second window, so a branch before that is mispredicted.
        // Only with masked loads is it cheaper to read both every time.
        let step = if has_masked_loads(self.short.simd) { 128 } else { 64 };
        let mut slash_before = 0;
        loop {
            let (stops, questions) = self.target_bits(at, step, test, openers, &mut slash_before);
            let first = |bits: u128| at + bits.trailing_zeros() as usize;
            if (IS_LAST && step == 64 && self.ends_within(at, step)) || stops != 0 {
                return TargetRun { path_end: first(stops | questions), end: first(stops) };
            }
            if questions != 0 {
                let end = self.skip_while(at + step, test);
                return TargetRun { path_end: first(questions), end };
            }
            at += step;
        }
    }

    /// The bytes among the next `step` that end a target's run, and the question marks.
    ///
    /// Shifting the slashes by one marks the first byte of each segment, so that the dot of `/..`
    /// stops the run and that of `a.b` does not. `x ^ (x - 1)` is every bit up to the lowest of `x`.
    ///
    /// ```text
    ///               /a.b/.c?/.
    /// slashes << 1  .1...1...1
    /// openers       ..1..1...1
    /// in the path   11111111..
    /// stops         .....1....
    /// ```
    #[inline(always)]
    fn target_bits(
        self,
        at: usize,
        step: usize,
        test: impl Test<S>,
        openers: &ByteSet,
        slash_before: &mut u128,
    ) -> (u128, u128) {
        let windows =
            Windows(self.window(at), if step > 64 { Some(self.window(at + 64)) } else { None });
        let (mut stops, questions) = (!windows.bits(test), windows.bits(b'?'));
        if *openers != ByteSet::EMPTY {
            let (slashes, in_path) = (windows.bits(b'/'), questions ^ questions.wrapping_sub(1));
            stops |= (slashes << 1 | *slash_before) & windows.bits(openers) & in_path;
            *slash_before = slashes >> (step - 1);
        }
        (stops & u128::MAX >> (128 - step), questions)
    }
}

/// A window, and perhaps the next. If the first has the end, it does not matter what that holds.
#[derive(Clone, Copy)]
struct Windows<S: Simd>(Window<S>, Option<Window<S>>);

impl<S: Simd> Windows<S> {
    #[inline(always)]
    fn bits(self, test: impl Test<S>) -> u128 {
        let next = match self.1 {
            Some(window) => window.bits(test),
            None => 0,
        };
        u128::from(self.0.bits(test)) | u128::from(next) << 64
    }
}

impl<'a, S: Simd> Scanner<'a> for Vectors<'a, S> {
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
    fn skip_labels(self, from: usize, set: &ByteSet) -> Labels {
        let window = Window::load(self.input, self.short, from, true);
        let passed = window.bits(set);
        if passed as u32 == u32::MAX {
            return Labels::between(self.input, from, self.skip(from + 32, set));
        }
        // Adding 1 clears the ones at the bottom, which are the run: `1011` becomes `1100`.
        let dots = window.bits(b'.') & passed & !(passed + 1);
        let last_label = from + 64 - dots.leading_zeros() as usize;
        Labels { last_label, end: from + passed.trailing_ones() as usize }
    }

    #[inline(always)]
    fn skip_target(self, from: usize, set: &ByteSet, openers: &ByteSet) -> TargetRun {
        self.target_run::<true>(from, set, openers)
    }

    #[inline(always)]
    fn skip_request_target(self, from: usize) -> TargetRun {
        const ENDS: ByteSet = ByteSet::range(0, b' ').with(b"#\x7F");
        self.target_run::<false>(from, Not(&ENDS), &ByteSet::EMPTY)
    }

    #[inline(always)]
    fn skip_escaped(self, mut at: usize, set: &ByteSet, unicode: bool) -> usize {
        loop {
            let window = self.window(at);
            let plain = if unicode {
                let arabic_marks = window.bits(0xD8) & (window.bits(0x9C) >> 1);
                window.bits(Or(set, CommonUnicode)) & !arabic_marks
            } else {
                window.bits(set)
            };
            let hex = window.bits(&HEX);
            // A `%` passes if the bits of the next two bytes, shifted onto it, are both of digits.
            let escapes = window.bits(b'%') & (hex >> 1) & (hex >> 2);
            let count = (plain | escapes).trailing_ones() as usize;
            // The digits of an escape in the last two bytes lie outside the window.
            if count < 62 {
                return at + count;
            }
            at += 62;
        }
    }

    #[inline(always)]
    fn positions(self, from: usize, byte: u8) -> u64 {
        self.window(from).bits(byte)
    }

    #[inline(always)]
    fn copy_window(self, from: usize, to: &mut [u8; 96]) {
        self.window(from).store(to);
    }
}
