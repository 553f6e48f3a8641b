use core::fmt;

use host::parts::DomainFault;
use url_core::parts::TooSmall;

/// Why a URL or an edit was refused, and where: in the input, or in an edit's value. It holds none
/// of that text, so it is safe to log.
///
/// ```
/// use url_whatwg::{ErrorKind, UrlRef};
///
/// let error = UrlRef::parse("http://example.com:99999/", &mut []).unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::PortOutOfRange, 19));
/// assert_eq!(error.to_string(), "port is over 65535 at byte 19");
/// assert_eq!(error.reason().to_string(), "port is over 65535");
///
/// assert_eq!(UrlRef::parse("HTTP://example.com", &mut []).unwrap_err().needed(), Some(19));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    /// Which rule a domain breaks, for the message.
    rule: Option<DomainFault>,
    /// The offset, or for `BufferTooSmall` the size that will do. A URL's length is limited, so 32
    /// bits hold either, and the whole error fits a register.
    at: u32,
}

/// The cause of an [`Error`].
///
/// ```
/// # use url_whatwg::{ErrorKind, UrlRef};
/// let error = UrlRef::parse("http://[2001:db8::1/", &mut [0; 32]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Host(host::ErrorKind::Ipv6Unclosed));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the URL is over 256 MiB, counted with its escapes and its dot segments.
    TooLong,
    /// The URL does not fit the buffer. [`Error::needed`] gives a size that will do.
    BufferTooSmall,
    /// The host is at fault.
    Host(host::ErrorKind),
    /// There is no scheme, and no base that the input could be relative to.
    MissingScheme,
    /// The scheme, the credentials or the port require a host.
    HostMissing,
    /// The port holds something other than digits.
    PortInvalid,
    /// The port is over 65535.
    PortOutOfRange,

    /// From [`explain`](crate::explain): a character that ought to be escaped or left out.
    InvalidUrlUnit,
    /// From [`explain`](crate::explain): a special scheme is not followed by exactly `//`.
    MissingSlashes,
    /// From [`explain`](crate::explain): a backslash is read as a slash.
    Backslash,
    /// From [`explain`](crate::explain): there is a username or a password.
    Credentials,
    /// From [`explain`](crate::explain): a relative `file:` reference starts with a drive letter.
    RelativeDriveLetter,
    /// From [`explain`](crate::explain): a drive letter stands where the host belongs.
    DriveLetterHost,

    /// From an edit: the value is not a scheme.
    InvalidScheme,
    /// From an edit: one scheme is special and the other is not. See
    /// [`convert_scheme`](crate::Url::convert_scheme).
    SchemeNeedsConversion,
    /// From an edit: the path is opaque, as in `mailto:`, so there are no segments and no host.
    OpaquePath,
    /// From an edit: `file:` URLs, and those with no host, take no credentials and no port.
    NoCredentialsOrPort,
    /// From an edit: a host was given with a port, which has its own setter.
    PortInHost,
    /// From an edit: `.` and `..` cannot be path segments, however they are escaped.
    DotSegment,
    /// From an edit: the result would be read back as another URL.
    WouldNotParseBack,
}

url_core::error_debug!(Error, rule);
url_core::error_body!(u32, rule: None; |error, f| match error.rule {
    Some(rule) => write!(f, "{rule}"),
    None => write!(f, "{}", error.kind),
});

impl Error {
    pub(crate) fn relocated(self, relocate: impl FnOnce(usize) -> usize) -> Self {
        if !self.has_place() {
            return self;
        }
        Self { rule: self.rule, ..Self::new(self.kind, relocate(self.offset())) }
    }
}

impl ErrorKind {
    /// The URL Standard's name for this validation error, if it is one.
    ///
    /// ```
    /// assert_eq!(url_whatwg::ErrorKind::PortInvalid.name(), Some("port-invalid"));
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Host(kind) => return kind.name(),
            Self::MissingScheme => "missing-scheme-non-relative-URL",
            Self::HostMissing => "host-missing",
            Self::PortInvalid => "port-invalid",
            Self::PortOutOfRange => "port-out-of-range",
            Self::InvalidUrlUnit => "invalid-URL-unit",
            Self::MissingSlashes => "special-scheme-missing-following-solidus",
            Self::Backslash => "invalid-reverse-solidus",
            Self::Credentials => "invalid-credentials",
            Self::RelativeDriveLetter => "file-invalid-Windows-drive-letter",
            Self::DriveLetterHost => "file-invalid-Windows-drive-letter-host",
            _ => return None,
        })
    }
}

impl From<ErrorKind> for Error {
    #[inline]
    fn from(kind: ErrorKind) -> Self {
        Self::nowhere(kind)
    }
}

impl From<host::Error> for Error {
    #[inline]
    fn from(error: host::Error) -> Self {
        match error.needed() {
            Some(needed) => TooSmall { needed }.into(),
            None => Self {
                rule: host::parts::domain_fault(&error),
                ..Self::new(ErrorKind::Host(error.kind()), error.offset())
            },
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "URL is over the limit of 256 MiB",
            Self::BufferTooSmall => "buffer is too small",
            Self::Host(kind) => return kind.fmt(f),
            Self::MissingScheme => "no scheme, and no base to be relative to",
            Self::HostMissing => "host is missing",
            Self::PortInvalid => "port is not a number",
            Self::PortOutOfRange => "port is over 65535",
            Self::InvalidUrlUnit => "character does not belong in a URL unescaped",
            Self::MissingSlashes => "scheme is not followed by exactly `//`",
            Self::Backslash => "backslash is read as a slash",
            Self::Credentials => "URL holds credentials",
            Self::RelativeDriveLetter => "relative reference starts with a drive letter",
            Self::DriveLetterHost => "drive letter stands in place of the host",
            Self::InvalidScheme => "not a scheme",
            Self::SchemeNeedsConversion => "only one of the two schemes is special",
            Self::OpaquePath => "URL has an opaque path",
            Self::NoCredentialsOrPort => "URL cannot have credentials or a port",
            Self::PortInHost => "a host is set without its port",
            Self::DotSegment => "`.` and `..` cannot be path segments",
            Self::WouldNotParseBack => "result would be read back as another URL",
        })
    }
}

/// The variants of the `url` crate's `ParseError` that have no offset, for code that matches on them.
#[allow(non_upper_case_globals)]
impl Error {
    /// [`ErrorKind::MissingScheme`].
    pub const RelativeUrlWithoutBase: Self = Self::nowhere(ErrorKind::MissingScheme);
    /// The same: the standard does not tell the two apart.
    pub const RelativeUrlWithCannotBeABaseBase: Self = Self::RelativeUrlWithoutBase;
    /// [`ErrorKind::OpaquePath`].
    pub const SetHostOnCannotBeABaseUrl: Self = Self::nowhere(ErrorKind::OpaquePath);
}
