//! Plain DNS names (RFC 1035, section 2.3.4), which every program reads alike.

use super::number::LastLabels;
use crate::ByteSet;
use crate::scan::Scanner;
use crate::scan::bytes::{after, before};

/// What a name holds. Host names proper have no `_`, but services and containers do.
pub(crate) const NAME: ByteSet = ByteSet::ALPHANUMERIC.with(b"-_.");

const MAX_LABEL: usize = 63;
const MAX_NAME: usize = 253;

/// The end of the run of [`NAME`] at the start of `text`, if it is a name. It may end in a dot.
#[inline]
pub(crate) fn name_end(text: &[u8]) -> Option<usize> {
    let (run, dots) =
        crate::scan!(text, |scan| (scan.skip_labels(0, &NAME), scan.positions(0, b'.')));
    let name = before(text, run.end);
    // A shortcut for nearly every name: no label can be too long, and the last is no number since it
    // starts with a letter. A label is empty where a dot is first or follows a dot: the dots of
    // `a..b` are `0110` from the right, and `1101` marks the start and what follows each.
    let is_name = match after(name, run.last_label).first() {
        Some(first) if first.is_ascii_alphabetic() && name.len() <= MAX_LABEL => {
            (dots & (dots << 1 | 1)).trailing_zeros() as usize >= name.len()
        }
        _ => is_name(name),
    };
    is_name.then_some(run.end)
}

/// Whether a run of [`NAME`] is a name: its labels fit, and browsers do not read it as an address.
pub(crate) const fn is_name(run: &[u8]) -> bool {
    let ([name @ .., b'.'] | name) = run;
    let (mut rest, mut label_len, mut labels) = (name, 0, LastLabels::NONE);
    while let [byte, later @ ..] = rest {
        label_len = match *byte {
            b'.' if label_len == 0 => return false,
            b'.' => 0,
            _ if label_len == MAX_LABEL => return false,
            _ => label_len + 1,
        };
        labels.push(*byte);
        rest = later;
    }
    label_len > 0 && name.len() <= MAX_NAME && !labels.end_in_number()
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::{is_name, name_end};

    #[test]
    fn the_shortcut_agrees_with_the_rules() {
        const PIECES: &[&str] = &[".", ".", "a", "0", "0x", "-", "a-label-of-thirty-one-bytes-000"];
        let mut rng = testkit::Rng::with_seed(1);
        for _ in 0..20_000 {
            let name: String = (0..rng.usize(..8)).map(|_| *rng.choice(PIECES).unwrap()).collect();
            let expected = is_name(name.as_bytes()).then_some(name.len());
            for end in ["", ":80/..", "%.."] {
                assert_eq!(name_end([&name, end].concat().as_bytes()), expected, "{name}{end}");
            }
        }
    }
}
