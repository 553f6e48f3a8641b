//! Where a name and a value lie in the text that all pairs share.

use alloc::string::String;
use core::ops::Range;

use url_core::parts::form::Field;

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

/// Copies a form, with its names and values decoded. Each run that needs no decoding, which most
/// often is all of it, is copied in one go. The copy is never longer than the form.
pub(super) struct Copier<'a> {
    form: &'a str,
    /// The form before this offset has been copied.
    done: usize,
    text: &'a mut String,
}

impl<'a> Copier<'a> {
    #[inline(always)]
    pub(super) fn new(form: &'a str, text: &'a mut String) -> Self {
        Self { form, done: 0, text }
    }

    /// Where `field` lands, and its text. Fields must be those of the form, in order.
    #[inline(always)]
    pub(super) fn take<'s>(&'s mut self, field: Field<'a>) -> (Piece, &'s [u8]) {
        let raw = field.raw();
        let start = raw.as_ptr().addr() - self.form.as_ptr().addr();
        if field.plain().is_none() {
            let piece = self.decode(start, raw);
            return (piece, &self.text.as_bytes()[piece.range()]);
        }
        let start = self.text.len() + start - self.done;
        (Piece::at(start..start + raw.len()), raw)
    }

    #[inline(never)]
    fn decode(&mut self, start: usize, raw: &[u8]) -> Piece {
        self.text.push_str(&self.form[self.done..start]);
        self.done = start + raw.len();
        infallible(raw.len(), |buf| {
            Ok(Piece::append(self.text, pct::form::decode_lossy(raw, buf)?))
        })
    }

    #[inline(always)]
    pub(super) fn finish(self) {
        self.text.push_str(&self.form[self.done..]);
    }
}
