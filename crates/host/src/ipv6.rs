//! IPv6 addresses in brackets, over the grammar in `url-core`.

use core::net::Ipv6Addr;

use url_core::parts::Writer;
use url_core::parts::bytes::{FIRMWARE, after, before};
use url_core::parts::ip::{self, Fault};

use crate::parts::Report;
use crate::units::Units;
use crate::{Error, ErrorKind};

/// Room for any address. In a longer text, the grammar finds a fault before this many bytes.
pub(crate) type Scratch = [u8; 48];

/// Parses a host that starts with `[`, and lends `finish` the address and some scratch space.
///
/// Lending, and the helpers that are never inlined, keep the frame small on firmware.
#[inline(always)]
pub(crate) fn parse<R: Report, T>(
    units: &Units<'_>,
    report: &mut R,
    finish: impl FnOnce(&Ipv6Addr, &mut Scratch) -> T,
) -> Result<T, Error> {
    let mut scratch = [0; _];
    if !FIRMWARE
        && !R::WANTED
        && let [b'[', text @ .., b']'] = units.rest()
        && let Ok(address) = ip::ipv6(text)
    {
        return Ok(finish(&address, &mut scratch));
    }
    let text = copy_inside(units, &mut scratch);
    let text = text.ok_or(Error::new(ErrorKind::Ipv6Unclosed, units.end()))?;
    let leading_zero = |at| report.note(ErrorKind::Ipv6PieceLeadingZero, offset(units, at));
    match &if R::WANTED { ip::ipv6_noting(text, leading_zero) } else { ip::ipv6(text) } {
        Ok(address) => Ok(finish(address, &mut scratch)),
        &Err((fault, at)) => Err(Error::new(kind(fault), offset(units, at))),
    }
}

/// What is between the brackets, less tabs and newlines, since the grammar reads a slice.
#[cold]
#[inline(never)]
fn copy_inside<'s>(units: &Units<'_>, scratch: &'s mut Scratch) -> Option<&'s [u8]> {
    let (mut reader, mut len, mut last) = (*units, 0, 0);
    while let Some(byte) = reader.raw() {
        if let Some(slot) = scratch.get_mut(len) {
            *slot = byte;
        }
        (len, last) = (len + 1, byte);
    }
    (last == b']').then(|| after(before(scratch, len - 1), 1))
}

/// Where the byte at `index` of that copy is in the input.
#[cold]
#[inline(never)]
fn offset(units: &Units<'_>, index: usize) -> usize {
    let mut reader = *units;
    // The bracket, the bytes before this one, and this one.
    for _ in 0..index + 2 {
        reader.raw();
    }
    reader.at - 1
}

fn kind(fault: Fault) -> ErrorKind {
    match fault {
        Fault::InvalidCompression => ErrorKind::Ipv6InvalidCompression,
        Fault::TooManyPieces => ErrorKind::Ipv6TooManyPieces,
        Fault::MultipleCompression => ErrorKind::Ipv6MultipleCompression,
        Fault::InvalidCodePoint => ErrorKind::Ipv6InvalidCodePoint,
        Fault::TooFewPieces => ErrorKind::Ipv6TooFewPieces,
        Fault::Ipv4TooManyPieces => ErrorKind::Ipv4InIpv6TooManyPieces,
        Fault::Ipv4InvalidCodePoint => ErrorKind::Ipv4InIpv6InvalidCodePoint,
        Fault::Ipv4OutOfRangePart => ErrorKind::Ipv4InIpv6OutOfRangePart,
        Fault::Ipv4TooFewParts => ErrorKind::Ipv4InIpv6TooFewParts,
    }
}

/// The shortest form, in brackets. Unlike `core::net`, the standard never writes an IPv4 tail.
#[inline(never)]
pub(crate) fn serialize<'s>(address: &Ipv6Addr, scratch: &'s mut Scratch) -> &'s [u8] {
    let pieces = address.segments();
    let gap = compressed(&pieces);
    let mut out = Writer::new(scratch);
    out.push(b'[');
    for (index, &piece) in pieces.iter().enumerate() {
        let in_gap = gap >> index & 1 != 0;
        let follows_gap = gap << 1 >> index & 1 != 0;
        if !follows_gap && (index > 0 || in_gap) {
            out.push(b':');
        }
        if !in_gap {
            write_piece(piece, &mut out);
        } else if !follows_gap {
            out.push(b':');
        }
    }
    out.push(b']');
    out.finish().unwrap_or_default()
}

/// A bit for each piece that `::` stands for: the first longest run of two or more zeros.
fn compressed(pieces: &[u16; 8]) -> u32 {
    let mut starts = pieces.iter().rfold(0, |zeros, &piece| zeros << 1 | u32::from(piece == 0));
    let mut run = 1;
    // Each round keeps the starts of the runs that are one piece longer.
    while starts & starts >> 1 != 0 {
        starts &= starts >> 1;
        run = run << 1 | 1;
    }
    if run == 1 { 0 } else { run * (starts & starts.wrapping_neg()) }
}

/// Stores all four digits as one word and counts those that matter, with no branch to mispredict.
#[inline(always)]
fn write_piece(piece: u16, out: &mut Writer<'_>) {
    let zeros = (piece | 1).leading_zeros() / 4;
    let halves = u32::from(piece >> 8) | u32::from(piece & 0xFF) << 16;
    let nibbles = (halves >> 4 | halves << 8) & 0x0F0F_0F0F;
    let letters = (nibbles + 0x0606_0606) >> 4 & 0x0101_0101;
    let digits = nibbles + 0x3030_3030 + letters * u32::from(b'a' - b'0' - 10);
    if let Some(room) = out.spare().first_chunk_mut() {
        *room = (digits >> (8 * zeros)).to_le_bytes();
    }
    out.advance(4 - zeros as usize);
}
