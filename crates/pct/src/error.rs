use core::fmt;

/// Why a call failed, and where.
///
/// ```
/// let error = pct::encode(b"a b", &pct::UNRESERVED, &mut [0; 4]).unwrap_err();
/// assert_eq!((error.kind(), error.needed()), (pct::ErrorKind::BufferTooSmall, Some(5)));
/// assert_eq!(error.reason().to_string(), "buffer is too small: 5 bytes will do");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    /// The offset, or for `BufferTooSmall` the size of the result.
    at: usize,
}

/// The cause of an [`Error`].
///
/// ```
/// let error = pct::latin1::encode("5 €", &pct::UNRESERVED, &mut [0; 16]).unwrap_err();
/// assert_eq!(error.kind(), pct::ErrorKind::NotLatin1('€'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The result does not fit the buffer. [`Error::needed`] gives its size.
    BufferTooSmall,
    /// A `%` is not followed by two hex digits.
    InvalidEscape,
    /// The decoded bytes are not UTF-8.
    InvalidUtf8,
    /// Latin-1 has no code for this character. The controls from U+0080 to U+009F count as such,
    /// since browsers read their codes as other characters.
    NotLatin1(char),
}

url_core::error_debug!(Error);
url_core::error_body!(usize; |error, f| write!(f, "{}", error.kind));

impl Error {
    #[inline]
    pub(crate) const fn too_small(needed: usize) -> Self {
        Self::new(ErrorKind::BufferTooSmall, needed)
    }

    /// The same error, for input that was found `start` bytes into a longer one.
    #[inline]
    pub(crate) const fn within(self, start: usize) -> Self {
        if self.needed().is_some() { self } else { Self::new(self.kind, self.at + start) }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BufferTooSmall => f.write_str("buffer is too small"),
            Self::InvalidEscape => f.write_str("`%` is not followed by two hex digits"),
            Self::InvalidUtf8 => f.write_str("decoded text is not UTF-8"),
            Self::NotLatin1(c) => write!(f, "Latin-1 has no code for {c:?} (U+{:04X})", c as u32),
        }
    }
}
