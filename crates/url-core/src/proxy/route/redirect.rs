use core::fmt;

use super::location::MatchedRequest;
use super::pattern::{MAX_LEN, TOO_LONG};
use super::routing::redirect_parameters;
use super::template::{LocationTemplate, check_colons, check_query, find};
use super::{Captures, Route};
use crate::display::Escaped;
use crate::scan::bytes::{self, between};
use crate::{Error, GuardedPath, Query};

/// A [`Redirect`] whose pattern and template are checked at compile time.
///
/// ```
/// const MOVED: url_core::Redirect = url_core::redirect!("/old/*" => "https://new.example/*");
/// ```
///
/// ```compile_fail,E0080
/// let rule = url_core::redirect!("/wiki/:title" => "/page/:name");
/// ```
#[macro_export]
macro_rules! redirect {
    ($pattern:expr => $template:expr) => {
        $crate::checked!($crate::Redirect::parse($pattern, $template))
    };
}

/// A rule that turns an old link into the `Location` of its new place.
///
/// The **pattern** is a [`Route`], and after a `?`, parameters that the request must have:
/// `name=:capture` for any value but the empty one, or `name=value`. Of several pairs by one name,
/// the first counts. A capture that follows a letter or a digit must be used by the template, so that
/// `/wiki/Category:Maps` is not taken for one: write that colon as `%3A`.
///
/// The **template** is a path from the root, with an optional `scheme://host`, query and fragment.
/// `:name` can stand anywhere in the path, a parameter's value or the fragment. So can `*`, but in
/// the path it must be last. Parameters that neither side names are carried over, unless the
/// template ends in `?`. Other servers' variables, such as `$1` and `$host`, are refused.
///
/// A capture is escaped for the place where it lands, so it cannot add a host, a segment, a
/// parameter or a line break. In a value whose template holds a `/` it is escaped twice, so that the
/// value decodes to a link with the capture intact.
///
/// ```
/// use url_core::{Target, redirect};
///
/// let rule = redirect!("/w/index.php?title=:title" => "/wiki/:title");
/// let target = Target::parse("GET", b"/w/index.php?title=AC/DC+live&oldid=7")?;
/// let (path, buf) = (target.path().guard(&mut [])?, &mut [0; 64]);
/// assert_eq!(rule.apply(path, target.query(), buf)?, Some("/wiki/AC%2FDC%20live?oldid=7"));
/// # Ok::<(), url_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Redirect<'p> {
    pub(super) route: Route<'p>,
    /// The route and its parameters.
    pub(super) pattern: &'p [u8],
    pub(super) template: LocationTemplate<'p>,
}

impl<'p> Redirect<'p> {
    /// Checks a rule, each side of up to 1,024 bytes. For one in the source, use [`redirect!`].
    ///
    /// # Errors
    ///
    /// An error's offset is in the pattern, or if that is sound, in the template.
    ///
    /// ```
    /// let error = url_core::Redirect::parse("/a/:id", "/b/:key").unwrap_err();
    /// assert_eq!((error.kind(), error.offset()), (url_core::ErrorKind::UnknownCapture, 3));
    /// ```
    pub const fn parse(pattern: &'p str, template: &'p str) -> Result<Self, Error> {
        let pattern = pattern.as_bytes();
        if pattern.len() > MAX_LEN || template.len() > MAX_LEN {
            return Err(TOO_LONG);
        }
        let path_end = find(pattern, 0, b"?");
        let route = Route::parse_bytes(between(pattern, 0, path_end));
        let template = LocationTemplate::parse(template.as_bytes(), pattern);
        match (route, check_query(pattern, path_end), template) {
            (Ok(route), Ok(()), Ok(template)) => match check_colons(route.pattern, template.text) {
                Ok(()) => Ok(Self { route, pattern, template }),
                Err(error) => Err(error),
            },
            (Err(error), ..) | (_, Err(error), _) | (.., Err(error)) => Err(error),
        }
    }

    /// The location, which is visible ASCII, or `None` if the rule does not match.
    ///
    /// # Errors
    ///
    /// No escaping keeps `..` from being a dot segment, so a capture that would make one in a path,
    /// plain or hidden, is [`UnsafeCapture`](crate::ErrorKind::UnsafeCapture).
    ///
    /// ```
    /// # use url_core::{ErrorKind, Path, Query, redirect};
    /// let (rule, path) = (redirect!("/?to=:to" => "/wiki/:to"), Path::new("/").guard(&mut [])?);
    /// assert_eq!(rule.apply(path, None, &mut [0; 32])?, None);
    /// let error = rule.apply(path, Some(Query::new("to=..")), &mut [0; 32]).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::UnsafeCapture);
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn apply<'b>(
        &self,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, Error> {
        let Some(captures) = self.route.matches(path) else { return Ok(None) };
        self.apply_to(captures, query, buf)
    }

    /// The same for a path that has matched.
    pub(super) fn apply_to<'b>(
        &self,
        captures: Captures<'_, '_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, Error> {
        let wanted = redirect_parameters(*self);
        let found = MatchedRequest { captures, wanted, query: query.unwrap_or(Query(&[])) };
        if !found.has_parameters() {
            return Ok(None);
        }
        found.location(self.template, buf).map(bytes::ascii)
    }
}

impl fmt::Debug for Redirect<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} => {:?}", Escaped(self.pattern), Escaped(self.template.text))
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Redirect<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} => {}", Escaped(self.pattern), Escaped(self.template.text));
    }
}
