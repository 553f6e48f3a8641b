use core::fmt::{self, Display};

use serde::ser;

use crate::Error;

/// Why a form and a type do not fit, and in which field. It holds none of the input, so it is safe
/// to log or to show in a page.
///
/// ```
/// use pct::form::{self, FormErrorKind};
///
/// #[derive(Debug, serde::Deserialize)]
/// struct Page {
///     size: u16,
/// }
///
/// let error = form::from_bytes::<Page>(b"size=10&size=20", &mut []).unwrap_err();
/// assert_eq!((error.kind(), error.field()), (FormErrorKind::Repeated, Some("size")));
/// assert_eq!(error.offset(), 8);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FormError {
    pub(super) kind: FormErrorKind,
    pub(super) field: Option<&'static str>,
    /// The offset of the pair at fault, or for `BufferTooSmall` the size that will do.
    pub(super) at: Option<usize>,
}

/// The cause of a [`FormError`].
///
/// ```
/// let error = pct::form::from_bytes::<[(&str, bool); 1]>(b"dhcp=maybe", &mut []).unwrap_err();
/// assert_eq!(error.kind().as_str(), "value is neither on nor off");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FormErrorKind {
    /// The form lacks a field that is neither an `Option` nor has a default.
    Missing,
    /// A field that is no list has a second value.
    Repeated,
    /// A name is unknown to a struct with `deny_unknown_fields`.
    UnknownField,
    /// The decoded bytes are not UTF-8.
    InvalidUtf8,
    /// The value is not a number of the field's type.
    InvalidNumber,
    /// The number is too large or too small for the field's type.
    OutOfRange,
    /// The value is none of the words for true and false.
    InvalidBool,
    /// The value names no variant of the field's enum.
    UnknownVariant,
    /// The text or the list is longer than the field holds, or shorter than it needs.
    InvalidLength,
    /// The type's own code refused the value. Its message is not kept, as it may quote a secret.
    InvalidValue,
    /// The type has no place in a form, as with a struct within a struct.
    Unsupported,
    /// A map of lists has over 256 pairs, or a list is beyond the 256th field of its struct.
    TooManyPairs,
    /// The pairs would take a URL over its limit of length.
    UrlTooLong,
    /// The buffer is too small. [`FormError::needed`] gives a size that will do.
    BufferTooSmall,
}

impl FormError {
    /// The cause.
    pub const fn kind(&self) -> FormErrorKind {
        self.kind
    }

    /// The struct's field at fault, by its name in the form. A map has none: see the offset.
    pub const fn field(&self) -> Option<&'static str> {
        self.field
    }

    /// The offset in the form of the pair at fault, or 0 where no one pair is.
    pub const fn offset(&self) -> usize {
        match (self.at, self.needed()) {
            (Some(offset), None) => offset,
            _ => 0,
        }
    }

    /// For [`FormErrorKind::BufferTooSmall`], a size of buffer with which the call will fit.
    pub const fn needed(&self) -> Option<usize> {
        if matches!(self.kind, FormErrorKind::BufferTooSmall) { self.at } else { None }
    }

    /// The message without its offset, for a caller that points at the place itself.
    pub fn reason(&self) -> impl Display + use<> {
        Self { at: self.needed(), ..*self }
    }

    const fn has_place(&self) -> bool {
        self.at.is_some() && self.needed().is_none()
    }
}

url_core::error_debug!(FormError, field);

impl FormErrorKind {
    /// What `Display` shows, for firmware that links no `core::fmt`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Missing => "value is missing",
            Self::Repeated => "value is given more than once",
            Self::UnknownField => "name is unknown",
            Self::InvalidUtf8 => "decoded text is not UTF-8",
            Self::InvalidNumber => "value is not a valid number",
            Self::OutOfRange => "number is out of range",
            Self::InvalidBool => "value is neither on nor off",
            Self::UnknownVariant => "value is none of the choices",
            Self::InvalidLength => "text or list is too long or too short",
            Self::InvalidValue => "value is not valid",
            Self::Unsupported => "type has no place in a form",
            Self::TooManyPairs => "lists are read from only 256 pairs or fields",
            Self::UrlTooLong => "URL would be over the length limit",
            Self::BufferTooSmall => "buffer is too small",
        }
    }
}

impl From<FormErrorKind> for FormError {
    #[inline]
    fn from(kind: FormErrorKind) -> Self {
        Self { kind, field: None, at: None }
    }
}

impl From<Error> for FormError {
    #[inline]
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            crate::ErrorKind::BufferTooSmall => FormErrorKind::BufferTooSmall,
            crate::ErrorKind::InvalidUtf8 => FormErrorKind::InvalidUtf8,
            _ => FormErrorKind::InvalidValue,
        };
        Self { kind, field: None, at: error.needed() }
    }
}

impl Display for FormErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Display for FormError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = self.field {
            write!(f, "field `{field}`: ")?;
        }
        match (self.needed(), self.at) {
            (Some(needed), _) => write!(f, "{}: {needed} bytes will do", self.kind),
            (None, Some(offset)) => write!(f, "{} at byte {offset}", self.kind),
            (None, None) => self.kind.fmt(f),
        }
    }
}

impl core::error::Error for FormError {}

impl ser::Error for FormError {
    #[inline]
    fn custom<T: Display>(_: T) -> Self {
        FormErrorKind::InvalidValue.into()
    }
}
