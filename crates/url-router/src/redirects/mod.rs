//! Redirects by path and query.
//!
//! A router finds the rules for a path. Those are grouped by the parameters that they ask for, and
//! within a group a hash of the request's values finds the rule. So `/index.php?id=1` to
//! `/index.php?id=50000` cost one look-up, as that many paths do.

mod builder;
mod condition;
mod loops;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use url_core::parts::routing::DetachedRedirect;
use url_core::{GuardedPath, Query, Redirect};

pub use self::builder::RedirectTableBuilder;
use self::condition::Group;
use crate::Router;
use crate::index::{Id, Index};

/// A table of [`Redirect`]s, for a site that has moved. It holds no loop that loading could find.
///
/// The most specific rule that fits a request wins. Paths are compared first, as in a [`Router`].
/// Of rules with the same path, the one that asks for more fixed values goes first, and then the one
/// that asks for more parameters.
///
/// ```
/// use url_core::{Redirect, Target};
/// use url_router::RedirectTable;
///
/// let mut builder = RedirectTable::builder();
/// builder.insert(Redirect::parse("/index.php?id=:id", "/posts/:id")?)?;
/// builder.insert(Redirect::parse("/index.php?id=1", "/about")?)?;
/// let table = builder.build()?;
///
/// let target = Target::parse_path(b"/index.php?id=1&lang=sv")?;
/// let (path, buf) = (target.path().guard(&mut [])?, &mut [0; 64]);
/// assert_eq!(table.apply(path, target.query(), buf)?, Some("/about?lang=sv"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct RedirectTable {
    paths: Router<PathRules>,
    /// By group and fixed values.
    rules: Index<Rule>,
}

/// The rules of one path, the most specific first.
#[derive(Clone, Default)]
struct PathRules {
    groups: Vec<Group>,
    /// The one that asks for no parameter.
    unconditional: Option<Id>,
}

#[derive(Clone)]
struct Rule {
    pattern: Box<str>,
    template: Box<[u8]>,
    checked: DetachedRedirect,
    group: Id,
}

impl Rule {
    #[inline]
    fn redirect(&self) -> Redirect<'_> {
        self.checked.attach(self.pattern.as_bytes(), &self.template)
    }
}

impl RedirectTable {
    /// A builder with no rules.
    pub fn builder() -> RedirectTableBuilder {
        RedirectTableBuilder::default()
    }

    /// The location that the most specific rule gives, or `None` if no rule fits.
    ///
    /// # Errors
    ///
    /// Those of [`Redirect::apply`].
    pub fn apply<'b>(
        &self,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, url_core::Error> {
        self.find(path, query)
            .map_or(Ok(None), |rule| rule.checked.apply(rule.redirect(), path, query, buf))
    }

    fn find(&self, path: GuardedPath<'_>, query: Option<Query<'_>>) -> Option<&Rule> {
        let query = query.unwrap_or(Query::new(""));
        self.paths.matching(path).find_map(|PathRules { groups, unconditional }| {
            let conditional = groups.iter().find_map(|group| group.find(&self.rules, query));
            conditional.or_else(|| unconditional.map(|id| &self.rules[id]))
        })
    }
}

impl fmt::Debug for RedirectTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rules.iter().map(Rule::redirect)).finish()
    }
}
