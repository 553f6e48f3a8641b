//! The owned URL: making one, and what it has beyond the shared getters and edits.

// Rustdoc lists the methods of `Url` in the order of these modules.
mod parse;

mod components;

mod segments;

mod heap;
mod options;
mod query;

use core::ops::{Deref, DerefMut};

use url_whatwg::UrlBuf;

pub use self::heap::{Heap, LentQuery};
pub use self::options::ParseOptions;
pub use self::parse::parse_into;
pub use self::query::UrlQuery;
pub use self::segments::{PathSegmentsMut, Pushed};
use crate::{Error, UrlRef};

/// An owned URL in its canonical form, as a browser reads it.
///
/// It derefs to [`url_whatwg::Url`], which has the getters, such as `scheme`, `host_str` and `path`,
/// and the edits that can be refused, such as `set_host` and `set_port`. `as_borrowed` views it as a
/// [`UrlRef`] at no cost.
///
/// Equality, order and hashes are those of the text. To compare with text, use `as_str`: `Url` equals
/// only `Url`, so that `url == text.parse()?` needs no type. `Debug` hides secrets.
///
/// ```
/// let mut url = url_owned::Url::parse("HTTPS://Example.com:443/a/../b c")?;
/// assert_eq!((url.host_str(), url.path()), (Some("example.com"), "/b%20c"));
/// url.set_port(Some(8443))?;
/// assert_eq!(url.as_str(), "https://example.com:8443/b%20c");
/// # Ok::<(), url_owned::Error>(())
/// ```
///
/// # A function that takes any URL
///
/// Take a [`UrlRef`], which every URL gives by `as_borrowed`, or be generic over [`Lend`](crate::Lend):
///
/// ```
/// use url_owned::{Lend, Url, UrlRef, url_whatwg};
///
/// fn host_of<'a>(url: &'a url_whatwg::Url<impl Lend<'a, 'a>>) -> &'a str {
///     url.host_str().unwrap_or_default()
/// }
///
/// let owned = Url::parse("http://a.example")?;
/// assert_eq!(host_of(&owned), "a.example");
/// assert_eq!(host_of(&UrlRef::parse("http://b.example/", &mut [])?), "b.example");
/// # Ok::<(), url_owned::Error>(())
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Url(UrlBuf<Heap>);

/// For an edit that the `url` crate lets return nothing. The heap can refuse it only for its length.
#[inline]
#[track_caller]
fn within_limit(edited: Result<(), Error>) {
    if let Err(error) = edited {
        panic!("{}", error.kind());
    }
}

impl Deref for Url {
    type Target = UrlBuf<Heap>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Url {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Clone for Url {
    #[inline]
    fn clone(&self) -> Self {
        self.as_borrowed().into()
    }
}

impl<'a> From<&'a Url> for UrlRef<'a> {
    #[inline]
    fn from(url: &'a Url) -> Self {
        url.as_borrowed()
    }
}

crate::text::traits!(Url, Error);
