use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use core::borrow::Borrow;

use url_core::parts::bytes::{ascii, holds};
use url_core::{Keep, PairSlot, Query};
use url_whatwg::parts::{push_pair, space_in_pairs};

use super::{Url, within_limit};
use crate::form_urlencoded::{self, FormTarget, Parse, Serializer};
use crate::scratch::with_buffer;
use crate::{Error, SearchParams};

/// # Query pairs
impl Url {
    /// Parses an absolute URL and adds `pairs` to its query, as [`Url::query_pairs_mut`] does.
    ///
    /// ```
    /// let url = url_owned::Url::parse_with_params("http://example.com/?a=1", [("q", "x & y")])?;
    /// assert_eq!(url.query(), Some("a=1&q=x+%26+y"));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Url::parse`].
    pub fn parse_with_params<I, N, V>(input: &str, pairs: I) -> Result<Self, Error>
    where
        I: IntoIterator<Item: Borrow<(N, V)>>,
        N: AsRef<str>,
        V: AsRef<str>,
    {
        let mut url = Self::parse(input)?;
        url.open_query()?;
        let fragment = url.take_fragment();
        for pair in pairs {
            let (name, value) = pair.borrow();
            push_pair(&mut url, name.as_ref(), Some(value.as_ref()))?;
        }
        url.0.set_fragment(fragment.as_deref())?;
        Ok(url)
    }

    /// The decoded names and values of the query, with U+FFFD for what is not UTF-8.
    ///
    /// ```
    /// let url = url_owned::Url::parse("http://example.com/?q=x+%26+y")?;
    /// assert!(url.query_pairs().eq([("q".into(), "x & y".into())]));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn query_pairs(&self) -> Parse<'_> {
        form_urlencoded::parse(self.query().unwrap_or_default().as_bytes())
    }

    /// The decoded value of the first pair whose name decodes to `name`. No other pair is decoded.
    ///
    /// As in [`Url::query_pairs`], U+FFFD stands for what is not UTF-8. For the exact bytes, use
    /// [`pairs`](url_whatwg::Url::pairs).
    ///
    /// ```
    /// let url = url_owned::Url::parse("http://example.com/?page=2&q=fish+%26+chips")?;
    /// assert_eq!(url.query_value("q").as_deref(), Some("fish & chips"));
    /// assert_eq!(url.query_value("Q"), None);
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn query_value(&self, name: &str) -> Option<Cow<'_, str>> {
        Some(form_urlencoded::decode(Query::new(self.query()?).get(name)?.as_bytes()))
    }

    /// Sorts the pairs by the bytes of their decoded names. Those of one name stay in order, all keep
    /// their bytes, and empty ones, as in `&&`, go.
    ///
    /// With no heap, [`Query::cache_key`] does the same. [`SearchParams::sort`] is the browser's,
    /// which spells every pair anew.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.jp/?tag=b&q=%93%FA&tag=a#top")?;
    /// url.sort_query_pairs();
    /// assert_eq!(url.as_str(), "http://example.jp/?q=%93%FA&tag=b&tag=a#top");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn sort_query_pairs(&mut self) {
        if self.query().is_some_and(|query| holds(query.as_bytes(), b'&'))
            && self.sort_pairs_with(&mut [PairSlot::EMPTY; 32]).is_err()
        {
            let sorted = self.sort_pairs_with(&mut vec![PairSlot::EMPTY; self.pairs().count()]);
            sorted.expect("each pair has a slot");
        }
    }

    /// Fails, with no change, if there are more pairs than `index` has slots.
    fn sort_pairs_with(&mut self, index: &mut [PairSlot]) -> Result<(), url_core::Error> {
        let len = self.query().map_or(0, str::len);
        with_buffer(2 * len, |buf| {
            // The result may borrow what was sorted, so that cannot be the URL itself.
            let (copy, buf) = buf.split_at_mut(len);
            copy.copy_from_slice(self.query().unwrap_or_default().as_bytes());
            let sorted = Query::new(&*copy).cache_key(Keep::AllBut(&[]), index, buf)?.as_bytes();
            if sorted != copy {
                self.set_query(ascii(sorted).filter(|query| !query.is_empty()));
            }
            Ok(())
        })
    }

    /// Adds pairs to the query. A URL with no query gets an empty one, even if none is added.
    ///
    /// A space is `+` in the special schemes. Elsewhere it is `%20`, since a mail client or a
    /// database driver would take a `+` as it stands.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/?old#top")?;
    /// url.query_pairs_mut().clear().append_pair("a", "1").append_pair("b", "ö");
    /// assert_eq!(url.as_str(), "http://example.com/?a=1&b=%C3%B6#top");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// Each edit does if the URL would be over 256 MiB. `append_query_pair` gives an error instead.
    #[inline]
    pub fn query_pairs_mut(&mut self) -> Serializer<'_, UrlQuery<'_>> {
        within_limit(self.open_query());
        Serializer::new(UrlQuery(self))
    }

    /// A copy of the query's pairs. Edits to it reach the URL by [`Url::set_search_params`].
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/?b=2&a=1")?;
    /// let mut params = url.search_params();
    /// params.sort();
    /// url.set_search_params(&params);
    /// assert_eq!(url.query(), Some("a=1&b=2"));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub fn search_params(&self) -> SearchParams {
        SearchParams::from_form(self.query().unwrap_or_default())
    }

    /// Replaces the query with `params`, or removes it if there are none.
    ///
    /// Every pair is spelled anew, as [`Url::query_pairs_mut`] would write it.
    /// [`set_query_pair`](url_whatwg::Url::set_query_pair) leaves the other pairs as they are.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/?a=1#top")?;
    /// url.set_search_params(&url_owned::SearchParams::new());
    /// assert_eq!(url.as_str(), "http://example.com/#top");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// As [`Url::set_path`] does.
    pub fn set_search_params(&mut self, params: &SearchParams) {
        let space = space_in_pairs(self);
        params.with_form(space, |form| self.set_query(Some(form).filter(|_| !params.is_empty())));
    }

    /// Each pair that is added moves the fragment, so a run of them sets it aside.
    fn take_fragment(&mut self) -> Option<String> {
        let fragment = self.fragment()?.into();
        self.set_fragment(None);
        Some(fragment)
    }

    #[inline]
    fn open_query(&mut self) -> Result<(), Error> {
        if self.query().is_none() { self.0.set_query(Some("")) } else { Ok(()) }
    }
}

/// The query of a URL as the target of a [`Serializer`], from [`Url::query_pairs_mut`].
///
/// ```
/// let mut url = url_owned::Url::parse("http://example.com/?a=1")?;
/// assert_eq!(url.query_pairs_mut().clear().finish().as_str(), "http://example.com/?");
/// # Ok::<(), url_owned::Error>(())
/// ```
#[derive(Debug)]
pub struct UrlQuery<'a>(&'a mut Url);

impl<'a> FormTarget for UrlQuery<'a> {
    type Finished = &'a mut Url;

    #[inline]
    fn append(&mut self, _: usize, name: &str, value: Option<&str>) {
        within_limit(push_pair(self.0, name, value));
    }

    fn in_batch(&mut self, appends: impl FnOnce(&mut Self)) {
        let fragment = self.0.take_fragment();
        appends(self);
        self.0.set_fragment(fragment.as_deref());
    }

    fn clear(&mut self, _: usize) {
        self.0.set_query(Some(""));
    }

    fn finish(self) -> &'a mut Url {
        self.0
    }
}
