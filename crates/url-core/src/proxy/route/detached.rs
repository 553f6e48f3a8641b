use super::routing::{RoutePiece, pieces};
use super::template::LocationTemplate;
use crate::scan::bytes::before;
use crate::{Error, GuardedPath, Query, Redirect, Route};

/// A checked [`Redirect`] without its text, so that a table can own both and need not check again.
#[derive(Clone, Copy, Debug)]
pub struct DetachedRedirect {
    rule: Redirect<'static>,
    route_len: usize,
    has_captures: bool,
}

impl DetachedRedirect {
    /// `rule` apart from its pattern and its template, and those two.
    pub fn new(rule: Redirect<'_>) -> (Self, &[u8], &[u8]) {
        let detached = Self {
            rule: with_text(rule, &[], 0, &[]),
            route_len: rule.route.pattern.len(),
            has_captures: pieces(rule.route)
                .any(|piece| matches!(piece, RoutePiece::Capture(_) | RoutePiece::Rest)),
        };
        (detached, rule.pattern, rule.template.text)
    }

    /// The rule again. The two texts must equal those that [`DetachedRedirect::new`] gave.
    #[inline]
    pub fn attach<'p>(&self, pattern: &'p [u8], template: &'p [u8]) -> Redirect<'p> {
        with_text(self.rule, pattern, self.route_len, template)
    }

    /// [`Redirect::apply`] of the attached `rule`, for a `path` that is known to match it.
    #[inline]
    pub fn apply<'b>(
        &self,
        rule: Redirect<'_>,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, Error> {
        if self.has_captures {
            return rule.apply(path, query, buf);
        }
        // Every route with no capture has the same captures, so the shortest path will do.
        let none = crate::route!("/").matches(GuardedPath::new(b"/"));
        none.map_or(Ok(None), |captures| rule.apply_to(captures, query, buf))
    }
}

#[inline]
fn with_text<'p>(
    rule: Redirect<'_>,
    pattern: &'p [u8],
    route_len: usize,
    text: &'p [u8],
) -> Redirect<'p> {
    let Route { start, ignores_parameters, split_segment, .. } = rule.route;
    let LocationTemplate { path, query, fragment, .. } = rule.template;
    Redirect {
        route: Route {
            pattern: before(pattern, route_len),
            start,
            ignores_parameters,
            split_segment,
        },
        pattern,
        template: LocationTemplate { text, path, query, fragment },
    }
}
