mod iter;

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::convert::Infallible;
use core::hash::{Hash, Hasher};
use core::ops::Range;
use core::str::FromStr;
use core::{fmt, mem};

use pct::form::{Space, Writer};
use url_core::parts::form::{Field, Fields};

pub use self::iter::SearchParamsIter;
use crate::form_urlencoded::with_decoded;
use crate::scratch::infallible;

/// An ordered list of decoded names and values, as the browser's `URLSearchParams`.
///
/// `Display` writes it as a form. That spells every pair anew, so to edit a URL whose other pairs
/// must keep their bytes, use the URL's own methods.
///
/// ```
/// let mut params = url_owned::SearchParams::parse("?q=fish+%26+chips&page=1");
/// assert_eq!(params.get("q"), Some("fish & chips"));
/// params.set("page", "2");
/// params.sort();
/// assert_eq!(params.to_string(), "page=2&q=fish+%26+chips");
/// ```
///
/// # Panics
///
/// If its text would pass 4 GiB.
#[derive(Clone, Default)]
pub struct SearchParams {
    /// The names and values, among what was parsed and the remains of pairs that are gone.
    text: String,
    pairs: Vec<Pair>,
}

/// Where a name and its value lie in the text. With 32 bits, a lookup reads half as much memory.
#[derive(Clone)]
struct Pair {
    name: Range<u32>,
    value: Range<u32>,
}

impl Pair {
    #[inline]
    fn read<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        (&text[widen(&self.name)], &text[widen(&self.value)])
    }

    /// Most names differ in length, and then the text is not read at all.
    #[inline]
    fn is_named(&self, name: &str, text: &str) -> bool {
        (self.name.end - self.name.start) as usize == name.len() && {
            let own = &text.as_bytes()[widen(&self.name)];
            // Most other names of that length differ in their first byte, which spares a call.
            own.first() == name.as_bytes().first() && own == name.as_bytes()
        }
    }
}

#[inline]
fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl SearchParams {
    /// An empty list.
    ///
    /// ```
    /// assert_eq!(url_owned::SearchParams::new().to_string(), "");
    /// ```
    pub const fn new() -> Self {
        Self { text: String::new(), pairs: Vec::new() }
    }

    /// Reads a query or a form, less one leading `?`. What is not UTF-8 becomes U+FFFD.
    ///
    /// ```
    /// assert_eq!(url_owned::SearchParams::parse("a=%FF").get("a"), Some("\u{FFFD}"));
    /// ```
    #[inline]
    pub fn parse(query: &str) -> Self {
        Self::from_form(query.strip_prefix('?').unwrap_or(query))
    }

    pub(crate) fn from_form(form: &str) -> Self {
        // One copy serves every name and value that has nothing to decode. The others follow it.
        let mut text = String::with_capacity(form.len().saturating_mul(2));
        add(&mut text, form);
        let mut place = |field: Field<'_>| match field.plain() {
            Some("") => 0..0,
            Some(plain) => {
                let start = (plain.as_ptr().addr() - form.as_ptr().addr()) as u32;
                start..start + plain.len() as u32
            }
            None => with_decoded(field.raw(), |decoded| add(&mut text, decoded)),
        };
        let mut pairs = Vec::with_capacity(form.len().div_ceil(4).min(32));
        for (name, value) in Fields::new(form.as_bytes()) {
            pairs.push(Pair { name: place(name), value: place(value) });
        }
        Self { text, pairs }
    }

    /// How many pairs there are.
    ///
    /// ```
    /// assert_eq!(url_owned::SearchParams::parse("a=1&&a=2&").len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether there are no pairs.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("?&").is_empty());
    /// assert!(!url_owned::SearchParams::parse("=").is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// The names and values, in order.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("a=1&b").iter().eq([("a", "1"), ("b", "")]));
    /// ```
    #[inline]
    pub fn iter(&self) -> SearchParamsIter<'_> {
        SearchParamsIter { text: &self.text, pairs: self.pairs.iter() }
    }

    /// The names, in order and with repeats.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("b=1&a=2&b=3").keys().eq(["b", "a", "b"]));
    /// ```
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    /// The values, in order.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("a=x+y&flag").values().eq(["x y", ""]));
    /// ```
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(_, value)| value)
    }

    /// The first value of `name`.
    ///
    /// ```
    /// let params = url_owned::SearchParams::parse("a&a=2");
    /// assert_eq!((params.get("a"), params.get("A")), (Some(""), None));
    /// ```
    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.get_all(name).next()
    }

    /// Every value of `name`.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("a=1&b=2&a=3").get_all("a").eq(["1", "3"]));
    /// ```
    #[inline]
    pub fn get_all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        let named = self.pairs.iter().filter(move |pair| pair.is_named(name, &self.text));
        named.map(|pair| &self.text[widen(&pair.value)])
    }

    /// Whether some pair has this name.
    ///
    /// ```
    /// let params = url_owned::SearchParams::parse("a%20b");
    /// assert!(params.has("a b") && !params.has("a%20b"));
    /// ```
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether some pair has this name and this value.
    ///
    /// ```
    /// assert!(url_owned::SearchParams::parse("a=1&a=2").has_pair("a", "2"));
    /// ```
    pub fn has_pair(&self, name: &str, value: &str) -> bool {
        self.get_all(name).any(|each| each == value)
    }

    /// Adds a pair at the end.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("a=1");
    /// params.append("a", "2&b=3");
    /// assert_eq!(params.to_string(), "a=1&a=2%26b%3D3");
    /// ```
    #[inline]
    pub fn append(&mut self, name: &str, value: &str) {
        self.pairs
            .push(Pair { name: add(&mut self.text, name), value: add(&mut self.text, value) });
    }

    /// Gives the first pair of `name` this value and removes the others, or else adds the pair.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("a=1&b=2&a=3");
    /// params.set("a", "4");
    /// assert_eq!(params.to_string(), "a=4&b=2");
    /// ```
    pub fn set(&mut self, name: &str, value: &str) {
        let Some(first) = self.pairs.iter_mut().find(|pair| pair.is_named(name, &self.text)) else {
            return self.append(name, value);
        };
        first.value = add(&mut self.text, value);
        let mut is_first = true;
        self.pairs.retain(|pair| !pair.is_named(name, &self.text) || mem::take(&mut is_first));
        self.reclaim();
    }

    /// Removes every pair of `name`.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("a=1&b=2&a=3");
    /// params.delete("a");
    /// assert_eq!(params.to_string(), "b=2");
    /// ```
    pub fn delete(&mut self, name: &str) {
        self.pairs.retain(|pair| !pair.is_named(name, &self.text));
        self.reclaim();
    }

    /// Removes every pair that has this name and this value.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("a=1&a=2&a=1");
    /// params.delete_pair("a", "1");
    /// assert_eq!(params.to_string(), "a=2");
    /// ```
    pub fn delete_pair(&mut self, name: &str, value: &str) {
        self.retain(|each_name, each_value| (each_name, each_value) != (name, value));
    }

    /// Keeps only the pairs for whose name and value `keep` is true.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("utm_source=x&id=7");
    /// params.retain(|name, _| !name.starts_with("utm_"));
    /// assert_eq!(params.to_string(), "id=7");
    /// ```
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &str) -> bool) {
        self.pairs.retain(|pair| {
            let (name, value) = pair.read(&self.text);
            keep(name, value)
        });
        self.reclaim();
    }

    /// Edits only add to the text. Starting afresh once most of it is unused keeps it bounded.
    fn reclaim(&mut self) {
        let used: usize = self.pairs.iter().map(|pair| pair.name.len() + pair.value.len()).sum();
        if self.text.len() > 4096.max(used.saturating_mul(4)) {
            *self = self.iter().collect();
        }
    }

    /// Sorts by the UTF-16 code units of the names. Pairs of one name keep their order.
    ///
    /// ```
    /// let mut params = url_owned::SearchParams::parse("ﬃ&z=2&🌈&z=1");
    /// params.sort();
    /// assert!(params.iter().eq([("z", "2"), ("z", "1"), ("🌈", ""), ("ﬃ", "")]));
    /// ```
    pub fn sort(&mut self) {
        let name = |pair: &Pair| &self.text.as_bytes()[widen(&pair.name)];
        self.pairs.sort_by(|a, b| by_code_units(name(a), name(b)));
    }
}

/// Appends `piece` to `text`, and says where it lies.
#[inline]
fn add(text: &mut String, piece: &str) -> Range<u32> {
    text.push_str(piece);
    let end = u32::try_from(text.len()).expect("search parameters are over 4 GiB");
    end - piece.len() as u32..end
}

/// Orders UTF-8 as its UTF-16 would be. They differ only in that U+E000 to U+FFFF, whose first
/// bytes are `EE` and `EF`, come after the surrogate pairs.
#[inline]
fn by_code_units(a: &[u8], b: &[u8]) -> Ordering {
    let rank = |byte: u8| if let 0xEE | 0xEF = byte { byte + 0x10 } else { byte };
    match a.iter().zip(b).find(|(a, b)| a != b) {
        Some((&a, &b)) => rank(a).cmp(&rank(b)),
        None => a.len().cmp(&b.len()),
    }
}

impl<'a> IntoIterator for &'a SearchParams {
    type Item = (&'a str, &'a str);
    type IntoIter = SearchParamsIter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<N: AsRef<str>, V: AsRef<str>> Extend<(N, V)> for SearchParams {
    fn extend<I: IntoIterator<Item = (N, V)>>(&mut self, pairs: I) {
        pairs.into_iter().for_each(|(name, value)| self.append(name.as_ref(), value.as_ref()));
    }
}

impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for SearchParams {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let mut params = Self::new();
        params.extend(pairs);
        params
    }
}

impl FromStr for SearchParams {
    type Err = Infallible;

    fn from_str(query: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(query))
    }
}

impl PartialEq for SearchParams {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl Eq for SearchParams {}

impl Hash for SearchParams {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.iter().for_each(|pair| pair.hash(state));
    }
}

impl SearchParams {
    /// Gives `take` the pairs as a form.
    pub(crate) fn with_form<T>(&self, space: Space, mut take: impl FnMut(&str) -> T) -> T {
        infallible(self.text.len() * 2 + self.len() * 2, |buf| {
            let mut form = Writer::new(buf, space);
            self.iter().for_each(|(name, value)| form.pair(name, value));
            Ok(take(form.finish()?))
        })
    }
}

impl fmt::Display for SearchParams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_form(Space::Plus, |form| f.pad(form))
    }
}

impl fmt::Debug for SearchParams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for SearchParams {
    fn format(&self, f: defmt::Formatter<'_>) {
        for (name, value) in self.iter().map(crate::form_urlencoded::for_logs) {
            defmt::write!(f, "{}={};", name, value);
        }
    }
}
