//! Where a name and a value lie in the text that all pairs share.

use alloc::string::String;
use core::ops::Range;

use url_core::parts::form::Field;

use super::key::Key;
use crate::scratch::infallible;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) key: Key,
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
    pub(super) fn append(text: &mut String, piece: &str) -> Self {
        text.push_str(piece);
        assert!(u32::try_from(text.len()).is_ok(), "search parameters are over 4 GiB");
        Self { start: (text.len() - piece.len()) as u32, len: piece.len() as u32 }
    }

    /// A field of `form`, with which `text` starts. Unless it is plain, it is added there decoded.
    #[inline(always)]
    fn read(field: Field<'_>, form: &str, text: &mut String) -> Self {
        let raw = field.raw();
        let start = raw.as_ptr().addr().wrapping_sub(form.as_ptr().addr());
        match field.plain() {
            Some(_) => Self { start: start as u32, len: raw.len() as u32 },
            None => Self::append_decoded(text, raw),
        }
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
    /// A pair of `form`, with which `text` starts.
    #[inline(always)]
    pub(super) fn parse(
        (raw, value): (Field<'_>, Field<'_>),
        form: &str,
        text: &mut String,
    ) -> Self {
        let name = Piece::read(raw, form, text);
        let key =
            Key::of(raw.plain().map_or_else(|| &text.as_bytes()[name.range()], str::as_bytes));
        Self { key, name, value: Piece::read(value, form, text) }
    }

    #[inline]
    pub(super) fn append(text: &mut String, name: &str, value: &str) -> Self {
        Self {
            key: Key::of(name.as_bytes()),
            name: Piece::append(text, name),
            value: Piece::append(text, value),
        }
    }

    #[inline]
    pub(super) fn name<'a>(&self, text: &'a str) -> &'a [u8] {
        &text.as_bytes()[self.name.range()]
    }

    #[inline]
    pub(super) fn is_named(&self, text: &str, key: Key, name: &str) -> bool {
        self.key == key
            && self.name.len as usize == name.len()
            && (name.len() <= Key::WHOLE || self.name(text) == name.as_bytes())
    }

    #[inline]
    pub(super) fn read<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        (&text[self.name.range()], &text[self.value.range()])
    }
}
