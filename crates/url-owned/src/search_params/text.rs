//! The text that all pairs share.

use alloc::string::String;
use core::ops::Range;

use url_core::parts::bytes::ascii;
use url_core::parts::form::Field;

use crate::form_urlencoded::with_decoded;

/// The names and values, among what was parsed and the remains of pairs that are gone. It is only
/// ever added to.
#[derive(Clone)]
pub(super) struct Text(String);

/// A range of the [`Text`] that made it.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    start: u32,
    /// Twice the length, and one more if the bytes were found to be ASCII.
    marked_len: u32,
}

impl Piece {
    #[inline(always)]
    fn new(start: usize, len: usize, is_ascii: bool) -> Self {
        Self { start: start as u32, marked_len: (len as u32) << 1 | u32::from(is_ascii) }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.marked_len as usize >> 1
    }

    #[inline(always)]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

impl Text {
    pub(super) const EMPTY: Self = Self(String::new());

    /// A copy of `form`, with room for `more` bytes.
    #[inline(always)]
    pub(super) fn new(form: &str, more: usize) -> Self {
        let mut text = Self(String::with_capacity(form.len() + more));
        text.push(form);
        text
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn push(&mut self, more: &str) {
        assert!(self.len() + more.len() < 1 << 31, "search parameters are over 2 GiB");
        self.0.push_str(more);
    }

    #[inline]
    pub(super) fn add(&mut self, piece: &str) -> Piece {
        self.push(piece);
        Piece::new(self.len() - piece.len(), piece.len(), ascii(piece.as_bytes()).is_some())
    }

    /// A field of the `form` that this text was made from. Unless it is plain, it is added decoded.
    #[inline(always)]
    pub(super) fn find_or_add(&mut self, field: Field<'_>, form: &str) -> Piece {
        let Some(plain) = field.plain() else { return self.add_decoded(field.raw()) };
        Piece::new(plain.as_ptr().addr().wrapping_sub(form.as_ptr().addr()), plain.len(), true)
    }

    #[inline(never)]
    fn add_decoded(&mut self, raw: &[u8]) -> Piece {
        with_decoded(raw, |decoded| self.add(decoded))
    }

    #[inline(always)]
    pub(super) fn bytes(&self, piece: Piece) -> &[u8] {
        &self.0.as_bytes()[piece.range()]
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn get(&self, piece: Piece) -> &str {
        if piece.marked_len & 1 == 0 {
            return self.get_checked(piece);
        }
        let bytes = self.bytes(piece);
        debug_assert!(bytes.is_ascii());
        // SAFETY: these bytes were found to be ASCII, and have not changed. Looking for the ends of
        // characters would wait on memory that a lookup need not touch.
        unsafe { str::from_utf8_unchecked(bytes) }
    }

    #[inline(never)]
    fn get_checked(&self, piece: Piece) -> &str {
        &self.0[piece.range()]
    }
}
