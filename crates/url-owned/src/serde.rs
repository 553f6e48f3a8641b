//! [`Url`] and [`Uri`] are serialised as their text, password included. Errors never quote it.

use alloc::string::String;
use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use url_whatwg::Unfinished;

use crate::{Uri, Url};

impl Serialize for Url {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl Serialize for Uri {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Url {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parsing)
    }
}

/// By [`Uri::parse_lenient`], so that whatever was serialised comes back.
impl<'de> Deserialize<'de> for Uri {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_lenient(String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

struct Parsing;

impl Visitor<'_> for Parsing {
    type Value = Url;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a URL")
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<Url, E> {
        // Stored URLs are canonical. Copying one here, and not within the parse, keeps the result in
        // registers: a deserialiser moves it at once, which would stall on fresh stores.
        match &Unfinished::begin(text, Some, |_| None) {
            Some(url) => Ok(Url::from(*url)),
            None => Url::parse(text).map_err(E::custom),
        }
    }

    #[inline]
    fn visit_string<E: Error>(self, text: String) -> Result<Url, E> {
        Url::try_from(text).map_err(E::custom)
    }
}
