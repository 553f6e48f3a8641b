//! The ASCII that hosts are made of.

use url_core::parts::scan::Scanner;
use url_core::parts::sets::VISIBLE;
use url_core::{ByteSet, scan};

/// The standard's forbidden host code points.
pub(crate) const FORBIDDEN: &[u8] = b"\0\t\n\r #/:<>?@[\\]^|";

/// The ASCII that is not a forbidden domain code point.
pub(crate) const ALLOWED: ByteSet = VISIBLE.without(FORBIDDEN).without(b"%");

/// What a serialised domain is made of.
pub(crate) const CANONICAL: ByteSet = ALLOWED.without(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/// The end of the run at `from` that needs no change, and whether it is surely a domain: its last
/// label starts with something other than a digit.
#[inline(always)]
pub fn clean_domain<'a>(scan: impl Scanner<'a>, from: usize) -> (usize, bool) {
    let run = scan.skip_labels(from, &CANONICAL);
    let starts_a_name = scan.get(run.last_label).is_some_and(|byte| !byte.is_ascii_digit());
    (run.end, starts_a_name && run.last_label < run.end)
}

/// How many bytes at the start of `host` are in `set`. It has a dispatch of its own, since most hosts
/// are so short that `outlined` would take them a byte at a time.
pub(crate) fn count_leading(host: &[u8], set: &ByteSet) -> usize {
    scan!(host, |scan| scan.skip(0, set))
}
