//! Forms and queries as typed values, through serde.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;

use pct::form::{FormError, FormErrorKind, Space, Writer};
use pct::parts::{Fault, Room};
use serde::de::value::{BorrowedStrDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Visitor};
use serde::{Deserialize, Serialize};

use crate::Url;
use crate::scratch::with_buffer;

/// Reads a form body, or a query without its `?`, into a struct, a map or a list of pairs.
///
/// The rules are those of [`pct::form::from_bytes`]. Here a `&str` can only borrow a value that needs
/// no decoding, so give fields a `String` or a `Cow`.
///
/// # Errors
///
/// A value that does not fit its field, a missing field, and a second value for a field that is no
/// list. The error names the field.
///
/// ```
/// #[derive(serde::Deserialize)]
/// struct Post {
///     title: String,
///     tag: Vec<String>,
/// }
///
/// let post: Post = url_owned::form_urlencoded::from_bytes(b"tag=a&title=Hi+there&tag=b")?;
/// assert_eq!(post.title, "Hi there");
/// assert_eq!(post.tag, ["a", "b"]);
/// # Ok::<(), url_owned::form_urlencoded::FormError>(())
/// ```
#[inline]
pub fn from_bytes<'a, T: Deserialize<'a>>(form: &'a [u8]) -> Result<T, FormError> {
    pct::parts::deserialize(form, OnHeap)
}

/// [`from_bytes`] for text.
///
/// # Errors
///
/// As for [`from_bytes`].
///
/// ```
/// let pairs: Vec<(String, u8)> = url_owned::form_urlencoded::from_str("a=1&b=2")?;
/// assert_eq!(pairs, [("a".into(), 1), ("b".into(), 2)]);
/// # Ok::<(), url_owned::form_urlencoded::FormError>(())
/// ```
#[inline]
pub fn from_str<'a, T: Deserialize<'a>>(form: &'a str) -> Result<T, FormError> {
    from_bytes(form.as_bytes())
}

/// Writes a struct, a map or a list of pairs as a form, by the rules of [`pct::form::to_str`].
///
/// # Errors
///
/// [`FormErrorKind::Unsupported`] for a value that has no place in a form.
///
/// ```
/// assert_eq!(url_owned::form_urlencoded::to_string(&[("q", "a b")])?, "q=a+b");
/// # Ok::<(), url_owned::form_urlencoded::FormError>(())
/// ```
#[inline]
pub fn to_string(value: &(impl Serialize + ?Sized)) -> Result<String, FormError> {
    with_form(value, Space::Plus, |form| Ok(form.into()))
}

/// # Typed queries
impl Url {
    /// Reads the query into a struct, a map or a list of pairs, as
    /// [`form_urlencoded::from_bytes`](from_bytes) does. No query is read as an empty one.
    ///
    /// # Errors
    ///
    /// A query that does not fit the type. The error names the field, and its offset is in the query.
    ///
    /// ```
    /// #[derive(serde::Deserialize)]
    /// struct Search {
    ///     q: String,
    ///     page: Option<u32>,
    /// }
    ///
    /// let url = url_owned::Url::parse("https://example.com/?q=red+shoes&page=2&utm_source=x")?;
    /// let search: Search = url.query_as()?;
    /// assert_eq!((search.q.as_str(), search.page), ("red shoes", Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn query_as<'a, T: Deserialize<'a>>(&'a self) -> Result<T, FormError> {
        from_str(self.query().unwrap_or_default())
    }

    /// Adds the fields of a struct, or a map or a list of pairs, to the query.
    ///
    /// As with `append_query_pair`, a space is `+` only in the special schemes. If there are no
    /// pairs, the URL stays as it is.
    ///
    /// # Errors
    ///
    /// [`FormErrorKind::Unsupported`] and [`FormErrorKind::UrlTooLong`]. The URL is then unchanged.
    ///
    /// ```
    /// #[derive(serde::Serialize)]
    /// struct Page {
    ///     after: Option<u64>,
    ///     size: u16,
    /// }
    ///
    /// let mut url = url_owned::Url::parse("https://example.com/items?v=2#top")?;
    /// url.extend_query(&Page { after: None, size: 50 })?;
    /// assert_eq!(url.as_str(), "https://example.com/items?v=2&size=50#top");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn extend_query(&mut self, value: &(impl Serialize + ?Sized)) -> Result<(), FormError> {
        with_form(value, url_whatwg::parts::space_in_pairs(self), |form| {
            url_whatwg::parts::push_form(self, form).map_err(|_| FormErrorKind::UrlTooLong.into())
        })
    }
}

/// Gives `take` the form of `value`.
#[inline]
fn with_form<T>(
    value: &(impl Serialize + ?Sized),
    space: Space,
    mut take: impl FnMut(&str) -> Result<T, FormError>,
) -> Result<T, FormError> {
    /// Most forms fit this, with the spare room that the encoder likes.
    const LIKELY: usize = 384;
    with_buffer(LIKELY, |buf| {
        let mut writer = Writer::new(buf, space);
        writer.fields(value)?;
        take(writer.finish()?)
    })
}

/// Gives each value that needs decoding a `String` of its own, which its field can take over.
#[derive(Default)]
struct OnHeap;

impl<'de> Room<'de> for OnHeap {
    type Text = Cow<'de, str>;

    #[inline]
    fn decode(&mut self, raw: &'de [u8]) -> Result<Cow<'de, str>, FormErrorKind> {
        // With no buffer, only text that stays as it is comes back.
        match pct::form::decode_str(raw, &mut []).map_err(|error| error.needed()) {
            Ok(text) => Ok(text.into()),
            Err(None) => Err(FormErrorKind::InvalidUtf8),
            Err(Some(len)) => {
                let mut decoded = vec![0; len];
                _ = pct::form::decode(raw, &mut decoded);
                String::from_utf8(decoded).map(Cow::Owned).map_err(|_| FormErrorKind::InvalidUtf8)
            }
        }
    }

    #[inline]
    fn visit<V: Visitor<'de>>(text: Cow<'de, str>, visitor: V) -> Result<V::Value, Fault> {
        match text {
            Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
            Cow::Owned(text) => visitor.visit_string(text),
        }
    }

    fn give_key<K: DeserializeSeed<'de>>(text: Cow<'de, str>, seed: K) -> Result<K::Value, Fault> {
        match text {
            Cow::Borrowed(text) => seed.deserialize(BorrowedStrDeserializer::new(text)),
            Cow::Owned(text) => seed.deserialize(StrDeserializer::new(&text)),
        }
    }
}
