//! Telling that an IPv6 address is in its shortest form (RFC 5952) from where its colons and zeros
//! lie, with no branch for each piece. All that it does not pass is left to [`ip`](super::ip).

use super::scan::Scanner;
use crate::ByteSet;

/// The offset after the `]`, if the `[` at `bracket` opens an address as a URL would write it.
#[inline(always)]
pub fn skip_shortest<'a>(scan: impl Scanner<'a>, bracket: usize) -> Option<usize> {
    const DIGITS: ByteSet = ByteSet::range(b'0', b'9').with(b"abcdef");
    let start = bracket + 1;
    let (digits, colons) = (scan.members(start, &DIGITS), scan.positions(start, b':'));
    let len = (digits | colons).trailing_ones() as usize;
    let inside = (digits | colons) & !(digits | colons).wrapping_add(1);
    let is_closed = len < 64 && scan.get(start + len) == Some(b']');
    (is_closed && is_shortest(digits & inside, colons & inside, scan.positions(start, b'0')))
        .then_some(start + len + 1)
}

/// Each argument has one bit for each byte of its kind, the first byte lowest.
#[inline(always)]
fn is_shortest(digits: u64, colons: u64, zeros: u64) -> bool {
    let pieces = digits & !(digits << 1);
    let gap = colons & colons >> 1;
    let stray_colons = colons & !(gap | gap << 1 | digits << 1 & digits >> 1);
    let fifth_digits = (1..5).fold(digits, |run, shift| run & digits >> shift);
    let zero_pieces = pieces & zeros;
    let leading_zeros = zero_pieces & digits >> 1;
    let beside_gap = zero_pieces & (gap << 2 | gap >> 1);

    // `::` must stand for the first of the longest runs of zero pieces, and for more than one.
    let twos = zero_pieces & zero_pieces >> 2;
    let threes = twos & twos >> 2;
    let earlier = gap.wrapping_sub(1);
    let count = pieces.count_ones();
    let rivals = core::hint::select_unpredictable(count >= 6, twos & earlier, 0) | threes;
    let is_whole = (gap == 0) & (count == 8) | (gap != 0) & (count <= 6);
    is_whole
        & (gap & earlier | stray_colons | fifth_digits | leading_zeros | beside_gap | rivals == 0)
}
