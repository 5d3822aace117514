//! Hands a file to serde as one document, with only one part of a long list parsed at a time.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use toml::Spanned;
use toml::de::{DeString, DeValue, ValueDeserializer};

use super::error::FileError;
use super::format::check_format;
use super::outline::Outline;
use super::part::Part;

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn deserialize<Raw: DeserializeOwned>(file: &str) -> Result<Raw, FileError> {
    let outline = Outline::of(file)?;
    let head = Part::of(file, outline.head)?;
    let table = head.parse()?;
    // The version comes first: a newer file's unknown keys are no fault of its author.
    if let Some(format) = table.get("format") {
        check_format(read(&head, format.clone(), i64::deserialize)?)?;
    }
    let mut tails = BTreeMap::new();
    for (key, tail) in outline.tails {
        let parts = tail.into_iter().map(|stretches| Part::of(file, stretches));
        tails.insert(key, parts.collect::<Result<_, _>>()?);
    }
    let top = TopLevel { head: &head, tails: &tails, entries: table.into_iter(), pending: None };
    Ok(Raw::deserialize(MapAccessDeserializer::new(top))?)
}

fn read<'a, T>(
    part: &Part,
    value: Value<'a>,
    deserialize: impl FnOnce(ValueDeserializer<'a>) -> Result<T, toml::de::Error>,
) -> Result<T, FileError> {
    let span = value.span();
    deserialize(value.into())
        .map_err(|error| part.explain(error.span().unwrap_or(span), error.message()))
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Explained(#[from] FileError),
    /// In serde's words, and with no place yet.
    #[error("{0}")]
    Bare(String),
}

impl Refusal {
    fn at(self, part: &Part, span: std::ops::Range<usize>) -> Self {
        match self {
            Self::Bare(message) => part.explain(span, &message).into(),
            explained => explained,
        }
    }
}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Bare(message.to_string())
    }
}

impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Explained(error) => error,
            Refusal::Bare(message) => Self::new(message),
        }
    }
}

struct TopLevel<'a> {
    head: &'a Part<'a>,
    tails: &'a BTreeMap<&'a str, Vec<Part<'a>>>,
    entries: toml::map::IntoIter<Spanned<DeString<'a>>, Value<'a>>,
    /// The entry whose key serde has taken, and whose value it takes next.
    pending: Option<(DeString<'a>, Value<'a>)>,
}

impl<'a> de::MapAccess<'a> for TopLevel<'a> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        let Some((key, value)) = self.entries.next() else { return Ok(None) };
        let known = seed.deserialize(StrDeserializer::<Refusal>::new(key.get_ref()));
        let known = known.map_err(|refusal| refusal.at(self.head, key.span()))?;
        self.pending = Some((key.into_inner(), value));
        Ok(Some(known))
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Refusal> {
        let (key, value) = self.pending.take().ok_or(FileError::new("a value has no key"))?;
        let Some(tail) = self.tails.get(key.as_ref()) else {
            return Ok(read(self.head, value, |value| seed.deserialize(value))?);
        };
        let span = value.span();
        let list = LongList { part: self.head, items: items(value), tail: tail.iter() };
        seed.deserialize(list).map_err(|refusal| refusal.at(self.head, span))
    }
}

struct LongList<'a> {
    /// Where `items` are from.
    part: &'a Part<'a>,
    items: std::vec::IntoIter<Value<'a>>,
    tail: std::slice::Iter<'a, Part<'a>>,
}

fn items(list: Value) -> std::vec::IntoIter<Value> {
    match list.into_inner() {
        DeValue::Array(items) => items.into_iter(),
        _ => Default::default(),
    }
}

impl<'a> de::SeqAccess<'a> for LongList<'a> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        loop {
            if let Some(item) = self.items.next() {
                return Ok(Some(read(self.part, item, |item| seed.deserialize(item))?));
            }
            let Some(part) = self.tail.next() else { return Ok(None) };
            let list = part.parse()?.into_iter().next();
            self.items = list.map(|(_, list)| items(list)).unwrap_or_default();
            self.part = part;
        }
    }
}

impl<'a> Deserializer<'a> for LongList<'a> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_seq(self)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
