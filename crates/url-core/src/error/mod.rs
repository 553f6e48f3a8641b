mod body;

use core::fmt;

pub use self::body::Reason;

/// Why input was refused, and where. It holds none of the input, so it is safe to log.
///
/// ```
/// use url_core::{ErrorKind, Uri};
///
/// let error = Uri::parse("/user/{id}").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::InvalidPath, 6));
/// assert_eq!(error.to_string(), format!("{} at byte 6", error.reason()));
///
/// let error = url_core::Path::new("/a b").normalize(&mut []).unwrap_err();
/// assert_eq!(error.needed(), Some("/a%20b".len()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    /// The offset, or for `BufferTooSmall` the size that will do.
    at: usize,
}

/// The cause of an [`Error`].
///
/// ```
/// # use url_core::{ErrorKind, Uri};
/// assert_eq!(Uri::parse("//example.com:65536").unwrap_err().kind(), ErrorKind::InvalidPort);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is over 256 MiB, or a request line is over its limit.
    TooLong,
    /// The result does not fit the buffer. [`Error::needed`] gives a size that will do.
    BufferTooSmall,
    /// A `%` is not followed by two hex digits.
    InvalidEscape,
    /// What comes before the first `:` is not a scheme.
    InvalidScheme,
    /// The host, or the credentials before it, hold a byte that they may not.
    InvalidHost,
    /// The text in brackets is not an IP address.
    InvalidIpLiteral,
    /// A host is required, and there is none.
    EmptyHost,
    /// The port is not a number from 0 to 65535.
    InvalidPort,
    /// `CONNECT` requires a port, and there is none.
    MissingPort,
    /// The path holds a character that must be escaped.
    InvalidPath,
    /// The query holds a character that must be escaped.
    InvalidQuery,
    /// The fragment holds a character that must be escaped.
    InvalidFragment,
    /// An IRI holds a character that sets the direction of text.
    BidiControl,
    /// A request target or a `Host` value holds a username or a password.
    Credentials,
    /// The method is empty or is not a token.
    InvalidMethod,
    /// A request holds a control byte.
    Control,
    /// A carriage return is not followed by a line feed.
    BareCarriageReturn,
    /// A request holds a space other than the two that separate its parts.
    ExtraSpace,
    /// A request target holds a `#`.
    FragmentInTarget,
    /// A request target is in none of the forms that its method takes.
    InvalidTarget,
    /// The version is missing or is not of the form `HTTP/1.1`.
    InvalidVersion,
    /// The version is well formed but is not HTTP/1.
    UnsupportedVersion,
    /// The client opened an HTTP/2 connection.
    Http2Preface,
    /// A path that must be from the root does not start with `/`.
    RelativePath,
    /// A path holds `%00`, at which some servers end it.
    Nul,
    /// A path holds a raw backslash, which some servers take for a slash.
    Backslash,
    /// A `..` climbs above the root.
    AboveRoot,
    /// A `..` climbs over an empty segment, which only some servers count.
    AmbiguousParent,
    /// Dots would be a segment to a server that splits at `%2F`, `%5C`, `;` or `%3B`.
    HiddenDotSegment,
    /// A guarded path holds `%2F`.
    EncodedSlash,
    /// A guarded path holds `%5C`.
    EncodedBackslash,
    /// A guarded path holds `;` or `%3B`.
    Semicolon,
    /// A guarded path decodes to a control character.
    EncodedControl,
    /// A guarded path decodes to another escape, as `%252e` and `%25u002e` do.
    DoubleEncoding,
    /// A guarded path does not decode to UTF-8.
    InvalidUtf8,
    /// A rewritten path would start with `//`, which reads as a host.
    LeadingSlashes,
    /// A route's pattern or a redirect's template is malformed, or repeats a name.
    InvalidPattern,
    /// A redirect's template names a capture that its pattern lacks.
    UnknownCapture,
    /// A redirect's pattern has a `:name` within a word, as in `/Category:Maps`, that its template
    /// does not use. The colon was probably meant as text.
    UnusedCapture,
    /// A redirect's template holds another server's variable, such as `$1` or `$host`.
    ForeignVariable,
    /// A capture would put a dot segment or a host in the path of a redirect.
    UnsafeCapture,
    /// A query has more pairs to sort than the index has room for.
    TooManyPairs,
    /// A host's pattern is not a name, `*.` and a name, or an address.
    InvalidHostPattern,
    /// A request has no `Host` header, or an origin is `null` where a host is needed.
    MissingHost,
    /// A request has more than one `Host` header.
    RepeatedHost,
    /// The `Host` header of an HTTP/2 or HTTP/3 request differs from its `:authority`.
    HostMismatch,
    /// A host is well formed, but is not a plain DNS name or an address in strict form.
    UnusableHost,
    /// An origin is not `null` or `scheme://host` with an optional port.
    InvalidOrigin,
    /// A base has no scheme.
    RelativeBase,
    /// A span's text is not a value of the type that was asked for.
    InvalidValue,
    /// A span that needs decoding is over the 256 bytes that [`Span::parse`](crate::Span::parse) takes.
    ValueTooLong,
    /// A setting holds a space.
    UnescapedSpace,
    /// A setting's scheme is not followed by `//`, as in `sip:kim@example.com` or `http:/a`.
    MissingSlashes,
    /// A setting holds `://` where a host belongs, as in `jdbc:mysql://db` or `http://http://a`.
    MisplacedSlashes,
    /// A setting holds an IPv6 address with no brackets.
    MissingBrackets,
    /// A `/` is either in a password or starts a path that holds `@`.
    SlashInPassword,
    /// A `?` is either in a password or starts a query that holds `@`.
    QuestionMarkInPassword,
    /// A `#` is either in a password or starts a fragment that holds `@`.
    HashInPassword,
    /// An `@` is either in a password or ends the credentials of the first of several hosts.
    AtSignInPassword,
    /// A redirect leads to another scheme, which is not the secure form of this one.
    SchemeChange,
}

crate::error_debug!(Error);
crate::error_body!(usize; |error, f| f.write_str(error.kind.as_str()));

impl Error {
    /// The same error, for input that was found `start` bytes into a longer one.
    #[inline]
    pub(crate) const fn within(self, start: usize) -> Self {
        Self { at: self.at + start, ..self }
    }

    /// The HTTP status with which a server answers this error: 400, 414 or 505.
    ///
    /// ```
    /// let error = url_core::RequestLine::parse(b"GET / HTTP/3.0\r\n").unwrap_err();
    /// assert_eq!(error.status(), 505);
    /// ```
    pub const fn status(&self) -> u16 {
        match self.kind {
            ErrorKind::TooLong | ErrorKind::BufferTooSmall => 414,
            ErrorKind::UnsupportedVersion | ErrorKind::Http2Preface => 505,
            _ => 400,
        }
    }
}

impl ErrorKind {
    /// The message that `Display` shows, for use in `const` or without `core::fmt`.
    ///
    /// ```
    /// let error = url_core::Uri::parse("http://h:65536").unwrap_err();
    /// assert!(error.kind().as_str().contains("port"));
    /// ```
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::TooLong => "input is over the length limit",
            Self::BufferTooSmall => "buffer is too small",
            Self::InvalidEscape => "`%` is not followed by two hex digits",
            Self::InvalidScheme => "text before `:` is not a scheme",
            Self::InvalidHost => "character is not allowed in a host or its credentials",
            Self::InvalidIpLiteral => "invalid IP address in brackets",
            Self::EmptyHost => "host is missing",
            Self::InvalidPort => "port is not a number from 0 to 65535",
            Self::MissingPort => "port is missing",
            Self::InvalidPath => "character must be escaped in a path",
            Self::InvalidQuery => "character must be escaped in a query",
            Self::InvalidFragment => "character must be escaped in a fragment",
            Self::BidiControl => "character that sets the direction of text must be escaped",
            Self::Credentials => "credentials are not allowed here",
            Self::InvalidMethod => "invalid method",
            Self::Control => "control character",
            Self::BareCarriageReturn => "carriage return without a line feed",
            Self::ExtraSpace => "extra space",
            Self::FragmentInTarget => "a request target cannot hold `#`",
            Self::InvalidTarget => "target is in no form that the method takes",
            Self::InvalidVersion => "missing or malformed HTTP version",
            Self::UnsupportedVersion => "HTTP version is not 1.x",
            Self::Http2Preface => "HTTP/2 connection preface",
            Self::RelativePath => "path does not start with `/`",
            Self::Nul => "NUL in a path",
            Self::Backslash => "backslash in a path",
            Self::AboveRoot => "`..` climbs above the root",
            Self::AmbiguousParent => "`..` climbs over an empty segment",
            Self::HiddenDotSegment => "dot segment hidden by `%2F`, `%5C` or `;`",
            Self::EncodedSlash => "escaped slash in a path",
            Self::EncodedBackslash => "escaped backslash in a path",
            Self::Semicolon => "semicolon in a path",
            Self::EncodedControl => "escaped control character in a path",
            Self::DoubleEncoding => "path is escaped twice",
            Self::InvalidUtf8 => "path does not decode to UTF-8",
            Self::LeadingSlashes => "path would start with `//`, which reads as a host",
            Self::InvalidPattern => "malformed pattern or template",
            Self::UnusedCapture => "template does not use this capture; write a colon as `%3A`",
            Self::UnknownCapture => "template names a capture that the pattern lacks",
            Self::ForeignVariable => {
                "`$` is no variable: write a capture as `:name`, or `$` as %24"
            }
            Self::UnsafeCapture => "captured text cannot be a path segment",
            Self::TooManyPairs => "query has too many pairs",
            Self::InvalidHostPattern => {
                "expected an ASCII name, `*.` and a name, or an IP address, with no scheme or port"
            }
            Self::MissingHost => "Host is missing",
            Self::RepeatedHost => "more than one Host header",
            Self::HostMismatch => "Host differs from :authority",
            Self::UnusableHost => "host is neither a plain DNS name nor an IP address",
            Self::InvalidOrigin => "expected `scheme://host` and an optional port",
            Self::RelativeBase => "base has no scheme",
            Self::InvalidValue => "text is not a value of the expected type",
            Self::ValueTooLong => "escaped value is over 256 bytes",
            Self::UnescapedSpace => "space must be removed, or written as `%20`",
            Self::MissingSlashes => "scheme is not followed by `//`",
            Self::MisplacedSlashes => "`://` may only follow one scheme, at the start",
            Self::MissingBrackets => "IPv6 address must be in brackets",
            Self::SlashInPassword => "write `/` in a password as `%2F`, or `@` in a path as `%40`",
            Self::QuestionMarkInPassword => {
                "write `?` in a password as `%3F`, or `@` in a query as `%40`"
            }
            Self::HashInPassword => "write `#` in a password as `%23`, or `@` after it as `%40`",
            Self::AtSignInPassword => "write `@` in a password as `%40`, and credentials only once",
            Self::SchemeChange => "redirect leads to another scheme",
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
