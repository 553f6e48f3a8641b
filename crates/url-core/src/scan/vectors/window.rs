//! The bytes from an offset, as a vector whose answers are bits that count from there.

use fearless_simd::{Simd, SimdBase, SimdMask, u8x32, u8x64};

use super::classify::Test;
use super::load::load_masked;
use crate::scan::bytes::after;

/// Up to 64 bytes. Where no load can be masked, they are two blocks of 32, which near the end of
/// the text start earlier than they should, and overlap.
#[derive(Clone, Copy)]
pub(super) struct Window<S: Simd> {
    bytes: u8x64<S>,
    /// How far the second block starts after the first: 32, unless they overlap.
    second: u32,
    /// How far the first block starts too early.
    early: u32,
}

impl<S: Simd> Window<S> {
    /// The bytes of `text` from `at` on, or any at all if that is past its end. `short` stands for a `text` of
    /// less than 32 bytes. With `half`, those after the first 32 may be left out.
    #[inline(always)]
    pub(super) fn load(text: &[u8], short: u8x32<S>, at: usize, half: bool) -> Self {
        if let Some(bytes) = load_masked(short.simd, after(text, at.min(text.len()))) {
            return Self { bytes, second: 32, early: 0 };
        }
        let (low, start) = block(text, short, at);
        let (high, high_start) =
            if half { (low, start) } else { block(text, short, at.wrapping_add(32)) };
        Self {
            bytes: short.simd.combine_u8x32(low, high),
            second: high_start.wrapping_sub(start) as u32,
            early: at.wrapping_sub(start) as u32,
        }
    }

    /// One bit for each byte that passes `test`. Past the end there are zeros, or no bytes.
    ///
    /// For 40 bytes from offset 3, the blocks start at 3 and 8, so the second one's bits are shifted
    /// up by 5. Where they overlap, their bits agree.
    #[inline(always)]
    pub(super) fn bits(self, test: impl Test<S>) -> u64 {
        let lanes = test.lanes(self.bytes).to_bitmask();
        let (low, high) = (lanes & 0xFFFF_FFFF, lanes >> 32);
        (low | high.wrapping_shl(self.second)).wrapping_shr(self.early)
    }

    /// Stores the window so that its first byte lands at 32. A block that starts early needs no
    /// branch, since it has the room before that.
    #[inline(always)]
    pub(super) fn store(self, to: &mut [u8; 96]) {
        let (first, second) = (32 - self.early.min(32) as usize, self.second.min(32) as usize);
        for (start, block) in
            [first, first + second].into_iter().zip(self.bytes.as_chunks::<32>().0)
        {
            if let Some(room) = to.get_mut(start..start + 32) {
                room.copy_from_slice(block);
            }
        }
    }
}

/// The 32 bytes from `at` on, or else the last 32, and where they start.
#[inline(always)]
fn block<S: Simd>(text: &[u8], short: u8x32<S>, at: usize) -> (u8x32<S>, usize) {
    // In this form the optimiser sees that the chunk is there, and drops every check.
    let Some(last) = text.len().checked_sub(32) else { return (short, 0) };
    let start = at.min(last);
    let chunk = after(text, start).first_chunk().unwrap_or(&[0; 32]);
    (u8x32::load_array_ref(short.simd, chunk), start)
}
