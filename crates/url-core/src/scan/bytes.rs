//! Slice operations with no panic path, even where nothing is inlined.
//!
//! The small build gets plain loops, and every other build the library routines.

use super::{ByteSet, word};

/// Whether this is the small build, in which flash counts for more than time. It is for
/// microcontrollers, and `--cfg urlspan_small` selects it anywhere, so that it can be tested.
///
/// Only leaf primitives may ask. A grammar is the same code in both builds.
pub const FIRMWARE: bool = cfg!(any(target_os = "none", urlspan_small));

/// `bytes.get(at)`, for use in `const`.
#[inline(always)]
pub const fn byte_at(bytes: &[u8], at: usize) -> Option<u8> {
    if at < bytes.len() { Some(bytes[at]) } else { None }
}

/// The end of the run of `set` at `at`, read byte by byte.
#[cfg_attr(not(target_os = "none"), inline)]
pub const fn skip(bytes: &[u8], mut at: usize, set: &ByteSet) -> usize {
    while let Some(byte) = byte_at(bytes, at)
        && set.contains(byte)
    {
        at += 1;
    }
    at
}

/// `bytes[start..end]`, or nothing if that is out of range.
#[inline(always)]
pub const fn between(bytes: &[u8], start: usize, end: usize) -> &[u8] {
    match bytes.split_at_checked(end) {
        Some((head, _)) => after(head, start),
        None => &[],
    }
}

/// `bytes[start..]`, or nothing if that is out of range.
#[inline(always)]
pub const fn after(bytes: &[u8], start: usize) -> &[u8] {
    match bytes.split_at_checked(start) {
        Some((_, tail)) => tail,
        None => &[],
    }
}

/// `bytes[..end]`, or all of them if there are fewer.
#[inline(always)]
pub fn before(bytes: &[u8], end: usize) -> &[u8] {
    match bytes.get(..end) {
        Some(part) => part,
        None => bytes,
    }
}

/// How many bytes from `start` on are as in `shape`, where `#` stands for any digit.
#[inline]
pub(crate) fn matching(bytes: &[u8], start: usize, shape: &[u8]) -> usize {
    let mut count = 0;
    while let (Some(&byte), Some(&expected)) = (bytes.get(start + count), shape.get(count))
        && if expected == b'#' { byte.is_ascii_digit() } else { byte == expected }
    {
        count += 1;
    }
    count
}

/// The position of the first `byte`.
#[inline]
pub fn find(bytes: &[u8], byte: u8) -> Option<usize> {
    #[cfg(not(target_os = "none"))]
    if !FIRMWARE {
        return memchr::memchr(byte, bytes);
    }
    bytes.iter().position(|&each| each == byte)
}

/// Whether two texts are the same, with no call: the last word overlaps the one before it.
#[inline(always)]
pub fn are_same(one: &[u8], other: &[u8]) -> bool {
    if one.len() != other.len() {
        return false;
    }
    match (one.last_chunk::<8>(), other.last_chunk::<8>()) {
        (Some(last), Some(other_last)) => {
            let mut words = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0);
            last == other_last && words.all(|(word, other_word)| word == other_word)
        }
        _ => word::load(one, 0) == word::load(other, 0),
    }
}

/// The position of the last `byte`.
#[inline]
pub fn find_last(bytes: &[u8], byte: u8) -> Option<usize> {
    #[cfg(not(target_os = "none"))]
    if !FIRMWARE {
        return memchr::memrchr(byte, bytes);
    }
    bytes.iter().rposition(|&each| each == byte)
}

/// How many times `byte` occurs.
#[inline]
pub fn count(bytes: &[u8], byte: u8) -> usize {
    #[cfg(not(target_os = "none"))]
    if !FIRMWARE {
        return memchr::memchr_iter(byte, bytes).count();
    }
    bytes.iter().filter(|&&each| each == byte).count()
}

/// What is before the first `byte`, and what is after it if there is one.
#[inline]
pub fn cut(bytes: &[u8], byte: u8) -> (&[u8], Option<&[u8]>) {
    match find(bytes, byte) {
        Some(at) => (before(bytes, at), Some(after(bytes, at + 1))),
        None => (bytes, None),
    }
}

/// Copies `source` to `target[at..]`, or nothing if it does not fit.
#[inline(always)]
pub fn copy(target: &mut [u8], at: usize, source: &[u8]) {
    let Some(target) = target.get_mut(at..at.wrapping_add(source.len())) else { return };
    if FIRMWARE {
        target.iter_mut().zip(source).for_each(|(to, from)| *to = *from);
    } else if target.len() == source.len() {
        target.copy_from_slice(source);
    }
}

/// Moves `bytes[start..end]` so that it begins at `to`, or nothing if either is out of range.
#[inline]
pub fn shift(bytes: &mut [u8], start: usize, end: usize, to: usize) {
    if start >= end || end > bytes.len() || to > bytes.len() - (end - start) {
        return;
    }
    if !FIRMWARE {
        return bytes.copy_within(start..end, to);
    }
    for step in 0..end - start {
        let index = if to < start { step } else { end - start - 1 - step };
        let byte = bytes.get(start + index).copied();
        if let (Some(slot), Some(byte)) = (bytes.get_mut(to + index), byte) {
            *slot = byte;
        }
    }
}

/// `bytes` as text if they are all ASCII. It costs a fraction of the flash of `str::from_utf8`.
#[inline]
#[allow(unsafe_code)]
pub fn ascii(bytes: &[u8]) -> Option<&str> {
    let is_ascii = if FIRMWARE { bytes.iter().all(u8::is_ascii) } else { is_ascii(bytes) };
    // SAFETY: ASCII is UTF-8.
    is_ascii.then(|| unsafe { core::str::from_utf8_unchecked(bytes) })
}

/// The library's version ends with a loop over single bytes, whose exit is mispredicted. Here the
/// last block overlaps the one before it.
#[inline]
fn is_ascii(bytes: &[u8]) -> bool {
    const TOP_BITS: u128 = u128::from_ne_bytes([0x80; 16]);
    let all_bits = match bytes.last_chunk() {
        Some(&last) => {
            let blocks = bytes.as_chunks().0.iter().map(|&block| u128::from_ne_bytes(block));
            blocks.fold(u128::from_ne_bytes(last), |all, block| all | block)
        }
        None => u128::from(match (bytes.first_chunk(), bytes.last_chunk()) {
            (Some(&first), Some(&last)) => u64::from_ne_bytes(first) | u64::from_ne_bytes(last),
            _ => word::load(bytes, 0),
        }),
    };
    all_bits & TOP_BITS == 0
}

/// Whether `byte`, which must not be NUL, is among `bytes`.
#[inline]
pub fn holds(bytes: &[u8], byte: u8) -> bool {
    if FIRMWARE || bytes.len() > 16 {
        return find(bytes, byte).is_some();
    }
    if bytes.len() < 8 {
        return word::marks(word::load(bytes, 0), byte) != 0;
    }
    // The first eight bytes and the last eight overlap, and leave none out.
    let marks = |eight: Option<&[u8; 8]>| {
        eight.map_or(0, |&eight| word::marks(u64::from_ne_bytes(eight), byte))
    };
    marks(bytes.first_chunk()) | marks(bytes.last_chunk()) != 0
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::{are_same, ascii, copy, count, holds};

    #[test]
    fn no_byte_is_missed_at_any_length() {
        for len in 0..70 {
            let text: Vec<u8> = (1..=len).collect();
            let mut target = [0; 72];
            copy(&mut target, 1, &text);
            assert!(target.into_iter().eq((0..72).map(|at| if at > len { 0 } else { at })));
            assert_eq!(ascii(&text).map(str::as_bytes), Some(&text[..]));
            assert!((1..80).all(|byte| holds(&text, byte) == (byte <= len)));
            assert!(
                (1..80).all(|byte| count(&text.repeat(3), byte) == 3 * usize::from(byte <= len))
            );
            assert!(are_same(&text, &text.clone()) && !are_same(&text, &target[1..]));
            for at in 0..text.len() {
                let mut spoilt = text.clone();
                spoilt[at] = 0x80;
                assert!(!are_same(&text, &spoilt), "at {at} of {len}");
                assert_eq!(ascii(&spoilt), None, "at {at} of {len}");
            }
        }
    }
}
