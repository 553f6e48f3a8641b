//! The storage that grows, and its conversions to and from text.

#![allow(unsafe_code)]

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use url_core::parts::MAX_LEN;
use url_core::parts::bytes::ascii;
use url_whatwg::parts::Layout;
use url_whatwg::{Storage, UrlRef, parts};

use super::Url;
use crate::Error;

/// The [`Storage`] of a [`Url`]: its text, and after that whatever room earlier edits have left.
///
/// Only a `Url` makes one. It is named so that you can write the type that a `Url` derefs to.
///
/// ```
/// use url_owned::url_whatwg::UrlBuf;
/// use url_owned::{Heap, Url};
///
/// let url = Url::parse("http://example.com/a")?;
/// let shared: &UrlBuf<Heap> = &url;
/// assert_eq!(shared.path(), "/a");
/// # Ok::<(), url_owned::Error>(())
/// ```
#[allow(missing_debug_implementations, reason = "it is only ever seen inside a `Url`")]
pub struct Heap(Vec<u8>);

// SAFETY: the bytes are owned, and resizing only adds to their end.
unsafe impl Storage for Heap {
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    #[inline]
    fn resize(&mut self, len: usize) {
        if len > self.0.len() {
            reserve(&mut self.0, len + SPARE);
            self.0.resize(len + SPARE, 0);
        }
    }
}

/// Edits come in runs, so the first takes room for some more.
const SPARE: usize = 96;

/// Makes room for `len` bytes in all, in a new block. `Vec` would call `realloc`, which in glibc
/// bypasses the cache of small blocks, and so costs more than this copy.
#[inline]
fn reserve(bytes: &mut Vec<u8>, len: usize) {
    if len > bytes.capacity() {
        let mut larger = Vec::with_capacity(len.max(2 * bytes.capacity()));
        larger.extend_from_slice(bytes);
        *bytes = larger;
    }
}

/// The text of a URL, on the heap.
pub(super) struct Copied(Box<[u8]>);

// These run under the parser's dispatch.
impl Copied {
    #[inline(always)]
    pub(super) fn new(url: UrlRef<'_>) -> Self {
        // Unlike `to_vec`, this calls the allocator directly.
        Self(url.as_str().as_bytes().into())
    }

    /// The URL again, given its `layout`.
    #[inline(always)]
    pub(super) fn into_url(self, layout: Layout) -> Url {
        // SAFETY: the bytes are a copy of the text of a URL.
        Url(unsafe { parts::from_storage(Heap(self.0.into_vec()), layout) })
    }
}

impl From<UrlRef<'_>> for Url {
    #[inline(always)]
    fn from(url: UrlRef<'_>) -> Self {
        Copied::new(url).into_url(parts::layout(url))
    }
}

/// It allocates nothing if the text is already canonical.
impl TryFrom<String> for Url {
    type Error = Error;

    #[inline]
    fn try_from(input: String) -> Result<Self, Error> {
        let layout = match UrlRef::parse(&input, &mut []) {
            Ok(url) if url.as_str().len() == input.len() => parts::layout(url),
            _ => return Self::parse(&input),
        };
        // SAFETY: with no buffer the text of the URL lay within `input`, and it was all of it.
        Ok(Self(unsafe { parts::from_storage(Heap(input.into_bytes()), layout) }))
    }
}

/// The text of `url`, with room for `spare` more bytes.
#[inline]
pub(super) fn into_string(url: Url, spare: usize) -> String {
    let len = url.as_str().len();
    let Heap(mut bytes) = parts::into_storage(url.0);
    bytes.truncate(len);
    reserve(&mut bytes, len + spare);
    // SAFETY: these are the bytes that `as_str` has just given as text.
    unsafe { String::from_utf8_unchecked(bytes) }
}

/// The text of a URL up to the end of its query, taken out for a serialiser that needs a `String`.
#[allow(missing_debug_implementations, reason = "it may hold secrets")]
pub struct LentQuery {
    /// It is only ever to be changed from [`Self::start`] on, by adding an encoded form.
    pub text: String,
    /// Where the query starts, after its `?`.
    pub start: usize,
    layout: Layout,
    fragment: Option<String>,
}

impl LentQuery {
    /// Takes the text of `url`, which has none until [`Self::put_back`]. It gains a `?` if it lacks one.
    #[inline]
    pub fn take(url: &mut Url) -> Self {
        let fragment = url.fragment().map(String::from);
        if fragment.is_some() {
            url.set_fragment(None);
        }
        let (layout, query_len) = (parts::layout(url.as_borrowed()), url.query().map(str::len));
        let mut text = into_string(Url(parts::take(&mut url.0, Heap(Vec::new()))), SPARE);
        if query_len.is_none() {
            text.push('?');
        }
        Self { start: text.len() - query_len.unwrap_or(0), text, layout, fragment }
    }

    /// Gives `url` its text again.
    ///
    /// # Panics
    ///
    /// If that is now over 256 MiB, or is not ASCII.
    #[inline]
    pub fn put_back(&mut self, url: &mut Url) {
        let text = core::mem::take(&mut self.text).into_bytes();
        assert!(text.len() <= MAX_LEN, "a URL is at most 256 MiB");
        assert!(ascii(&text).is_some(), "an encoded form is ASCII");
        let layout = parts::with_query_end(self.layout, text.len() as u32);
        // SAFETY: the text has just been checked to be ASCII.
        url.0 = unsafe { parts::from_storage(Heap(text), layout) };
        if self.fragment.is_some() {
            url.set_fragment(self.fragment.as_deref());
        }
    }
}
