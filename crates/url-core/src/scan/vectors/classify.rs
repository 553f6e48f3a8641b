//! Asking one question of every byte of a vector.

use fearless_simd::{Simd, SimdBase, SimdInt, mask8x64, u8x16, u8x64};

use crate::scan::ByteSet;

/// The lanes of `bytes` that are in `set`.
///
/// A shuffle is 16 table look-ups at once. One takes each byte's row of the set by its low nibble,
/// and another turns its high nibble into a bit: for `a`, `0x61`, they give row 1 and `1 << 6`.
#[inline(always)]
pub fn members<S: Simd, V>(bytes: V, set: &ByteSet) -> V::Mask
where
    V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
{
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 1, 1, 1, 1, 1, 1, 1];
    // An index with its top bit set gives zero on every instruction set, so a byte above 127 finds
    // an empty row. On x86 the shuffle also ignores the three bits below that.
    const INDEX: u8 = if cfg!(target_arch = "x86_64") { 0xFF } else { 0x8F };
    let simd = bytes.token();
    let rows = V::block_splat(u8x16::load_array_ref(simd, &set.rows));
    let bits = V::block_splat(u8x16::load_array(simd, BITS));
    let row = rows.swizzle_dyn_within_blocks(bytes & INDEX);
    let bit = bits.swizzle_dyn_within_blocks(bytes >> 4);
    (row & bit).simd_eq(bit)
}

/// A question about each byte of a vector. Closures would do, but may fail to inline.
pub(super) trait Test<S: Simd>: Copy {
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S>;
}

impl<S: Simd> Test<S> for u8 {
    #[inline(always)]
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S> {
        bytes.simd_eq(self)
    }
}

impl<S: Simd> Test<S> for &ByteSet {
    #[inline(always)]
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S> {
        members(bytes, self)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Not<T>(pub(super) T);

impl<S: Simd, T: Test<S>> Test<S> for Not<T> {
    #[inline(always)]
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S> {
        !self.0.lanes(bytes)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Or<A, B>(pub(super) A, pub(super) B);

impl<S: Simd, A: Test<S>, B: Test<S>> Test<S> for Or<A, B> {
    #[inline(always)]
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S> {
        self.0.lanes(bytes) | self.1.lanes(bytes)
    }
}

/// Above 127, and not enough by itself for [`starts_rare_char`](crate::scan::starts_rare_char).
#[derive(Clone, Copy)]
pub(super) struct CommonUnicode;

impl<S: Simd> Test<S> for CommonUnicode {
    #[inline(always)]
    fn lanes(self, bytes: u8x64<S>) -> mask8x64<S> {
        // Flipping the top bit moves the bytes from `80` to `ED` to the bottom of the range.
        (bytes ^ 0x80).simd_lt(0xEE ^ 0x80) & !bytes.simd_eq(0xC2) & !bytes.simd_eq(0xE2)
    }
}
