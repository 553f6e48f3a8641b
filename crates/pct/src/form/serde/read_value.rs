//! Reading one name or value as whatever type asks for it.

use core::num::{IntErrorKind, ParseIntError};
use core::ops::Deref;

use serde::de::value::{BorrowedStrDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use url_core::parts::utf8;

use super::read::Reader;
use super::{Fault, FormErrorKind};
use crate::kernel::{Codec, Decoding};

/// Where decoded text goes. The default need not have any room.
pub trait Room<'de>: Default {
    /// A decoded name or value.
    type Text: Deref<Target = str> + From<&'de str>;

    /// Decodes `raw`, as [`form::decode_str`](crate::form::decode_str) does.
    fn decode(&mut self, raw: &'de [u8]) -> Result<Self::Text, FormErrorKind>;

    /// Gives `text` to `visitor`, borrowed if it can be.
    fn visit<V: Visitor<'de>>(text: Self::Text, visitor: V) -> Result<V::Value, Fault>;

    /// Gives `text` to `seed` as the key of a struct, borrowed if it can be.
    fn give_key<K: DeserializeSeed<'de>>(text: Self::Text, seed: K) -> Result<K::Value, Fault>;
}

impl<'de> Room<'de> for &'de mut [u8] {
    type Text = &'de str;

    #[inline]
    fn decode(&mut self, raw: &'de [u8]) -> Result<&'de str, FormErrorKind> {
        let decoded = match Decoding::FORM.write(raw, self) {
            Some(len) => self.split_off_mut(..len).ok_or(FormErrorKind::BufferTooSmall)?,
            None => raw,
        };
        utf8::text(decoded).map_err(|_| FormErrorKind::InvalidUtf8)
    }

    #[inline]
    fn visit<V: Visitor<'de>>(text: &'de str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_borrowed_str(text)
    }

    #[inline]
    fn give_key<K: DeserializeSeed<'de>>(text: &'de str, seed: K) -> Result<K::Value, Fault> {
        seed.deserialize(BorrowedStrDeserializer::new(text))
    }
}

pub(super) struct ValueReader<'r, 'de, R> {
    pub(super) reader: &'r mut Reader<'de, R>,
    /// Whether it may stand for all the values of its name.
    pub(super) may_be_list: bool,
}

impl<'de, R: Room<'de>> Reader<'de, R> {
    #[inline]
    fn text(&mut self) -> Result<R::Text, FormErrorKind> {
        self.room.decode(self.raw)
    }

    /// What `u32::from_str` takes. It serves `u8` and `u16` too, for half the flash of any one of them.
    #[inline]
    fn unsigned(&mut self) -> Result<u32, FormErrorKind> {
        let text = self.text()?;
        let ([b'+', digits @ ..] | digits) = text.as_bytes();
        let mut number = Err(FormErrorKind::InvalidNumber);
        for &digit in digits {
            let digit = char::from(digit).to_digit(10).ok_or(FormErrorKind::InvalidNumber)?;
            let longer = u64::from(number.unwrap_or(0)) * 10 + u64::from(digit);
            number = Ok(u32::try_from(longer).map_err(|_| FormErrorKind::OutOfRange)?);
        }
        number
    }
}

macro_rules! numbers {
    ($kind_of:expr; $($deserialize:ident $visit:ident),*) => {$(
        #[inline]
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.reader.text()?.parse().map_err($kind_of)?)
        }
    )*};
}

impl<'de, R: Room<'de>> Deserializer<'de> for ValueReader<'_, 'de, R> {
    type Error = Fault;

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        R::visit(self.reader.text()?, visitor)
    }

    #[inline]
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    #[inline]
    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u8(self.reader.unsigned()?.try_into().map_err(|_| FormErrorKind::OutOfRange)?)
    }

    #[inline]
    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor
            .visit_u16(self.reader.unsigned()?.try_into().map_err(|_| FormErrorKind::OutOfRange)?)
    }

    #[inline]
    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.reader.unsigned()?)
    }

    numbers!(integer_fault;
                deserialize_u64 visit_u64, deserialize_u128 visit_u128, deserialize_i8 visit_i8,
        deserialize_i16 visit_i16, deserialize_i32 visit_i32, deserialize_i64 visit_i64,
        deserialize_i128 visit_i128
    );
    numbers!(|_| FormErrorKind::InvalidNumber; deserialize_f32 visit_f32, deserialize_f64 visit_f64);

    #[inline]
    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(boolean(&self.reader.text()?).ok_or(FormErrorKind::InvalidBool)?)
    }

    #[inline]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Self { reader, may_be_list } = self;
        if reader.raw.is_empty() && reader.trial.is_none() && reader.empty_is_none(may_be_list) {
            return visitor.visit_none();
        }
        let value = visitor.visit_some(ValueReader { reader, may_be_list });
        if let Some(was_refused) = &mut reader.trial {
            *was_refused = value.is_err();
        }
        value
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if !self.may_be_list {
            return Err(FormErrorKind::Unsupported.into());
        }
        self.reader.read_list(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(StrDeserializer::new(&self.reader.text()?))
    }

    forward_to_deserialize_any! {
        char str string bytes byte_buf unit unit_struct map struct identifier
    }
}

fn integer_fault(error: ParseIntError) -> FormErrorKind {
    match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => FormErrorKind::OutOfRange,
        _ => FormErrorKind::InvalidNumber,
    }
}

/// A ticked box with no `value` sends `on`.
fn boolean(text: &str) -> Option<bool> {
    const WORDS: [&str; 6] = ["on", "true", "1", "off", "false", "0"];
    WORDS.iter().position(|word| word.eq_ignore_ascii_case(text)).map(|index| index < 3)
}
