use core::fmt;
use core::iter::FusedIterator;

use crate::display::{Redacted, redact};
use crate::scan::bytes::find_last;
use crate::scan::split::Split;
use crate::spans::{Place, Span, compare_with_text, span_traits};
use crate::write::escape;

/// A path as written.
///
/// It equals the plain text that it decodes to, except that `%2F` never equals a slash. So a path
/// with an escape is **unequal to its own text**: to compare spellings, use [`Path::as_bytes`].
/// The `path()` of a `url_whatwg` or `url_owned` URL is a `&str`, which compares as written.
///
/// ```
/// use url_core::Path;
///
/// assert_eq!(Path::new("/room%201/lamp"), "/room 1/lamp");
/// assert_ne!(Path::new("/room%201"), "/room%201");
/// assert_ne!(Path::new("/a%2Fb"), "/a/b");
/// ```
#[derive(Clone, Copy)]
pub struct Path<'a>(pub(crate) &'a [u8]);

impl<'a> Path<'a> {
    /// Views text that something else has already split off as a path.
    ///
    /// ```
    /// assert_eq!(url_core::Path::new(b"/a/b").segments().count(), 2);
    /// ```
    #[inline]
    pub fn new(path: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self(path.as_ref())
    }

    /// The bytes as written.
    ///
    /// ```
    /// assert_eq!(url_core::Path::new("/a%20b").as_bytes(), b"/a%20b");
    /// ```
    #[inline]
    pub const fn as_bytes(&self) -> &'a [u8] {
        self.0
    }

    /// The pieces between the slashes, after a leading one. Empty pieces count, so `/` has one
    /// segment and only the empty path has none.
    ///
    /// ```
    /// let path = url_core::Path::new("/repos/team%2Fapp//");
    /// assert!(path.segments().eq(["repos", "team/app", "", ""]));
    /// ```
    #[inline]
    pub fn segments(&self) -> Segments<'a> {
        Segments(Split::new(match self.0 {
            [] => None,
            [b'/', rest @ ..] | rest => Some(rest),
        }))
    }

    pub(crate) fn is(&self, mut text: &[u8]) -> bool {
        let mut rest = self.0;
        while let (Some((byte, after)), [expected, text_after @ ..]) = (escape::next(rest), text) {
            if byte != *expected || (byte == b'/' && rest.first() != Some(&b'/')) {
                return false;
            }
            (rest, text) = (after, text_after);
        }
        rest.is_empty() && text.is_empty()
    }

    /// With no root it may follow a username that was read as a scheme, as in `kim:pw@example.com`.
    fn for_logs(&self) -> Redacted<'_> {
        let last_at = find_last(self.0, b'@').filter(|_| !self.0.starts_with(b"/"));
        redact(self.0).hiding(0..last_at.unwrap_or(0))
    }
}

span_traits!(Path);
compare_with_text!(Path);

/// The segments of a path, from [`Path::segments`].
///
/// ```
/// assert!(url_core::Path::new("/").segments().eq([""]));
/// assert!(url_core::Path::new("").segments().next().is_none());
/// ```
#[derive(Clone)]
pub struct Segments<'a>(Split<'a, b'/'>);

impl<'a> Iterator for Segments<'a> {
    type Item = Span<'a>;

    #[inline]
    fn next(&mut self) -> Option<Span<'a>> {
        self.0.next().map(|piece| Span::new(piece.bytes, Place::Plain))
    }

    #[inline]
    fn last(mut self) -> Option<Span<'a>> {
        self.next_back()
    }
}

impl DoubleEndedIterator for Segments<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|bytes| Span::new(bytes, Place::Plain))
    }
}

impl FusedIterator for Segments<'_> {}

impl fmt::Debug for Segments<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
