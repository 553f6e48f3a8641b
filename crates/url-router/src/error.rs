use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use url_core::parts::redact;

/// Why a table refused an entry. It names the patterns at fault, and holds no part of a request.
///
/// ```
/// use url_router::{ErrorKind, Router};
///
/// let mut builder = Router::builder();
/// builder.insert("/users/{id}", 1)?;
/// let error = builder.insert("/users/{name}", 2).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Duplicate);
/// assert_eq!(error.to_string(), "`/users/{id}` and `/users/{name}` cannot be told apart");
/// # Ok::<(), url_router::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    offset: usize,
    patterns: Vec<String>,
}

/// The cause of an [`Error`].
///
/// ```
/// # use url_router::{ErrorKind, Router};
/// let error = Router::builder().insert("/users/{id", ()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnmatchedBrace);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Two entries match the same requests.
    Duplicate,
    /// Redirects lead back to a place that they left.
    Loop,
    /// Redirects go on for more than the 20 steps that a browser follows.
    TooManyRedirects,
    /// A pattern is over 1,024 bytes.
    TooLong,
    /// A pattern does not start with `/`.
    RelativePath,
    /// A pattern holds `?`, `#`, `\`, a control, or a `%` that starts no escape.
    InvalidCharacter,
    /// A pattern has a dot segment, or an empty segment before its last. By default a guard removes both.
    RemovedSegment,
    /// A segment starts with `:name` or `*`, which are captures in other routers.
    OtherSyntax,
    /// A `{` has no `}`, or a `}` has no `{`.
    UnmatchedBrace,
    /// A capture's name is empty, or holds more than letters, digits, `_`, `-` and `.`.
    InvalidName,
    /// Two captures of a pattern have the same name.
    RepeatedName,
    /// Two captures have no text between them.
    AdjacentCaptures,
    /// A pattern has more than one `{*rest}`.
    SecondRest,
    /// A redirect asks for one parameter twice, though only a request's first is read.
    RepeatedParameter,
    /// A `Route` ignores parameters, and its router does not.
    IgnoresParameters,
}

impl Error {
    /// A fault at `offset` in one pattern.
    pub(crate) fn new(kind: ErrorKind, pattern: &str, offset: usize) -> Self {
        // What is too long to be a pattern is also too long for a message.
        let shown = if kind == ErrorKind::TooLong { 64 } else { usize::MAX };
        Self { kind, offset, patterns: [pattern.chars().take(shown).collect()].into() }
    }

    /// A fault that lies between several patterns.
    pub(crate) fn among<'p>(kind: ErrorKind, patterns: impl IntoIterator<Item = &'p str>) -> Self {
        Self { kind, offset: 0, patterns: patterns.into_iter().map(String::from).collect() }
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The offset of the byte at fault in a malformed pattern, and otherwise 0.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The pattern that is malformed, the earlier and the later of two duplicates, or the rules of a
    /// loop in the order that a client meets them.
    pub fn patterns(&self) -> &[String] {
        &self.patterns
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Duplicate => "cannot be told apart",
            Self::Loop => "redirects form a loop",
            Self::TooManyRedirects => "redirects do not end within the 20 that a browser follows",
            Self::TooLong => "pattern is over 1,024 bytes",
            Self::RelativePath => "pattern does not start with `/`",
            Self::InvalidCharacter => "character must be escaped in a path",
            Self::RemovedSegment => "a pattern cannot have an empty or dot segment here",
            Self::OtherSyntax => "write a capture as `{name}` or `{*name}`, or escape `:` or `*`",
            Self::UnmatchedBrace => "brace has no partner; a literal one is `{{` or `}}`",
            Self::InvalidName => "a name is made of letters, digits, `_`, `-` and `.`",
            Self::RepeatedName => "two captures have this name",
            Self::AdjacentCaptures => "two captures need text between them",
            Self::SecondRest => "a pattern takes only one `{*name}`",
            Self::RepeatedParameter => "rule asks for a parameter twice",
            Self::IgnoresParameters => "route ignores parameters, and the router does not",
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |f: &mut fmt::Formatter<'_>, between| {
            self.patterns.iter().enumerate().try_for_each(|(index, pattern)| {
                let lead = if index == 0 { "" } else { between };
                write!(f, "{lead}`{}`", redact(pattern.as_bytes()))
            })
        };
        match self.kind {
            ErrorKind::Duplicate => list(f, " and ").and_then(|()| write!(f, " {}", self.kind)),
            ErrorKind::Loop
            | ErrorKind::TooManyRedirects
            | ErrorKind::RepeatedParameter
            | ErrorKind::IgnoresParameters => {
                write!(f, "{}: ", self.kind).and_then(|()| list(f, " -> "))
            }
            _ => list(f, "").and_then(|()| write!(f, ", byte {}: {}", self.offset, self.kind)),
        }
    }
}

/// As with `Display`, a secret in a rule's query is hidden.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Error").field(&self.kind).field(&format_args!("{self}")).finish()
    }
}

impl core::error::Error for Error {}
