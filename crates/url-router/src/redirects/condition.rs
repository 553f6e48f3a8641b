//! What rules ask of a query.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use url_core::parts::routing::redirect_parameters;
use url_core::{Query, Span};

use super::Rule;
use crate::index::{Id, Index, mix};

/// A parameter that a rule asks for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Condition {
    /// Decoded.
    name: Box<[u8]>,
    /// Whether it must have one value, or may have any but the empty one.
    is_fixed: bool,
}

/// The conditions of a pattern's query, sorted by name.
pub(super) fn conditions(wanted: Query<'_>) -> Vec<Condition> {
    let condition = |(name, value): (Span<'_>, Span<'_>)| Condition {
        name: name.decoded().collect(),
        is_fixed: !value.as_bytes().starts_with(b":"),
    };
    let mut all: Vec<_> = wanted.pairs().map(condition).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all.dedup_by(|a, b| a.name == b.name);
    all
}

impl Condition {
    fn value<'a>(&self, query: Query<'a>) -> Option<Span<'a>> {
        let mut pairs = query.pairs();
        Some(pairs.find(|(name, _)| name.decoded().eq(self.name.iter().copied()))?.1)
    }
}

/// The rules of one path that differ only in their fixed values.
#[derive(Clone)]
pub(super) struct Group {
    /// The number of its first rule.
    pub(super) id: Id,
    pub(super) conditions: Vec<Condition>,
}

impl Group {
    /// A key that sorts the most specific first.
    pub(super) fn precedence(conditions: &[Condition]) -> impl Ord {
        let fixed = conditions.iter().filter(|condition| condition.is_fixed).count();
        (Reverse(fixed), Reverse(conditions.len()), conditions)
    }

    /// The hash of a rule of the group that `query` would fit, if it has the parameters.
    pub(super) fn hash(&self, query: Query<'_>) -> Option<u64> {
        self.conditions.iter().try_fold(mix(0, self.id.into()), |hash, condition| {
            let value = condition.value(query)?;
            if condition.is_fixed {
                Some(value.decoded().fold(mix(hash, u64::MAX), |hash, byte| mix(hash, byte.into())))
            } else {
                (!value.as_bytes().is_empty()).then_some(hash)
            }
        })
    }

    /// The rule of the group that `query` fits.
    pub(super) fn find<'r>(&self, rules: &'r Index<Rule>, query: Query<'_>) -> Option<&'r Rule> {
        let mut candidates = rules.candidates(self.hash(query)?).map(|id| &rules[id]);
        candidates.find(|rule| {
            let wanted = redirect_parameters(rule.redirect());
            let mut fixed = self.conditions.iter().filter(|condition| condition.is_fixed);
            rule.group == self.id && fixed.all(|each| each.value(query) == each.value(wanted))
        })
    }
}
