use core::fmt;

/// Why a template or its values were refused, and where in the template.
///
/// ```
/// use url_template::{ErrorKind, template};
///
/// let error = template!("/users/{id}").expand(&[], &mut [0; 16]).unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::MissingValue, 8));
/// assert_eq!(error.reason().to_string(), "variable has no value");
/// assert_eq!(template!("/users").expand(&[], &mut []).unwrap_err().needed(), Some(6));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    /// The offset, or for `BufferTooSmall` the size of the result.
    at: usize,
}

/// The cause of an [`Error`]. Where a value is at fault, the offset is that of its variable's name.
///
/// ```
/// use url_template::{ErrorKind, Template};
///
/// assert_eq!(Template::parse("/{user-id}").unwrap_err().kind(), ErrorKind::InvalidName);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The result does not fit the buffer. [`Error::needed`] gives its size.
    BufferTooSmall,
    /// The template has more than 1,024 variables.
    TooManyVariables,
    /// Outside the braces there is a character that must be escaped, such as a space or a `}`.
    InvalidLiteral,
    /// A `%` is not followed by two hex digits.
    InvalidEscape,
    /// A `{` has no `}`.
    UnclosedExpression,
    /// An expression starts with one of `= , ! @ |`, which RFC 6570 keeps for later use.
    ReservedOperator,
    /// A name is empty, or holds something other than letters, digits, `_`, escapes and inner dots.
    InvalidName,
    /// A name is followed by something other than `*`, or `:` and a length from 1 to 9999.
    InvalidModifier,
    /// A variable with a length, as in `{x:3}`, has a list or a map for its value.
    PrefixOfComposite,
    /// A list or a map holds another.
    NestedValue,
    /// A variable that is neither a parameter nor a fragment has no value.
    MissingValue,
    /// A value before the query is empty.
    EmptyValue,
    /// A value would put a `.` or `..` segment in the path.
    DotSegment,
    /// A `{?a}` has no value, so the `&` or `{&b}` after it would be part of the path.
    UnopenedQuery,
}

url_core::error_debug!(Error);
url_core::error_body!(usize; |error, f| write!(f, "{}", error.kind));

impl ErrorKind {
    /// The message that `Display` shows, for use in `const` or without `core::fmt`.
    ///
    /// ```
    /// assert_eq!(url_template::ErrorKind::MissingValue.as_str(), "variable has no value");
    /// ```
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::BufferTooSmall => "buffer is too small",
            Self::TooManyVariables => "template has more than 1,024 variables",
            Self::InvalidLiteral => "character must be escaped in a template",
            Self::InvalidEscape => "`%` is not followed by two hex digits",
            Self::UnclosedExpression => "`{` has no `}`",
            Self::ReservedOperator => "operator is not one of `+ # . / ; ? &`",
            Self::InvalidName => "name is not made of letters, digits, `_`, escapes and inner dots",
            Self::InvalidModifier => "modifier is neither `*` nor `:` and a length from 1 to 9999",
            Self::PrefixOfComposite => "a list or a map cannot be cut to a length",
            Self::NestedValue => "a list or a map cannot hold another",
            Self::MissingValue => "variable has no value",
            Self::EmptyValue => "value is empty, and would leave a hole in the URL",
            Self::DotSegment => "value would put a `.` or `..` segment in the path",
            Self::UnopenedQuery => "`&` would be in the path, as the `{?…}` before it has no value",
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
