//! Numbers in an authority.

use crate::scan::bytes::byte_at;

/// The value of the decimal digits at `at`, which stops growing once it is over 65535, and their
/// end. This reads every port, and the parts of an IPv4 address.
///
/// With `SKIP_TABS`, it passes over tabs and newlines, as the URL Standard does.
#[inline]
pub const fn decimal<const SKIP_TABS: bool>(input: &[u8], mut at: usize) -> (u32, usize) {
    let mut value = 0;
    loop {
        match byte_at(input, at) {
            Some(digit @ b'0'..=b'9') => {
                if value <= u16::MAX as u32 {
                    value = value * 10 + (digit - b'0') as u32;
                }
            }
            Some(b'\t' | b'\n' | b'\r') if SKIP_TABS => {}
            _ => return (value, at),
        }
        at += 1;
    }
}

/// The URL Standard's "ends in a number checker": whether browsers read a host as IPv4.
pub fn ends_in_number(host: impl Iterator<Item = u8>) -> bool {
    let mut labels = LastLabels::NONE;
    for byte in host {
        labels.push(byte);
    }
    labels.end_in_number()
}

/// The state of [`ends_in_number`], which `const` code steps through itself.
pub(super) struct LastLabels {
    previous: LabelSoFar,
    current: LabelSoFar,
}

#[derive(Clone, Copy)]
enum LabelSoFar {
    Empty,
    Zero,
    Decimal,
    Hex,
    Name,
}

impl LastLabels {
    pub(super) const NONE: Self = Self { previous: LabelSoFar::Empty, current: LabelSoFar::Empty };

    #[inline(always)]
    pub(super) const fn push(&mut self, byte: u8) {
        self.current = match (self.current, byte) {
            (_, b'.') => {
                self.previous = self.current;
                LabelSoFar::Empty
            }
            (LabelSoFar::Empty, b'0') => LabelSoFar::Zero,
            (LabelSoFar::Zero, b'x' | b'X') => LabelSoFar::Hex,
            (LabelSoFar::Empty | LabelSoFar::Zero | LabelSoFar::Decimal, b'0'..=b'9') => {
                LabelSoFar::Decimal
            }
            (LabelSoFar::Hex, _) if byte.is_ascii_hexdigit() => LabelSoFar::Hex,
            _ => LabelSoFar::Name,
        };
    }

    #[inline(always)]
    pub(super) const fn end_in_number(&self) -> bool {
        let last =
            if matches!(self.current, LabelSoFar::Empty) { self.previous } else { self.current };
        !matches!(last, LabelSoFar::Empty | LabelSoFar::Name)
    }
}
