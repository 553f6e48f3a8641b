//! The walk over the input in blocks of 32 bytes, which both directions share.
//!
//! Once something has changed, no branch depends on what a block holds, so dense escapes cost no
//! more than sparse ones.

use url_core::parts::Writer;
use url_core::parts::bytes::{self, after, before};
use url_core::parts::scan::fearless_simd::{Select, Simd, SimdBase, u8x32};
use url_core::parts::scan::load_short;

/// The most room that any kernel needs for one block.
const WIDEST_WINDOW: usize = 104;

/// A conversion of one block. Only its first `count` lanes are input that it must deal with.
pub(super) trait Kernel: Copy {
    /// The `count` of every block but the last.
    const STRIDE: usize;

    /// The room that a block needs, since each group of 8 lanes is stored whole.
    fn window(count: usize) -> usize;

    /// One bit for each lane that might change.
    fn suspects<S: Simd>(self, block: u8x32<S>) -> u32;

    /// Converts a block into the start of `window`, and gives the length. `spent` has one bit for
    /// each lane that the block before has used up, and is set for the block after. Groups past
    /// `count` are stored only where they fit.
    fn block<S: Simd>(
        self,
        block: u8x32<S>,
        count: usize,
        spent: &mut u32,
        window: &mut [u8],
    ) -> usize;
}

/// [`Codec::run`](crate::kernel::Codec::run) on vectors.
#[inline(always)]
pub(super) fn run<S: Simd, K: Kernel>(
    simd: S,
    kernel: K,
    input: &[u8],
    buf: &mut [u8],
) -> Option<usize> {
    let Some(end) = input.last_chunk() else {
        let block = load_short(simd, input);
        if kernel.suspects(block) & lanes(input.len()) == 0 {
            return None;
        }
        if buf.len() >= K::window(input.len()) {
            return Some(kernel.block(block, input.len(), &mut 0, buf));
        }
        let mut scratch = [0; WIDEST_WINDOW];
        debug_assert!(K::window(32) <= scratch.len());
        let len = kernel.block(block, input.len(), &mut 0, &mut scratch);
        bytes::copy(buf, 0, before(&scratch, len));
        return Some(len);
    };

    let mut rest = input;
    loop {
        match inner_block(simd, rest) {
            Some(block) if kernel.suspects(block) == 0 => rest = after(rest, 32),
            None if kernel.suspects(u8x32::load_array_ref(simd, end)) == 0 => return None,
            _ => break,
        }
    }
    let (mut len, mut spent) = (input.len() - rest.len(), 0);
    if len != 0 {
        bytes::copy(buf, 0, before(input, len));
    }

    // A window of a fixed size lets every store go unchecked.
    if let Some(last_window) = buf.len().checked_sub(K::window(32)) {
        while len <= last_window {
            let Some(window) = buf.get_mut(len..len + K::window(32)) else { break };
            let Some(block) = inner_block(simd, rest) else {
                let block = last_block(simd, input, rest.len());
                return Some(len + kernel.block(block, rest.len(), &mut spent, window));
            };
            len += kernel.block(block, K::STRIDE, &mut spent, window);
            rest = after(rest, K::STRIDE);
        }
    }
    // A buffer as long as the input mostly has room for the groups that the last block does fill.
    if rest.len() <= 32 && len + K::window(rest.len()) <= buf.len() {
        let block = last_block(simd, input, rest.len());
        let window = buf.get_mut(len..).unwrap_or_default();
        return Some(len + kernel.block(block, rest.len(), &mut spent, window));
    }
    Some(finish_tight(simd, kernel, input, rest.len(), spent, buf, len))
}

/// Converts the last `left` bytes of `input` by way of the stack, where `buf` has no room for a
/// window after the `written` bytes. Gives the whole length.
#[inline(never)]
fn finish_tight<S: Simd, K: Kernel>(
    simd: S,
    kernel: K,
    input: &[u8],
    left: usize,
    mut spent: u32,
    buf: &mut [u8],
    written: usize,
) -> usize {
    simd.vectorize(
        #[inline(always)]
        move || {
            let (mut out, mut rest) = (Writer::new(buf), after(input, input.len() - left));
            out.advance(written);
            let (mut scratch, mut len) = ([0; 256], 0);
            while let Some(block) = inner_block(simd, rest) {
                let window = scratch.get_mut(len..).unwrap_or_default();
                len += kernel.block(block, K::STRIDE, &mut spent, window);
                rest = after(rest, K::STRIDE);
                if len + K::window(32) > scratch.len() {
                    out.write(before(&scratch, len));
                    len = 0;
                }
            }
            let window = scratch.get_mut(len..).unwrap_or_default();
            len +=
                kernel.block(last_block(simd, input, rest.len()), rest.len(), &mut spent, window);
            out.write(before(&scratch, len));
            out.position()
        },
    )
}

/// The first block of `rest`, unless that is its last.
#[inline(always)]
pub(super) fn inner_block<S: Simd>(simd: S, rest: &[u8]) -> Option<u8x32<S>> {
    match rest.split_first_chunk() {
        Some((block, [_, ..])) => Some(u8x32::load_array_ref(simd, block)),
        _ => None,
    }
}

/// The last `count` bytes of `input`, at most 32, followed by zeros. An input that is shorter than
/// a block must be taken whole.
#[inline(always)]
pub(super) fn last_block<S: Simd>(simd: S, input: &[u8], count: usize) -> u8x32<S> {
    const LANES: [u8; 32] = {
        let (mut lanes, mut lane) = ([0; 32], 0);
        while lane < 32 {
            lanes[lane] = lane as u8;
            lane += 1;
        }
        lanes
    };
    match input.last_chunk() {
        Some(last) => u8x32::load_array_ref(simd, last)
            .swizzle_dyn_precise(u8x32::load_array(simd, LANES) + (32 - count) as u8),
        None => load_short(simd, input),
    }
}

/// One bit for each of the first `count` lanes, at most 32.
#[inline(always)]
pub(super) fn lanes(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

/// `block` with `+` and space exchanged in the lanes that hold `from`, if `wanted`.
#[inline(always)]
pub(super) fn swap_plus<S: Simd>(block: u8x32<S>, from: u8, wanted: bool) -> u8x32<S> {
    let to = if wanted { from ^ b'+' ^ b' ' } else { from };
    block.simd_eq(from).select(u8x32::splat(block.simd, to), block)
}

/// The `N` bytes from an offset, which must be in range.
#[inline(always)]
pub(super) fn chunk<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    *after(bytes, at).first_chunk().unwrap_or(&[0; N])
}
