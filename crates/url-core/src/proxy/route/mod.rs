mod detached;
mod location;
mod pattern;
mod redirect;
pub mod routing;
mod template;
mod walk;

use core::fmt;

pub use self::redirect::Redirect;
use self::walk::{FixedStart, SplitSegment, Walk, splitter};
use crate::display::{Escaped, redact_value};
use crate::scan::bytes;
use crate::spans::{Place, span_traits};
use crate::{Error, GuardedPath, Span};

/// A [`Route`] whose pattern is checked at compile time.
///
/// ```
/// const PAGE: url_core::Route = url_core::route!("/wiki/:title");
/// ```
///
/// ```compile_fail,E0080
/// let route = url_core::route!("/files/*/raw");
/// ```
#[macro_export]
macro_rules! route {
    ($pattern:expr) => {
        $crate::checked!($crate::Route::parse($pattern))
    };
}

/// The value of a constant `Result`, whose error fails the build.
#[macro_export]
#[doc(hidden)]
macro_rules! checked {
    ($result:expr) => {
        const {
            match $result {
                ::core::result::Result::Ok(value) => value,
                ::core::result::Result::Err(error) => ::core::panic!("{}", error.kind().as_str()),
            }
        }
    };
}

/// A pattern for paths, in the style of a URL Pattern's pathname.
///
/// | Segment | Matches |
/// |---|---|
/// | `wiki`, `Malmö`, `a%3Ab` | A segment that decodes to the same bytes |
/// | `:title` | Any one segment that is not empty |
/// | `:id.png`, `v:major.:minor` | Text and captures. Each capture is the shortest that is not empty |
/// | `*`, last only | All that follows its slash, even nothing |
///
/// A name is letters, digits and `_`. A capture that would be `.` or `..` does not match.
///
/// Letter case and a trailing slash matter. The rest of the URL Pattern syntax is refused, so a
/// literal `: * ? + ( ) { } \` is written as an escape.
///
/// ```
/// use url_core::{Path, Route, route};
///
/// const ROUTES: [Route; 2] = [route!("/static/*"), route!("/rooms/:room/lamp")];
///
/// let buf = &mut [0; 64];
/// let path = Path::new("/rooms/hall%201/l%61mp").guard(buf)?;
/// let captures = ROUTES.iter().find_map(|route| route.matches(path)).unwrap();
/// assert_eq!(captures.get("room").unwrap(), "hall 1");
/// # Ok::<(), url_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Route<'p> {
    pattern: &'p [u8],
    start: FixedStart,
    ignores_parameters: bool,
    split_segment: Option<SplitSegment>,
}

impl<'p> Route<'p> {
    /// Checks a pattern. For one in the source, use [`route!`].
    ///
    /// # Errors
    ///
    /// [`InvalidPattern`](crate::ErrorKind::InvalidPattern) for one that is malformed, repeats a name
    /// or could never match, and [`TooLong`](crate::ErrorKind::TooLong) over 1,024 bytes.
    ///
    /// ```
    /// assert_eq!(url_core::Route::parse("/users/:id/:id").unwrap_err().offset(), 11);
    /// ```
    pub const fn parse(pattern: &'p str) -> Result<Self, Error> {
        Self::parse_bytes(pattern.as_bytes())
    }

    const fn parse_bytes(pattern: &'p [u8]) -> Result<Self, Error> {
        match pattern::check_path(pattern) {
            Ok(()) => Ok(Self {
                pattern,
                start: FixedStart::of(pattern),
                ignores_parameters: false,
                split_segment: splitter(pattern),
            }),
            Err(error) => Err(error),
        }
    }

    /// The same route, which reads each segment only up to its first `;`, as servlets do. The path
    /// must have been guarded with [`Allow::SEMICOLON`](crate::Allow::SEMICOLON). `%3B` is still
    /// data, and `*` keeps the parameters of what it matches.
    ///
    /// ```
    /// use url_core::{Allow, Path, Route, route};
    ///
    /// const CART: Route = route!("/cart").ignoring_parameters();
    /// let path = Path::new("/cart;jsessionid=0A1B").guard_allowing(Allow::SEMICOLON, &mut [])?;
    /// assert!(CART.matches(path).is_some());
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[must_use]
    pub const fn ignoring_parameters(self) -> Self {
        Self { start: FixedStart::of(b"/"), ignores_parameters: true, ..self }
    }

    /// The names of its captures, in order.
    ///
    /// ```
    /// assert!(url_core::route!("/compare/:base...:head/*").names().eq(["base", "head"]));
    /// ```
    pub fn names(&self) -> impl Iterator<Item = &'p str> + use<'p> {
        routing::pieces(*self).filter_map(|piece| match piece {
            routing::RoutePiece::Capture(name) => Some(name),
            _ => None,
        })
    }

    /// The pattern as written.
    ///
    /// ```
    /// assert_eq!(url_core::route!("/wiki/:title").as_bytes(), b"/wiki/:title");
    /// ```
    pub const fn as_bytes(&self) -> &'p [u8] {
        self.pattern
    }

    /// The captures, if the route matches the whole of `path`.
    ///
    /// ```
    /// let path = url_core::Path::new("/wiki/Dator").guard(&mut [])?;
    /// assert!(url_core::route!("/wiki/*").matches(path).is_some());
    /// assert!(url_core::route!("/wiki").matches(path).is_none());
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn matches<'a>(&self, path: GuardedPath<'a>) -> Option<Captures<'p, 'a>> {
        let path = path.as_bytes();
        if !self.start.starts(path) {
            return None;
        }
        let named = Walk::new(self, path);
        Some(Captures { named, rest: named.finish()? })
    }
}

span_traits!(Route, public);

impl PartialEq for Route<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.pattern, self.ignores_parameters) == (other.pattern, other.ignores_parameters)
    }
}

impl Eq for Route<'_> {}

/// What a [`Route`] matched, borrowed from the path.
///
/// ```
/// let path = url_core::Path::new("/users/a%20b").guard(&mut [])?;
/// let captures = url_core::route!("/users/:id").matches(path).unwrap();
/// assert_eq!(captures.get("id").unwrap(), "a b");
/// assert!(captures.get(":id").is_none() && captures.rest().is_none());
/// # Ok::<(), url_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Captures<'p, 'a> {
    /// At the first capture.
    named: Walk<'p, 'a>,
    /// Empty if the pattern has no `*`.
    rest: &'a [u8],
}

impl<'p, 'a> Captures<'p, 'a> {
    /// What `:name` matched, or `None` if the pattern has no such name.
    ///
    /// ```
    /// let path = url_core::Path::new("/wiki/Dator").guard(&mut [])?;
    /// let captures = url_core::route!("/wiki/:title").matches(path).unwrap();
    /// assert_eq!(captures.get("title").unwrap(), "Dator");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn get(&self, name: &str) -> Option<Span<'a>> {
        self.find(name.as_bytes())
    }

    /// Each name and what it matched, in order. For `*`, see [`Captures::rest`].
    ///
    /// ```
    /// let path = url_core::Path::new("/compare/v1.0...main").guard(&mut [])?;
    /// let captures = url_core::route!("/compare/:base...:head").matches(path).unwrap();
    /// let all = captures.iter().map(|(name, value)| format!("{name}={value}"));
    /// assert!(all.eq(["base=v1.0", "head=main"]));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (&'p str, Span<'a>)> + use<'p, 'a> {
        self.named.map(|(name, capture)| {
            (bytes::ascii(name).unwrap_or_default(), Span::new(capture, Place::Plain))
        })
    }

    /// What `*` matched, with the slash before it, or `None` if the pattern has no `*`.
    ///
    /// ```
    /// let path = url_core::Path::new("/static/css/site.css").guard(&mut [])?;
    /// let captures = url_core::route!("/static/*").matches(path).unwrap();
    /// assert_eq!(captures.rest().unwrap(), "/css/site.css");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn rest(&self) -> Option<GuardedPath<'a>> {
        (!self.rest.is_empty()).then_some(GuardedPath::new(self.rest))
    }

    #[inline]
    fn find(&self, name: &[u8]) -> Option<Span<'a>> {
        let mut named = self.named;
        let (_, segment) = named.find(|(each, _)| *each == name)?;
        Some(Span::new(segment, Place::Plain))
    }
}

impl fmt::Debug for Captures<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = self.named.map(|(name, segment)| (Escaped(name), redact_value(name, segment)));
        f.debug_map().entries(named).entries(self.rest().map(|rest| ("*", rest))).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Captures<'_, '_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        for (name, segment) in self.named {
            defmt::write!(f, "{}={};", Escaped(name), redact_value(name, segment));
        }
        if let Some(rest) = self.rest() {
            defmt::write!(f, "*={};", rest);
        }
    }
}
