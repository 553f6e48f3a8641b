//! Eight bytes at a time, for text too short to be worth a vector search.

use super::bytes::after;

/// `byte` in each of the eight places.
#[inline(always)]
pub(super) const fn each(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// The eight bytes from `at` on, the first lowest, with zeros past the end.
///
/// A loop over the last few bytes would have its exit mispredicted, so loads overlap instead. Near
/// the end of the text, the load starts earlier and the surplus is shifted out: for `abcdefghij` at
/// 6 it reads `cdefghij` and drops four bytes.
#[inline(always)]
pub fn load(text: &[u8], at: usize) -> u64 {
    let start = at.min(text.len().saturating_sub(8));
    let word = match after(text, start).first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => load_under_eight(text),
    };
    if at - start < 8 { word >> (8 * (at - start)) } else { 0 }
}

/// Bytes that are read twice land on themselves: `abcde` is `abcd`, with `bcde` one place up.
#[inline(always)]
fn load_under_eight(text: &[u8]) -> u64 {
    let len = text.len();
    if let (Some(&first), Some(&last)) = (text.first_chunk(), text.last_chunk()) {
        let (first, last) = (u32::from_le_bytes(first), u32::from_le_bytes(last));
        return u64::from(first) | u64::from(last) << (8 * (len - 4));
    }
    let byte = |at: usize| text.get(at).map_or(0, |&byte| u64::from(byte) << (8 * at));
    byte(0) | byte(len / 2) | byte(len.wrapping_sub(1))
}

/// The top bit of each byte of `word` that is `byte`, and no other bit.
///
/// XOR makes those bytes zero. Adding `7F` to the low seven bits of any other byte carries into its
/// top bit, unless that is set already, and never into the next byte. To find `/` in `a/b`:
///
/// ```text
/// bytes          61 2F 62
/// XOR 2F         4E 00 4D
/// add 7F         CD 7F CC
/// top bit clear  00 80 00
/// ```
#[inline(always)]
pub const fn marks(word: u64, byte: u8) -> u64 {
    let differences = word ^ each(byte);
    let is_nonzero = ((differences & each(0x7F)) + each(0x7F)) | differences;
    !is_nonzero & each(0x80)
}
