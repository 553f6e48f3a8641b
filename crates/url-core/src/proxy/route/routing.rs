//! The insides of routes, host patterns and redirects, for tables that hold many of them.

pub use super::detached::DetachedRedirect;
use super::pattern::{name_end, text_end};
pub use crate::proxy::host_pattern::HostRule;
use crate::scan::bytes::{self, after, before, between};
use crate::spans::Place;
use crate::{GuardedPath, HostPattern, Query, Redirect, Route, Span};

/// One step of a route's pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoutePiece<'p> {
    /// The start of a segment.
    Slash,
    /// Literal text as written, in which every `%` starts an escape.
    Text(&'p [u8]),
    /// The name of a `:name`.
    Capture(&'p str),
    /// The final `*`.
    Rest,
}

/// The pattern of `route`, in order.
pub fn pieces(route: Route<'_>) -> impl Iterator<Item = RoutePiece<'_>> {
    let mut rest = route.pattern;
    core::iter::from_fn(move || {
        let (piece, len) = match rest.first()? {
            b'/' => (RoutePiece::Slash, 1),
            b'*' => (RoutePiece::Rest, 1),
            b':' => {
                let end = name_end(rest, 1);
                (RoutePiece::Capture(bytes::ascii(between(rest, 1, end))?), end)
            }
            _ => {
                let end = text_end(rest, 1);
                (RoutePiece::Text(before(rest, end)), end)
            }
        };
        rest = after(rest, len);
        Some(piece)
    })
}

/// Whether `route` is from [`Route::ignoring_parameters`].
pub const fn ignores_parameters(route: Route<'_>) -> bool {
    route.ignores_parameters
}

/// What `pattern` asks of a host.
pub const fn host_rule(pattern: HostPattern<'_>) -> HostRule<'_> {
    pattern.rule
}

/// The path that `redirect` asks for.
pub const fn redirect_route(redirect: Redirect<'_>) -> Route<'_> {
    redirect.route
}

/// The parameters that `redirect` asks for, as written.
pub const fn redirect_parameters(redirect: Redirect<'_>) -> Query<'_> {
    Query(after(redirect.pattern, redirect.route.pattern.len() + 1))
}

/// A piece of a guarded path, as a capture.
#[inline]
pub const fn span(bytes: &[u8]) -> Span<'_> {
    Span::new(bytes, Place::Plain)
}

/// A piece of a guarded path that starts with a slash and ends where a segment does.
#[inline]
pub const fn guarded(bytes: &[u8]) -> GuardedPath<'_> {
    GuardedPath::new(bytes)
}
