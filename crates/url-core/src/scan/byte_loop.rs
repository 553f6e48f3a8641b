//! The scanner for processors with no vectors.

use super::byte_set::HAS_FLAGS;
use super::bytes::{self, after, between};
use super::{ByteSet, HEX, Labels, Scanner, TargetRun, starts_rare_char};

/// A scanner that reads a byte at a time, or in long runs a word at a time.
///
/// On a microcontroller its loops are not marked `inline`, which would give each module a copy of
/// its own.
#[derive(Clone, Copy, Debug)]
pub struct ByteLoop<'a>(pub &'a [u8]);

impl<'a> Scanner<'a> for ByteLoop<'a> {
    #[inline(always)]
    fn input(self) -> &'a [u8] {
        self.0
    }

    #[inline(always)]
    fn skip(self, at: usize, set: &ByteSet) -> usize {
        if HAS_FLAGS {
            self.skip_while(at, |byte| set.contains(byte))
        } else {
            bytes::skip(self.0, at, set)
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn find(self, at: usize, set: &ByteSet) -> usize {
        self.skip_while(at, |byte| !set.contains(byte))
    }

    #[inline(always)]
    fn skip_escaped(self, from: usize, set: &ByteSet, unicode: bool) -> usize {
        // The arguments are constants, so only one of these is compiled.
        if !HAS_FLAGS && !unicode && set.holds(&USUAL) {
            self.escaped_words(from, set)
        } else {
            self.escaped_bytes(from, set, unicode)
        }
    }

    #[inline]
    fn skip_labels(self, from: usize, set: &ByteSet) -> Labels {
        Labels::between(self.0, from, self.skip(from, set))
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn skip_target(self, mut at: usize, set: &ByteSet, openers: &ByteSet) -> TargetRun {
        let mut previous = 0;
        while let Some(byte) = self.get(at)
            && set.contains(byte)
            && !(previous == b'/' && openers.contains(byte))
        {
            if byte == b'?' {
                return TargetRun { path_end: at, end: self.skip(at, set) };
            }
            (previous, at) = (byte, at + 1);
        }
        TargetRun { path_end: at, end: at }
    }

    #[inline(always)]
    fn skip_request_target(self, mut at: usize) -> TargetRun {
        let mut question = usize::MAX;
        loop {
            at = self.skip_words(at, could_end_target);
            match self.get(at) {
                Some(b'?') => question = question.min(at),
                Some(byte) if byte > b' ' && byte != b'#' && byte != 0x7F => {}
                _ => return TargetRun { path_end: question.min(at), end: at },
            }
            at += 1;
        }
    }

    fn positions(self, from: usize, byte: u8) -> u64 {
        let window = between(self.0, from, self.0.len().min(from + 64));
        window.iter().rfold(0, |bits, &each| bits << 1 | u64::from(each == byte))
    }

    fn copy_window(self, from: usize, to: &mut [u8; 96]) {
        bytes::copy(to, 32, bytes::before(after(self.0, from), 64));
    }
}

impl ByteLoop<'_> {
    #[inline(always)]
    fn skip_while(self, mut at: usize, passes: impl Fn(u8) -> bool) -> usize {
        // Unrolling pays only where this is how long runs are read.
        while HAS_FLAGS && let Some(bytes) = after(self.0, at).first_chunk::<8>() {
            if let Some(count) = bytes.iter().position(|&byte| !passes(byte)) {
                return at + count;
            }
            at += 8;
        }
        while self.get(at).is_some_and(&passes) {
            at += 1;
        }
        at
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn escaped_bytes(self, mut at: usize, set: &ByteSet, unicode: bool) -> usize {
        loop {
            at = self.skip(at, set);
            match self.get(at) {
                Some(b'%') if HAS_FLAGS && self.is_escape(at) => at += 2,
                // The same test, in less flash.
                Some(b'%') if self.skip(at + 1, &HEX) > at + 2 => {}
                Some(0x80..) if unicode && !starts_rare_char(after(self.0, at)) => {}
                _ => return at,
            }
            at += 1;
        }
    }

    #[inline(always)]
    fn is_escape(self, at: usize) -> bool {
        matches!(self.0.get(at..at + 3), Some(&[b'%', high, low]) if HEX.contains(high) && HEX.contains(low))
    }

    /// The same for a set that holds [`USUAL`], and faster for a long run unless sets have a flat table.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn escaped_words(self, mut at: usize, set: &ByteSet) -> usize {
        loop {
            at = self.skip_words(at, is_unusual);
            if self.get(at).is_some_and(|byte| set.contains(byte)) {
                at += 1;
                continue;
            }
            let start = at;
            while self.is_escape(at) {
                at += 3;
            }
            if at == start {
                return at;
            }
        }
    }

    /// The first byte whose top bit `stops` sets, or where less than a word is left.
    #[inline(always)]
    fn skip_words(self, mut at: usize, stops: impl Fn(usize) -> usize) -> usize {
        while let Some(bytes) = self.0.get(at..at + size_of::<usize>())
            && let Some(&bytes) = bytes.first_chunk()
        {
            let stops = stops(usize::from_le_bytes(bytes)) & each(0x80);
            if stops != 0 {
                return at + stops.trailing_zeros() as usize / 8;
            }
            at += bytes.len();
        }
        at
    }
}

// The tests below answer in the top bit of each byte of a word. A carry from one byte into the next
// can add a stop but never hide the first one, and each caller looks at the byte where it stopped.

/// Every byte below `$`, `?` and DEL, and some that follow a byte above 127.
///
/// Subtracting `$` takes a lower byte below zero, which sets its top bit: a space, `20`, becomes
/// `FC`. Setting bit 6 makes `?` the same as DEL, `7F`, and adding 1 to that gives `80`. Bytes whose
/// own top bit was set are masked out.
#[inline(always)]
fn could_end_target(word: usize) -> usize {
    let low = word.wrapping_sub(each(b'$'));
    let question_or_delete = (word | each(0x40)).wrapping_add(each(1));
    (low | question_or_delete) & !word
}

/// Most of any path or query.
const USUAL: ByteSet = ByteSet::ALPHANUMERIC.union(ByteSet::range(b'&', b';'));

/// Every byte that is not in [`USUAL`]. Setting bit 5 puts a letter in lower case.
#[inline(always)]
fn is_unusual(word: usize) -> usize {
    word | !(within(word, b'&', b';') | within(word | each(0x20), b'a', b'z'))
}

/// Every ASCII byte from `first` to `last`. Adding `80 - first` reaches the top bit from `first` on,
/// and adding `7F - last` only after `last`. For `a` to `z`, `m` gives `8C` and `72`, so it passes.
#[inline(always)]
fn within(word: usize, first: u8, last: u8) -> usize {
    word.wrapping_add(each(0x80 - first)) & !word.wrapping_add(each(0x7F - last))
}

/// [`word::each`](super::word::each) in the processor's own word.
#[inline(always)]
const fn each(byte: u8) -> usize {
    super::word::each(byte) as usize
}
