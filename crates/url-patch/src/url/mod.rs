//! The URL itself: making one, and its traits.

#[cfg(all(feature = "std", any(unix, windows, target_os = "wasi")))]
mod files;
mod getters;
mod query;
mod segments;
mod setters;

use alloc::format;
use alloc::string::String;
use core::borrow::Borrow;
use core::fmt;
use core::ops::{Index, Range, RangeFrom, RangeFull, RangeTo};
use core::str::FromStr;

use url_owned::parts::parse_into;

pub use self::query::UrlQuery;
pub use self::segments::PathSegmentsMut;
use crate::{ParseError, ParseOptions, Position};

/// A parsed URL. Equality, order and hashes are those of its text, and `Debug` hides its secrets.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Url(pub(crate) url_owned::Url);

impl Url {
    /// Parses an absolute URL.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        parse_into(input, None, ParseError::new)
    }

    /// Parses an absolute URL and adds pairs to its query.
    #[inline]
    pub fn parse_with_params<I, K, V>(input: &str, iter: I) -> Result<Self, ParseError>
    where
        I: IntoIterator,
        I::Item: Borrow<(K, V)>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        let mut url = Self::parse(input)?;
        url.query_pairs_mut().extend_pairs(iter);
        Ok(url)
    }

    /// Resolves a reference against this URL.
    #[inline]
    pub fn join(&self, input: &str) -> Result<Self, ParseError> {
        parse_into(input, Some(&self.0.as_borrowed()), ParseError::of_join)
    }

    /// The reference that joins to this URL to give `url`, if there is one with no scheme or host.
    pub fn make_relative(&self, url: &Self) -> Option<String> {
        let reference = self.0.make_relative(&url.0).filter(|_| !self.cannot_be_a_base())?;
        // As in `url`, a query is written even where it is that of the base.
        let lacks_query =
            url.query().is_some() && reference.len() <= url[Position::AfterQuery..].len();
        Some(if lacks_query { url[Position::AfterPath..].into() } else { reference })
    }

    /// A parser with options.
    pub fn options<'a>() -> ParseOptions<'a> {
        ParseOptions::NONE
    }

    /// The whole URL, with no copy.
    #[deprecated(since = "2.3.0", note = "use `String::from`")]
    #[inline]
    pub fn into_string(self) -> String {
        self.into()
    }

    /// Checks that the text parses to the same URL, part for part.
    pub fn check_invariants(&self) -> Result<(), String> {
        use Position::*;

        let again = Self::parse(self.as_str()).map_err(|error| format!("{self:?}: {error}"))?;
        let ends =
            [AfterScheme, AfterUsername, BeforeHost, AfterHost, BeforePath, AfterPath, AfterQuery];
        let is_same = again == *self && again.port() == self.port();
        if is_same && ends.iter().all(|&end| again[..end] == self[..end]) {
            Ok(())
        } else {
            Err(format!("{self:?} parses to another URL, {again:?}"))
        }
    }
}

impl From<url_owned::Url> for Url {
    #[inline]
    fn from(url: url_owned::Url) -> Self {
        Self(url)
    }
}

impl From<Url> for url_owned::Url {
    #[inline]
    fn from(url: Url) -> Self {
        url.0
    }
}

impl From<Url> for String {
    #[inline]
    fn from(url: Url) -> Self {
        url.0.into_string()
    }
}

impl FromStr for Url {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl TryFrom<&str> for Url {
    type Error = ParseError;

    #[inline]
    fn try_from(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl AsRef<str> for Url {
    #[inline]
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Url {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

macro_rules! index_by {
    ($($range:ty),*) => {$(
        impl Index<$range> for Url {
            type Output = str;

            #[inline]
            fn index(&self, range: $range) -> &str {
                &self.0[range]
            }
        }
    )*};
}

index_by!(RangeFull, RangeFrom<Position>, RangeTo<Position>, Range<Position>);
