use url_core::parts::form::Field;

use super::key::Key;
use super::text::{Piece, Text};

/// Where a name and its value lie in a [`Text`].
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) key: Key,
    pub(super) name: Piece,
    pub(super) value: Piece,
}

impl Pair {
    /// A pair of `form`, with which `text` starts.
    #[inline(always)]
    pub(super) fn parse(fields: (Field<'_>, Field<'_>), form: &str, text: &mut Text) -> Self {
        let name = text.find_or_add(fields.0, form);
        // Reading the copy, which has only just been written, would stall.
        let key = Key::of(fields.0.plain().unwrap_or_else(|| text.get(name)).as_bytes());
        Self { key, name, value: text.find_or_add(fields.1, form) }
    }

    #[inline]
    pub(super) fn append(text: &mut Text, name: &str, value: &str) -> Self {
        Self { key: Key::of(name.as_bytes()), name: text.add(name), value: text.add(value) }
    }

    /// `key` is that of `name`.
    #[inline(always)]
    pub(super) fn is_named(&self, text: &Text, key: Key, name: &str) -> bool {
        self.key == key
            && self.name.len() == name.len()
            && (name.len() <= Key::WHOLE || text.bytes(self.name) == name.as_bytes())
    }

    #[inline]
    pub(super) fn read<'a>(&self, text: &'a Text) -> (&'a str, &'a str) {
        (text.get(self.name), text.get(self.value))
    }
}
