use core::fmt;
use core::ops::Range;

use super::secrets::{self, MASK, Source};
use super::{Escaping, misleads_in_url};
use crate::scan::bytes::{after, between};

/// A URL for logs, with `***` in place of its secrets. It is what `Debug` and `defmt` show of every
/// type here, and comes from a `redacted` method or, for text that did not parse, [`Redacted::new`].
///
/// It hides, in the URL itself and in any URL within it, escaped or not:
///
/// - The username and the password together, since either can be a token.
/// - The value of a parameter, in a query, a fragment, JSON or after a `;`, whose name **holds**
///   `password`, `passwd`, `passphrase`, `secret`, `token`, `signature`, `credential`, `sessionid` or
///   `sessid`, or has a word that **ends in** `key`, `keys`, `pass`, `passcode`, `pwd`, `pw`, `psk`,
///   `sig`, `auth`, `authorization` or `jwt`. Only the letters of a name count, in any case, so
///   `X-Amz-Signature`, `user[password]`, `apiKeyOld` and `api_key_v2` are all found.
///
/// Where text can be read both ways it hides too much, as for `monkey=1` and `q=from:kim@example.com`.
/// A secret that nothing marks, such as a token in a path, is not found: for parameters, see
/// [`Redacted::keep_only`]. Controls, `"` and characters that mislead on a screen are escaped.
///
/// ```
/// let uri = url_core::Uri::parse("postgres://kim:pw@db/shop?sslmode=require&sslpassword=pw")?;
/// assert_eq!(uri.redacted().to_string(), "postgres://***@db/shop?sslmode=require&sslpassword=***");
/// # Ok::<(), url_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Redacted<'a> {
    text: &'a [u8],
    source: Source,
    kept: Option<&'a [&'a str]>,
    /// The start and end of a secret that a parser has found.
    known: (usize, usize),
}

/// A URL that parsed, or a piece of one.
pub const fn redact(text: &[u8]) -> Redacted<'_> {
    Redacted { text, source: Source::Url, kept: None, known: (0, 0) }
}

/// A query without its `?`, or a form.
pub const fn redact_query(text: &[u8]) -> Redacted<'_> {
    Redacted { text, source: Source::Query, kept: None, known: (0, 0) }
}

/// The value of the parameter called `name`. Each can be decoded or as written.
pub fn redact_value<'a>(name: &[u8], value: &'a [u8]) -> Redacted<'a> {
    redact(if secrets::is_secret_name(name) && !value.is_empty() { MASK.as_bytes() } else { value })
}

impl<'a> Redacted<'a> {
    /// Redacts text that did not parse, or that may not. An unescaped `/`, `#` or `@` in a password
    /// is often the very fault, so all that could be credentials is hidden, up to the last `@`.
    ///
    /// ```
    /// let setting = "amqp://kim:p@ss/word@mq.example:5671x";
    /// assert_eq!(url_core::Redacted::new(setting).to_string(), "amqp://***@mq.example:5671x");
    /// ```
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { text: text.as_ref(), source: Source::Unparsed, kept: None, known: (0, 0) }
    }

    /// Also hides, name and all, each parameter whose decoded name is not one of `names`. Use it for
    /// access logs, where clients choose the names. Those after a `;` count too, in the path as in
    /// the query. A secret stays hidden even if it is listed.
    ///
    /// ```
    /// let target = url_core::Target::parse("GET", b"/find?mail=kim%40example.com&page=2")?;
    /// assert_eq!(target.redacted().keep_only(&["page"]).to_string(), "/find?***&page=2");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[must_use]
    pub const fn keep_only(self, names: &'a [&'a str]) -> Self {
        Self { kept: Some(names), ..self }
    }

    /// Hides `secret` too, unless it is empty.
    pub(crate) const fn hiding(self, secret: Range<usize>) -> Self {
        Self { known: (secret.start, secret.end), ..self }
    }

    /// Gives `show` the text between the secrets, and a mask for each of them.
    fn show(&self, mut show: impl FnMut(&[u8]) -> fmt::Result) -> fmt::Result {
        let mut shown = 0;
        let known = Some(self.known.0..self.known.1).filter(|secret| !secret.is_empty());
        for secret in secrets::find(self.text, self.source, self.kept, known) {
            show(between(self.text, shown, secret.start))?;
            show(MASK.as_bytes())?;
            shown = secret.end;
        }
        show(after(self.text, shown))
    }
}

impl fmt::Display for Redacted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A quote would end the field that a log puts the URL in.
        self.show(|piece| write!(f, "{}", Escaping(piece, |c| c == '"' || misleads_in_url(c))))
    }
}

impl fmt::Debug for Redacted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Redacted<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        _ = self.show(|piece| {
            let is_plain = piece.iter().all(|byte| matches!(byte, b' '..=b'~'));
            match crate::scan::bytes::ascii(piece).filter(|_| is_plain) {
                Some("") => {}
                Some(text) => defmt::write!(f, "{=str}", text),
                None => defmt::write!(f, "{=[u8]:a}", piece),
            }
            Ok(())
        });
    }
}
