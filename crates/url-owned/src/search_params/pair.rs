//! Where a name and a value lie in the text that all pairs share.

use alloc::string::String;
use core::ops::Range;

use crate::form_urlencoded::PlainRuns;
use crate::scratch::infallible;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) name: Piece,
    pub(super) value: Piece,
}

/// A range of the text.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    start: u32,
    pub(super) len: u32,
}

impl Piece {
    #[inline]
    fn at(place: Range<usize>) -> Self {
        assert!(u32::try_from(place.end).is_ok(), "search parameters are over 4 GiB");
        Self { start: place.start as u32, len: place.len() as u32 }
    }

    #[inline]
    fn append(text: &mut String, piece: &str) -> Self {
        text.push_str(piece);
        Self::at(text.len() - piece.len()..text.len())
    }

    #[inline(always)]
    pub(super) fn read(raw: &[u8], plain: &mut PlainRuns<'_>, text: &mut String) -> Self {
        plain.place_of(raw).map_or_else(|| Self::append_decoded(text, raw), Self::at)
    }

    #[inline(never)]
    fn append_decoded(text: &mut String, raw: &[u8]) -> Self {
        infallible(raw.len(), |buf| Ok(Self::append(text, pct::form::decode_lossy(raw, buf)?)))
    }

    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Pair {
    #[inline]
    pub(super) fn append(text: &mut String, name: &str, value: &str) -> Self {
        Self { name: Piece::append(text, name), value: Piece::append(text, value) }
    }

    #[inline]
    pub(super) fn name<'a>(&self, text: &'a str) -> &'a [u8] {
        &text.as_bytes()[self.name.range()]
    }

    #[inline]
    pub(super) fn is_named(&self, text: &str, name: &str) -> bool {
        self.name.len as usize == name.len() && self.name(text) == name.as_bytes()
    }

    #[inline]
    pub(super) fn read<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        (&text[self.name.range()], &text[self.value.range()])
    }
}
