//! Reading a whole form, a pair at a time.
//!
//! A list takes all the values of its name when the first is met, in one pass over the rest of the
//! form. It ticks those pairs off, so that they are passed over when their turn comes.

use core::{iter, mem};

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use url_core::parts::bytes::{FIRMWARE, ascii};
use url_core::{Pairs, Query};

use super::read_value::{Room, ValueReader};
use super::{Fault, FormError, FormErrorKind};
use crate::kernel::Decoding;

/// Reads `form`, and keeps what needs decoding in `room`.
#[inline]
pub fn deserialize<'de, T: Deserialize<'de>, R: Room<'de>>(
    form: &'de [u8],
    room: R,
) -> Result<T, FormError> {
    let mut reader = Reader::new(form, room, |trial| drop(T::deserialize(trial)));
    T::deserialize(&mut reader).map_err(|error| reader.locate(error))
}

pub(super) struct Reader<'de, R> {
    form: &'de [u8],
    /// The pairs after the one in hand.
    pairs: Pairs<'de>,
    /// How many pairs have been taken from `pairs`.
    taken: usize,
    /// The name of the pair in hand, which an error is about.
    name: Option<&'de [u8]>,
    /// What is read next: the value in hand, or the name while it is read as a key.
    pub(super) raw: &'de [u8],
    /// The names of the struct that is read, or none for a map.
    fields: &'static [&'static str],
    ticks: Option<Ticks<Self>>,
    pub(super) room: R,
    /// Reads the same type from another form, and drops the result.
    read_again: fn(&mut Self),
    /// Set only in a trial: whether the optional value was refused.
    pub(super) trial: Option<bool>,
}

const SLOTS: usize = 256;

/// What lists have taken.
struct Ticks<Reader> {
    /// One bit for each [`Reader::slot`].
    bits: [u8; SLOTS / 8],
    /// [`Reader::is_ticked`]. Called through here, it is not linked into a program with no list.
    check: fn(&Reader, &[u8]) -> bool,
    /// [`Reader::may_recur`], likewise.
    may_recur: fn(&Reader) -> bool,
}

impl<'de, R: Room<'de>> Reader<'de, R> {
    #[inline]
    fn new(form: &'de [u8], room: R, read_again: fn(&mut Self)) -> Self {
        let pairs = Query::new(form).pairs();
        Self {
            form,
            pairs,
            taken: 0,
            name: None,
            raw: form,
            fields: &[],
            ticks: None,
            room,
            read_again,
            trial: None,
        }
    }

    /// Takes the next pair in hand, and gives its name.
    #[inline]
    fn advance(&mut self) -> Option<&'de [u8]> {
        loop {
            self.name = None;
            let (name, value) = next_pair(&mut self.pairs)?;
            (self.name, self.raw, self.taken) = (Some(name), value, self.taken + 1);
            if !self.ticks.as_ref().is_some_and(|ticks| (ticks.check)(self, name)) {
                return Some(name);
            }
        }
    }

    #[inline]
    fn value(&mut self, may_be_list: bool) -> ValueReader<'_, 'de, R> {
        ValueReader { reader: self, may_be_list }
    }

    /// Reads the name in hand as a key, which may be of any type.
    fn key<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<K::Value, Fault> {
        // A trial has no room to decode in, and is only about the value.
        let name =
            self.name.filter(|name| self.trial.is_none() || !Decoding::FORM.may_change(name));
        let value = mem::replace(&mut self.raw, name.unwrap_or_default());
        let key = seed.deserialize(self.value(false));
        self.raw = value;
        key
    }

    /// `name` decoded, in none of the caller's room. What would need some is no field's name.
    fn name_in_struct(&self, name: &'de [u8]) -> R::Text {
        match self.field(name) {
            Some(&field) => field.into(),
            None => R::default().decode(name).unwrap_or("\u{FFFD}".into()),
        }
    }

    /// The struct's field that `name` decodes to.
    fn field(&self, name: &[u8]) -> Option<&'static &'static str> {
        self.fields.iter().find(|field| decodes_to(name, field))
    }

    /// What stands for the `number`th pair in [`Ticks`]: its field, or in a map the pair itself.
    fn slot(&self, name: &[u8], number: usize) -> usize {
        let field = self.fields.iter().position(|field| decodes_to(name, field));
        field.unwrap_or(self.fields.len() + number - 1)
    }

    fn is_ticked(&self, name: &[u8]) -> bool {
        let slot = self.slot(name, self.taken);
        let bits = self.ticks.as_ref().and_then(|ticks| ticks.bits.get(slot / 8));
        bits.is_some_and(|bits| bits >> (slot % 8) & 1 != 0)
    }

    /// Whether a later pair may have the name in hand. As with a list, only so many look ahead.
    fn may_recur(&self) -> bool {
        let name = self.name.unwrap_or_default();
        self.slot(name, self.taken) >= SLOTS
            || self.pairs.clone().any(|(other, _)| decoded(other.as_bytes()).eq(decoded(name)))
    }

    fn tick(&mut self, name: &[u8], number: usize) -> Result<(), Fault> {
        let slot = self.slot(name, number);
        let ticks = self.ticks.get_or_insert(Ticks {
            bits: [0; _],
            check: Self::is_ticked,
            may_recur: Self::may_recur,
        });
        *ticks.bits.get_mut(slot / 8).ok_or(FormErrorKind::TooManyPairs)? |= 1 << (slot % 8);
        Ok(())
    }

    /// Gives `visitor` the value in hand and all later ones of the same name.
    pub(super) fn read_list<V: Visitor<'de>>(&mut self, visitor: V) -> Result<V::Value, Fault> {
        let (later, number) = (self.pairs.clone(), self.taken);
        let mut list = List { reader: self, later, number, is_first: true };
        let values = visitor.visit_seq(&mut list)?;
        // An array stops reading when it is full.
        if list.advance()? { Err(FormErrorKind::InvalidLength.into()) } else { Ok(values) }
    }

    /// Whether the empty value of the optional field in hand is `None`: its type refuses it, and it is
    /// not the first of a longer list.
    ///
    /// Serde must be told `Some` or `None` before it shows what type is within. So the form of that
    /// one name is read as a trial, in which the answer is `Some`.
    #[cold]
    pub(super) fn empty_is_none(&self, may_be_list: bool) -> bool {
        let mut trial = Self::new(self.name.unwrap_or_default(), R::default(), self.read_again);
        trial.trial = Some(false);
        (self.read_again)(&mut trial);
        let list = trial.ticks.as_ref().filter(|_| may_be_list);
        trial.trial == Some(true) && !list.is_some_and(|ticks| (ticks.may_recur)(self))
    }

    /// Points an error at the pair in hand.
    #[cold]
    #[inline(never)]
    fn locate(&self, fault: Fault) -> FormError {
        let (kind, field, at) = match (fault, self.name) {
            (Fault::Missing(field), _) => (FormErrorKind::Missing, Some(field), None),
            (Fault::InPair(kind @ FormErrorKind::BufferTooSmall), _) => {
                (kind, None, Some(self.form.len()))
            }
            (Fault::InPair(kind), None) => (kind, None, None),
            (Fault::InPair(kind), Some(name)) => {
                let offset = name.as_ptr().addr() - self.form.as_ptr().addr();
                (kind, self.field(name).copied(), Some(offset))
            }
        };
        FormError { kind, field, at }
    }
}

impl<'de, R: Room<'de>> Deserializer<'de> for &mut Reader<'de, R> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(Entries::<R, false>(self))
    }

    #[inline]
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.fields = fields;
        visitor.visit_map(Entries::<R, true>(self))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let pairs = visitor.visit_seq(&mut *self)?;
        self.advance().map_or(Ok(pairs), |_| Err(FormErrorKind::InvalidLength.into()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.form.is_empty() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit_struct tuple_struct map enum identifier ignored_any
    }
}

/// The pairs as the fields of a struct, or as the entries of a map.
struct Entries<'r, 'de, R, const IS_STRUCT: bool>(&'r mut Reader<'de, R>);

impl<'de, R: Room<'de>, const IS_STRUCT: bool> MapAccess<'de> for Entries<'_, 'de, R, IS_STRUCT> {
    type Error = Fault;

    #[inline]
    fn next_key_seed<K>(&mut self, seed: K) -> Result<Option<K::Value>, Fault>
    where
        K: DeserializeSeed<'de>,
    {
        let Some(name) = self.0.advance() else { return Ok(None) };
        if !IS_STRUCT {
            return self.0.key(seed).map(Some);
        }
        if let Some(text) = plain_text(name) {
            return seed.deserialize(BorrowedStrDeserializer::new(text)).map(Some);
        }
        R::give_key(self.0.name_in_struct(name), seed).map(Some)
    }

    #[inline]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        seed.deserialize(self.0.value(true))
    }
}

/// The pairs as a list of them.
impl<'de, R: Room<'de>> SeqAccess<'de> for Reader<'de, R> {
    type Error = Fault;

    fn next_element_seed<T>(&mut self, seed: T) -> Result<Option<T::Value>, Fault>
    where
        T: DeserializeSeed<'de>,
    {
        self.advance().map(|_| seed.deserialize(Pair { reader: self, given: 0 })).transpose()
    }
}

/// The pair in hand, as a list of its name and its value.
struct Pair<'r, 'de, R> {
    reader: &'r mut Reader<'de, R>,
    given: u8,
}

impl<'de, R: Room<'de>> Deserializer<'de> for Pair<'_, 'de, R> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Fault> {
        let pair = visitor.visit_seq(&mut self)?;
        if self.given < 2 { Err(FormErrorKind::InvalidLength.into()) } else { Ok(pair) }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, R: Room<'de>> SeqAccess<'de> for Pair<'_, 'de, R> {
    type Error = Fault;

    fn next_element_seed<T>(&mut self, seed: T) -> Result<Option<T::Value>, Fault>
    where
        T: DeserializeSeed<'de>,
    {
        self.given = self.given.saturating_add(1);
        match self.given {
            1 => self.reader.key(seed).map(Some),
            2 => seed.deserialize(self.reader.value(false)).map(Some),
            _ => Ok(None),
        }
    }
}

/// The values of one name.
struct List<'r, 'de, R> {
    reader: &'r mut Reader<'de, R>,
    later: Pairs<'de>,
    /// How many pairs of the form come before `later`.
    number: usize,
    is_first: bool,
}

impl<'de, R: Room<'de>> List<'_, 'de, R> {
    /// Puts the next value in the reader's hand, if there is one.
    fn advance(&mut self) -> Result<bool, Fault> {
        let Some(name) = self.reader.name else { return Ok(false) };
        if !mem::take(&mut self.is_first) {
            let later = iter::from_fn(|| next_pair(&mut self.later));
            let mut later = later.inspect(|_| self.number += 1);
            let Some((other, value)) = later.find(|(other, _)| decoded(other).eq(decoded(name)))
            else {
                return Ok(false);
            };
            (self.reader.name, self.reader.raw) = (Some(other), value);
        }
        self.reader.tick(name, self.number).map(|()| true)
    }
}

impl<'de, R: Room<'de>> SeqAccess<'de> for List<'_, 'de, R> {
    type Error = Fault;

    fn next_element_seed<T>(&mut self, seed: T) -> Result<Option<T::Value>, Fault>
    where
        T: DeserializeSeed<'de>,
    {
        self.advance()?.then(|| seed.deserialize(self.reader.value(false))).transpose()
    }
}

#[inline(always)]
fn next_pair<'de>(pairs: &mut Pairs<'de>) -> Option<(&'de [u8], &'de [u8])> {
    pairs.next().map(|(name, value)| (name.as_bytes(), value.as_bytes()))
}

/// `raw` as text, if it is quickly seen to need no decoding. Firmware saves the flash, and never looks.
#[inline(always)]
fn plain_text(raw: &[u8]) -> Option<&str> {
    if FIRMWARE || Decoding::FORM.may_change(raw) { None } else { ascii(raw) }
}

#[inline(always)]
fn decoded(mut raw: &[u8]) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        Decoding::FORM.next(raw).map(|(byte, rest)| {
            raw = rest;
            byte
        })
    })
}

#[inline(always)]
fn decodes_to(raw: &[u8], text: &str) -> bool {
    decoded(raw).eq(text.bytes())
}
