use heapless::String;

use super::Uri;
use crate::grammar::utf8;
use crate::spans::Owned;
use crate::write::TooSmall;
use crate::{Error, ErrorKind, Part};

/// A [`Uri`] that holds up to `N` bytes of text itself, such as a setting that outlives the message
/// it came in.
///
/// ```
/// use url_core::{HeaplessUri, Uri};
///
/// let broker: HeaplessUri<64> = Uri::parse("mqtt://broker.example")?.try_into()?;
/// assert_eq!(broker.port_or_known_default(), Some(1883));
/// # Ok::<(), url_core::Error>(())
/// ```
pub type HeaplessUri<const N: usize> = Uri<Owned<String<N>>>;

impl<const N: usize> HeaplessUri<N> {
    /// Moves on to the `Location` of a redirect, which may be relative (RFC 9110, section 10.2.2).
    ///
    /// It is read as by [`Uri::parse_lenient`], less any blanks around it. Credentials carry over
    /// only if it names no host, and the fragment if it has none. A failure changes nothing.
    ///
    /// # Errors
    ///
    /// - `location` is malformed or not UTF-8, or the result has no host or is over `N` bytes.
    /// - [`ErrorKind::SchemeChange`] for any new scheme but this one's secure form, so that `https`
    ///   never falls back to `http`. To allow that, use [`Uri::resolve`].
    ///
    /// ```
    /// use url_core::{HeaplessUri, Uri};
    ///
    /// let mut uri: HeaplessUri<64> = Uri::parse("http://ota.example/fw/latest")?.try_into()?;
    /// for location in ["https://cdn.example/v1/lamp", "../v2/lamp.bin"] {
    ///     uri.follow(location)?;
    /// }
    /// assert_eq!(uri, "https://cdn.example/v2/lamp.bin");
    /// assert!(uri.follow("http://cdn.example/").is_err());
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn follow(&mut self, location: &(impl AsRef<[u8]> + ?Sized)) -> Result<(), Error> {
        let location = utf8::text(location.as_ref());
        self.follow_text(location.map_err(|at| Error::new(ErrorKind::InvalidUtf8, at))?)
    }

    fn follow_text(&mut self, location: &str) -> Result<(), Error> {
        let blanks = location.len() - location.trim_ascii_start().len();
        let reference =
            Uri::parse_lenient(location.trim_ascii()).map_err(|error| error.within(blanks))?;
        let buf = &mut [0; N];
        let resolved = self.resolve(reference, buf);
        let fragment = self.as_str().get(self.layout.query_end as usize..);
        let fragment =
            fragment.filter(|_| reference.get(Part::Fragment).is_none()).unwrap_or_default();
        let too_small = |len| Error::from(TooSmall { needed: len + fragment.len() });
        let resolved = resolved.map_err(|error| error.needed().map_or(error, too_small))?;
        self.check_redirect(resolved)?;

        let mut text = String::new();
        if text.push_str(resolved.text).and_then(|()| text.push_str(fragment)).is_err() {
            return Err(too_small(resolved.text.len()));
        }
        *self = Self { text: Owned(text), layout: resolved.layout };
        Ok(())
    }

    fn check_redirect(&self, next: Uri<&str>) -> Result<(), Error> {
        let [old, new] =
            [self.as_borrowed(), next].map(|uri| uri.scheme().map_or(&[][..], |scheme| scheme.0));
        let is_secure_form =
            matches!(new, [plain @ .., b's' | b'S'] if plain.eq_ignore_ascii_case(old));
        if !is_secure_form && !new.eq_ignore_ascii_case(old) {
            return Err(Error::nowhere(ErrorKind::SchemeChange));
        }
        match next.host() {
            Some(host) if !host.0.is_empty() => Ok(()),
            _ => Err(Error::nowhere(ErrorKind::EmptyHost)),
        }
    }
}

impl<const N: usize> TryFrom<Uri<&str>> for HeaplessUri<N> {
    type Error = Error;

    fn try_from(uri: Uri<&str>) -> Result<Self, Error> {
        let text = String::try_from(uri.text).map_err(|_| TooSmall { needed: uri.text.len() })?;
        Ok(Uri { text: Owned(text), layout: uri.layout })
    }
}
