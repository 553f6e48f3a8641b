//! Parsing with options.

use core::convert::identity;

use url_whatwg::parts::{is_typed_blank, relocate, scheme_name};

use super::parse_into;
use crate::{Error, ErrorKind, Url, has_scheme};

/// What sets a link off from the text around it, as in RFC 3986, appendix C.
const DELIMITERS: [(char, char); 8] = [
    ('"', '"'),
    ('<', '>'),
    ('\'', '\''),
    ('`', '`'),
    ('(', ')'),
    ('“', '”'),
    ('‘', '’'),
    ('«', '»'),
];

/// A parser with options, from [`Url::options`].
///
/// ```
/// # use url_owned::Url;
/// let base = Url::parse("http://example.com/a/")?;
/// let options = Url::options().base_url(Some(&base));
/// assert_eq!((options.parse("b")?.path(), options.parse("/c")?.path()), ("/a/b", "/c"));
/// # Ok::<(), url_owned::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct ParseOptions<'a> {
    base: Option<&'a Url>,
    default_scheme: Option<&'a str>,
    #[cfg(feature = "encoding")]
    #[cfg_attr(feature = "defmt", defmt(Debug2Format))]
    encoding: &'static encoding_rs::Encoding,
}

impl<'a> ParseOptions<'a> {
    pub(super) const NONE: Self = Self {
        base: None,
        default_scheme: None,
        #[cfg(feature = "encoding")]
        encoding: encoding_rs::UTF_8,
    };

    /// Sets the URL that relative input is resolved against.
    ///
    /// ```
    /// # use url_owned::Url;
    /// let base = Url::parse("https://example.com/a")?;
    /// let url = Url::options().base_url(Some(&base)).parse("//other.example")?;
    /// assert_eq!(url.as_str(), "https://other.example/");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub const fn base_url(mut self, base: Option<&'a Url>) -> Self {
        self.base = base;
        self
    }

    /// Takes the input as text that a person typed, and gives it `scheme` unless it
    /// [has one](has_scheme). It then starts at its host. Blanks of every kind around it are dropped,
    /// as is one pair of quotes, angle brackets or parentheses.
    ///
    /// With a base this has no effect, since input with no scheme is then relative.
    ///
    /// ```
    /// let typed = url_owned::Url::options().default_scheme("https");
    /// assert_eq!(typed.parse("www.example.com/news")?.as_str(), "https://www.example.com/news");
    /// assert_eq!(typed.parse("localhost:8080")?.as_str(), "https://localhost:8080/");
    /// assert_eq!(typed.parse("tel:112")?.as_str(), "tel:112");
    /// assert!(typed.parse("/news").is_err());
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub const fn default_scheme(mut self, scheme: &'a str) -> Self {
        self.default_scheme = Some(scheme);
        self
    }

    /// Sets the encoding of the page that the link is from, in which a browser writes its query.
    ///
    /// It applies under `http`, `https`, `ftp` and `file`, and never to a path, a fragment or a query
    /// that comes from the base. A character that it lacks becomes `&#…;`, escaped.
    ///
    /// ```
    /// use url_owned::{Url, encoding_rs};
    ///
    /// let page = Url::parse("http://example.jp/")?;
    /// let options = Url::options().base_url(Some(&page)).encoding(encoding_rs::SHIFT_JIS);
    /// assert_eq!(options.parse("find.cgi?n=山")?.query(), Some("n=%8ER"));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[cfg(feature = "encoding")]
    pub const fn encoding(mut self, encoding: &'static encoding_rs::Encoding) -> Self {
        self.encoding = encoding;
        self
    }

    /// [`Url::join`] if there is a base, and otherwise [`Url::parse`].
    ///
    /// ```
    /// # use url_owned::{ErrorKind, Url};
    /// assert_eq!(Url::options().parse("/a").unwrap_err().kind(), ErrorKind::MissingScheme);
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Url::join`] and [`Url::parse`], with offsets in `input`. With a default scheme,
    /// `InvalidScheme` if that is not one, and `MissingScheme` for input that starts with neither
    /// a scheme nor a host, such as `/a`, `../a`, `"example.com` or `url=https://example.com`.
    #[inline]
    pub fn parse(self, input: &str) -> Result<Url, Error> {
        match self.default_scheme {
            Some(scheme) if self.base.is_none() => self.parse_typed(input, scheme),
            _ => self.parse_as_written(input),
        }
    }

    fn parse_typed(self, input: &str, scheme: &str) -> Result<Url, Error> {
        // The offset would be in the scheme, and be taken for one in the input.
        let scheme = scheme_name(scheme).map_err(|error| error.kind())?;
        let (start, text) = link_within(input);
        if has_scheme(text) {
            return self.parse_as_written(text).map_err(|error| relocate(error, |at| at + start));
        }
        let from_host = text.strip_prefix("//").unwrap_or(text);
        if !may_start_with_host(from_host) {
            return Err(ErrorKind::MissingScheme.into());
        }
        let whole = [scheme, "://", from_host].concat();
        // `whole` and `text` end alike, so an offset is as far from the end of both.
        let in_input = |at: usize| (start + text.len() + at).saturating_sub(whole.len());
        let url = self.parse_as_written(&whole).map_err(|error| relocate(error, in_input))?;
        // The standard allows these in a domain, but here they are from the text around it.
        let has_punctuation = |host: &str| host.contains(['"', '\'', '`', '(', ')', ',', ';']);
        if url.is_special() && url.host_str().is_some_and(has_punctuation) {
            return Err(ErrorKind::MissingScheme.into());
        }
        Ok(url)
    }

    #[inline]
    fn parse_as_written(self, input: &str) -> Result<Url, Error> {
        let url = parse_into(input, self.base.map(|base| base.as_borrowed()).as_ref(), identity);
        #[cfg(feature = "encoding")]
        let url = url.and_then(|url| crate::encoding::encode_query(url, input, self.encoding));
        url
    }
}

/// Typed text without the blanks and the delimiters around it, and the offset at which that starts.
fn link_within(input: &str) -> (usize, &str) {
    let text = input.trim_matches(is_typed_blank);
    let within = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let link = DELIMITERS.iter().find_map(within).unwrap_or(text).trim_matches(is_typed_blank);
    (link.as_ptr().addr() - input.as_ptr().addr(), link)
}

fn may_start_with_host(text: &str) -> bool {
    let (authority, rest) = text.split_at(text.find(['/', '\\', '?', '#']).unwrap_or(text.len()));
    let is_delimited =
        |&(open, close): &(char, char)| authority.starts_with(open) || authority.ends_with(close);
    // Such as `url=https://example.com`, whose host would be `url=https`.
    let ends_as_scheme = authority.ends_with(':') && rest.starts_with("//");
    !(authority.is_empty()
        || authority.starts_with('.')
        || ends_as_scheme
        || DELIMITERS.iter().any(is_delimited))
}
