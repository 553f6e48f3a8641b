//! Making a URL from text.

use alloc::string::String;
use core::convert::identity;
use core::str::FromStr;

use url_whatwg::parts::{self, Unfinished};

use super::heap::Copied;
use crate::scratch::with_buffer;
use crate::{Error, ParseOptions, Position, Url, UrlRef};

/// # Parsing and joining
impl Url {
    /// Parses an absolute URL. To reuse a `String` that may be canonical, use `Url::try_from`.
    ///
    /// ```
    /// let url = url_owned::Url::parse("http://sv.wikipedia.org/wiki/Malmö")?;
    /// assert_eq!(url.as_str(), "http://sv.wikipedia.org/wiki/Malm%C3%B6");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `MissingScheme`, `HostMissing`, `Host` with the cause, `PortInvalid` or `PortOutOfRange`,
    /// each with its offset in `input`. `TooLong` past 256 MiB.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, Error> {
        parse_into(input, None, identity)
    }

    /// Resolves a reference against this URL, as a browser does with a link in a page.
    ///
    /// The last segment of the path is replaced, and the reference may name another host or scheme.
    /// To add to a path, use `append_path` or [`Url::path_segments_mut`].
    ///
    /// ```
    /// let base = url_owned::Url::parse("http://example.com/api/v2")?;
    /// assert_eq!(base.join("status")?.as_str(), "http://example.com/api/status");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Url::parse`]. `MissingScheme` means that this URL has an opaque path, to which
    /// only a fragment can be joined.
    #[inline]
    pub fn join(&self, reference: &str) -> Result<Self, Error> {
        parse_into(reference, Some(&self.as_borrowed()), identity)
    }

    /// A parser with options: a base, a default scheme, or the encoding of a page.
    ///
    /// ```
    /// # use url_owned::Url;
    /// let base = Url::parse("http://example.com/a/").ok();
    /// assert_eq!(Url::options().base_url(base.as_ref()).parse("b")?.path(), "/a/b");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub const fn options<'a>() -> ParseOptions<'a> {
        ParseOptions::NONE
    }

    /// The reference that [joins](Url::join) to this URL to give exactly `target`, if the two have
    /// the same scheme, credentials, host and port.
    ///
    /// ```
    /// # use url_owned::Url;
    /// let page = Url::parse("http://example.com/docs/index.html")?;
    /// assert_eq!(page.make_relative(&page.join("/img/a.png")?).unwrap(), "../img/a.png");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub fn make_relative(&self, target: &Self) -> Option<String> {
        if self[..Position::AfterPort] != target[..Position::AfterPort] {
            return None;
        }
        let write = |buf: &mut [u8]| {
            Ok::<_, Error>(self.make_relative_into(&target.0, buf)?.map(String::from))
        };
        with_buffer(target.as_str().len(), write).ok()?
    }
}

/// Parses into a [`Url`] or a wrapper of one, with `refuse` to make the error. A result that was
/// converted afterwards would be copied just after its many small stores, which stalls.
///
/// Most links need no change, and are copied with no buffer ever made. The closures run under the
/// parser's dispatch.
#[inline(always)]
pub fn parse_into<U: From<Url>, E>(
    input: &str,
    base: Option<&UrlRef<'_>>,
    refuse: impl FnOnce(Error) -> E,
) -> Result<U, E> {
    Unfinished::begin(
        input,
        #[inline(always)]
        |url| Ok(Url::from(url).into()),
        #[inline(always)]
        |rest| finish(rest, input.len(), base, refuse),
    )
}

/// The result is built on the stack, so that its one allocation has the exact size.
#[inline(never)]
fn finish<U: From<Url>, E>(
    rest: &mut Unfinished<'_>,
    len: usize,
    base: Option<&UrlRef<'_>>,
    refuse: impl FnOnce(Error) -> E,
) -> Result<U, E> {
    // Escapes can treble the length, but few links gain more than 128 bytes, and a miss is
    // retried. Past 1 KiB, a retry would cost more than clearing room for the worst case.
    let growth = if len <= 896 { (len * 3).min(128) } else { len.saturating_mul(2) };
    let likely = len.saturating_add(growth) + base.map_or(0, |base| base.as_str().len());
    let text = with_buffer(likely, |buf| parts::finish(rest, base, buf).map(Copied::new));
    Ok(text.map_err(refuse)?.into_url(parts::finished_layout(rest)).into())
}

impl FromStr for Url {
    type Err = Error;

    #[inline]
    fn from_str(input: &str) -> Result<Self, Error> {
        Self::parse(input)
    }
}
