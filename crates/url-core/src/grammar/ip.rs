//! The strict text forms of IP addresses, on which RFC 3986 and the URL Standard agree.

use core::net::{Ipv4Addr, Ipv6Addr};

use super::number::decimal;
use crate::scan::bytes::{after, byte_at};
use crate::write::escape::{four_hex_digits, hex_value};

/// What is wrong with an address. The cases are those of the URL Standard's IPv6 parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum AddressFault {
    InvalidCompression,
    TooManyPieces,
    MultipleCompression,
    InvalidCodePoint,
    TooFewPieces,
    Ipv4TooManyPieces,
    Ipv4InvalidCodePoint,
    Ipv4OutOfRangePart,
    Ipv4TooFewParts,
}

/// Four decimal numbers up to 255, with no leading zeros. An error comes with its offset.
#[inline]
pub const fn ipv4(text: &[u8]) -> Result<Ipv4Addr, (AddressFault, usize)> {
    let (mut address, mut at, mut part) = (0, 0, 0);
    while part < 4 {
        if part > 0 {
            match byte_at(text, at) {
                Some(b'.') => at += 1,
                Some(_) => break,
                None => return Err((AddressFault::Ipv4TooFewParts, at)),
            }
        }
        let (value, end) = decimal::<false>(text, at);
        if end == at {
            return Err((AddressFault::Ipv4InvalidCodePoint, at));
        }
        if end > at + 1 && matches!(byte_at(text, at), Some(b'0')) {
            return Err((AddressFault::Ipv4InvalidCodePoint, at + 1));
        }
        if value > 255 {
            return Err((AddressFault::Ipv4OutOfRangePart, at));
        }
        (address, at, part) = (address << 8 | value, end, part + 1);
    }
    if at < text.len() {
        return Err((AddressFault::Ipv4InvalidCodePoint, at));
    }
    Ok(Ipv4Addr::from_bits(address))
}

/// An IPv6 address without its brackets. An error comes with its offset.
#[inline]
pub const fn ipv6(text: &[u8]) -> Result<Ipv6Addr, (AddressFault, usize)> {
    ipv6_noting(text, &mut 0)
}

/// [`ipv6`] with no result, which takes less flash and stack. Inlined, it would crowd its caller
/// out of registers, at some 80 bytes more.
#[inline(never)]
pub const fn check_ipv6(text: &[u8]) -> Result<(), (AddressFault, usize)> {
    match ipv6_noting(text, &mut 0) {
        Ok(_) => Ok(()),
        Err(error) => Err(error),
    }
}

/// [`ipv6`], which also sets a bit of `padded` for the offset of each piece with a leading zero.
/// Eight pieces end within 64 bytes.
#[inline(always)]
pub const fn ipv6_noting(text: &[u8], padded: &mut u64) -> Result<Ipv6Addr, (AddressFault, usize)> {
    // Pieces are shifted into `tail`. At `::`, those so far move to their final place in `head`.
    // In `1:2::3`, `tail` is 0x1_0002 at the gap and goes up by six pieces; the 3 then fills `tail`.
    let (mut head, mut tail, mut has_gap) = (0u128, 0u128, false);
    let (mut pieces, mut at) = (0, 0);
    match text {
        [b':', b':', ..] => at = 1,
        [b':', ..] => return Err((AddressFault::InvalidCompression, 0)),
        _ => {}
    }
    while let Some(first) = byte_at(text, at) {
        if pieces == 8 {
            return Err((AddressFault::TooManyPieces, at));
        }
        let start = at;
        let piece;
        (piece, at) = hex_piece(text, start);
        match byte_at(text, at) {
            Some(b':') if at == start => {
                if has_gap {
                    return Err((AddressFault::MultipleCompression, at));
                }
                // It stands for at least one piece. With none before it, there is nothing to move.
                (head, tail, has_gap) = (tail.wrapping_shl(16 * (8 - pieces)), 0, true);
                (pieces, at) = (pieces + 1, at + 1);
                continue;
            }
            Some(b':') if at + 1 < text.len() => {}
            None => {}
            Some(b'.') if at > start && pieces > 6 => {
                return Err((AddressFault::Ipv4TooManyPieces, start));
            }
            Some(b'.') => {
                let last = match ipv4(after(text, start)) {
                    Ok(last) => last,
                    Err((fault, at)) => return Err((fault, start + at)),
                };
                (tail, pieces) = (tail << 32 | last.to_bits() as u128, pieces + 2);
                break;
            }
            Some(_) => return Err((AddressFault::InvalidCodePoint, at)),
        }
        *padded |= ((first == b'0' && at > start + 1) as u64) << start;
        (tail, pieces, at) = (tail << 16 | piece as u128, pieces + 1, at + 1);
    }
    if !has_gap && pieces != 8 {
        return Err((AddressFault::TooFewPieces, text.len()));
    }
    Ok(Ipv6Addr::from_bits(head | tail))
}

/// The value of up to four hex digits at `start`, and their end.
#[inline(always)]
const fn hex_piece(text: &[u8], start: usize) -> (u32, usize) {
    if let [a, b, c, d, ..] = *after(text, start)
        && let Some(piece) = four_hex_digits([a, b, c, d])
    {
        return (piece as u32, start + 4);
    }
    // A leading 1 counts the digits: `ab` gives 0x1ab, and a fourth digit reaches 0x1_0000. With a
    // plain count, the compiler unrolls this loop within the caller's, to 36 copies.
    let (mut piece, mut at) = (1, start);
    while piece < 0x1_0000
        && let Some(digit) = byte_at(text, at)
        && let Some(digit) = hex_value(digit)
    {
        (piece, at) = (piece << 4 | digit as u32, at + 1);
    }
    (piece ^ 1 << (4 * (at - start)), at)
}
