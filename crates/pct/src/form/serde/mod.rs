//! Forms as typed values, in both directions.

mod error;
mod fault;
mod read;
mod read_value;
mod write;
mod write_value;

use ::serde::{Deserialize, Serialize};

pub use self::error::{FormError, FormErrorKind};
pub use self::fault::Fault;
pub use self::read::deserialize;
pub use self::read_value::Room;
use super::{Space, Writer};

/// Reads a form body, or a query without its `?`, into a struct, a map or a list of pairs.
///
/// Text is borrowed from `form`, or from `buf` if it needs decoding.
///
/// | Field | Takes |
/// |---|---|
/// | `&str`, `heapless::String`, `char` | UTF-8 |
/// | A number | What its `FromStr` takes |
/// | `bool` | `on`, `true` or `1`, and `off`, `false` or `0`, in any letter case |
/// | An enum | The name of a unit variant |
/// | `heapless::Vec`, an array, a tuple | Every value of its name, wherever they stand |
/// | `Option` | `None` if the name is absent, or if the value is empty and the type refuses that |
///
/// Unknown names are skipped and take no room, so a `Deserialize` that is written by hand sees one with
/// escapes as U+FFFD. A browser sends nothing for an unticked box or an empty selection, so give
/// such a `bool` or list `#[serde(default)]`.
///
/// # Errors
///
/// A value that does not fit its field, a missing field, and a second value for a field that is no
/// list. (A map keeps the last.) The error [names the field](FormError::field). For
/// [`FormErrorKind::BufferTooSmall`], the length of `form` is always enough.
///
/// ```
/// #[derive(Debug, serde::Deserialize)]
/// struct Setup<'a> {
///     ssid: &'a str,
///     channel: Option<u8>,
///     #[serde(default)]
///     dhcp: bool,
/// }
///
/// let mut buf = [0; 64];
/// let setup: Setup = pct::form::from_bytes(b"ssid=Lab+Net&channel=&dhcp=on&save=Save", &mut buf)?;
/// assert_eq!((setup.ssid, setup.channel, setup.dhcp), ("Lab Net", None, true));
///
/// let error = pct::form::from_bytes::<Setup>(b"ssid=a&channel=300", &mut buf).unwrap_err();
/// assert_eq!(error.to_string(), "field `channel`: number is out of range at byte 7");
/// # Ok::<(), pct::form::FormError>(())
/// ```
#[inline]
pub fn from_bytes<'a, T: Deserialize<'a>>(
    form: &'a [u8],
    buf: &'a mut [u8],
) -> Result<T, FormError> {
    deserialize(form, buf)
}

/// Writes a struct, a map or a list of pairs as a browser writes a form.
///
/// `None` is left out, a list repeats its name, and a unit variant is its own name. For `%20`,
/// another set of bytes or more pairs, use [`Writer::fields`].
///
/// # Errors
///
/// [`FormErrorKind::Unsupported`] for a value that has no place in a form, such as a struct within
/// a struct, and [`FormErrorKind::BufferTooSmall`] with the exact size.
///
/// ```
/// #[derive(serde::Serialize)]
/// struct Search<'a> {
///     q: &'a str,
///     tag: &'a [&'a str],
///     page: Option<u32>,
/// }
///
/// let search = Search { q: "fish & chips", tag: &["hot", "cheap"], page: None };
/// assert_eq!(pct::form::to_str(&search, &mut [0; 64])?, "q=fish+%26+chips&tag=hot&tag=cheap");
/// # Ok::<(), pct::form::FormError>(())
/// ```
#[inline]
pub fn to_str<'a>(
    value: &(impl Serialize + ?Sized),
    buf: &'a mut [u8],
) -> Result<&'a str, FormError> {
    let mut writer = Writer::new(buf, Space::Plus);
    writer.fields(value)?;
    Ok(writer.finish()?)
}

impl Writer<'_> {
    /// Appends the pairs of a struct, a map or a list, as [`to_str`] describes.
    ///
    /// # Errors
    ///
    /// [`FormErrorKind::Unsupported`], or the failure of a type's own `Serialize`. Nothing is then
    /// appended. If the pairs do not fit, [`Writer::finish`] says so.
    ///
    /// ```
    /// use pct::form::{Space, Writer};
    ///
    /// let mut buf = [0; 32];
    /// let mut writer = Writer::new(&mut buf, Space::Percent);
    /// writer.pair("v", "2");
    /// writer.fields(&[("from", 3), ("up to", 5)])?;
    /// assert_eq!(writer.finish()?, "v=2&from=3&up%20to=5");
    /// # Ok::<(), pct::form::FormError>(())
    /// ```
    #[inline]
    pub fn fields(&mut self, value: &(impl Serialize + ?Sized)) -> Result<(), FormError> {
        let start = self.out.position();
        value.serialize(write::FormWriter::new(self)).inspect_err(|_| self.out.truncate(start))
    }
}
