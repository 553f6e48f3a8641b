use core::fmt;

use crate::group::Extent;
use crate::input::Subject;
use crate::{Component, MAX_GROUPS, UrlPattern};

/// What the groups of a pattern matched. Names borrow from the pattern, and text from the URL.
///
/// The text is as the URL holds it, still percent-encoded. A group with no name has its number
/// among such groups in its component, from `"0"`. A component that the pattern leaves out is one
/// such group.
///
/// ```
/// use url_pattern::{Component, Url, UrlPattern};
///
/// let pattern = UrlPattern::parse("https://*.example.com/:user/:tab?", None)?;
/// let url = Url::parse("https://eu.example.com/Åsa")?;
/// let found = pattern.exec(url.as_borrowed()).unwrap();
/// assert_eq!(found.get(Component::Hostname, "0"), Some("eu"));
/// assert!(found.groups(Component::Pathname).eq([("user", Some("%C3%85sa")), ("tab", None)]));
/// assert_eq!(found.input(Component::Hostname), "eu.example.com");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match<'p, 'a> {
    pub(crate) pattern: &'p UrlPattern,
    pub(crate) subject: Subject<'a>,
    pub(crate) extents: [Extent; MAX_GROUPS],
}

impl<'p, 'a> Match<'p, 'a> {
    /// What the group of this name matched. It is `None` if the component has no such group, or if
    /// the group is optional and took no part.
    #[inline]
    pub fn get(&self, component: Component, name: &str) -> Option<&'a str> {
        self.groups(component).find(|&(each, _)| each == name)?.1
    }

    /// Each group of a component in order, with what it matched unless it took no part.
    #[inline]
    pub fn groups(&self, component: Component) -> impl Iterator<Item = (&'p str, Option<&'a str>)> {
        self.pattern.component(component).groups(move || self.input(component), &self.extents)
    }

    /// The whole text of a component.
    #[inline]
    pub fn input(&self, component: Component) -> &'a str {
        self.subject.get(component)
    }
}

/// It shows only the pattern: a group can cut a secret loose from what marks it as one.
impl fmt::Debug for Match<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("pattern", self.pattern).finish_non_exhaustive()
    }
}
