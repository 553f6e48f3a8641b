//! URLs as people should see them.

use core::fmt::{self, Write};

use url_core::Lend;
use url_core::parts::secrets::{MASK, Source, credentials};
use url_core::parts::{escape, misleads_in_url, utf8};

use crate::{Position, Url, UrlRef};

/// A URL for people to read, from [`Url::readable`].
///
/// ```
/// let url = url_whatwg::UrlRef::parse("http://bank.example@example.com/a%20%C3%B6", &mut [])?;
/// assert_eq!(url.readable().to_string(), "http://example.com/a%20ö");
/// # Ok::<(), url_whatwg::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Readable<'a> {
    url: UrlRef<'a>,
    #[cfg(feature = "idna")]
    unicode_host: bool,
}

impl<'s, 't, T: Lend<'s, 't>> Url<T> {
    /// The URL with its letters decoded and its credentials left out, to be written with `Display`.
    ///
    /// Whatever would change the meaning or mislead stays escaped: all of ASCII, controls, spaces,
    /// invisible and bidi characters, look-alikes of the delimiters and of a padlock, letters that
    /// are written from right to left, and escapes in lower case. The host stays in Punycode. So
    /// what is shown parses to the same URL, less the credentials.
    ///
    /// Credentials elsewhere, as in `jdbc:postgresql://kim:pw@db` or `sip:kim:pw@h`, become `***`.
    /// Parameters are all shown, so for a log use [`Url::redacted`].
    ///
    /// ```
    /// let url = url_whatwg::UrlRef::parse("http://kim:pw@example.com/Malm%C3%B6%2F%E2%80%AE", &mut [])?;
    /// assert_eq!(url.readable().to_string(), "http://example.com/Malmö%2F%E2%80%AE");
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    pub fn readable(&'s self) -> Readable<'t> {
        Readable {
            url: self.as_borrowed(),
            #[cfg(feature = "idna")]
            unicode_host: false,
        }
    }
}

impl Readable<'_> {
    /// Shows a domain in Unicode too. Such a name can imitate another, so do not use this where the
    /// reader decides whom to trust.
    ///
    /// ```
    /// let url = url_whatwg::UrlRef::parse("http://xn--malm-8qa.se/", &mut [])?;
    /// assert_eq!(url.readable().with_unicode_host().to_string(), "http://malmö.se/");
    /// # Ok::<(), url_whatwg::Error>(())
    /// ```
    #[cfg(feature = "idna")]
    #[must_use]
    pub fn with_unicode_host(self) -> Self {
        Self { unicode_host: true, ..self }
    }

    fn host(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "idna")]
        if self.unicode_host
            && let Some(host) = self.url.host()
        {
            return write!(f, "{}", host.unicode());
        }
        f.write_str(self.url.host_str().unwrap_or_default())
    }
}

impl fmt::Display for Readable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, head) = (self.url.as_str(), &self.url[..Position::BeforeUsername]);
        let host_end = self.url[..Position::AfterHost].len();
        // The URL's own credentials end before its host, and are left out.
        let mut others = credentials(text.as_bytes(), Source::Url)
            .map(|found| found.userinfo)
            .filter(|userinfo| userinfo.end >= host_end)
            .peekable();
        f.write_str(head)?;
        // What the parser took for the host can be the end of a password: `x://kim:p@ss#word@db`.
        if others.peek().is_none_or(|userinfo| userinfo.start >= host_end) {
            self.host(f)?;
        }
        let mut shown = host_end;
        for userinfo in others {
            write_decoded(f, text.get(shown..userinfo.start).unwrap_or_default())?;
            f.write_str(MASK)?;
            shown = userinfo.end;
        }
        write_decoded(f, text.get(shown..).unwrap_or_default())
    }
}

fn write_decoded(f: &mut fmt::Formatter<'_>, mut text: &str) -> fmt::Result {
    while let Some((plain, escaped)) = text.find('%').and_then(|at| text.split_at_checked(at)) {
        f.write_str(plain)?;
        let (shown, len) = match escaped_char(escaped.as_bytes()) {
            Some(c) if !misleads_in_url(c) => (c, 3 * c.len_utf8()),
            _ => ('%', 1),
        };
        f.write_char(shown)?;
        text = escaped.get(len..).unwrap_or_default();
    }
    f.write_str(text)
}

/// The character beyond ASCII that starts `text`, if it is escaped just as the parser would do it.
fn escaped_char(text: &[u8]) -> Option<char> {
    let (character, _) = utf8::escaped(text).filter(|(character, _)| !character.is_ascii())?;
    let buf = &mut [0; 4];
    let as_parser_would = character.encode_utf8(buf).bytes().flat_map(escape::write);
    as_parser_would.eq(text.iter().copied().take(3 * character.len_utf8())).then_some(character)
}
