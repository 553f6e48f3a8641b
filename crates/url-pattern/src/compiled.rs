//! The pattern of one component: the standard's "compile a component".

use alloc::borrow::Cow;
#[cfg(feature = "regex")]
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use crate::canonical::SPECIAL_SCHEMES;
use crate::group::{Extent, Group};
#[cfg(feature = "regex")]
use crate::regexp::Regexp;
use crate::steps::Steps;
use crate::syntax::{self, Body, Dialect, Modifier, Part};
use crate::{Error, ErrorKind, MAX_LEN};

#[derive(Clone)]
pub(crate) struct Compiled {
    matcher: Matcher,
    /// Where its groups start among the extents of the whole pattern.
    first_group: usize,
    groups: Vec<Group>,
    pattern: Cow<'static, str>,
}

#[derive(Clone)]
enum Matcher {
    /// A lone `*`, which most components are. Its one group is not stored.
    Anything,
    Steps(Steps),
    #[cfg(feature = "regex")]
    Regexp(Box<Regexp>),
}

impl Compiled {
    pub(crate) const ANYTHING: Self = Self {
        matcher: Matcher::Anything,
        first_group: 0,
        groups: Vec::new(),
        pattern: Cow::Borrowed("*"),
    };

    /// `group_count` is that of the whole pattern so far, and this component's are added to it.
    pub(crate) fn new(
        text: &str,
        dialect: &Dialect,
        group_count: &mut usize,
    ) -> Result<Self, Error> {
        if text == "*" {
            return Ok(Self::ANYTHING);
        }
        if text.len() > MAX_LEN {
            return Err(Error::new(ErrorKind::TooLong, MAX_LEN));
        }
        let first_group = *group_count;
        let mut parts = syntax::parse(text, dialect, group_count)?;
        let pattern = syntax::write(&parts, dialect);
        if pattern.len() > MAX_LEN {
            return Err(ErrorKind::TooLong.into());
        }
        join_fixed_text(&mut parts);
        let regexp = parts.iter().find_map(|part| match part.body {
            Body::Regexp { offset, .. } => Some(offset),
            _ => None,
        });
        let (groups, matcher) = match regexp {
            None => (Group::all(&mut parts), Matcher::Steps(Steps::new(parts, dialect))),
            #[cfg(feature = "regex")]
            Some(_) => {
                let regexp = Regexp::new(&mut parts, dialect)?;
                (Group::all(&mut parts), Matcher::Regexp(Box::new(regexp)))
            }
            #[cfg(not(feature = "regex"))]
            Some(offset) => return Err(Error::new(ErrorKind::RegexpDisabled, offset)),
        };
        Ok(Self { matcher, first_group, groups, pattern: pattern.into() })
    }

    pub(crate) fn pattern(&self) -> &str {
        &self.pattern
    }

    pub(crate) fn has_regexp_groups(&self) -> bool {
        !matches!(self.matcher, Matcher::Anything | Matcher::Steps(_))
    }

    #[inline]
    pub(crate) fn is_anything(&self) -> bool {
        matches!(self.matcher, Matcher::Anything)
    }

    /// The standard's "protocol component matches a special scheme".
    pub(crate) fn admits_special(&self) -> bool {
        SPECIAL_SCHEMES.iter().any(|scheme| self.matches(scheme, &mut []))
    }

    /// Whether `text` matches. It fills in its own share of the pattern's `extents`.
    #[inline]
    pub(crate) fn matches(&self, text: &str, extents: &mut [Extent]) -> bool {
        let own = self.first_group..self.first_group + self.groups.len();
        let extents = extents.get_mut(own).unwrap_or_default();
        match &self.matcher {
            Matcher::Anything => true,
            Matcher::Steps(steps) => steps.matches(text.as_bytes(), extents),
            #[cfg(feature = "regex")]
            Matcher::Regexp(regexp) => regexp.matches(text.as_bytes(), extents),
        }
    }

    /// The name and text of each group, given the `extents` of a match of `input`.
    #[inline]
    pub(crate) fn groups<'p, 'a>(
        &'p self,
        input: impl Fn() -> &'a str,
        extents: &[Extent],
    ) -> impl Iterator<Item = (&'p str, Option<&'a str>)> {
        // A lone `*` has one group, and no record of it.
        let count = self.groups.len() + usize::from(self.is_anything());
        (0..count).map(move |index| match self.groups.get(index) {
            Some(group) => (&*group.name, group.text(input(), extents[self.first_group + index])),
            None => ("0", Some(input())),
        })
    }
}

/// Makes fixed text the prefix of the part after it, where neither has a modifier. That halves the
/// parts of a route: `/users`, `/:id` becomes `/users/:id`. Text that encoded to nothing goes too.
fn join_fixed_text(parts: &mut Vec<Part<'_>>) {
    parts.retain(|part| part.is_group() || !part.prefix.is_empty());
    parts.dedup_by(|next, part| {
        let joins = part.is_plain_text() && next.modifier == Modifier::Once;
        if joins {
            next.prefix.insert_str(0, &part.prefix);
            mem::swap(part, next);
        }
        joins
    });
}
