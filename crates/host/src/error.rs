use core::fmt;

/// Why a host was refused, and where. It holds none of the input, so it is safe to log.
///
/// ```
/// use host::{ErrorKind, Host};
///
/// let error = Host::parse("192.0.256.1", &mut []).unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::Ipv4OutOfRangePart, 6));
/// assert_eq!(error.to_string(), "IPv4 part is over 255 (IPv4-out-of-range-part) at byte 6");
/// assert_eq!(error.reason().to_string(), "IPv4 part is over 255 (IPv4-out-of-range-part)");
/// assert_eq!(Host::parse("Example.com", &mut []).unwrap_err().needed(), Some(11));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    rule: Option<DomainFault>,
    /// The offset, or for `BufferTooSmall` the size that will do.
    at: usize,
}

/// The cause of an [`Error`], or one of the URL Standard's validation errors that is not fatal.
///
/// ```
/// # use host::{ErrorKind, Host};
/// let error = Host::parse("example.1", &mut [0; 32]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Ipv4NonNumericPart);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The domain is empty, holds a forbidden character or breaks a rule of UTS 46.
    /// As a mere validation error: it is not a strict DNS name, as with `_dmarc.example`.
    DomainToAscii,
    /// The domain holds a `%XX`. It is not fatal.
    DomainPercentEncoded,
    /// An opaque host holds a forbidden character.
    HostInvalidCodePoint,
    /// An opaque host holds a stray `%`, or a character that should be escaped. It is not fatal.
    InvalidUrlUnit,
    /// An IPv4 address ends with a dot. It is not fatal.
    Ipv4EmptyPart,
    /// An IPv4 address has fewer than four parts. It is not fatal.
    Ipv4TooFewParts,
    /// The host ends in a number and has more than four parts.
    Ipv4TooManyParts,
    /// The host ends in a number, but one of its parts is not a valid number.
    Ipv4NonNumericPart,
    /// A part of an IPv4 address is in hex or octal. It is not fatal.
    Ipv4NonDecimalPart,
    /// A part of an IPv4 address is over 255. Only the last may be, to fill the missing parts.
    Ipv4OutOfRangePart,
    /// An IPv4 address is written with characters that only map to ASCII. It is not fatal.
    Ipv4NonAsciiInput,
    /// The host starts with `[` and does not end with `]`.
    Ipv6Unclosed,
    /// An IPv6 address starts with a single `:`.
    Ipv6InvalidCompression,
    /// An IPv6 address has more than eight pieces.
    Ipv6TooManyPieces,
    /// An IPv6 address has more than one `::`.
    Ipv6MultipleCompression,
    /// An IPv6 address holds a misplaced character, such as the `%` of a zone, or ends early.
    Ipv6InvalidCodePoint,
    /// An IPv6 address has fewer than eight pieces and no `::`.
    Ipv6TooFewPieces,
    /// A piece of an IPv6 address has a leading zero. It is not fatal.
    Ipv6PieceLeadingZero,
    /// The IPv4 tail of an IPv6 address follows more than six pieces.
    Ipv4InIpv6TooManyPieces,
    /// The IPv4 tail of an IPv6 address is not in strict dotted decimal.
    Ipv4InIpv6InvalidCodePoint,
    /// The IPv4 tail of an IPv6 address has a part over 255.
    Ipv4InIpv6OutOfRangePart,
    /// The IPv4 tail of an IPv6 address has fewer than four parts.
    Ipv4InIpv6TooFewParts,
    /// The domain is not ASCII, and the `idna` feature is off.
    IdnaRequired,
    /// An international name is over [`MAX_LABEL`](crate::MAX_LABEL) or
    /// [`MAX_DOMAIN`](crate::MAX_DOMAIN).
    TooLong,
    /// The text given to [`punycode::decode`](crate::punycode::decode) is not Punycode.
    InvalidPunycode,
    /// The text given to [`Domain::new`](crate::Domain::new) is a number or is not ASCII.
    NotAsciiDomain,
    /// A label is empty or over 63 bytes, or the domain is over 253.
    DnsLength,
    /// A label holds something other than letters, digits and inner hyphens.
    NotLetterDigitHyphen,
    /// The result does not fit the buffer. [`Error::needed`] gives a size that will do.
    BufferTooSmall,
}

/// The rule that a domain breaks. The standard has one name for all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs)]
pub enum DomainFault {
    Empty,
    Character,
    Punycode,
    LeadingMark,
    Joiner,
    Bidi,
    Hyphen,
    LetterDigitHyphen,
    DnsLength,
}

url_core::error_debug!(Error, rule);
url_core::error_body!(usize, rule: None; |error, f| {
    match error.rule {
        Some(rule) => write!(f, "{rule}")?,
        None => write!(f, "{}", error.kind)?,
    }
    error.kind.name().map_or(Ok(()), |name| write!(f, " ({name})"))
});

impl Error {
    #[inline]
    pub(crate) const fn breaks(rule: DomainFault, offset: usize) -> Self {
        Self { kind: ErrorKind::DomainToAscii, rule: Some(rule), at: offset }
    }

    /// The same error at another offset.
    #[cfg(feature = "idna")]
    #[inline]
    pub(crate) const fn at(self, offset: usize) -> Self {
        Self { at: offset, ..self }
    }
}

/// Which rule a domain breaks, if that is the cause of `error`.
pub const fn domain_fault(error: &Error) -> Option<DomainFault> {
    error.rule
}

impl ErrorKind {
    /// The URL Standard's name for this validation error, if it is one.
    ///
    /// ```
    /// assert_eq!(host::ErrorKind::Ipv6Unclosed.name(), Some("IPv6-unclosed"));
    /// assert_eq!(host::ErrorKind::BufferTooSmall.name(), None);
    /// ```
    pub const fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::DomainToAscii => "domain-to-ASCII",
            Self::DomainPercentEncoded => "domain-percent-encoded",
            Self::HostInvalidCodePoint => "host-invalid-code-point",
            Self::InvalidUrlUnit => "invalid-URL-unit",
            Self::Ipv4EmptyPart => "IPv4-empty-part",
            Self::Ipv4TooFewParts => "IPv4-too-few-parts",
            Self::Ipv4TooManyParts => "IPv4-too-many-parts",
            Self::Ipv4NonNumericPart => "IPv4-non-numeric-part",
            Self::Ipv4NonDecimalPart => "IPv4-non-decimal-part",
            Self::Ipv4OutOfRangePart => "IPv4-out-of-range-part",
            Self::Ipv4NonAsciiInput => "IPv4-non-ASCII-input",
            Self::Ipv6Unclosed => "IPv6-unclosed",
            Self::Ipv6InvalidCompression => "IPv6-invalid-compression",
            Self::Ipv6TooManyPieces => "IPv6-too-many-pieces",
            Self::Ipv6MultipleCompression => "IPv6-multiple-compression",
            Self::Ipv6InvalidCodePoint => "IPv6-invalid-code-point",
            Self::Ipv6TooFewPieces => "IPv6-too-few-pieces",
            Self::Ipv6PieceLeadingZero => "IPv6-piece-leading-zero",
            Self::Ipv4InIpv6TooManyPieces => "IPv4-in-IPv6-too-many-pieces",
            Self::Ipv4InIpv6InvalidCodePoint => "IPv4-in-IPv6-invalid-code-point",
            Self::Ipv4InIpv6OutOfRangePart => "IPv4-in-IPv6-out-of-range-part",
            Self::Ipv4InIpv6TooFewParts => "IPv4-in-IPv6-too-few-parts",
            _ => return None,
        })
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DomainToAscii => "invalid domain",
            Self::DomainPercentEncoded => "domain holds an escape",
            Self::HostInvalidCodePoint => "character is not allowed in a host",
            Self::InvalidUrlUnit => "character should be escaped",
            Self::Ipv4EmptyPart => "IPv4 address ends with a dot",
            Self::Ipv4TooFewParts => "IPv4 address has fewer than four parts",
            Self::Ipv4TooManyParts => "IPv4 address has more than four parts",
            Self::Ipv4NonNumericPart => "host ends in a number, but a part is not one",
            Self::Ipv4NonDecimalPart => "IPv4 part is in hex or octal",
            Self::Ipv4OutOfRangePart => "IPv4 part is over 255",
            Self::Ipv4NonAsciiInput => "IPv4 address is not written in ASCII",
            Self::Ipv6Unclosed => "IPv6 address does not end with `]`",
            Self::Ipv6InvalidCompression => "IPv6 address starts with a single `:`",
            Self::Ipv6TooManyPieces => "IPv6 address has more than eight pieces",
            Self::Ipv6MultipleCompression => "IPv6 address has more than one `::`",
            Self::Ipv6InvalidCodePoint => "unexpected character in an IPv6 address",
            Self::Ipv6TooFewPieces => "IPv6 address has fewer than eight pieces",
            Self::Ipv6PieceLeadingZero => "IPv6 piece has a leading zero",
            Self::Ipv4InIpv6TooManyPieces => "IPv4 tail follows more than six IPv6 pieces",
            Self::Ipv4InIpv6InvalidCodePoint => "IPv4 tail is not in strict dotted decimal",
            Self::Ipv4InIpv6OutOfRangePart => "IPv4 tail has a part over 255",
            Self::Ipv4InIpv6TooFewParts => "IPv4 tail has fewer than four parts",
            Self::IdnaRequired => "a non-ASCII domain needs the `idna` feature",
            Self::TooLong => "international name is over the length limit",
            Self::InvalidPunycode => "invalid Punycode",
            Self::NotAsciiDomain => "not a domain in its ASCII form",
            Self::DnsLength => "label is empty, or label or domain is too long for DNS",
            Self::NotLetterDigitHyphen => "label is not letters, digits and inner hyphens",
            Self::BufferTooSmall => "buffer is too small",
        })
    }
}

impl fmt::Display for DomainFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "domain is empty",
            Self::Character => "character is not allowed in a domain",
            Self::Punycode => "`xn--` label is not the Punycode of a valid label",
            Self::LeadingMark => "label starts with a combining mark",
            Self::Joiner => "label has a zero-width joiner or non-joiner out of place",
            Self::Bidi => "label breaks the rule for domains with right-to-left text",
            Self::Hyphen => "label has a hyphen first, last, or third and fourth",
            Self::LetterDigitHyphen => return ErrorKind::NotLetterDigitHyphen.fmt(f),
            Self::DnsLength => return ErrorKind::DnsLength.fmt(f),
        })
    }
}
