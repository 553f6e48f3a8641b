//! Reading and writing one `%XX`.

use crate::scan::bytes::{FIRMWARE, after};

/// The digits that an escape is written with.
pub const UPPER_HEX: &[u8; 16] = b"0123456789ABCDEF";

/// The value of a hex digit of either case, and over 15 for any other byte.
#[inline(always)]
const fn compute_hex(digit: u8) -> u8 {
    match digit {
        b'0'..=b'9' => digit - b'0',
        // Setting bit 5 puts a letter in lower case.
        _ => (digit | 0x20).wrapping_sub(b'a').saturating_add(10),
    }
}

/// The value of each hex digit, and -1 for other bytes. Digits and letters alternate at random, so
/// a branch between them would be mispredicted.
const HEX_VALUES: &[i8; 256] = &{
    let mut table = [-1; 256];
    let mut digit = 0;
    while digit < 256 {
        if let value @ ..16 = compute_hex(digit as u8) {
            table[digit] = value as i8;
        }
        digit += 1;
    }
    table
};

/// The value of a hex digit of either case.
#[inline(always)]
pub const fn hex_value(digit: u8) -> Option<u8> {
    let value = if FIRMWARE { compute_hex(digit) } else { HEX_VALUES[digit as usize] as u8 };
    if value < 16 { Some(value) } else { None }
}

/// The value of four hex digits, found with one branch. It is a shortcut, so the small build, which
/// has no table, never finds any.
///
/// A -1 is all ones, and so leaves the sign bit set however far it is shifted: `12:4` gives
/// `0x1000 | 0x200 | -0x10 | 4`, which is negative.
#[inline(always)]
pub(crate) const fn four_hex_digits([a, b, c, d]: [u8; 4]) -> Option<u16> {
    #[inline(always)]
    const fn value(digit: u8) -> i32 {
        if FIRMWARE { -1 } else { HEX_VALUES[digit as usize] as i32 }
    }
    let all = value(a) << 12 | value(b) << 8 | value(c) << 4 | value(d);
    if all < 0 { None } else { Some(all as u16) }
}

/// The byte that the escape at the start of `bytes` stands for, if there is one.
#[inline]
pub const fn read(bytes: &[u8]) -> Option<u8> {
    if let [b'%', high, low, ..] = *bytes
        && let Some(high) = hex_value(high)
        && let Some(low) = hex_value(low)
    {
        return Some(high << 4 | low);
    }
    None
}

/// The first byte of `bytes` once decoded, and the rest of them. A stray `%` stands for itself.
#[inline]
pub const fn next(bytes: &[u8]) -> Option<(u8, &[u8])> {
    match (read(bytes), bytes) {
        (Some(byte), _) => Some((byte, after(bytes, 3))),
        (None, [byte, rest @ ..]) => Some((*byte, rest)),
        (None, []) => None,
    }
}

/// The escape for `byte`.
#[inline(always)]
pub const fn write(byte: u8) -> [u8; 3] {
    [b'%', UPPER_HEX[(byte >> 4) as usize], UPPER_HEX[(byte & 15) as usize]]
}
