//! Finding where a run of bytes ends, on whatever vectors the processor has.
//!
//! A grammar is a set of `#[inline(always)]` functions over [`Scanner`], entered through [`scan!`]
//! once per public call. Everything between that entry and the scanner must inline: a function
//! that does not is compiled without the vector instructions, and runs ten times slower. Rare work
//! goes in plain functions, which are compiled once and search through [`outlined`].
//!
//! [`scan!`]: crate::scan!

#[cfg_attr(
    all(
        feature = "simd",
        not(urlspan_small),
        any(
            all(target_arch = "x86_64", target_feature = "sse2"),
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
            all(target_arch = "wasm32", target_feature = "simd128"),
        )
    ),
    path = "vectors/mod.rs"
)]
mod backend;
mod byte_loop;
mod byte_set;
pub mod bytes;
mod marks;
pub(crate) mod split;
pub mod word;

pub use backend::*;
pub use byte_loop::ByteLoop;
pub use byte_set::ByteSet;
pub use marks::Marks;

/// `HEXDIG`, in either case.
pub const HEX: ByteSet = ByteSet::range(b'0', b'9').with(b"abcdefABCDEF");

/// A run of labels with dots between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels {
    /// The offset after the last dot, or the start if there is none.
    pub last_label: usize,
    /// The offset after the run.
    pub end: usize,
}

impl Labels {
    #[inline]
    fn between(input: &[u8], start: usize, end: usize) -> Self {
        let dot = bytes::between(input, start, end).iter().rposition(|&byte| byte == b'.');
        Self { last_label: dot.map_or(start, |dot| start + dot + 1), end }
    }
}

/// A run over a path, and on into its query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetRun {
    /// The first `?`, or `end` if there is none.
    pub path_end: usize,
    /// The offset after the run.
    pub end: usize,
}

/// Searches in one input, with the same answers on every back end.
///
/// Each starts at `from`, at most the input's length, and gives offsets from there up to that
/// length. Only the sets of `skip` and `find` may hold NUL.
pub trait Scanner<'a>: Copy {
    /// The bytes that are searched.
    fn input(self) -> &'a [u8];

    /// The byte at an offset.
    #[inline(always)]
    fn get(self, at: usize) -> Option<u8> {
        self.input().get(at).copied()
    }

    /// The end of the run of bytes in `set`.
    fn skip(self, from: usize, set: &ByteSet) -> usize;

    /// The first byte in `set`. Unlike [`Scanner::skip`], it passes over all that is not ASCII.
    fn find(self, from: usize, set: &ByteSet) -> usize;

    /// The end of the run of bytes in `set` and of whole escapes. `set` must hold the hex digits.
    ///
    /// With `unicode`, it takes in the bytes above 127 as well, but for [`starts_rare_char`].
    fn skip_escaped(self, from: usize, set: &ByteSet, unicode: bool) -> usize;

    /// The run of bytes in `set`, which is expected to be as short as a host.
    fn skip_labels(self, from: usize, set: &ByteSet) -> Labels;

    /// The run of bytes in `set`. Before its first `?`, a byte of `openers` that follows one of
    /// its slashes ends it too, which is how a dot segment is noticed.
    fn skip_target(self, from: usize, set: &ByteSet, openers: &ByteSet) -> TargetRun;

    /// The run up to a control, a space or `#`: all that a request target may hold.
    fn skip_request_target(self, from: usize) -> TargetRun;

    /// One bit for each `byte`, which must not be NUL, among the next 64. The first is lowest.
    fn positions(self, from: usize, byte: u8) -> u64;

    /// Copies the next 64 bytes, or as many as there are, to `to[32..]`. It may scribble on the rest:
    /// near the end of the input a load starts up to 32 bytes early, and is stored as early.
    fn copy_window(self, from: usize, to: &mut [u8; 96]);
}

/// Whether UTF-8 text may start with a control, a bidi control, a private-use character or a
/// noncharacter. Arabic letters share their first byte with U+061C, so that takes two to tell.
#[inline]
pub const fn starts_rare_char(text: &[u8]) -> bool {
    matches!(text, [0xC2 | 0xE2 | 0xEE..=0xFF, ..] | [0xD8, 0x9C, ..])
}

/// The length of a leading `http://` or `https://`. It opens the shortcuts for web links, so the
/// small build, which does without them, never finds one.
///
/// The two alternate at random, so no branch tells them apart: the fifth byte gives the length, and
/// shifting out the four or five letters leaves `://` at the bottom of the word.
#[inline(always)]
pub fn http_prefix(input: &[u8]) -> Option<usize> {
    let word = u64::from_le_bytes(*input.first_chunk().filter(|_| !bytes::FIRMWARE)?);
    let letters = "http".len() + usize::from((word >> 32) as u8 == b's');
    let is_http = word as u32 == u32::from_le_bytes(*b"http");
    let has_slashes = (word >> (8 * letters)) as u32 & 0xFF_FFFF == u32::from_le_bytes(*b"://\0");
    (is_http && has_slashes).then_some(letters + "://".len())
}
