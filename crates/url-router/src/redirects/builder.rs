use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use url_core::parts::routing::{DetachedRedirect, redirect_parameters, redirect_route};
use url_core::{Redirect, Uri};

use super::condition::{Group, conditions};
use super::{PathRules, RedirectTable, Rule, loops};
use crate::index::{Index, mix};
use crate::{Error, ErrorKind, RouterBuilder};

/// The rules of a [`RedirectTable`] that is being made, from [`RedirectTable::builder`].
#[derive(Clone, Default)]
pub struct RedirectTableBuilder {
    paths: RouterBuilder<PathRules>,
    rules: Index<Rule>,
    origins: Vec<String>,
}

impl RedirectTableBuilder {
    /// Names a scheme, host and port at which the table answers, so that the search for loops also
    /// follows absolute locations that lead there. It can be called for each of several.
    ///
    /// ```
    /// use url_core::{Uri, redirect};
    ///
    /// let mut builder = url_router::RedirectTable::builder().served_at(Uri::parse("https://a.example")?);
    /// builder.insert(redirect!("/docs/*" => "https://a.example/docs/v2/*"))?;
    /// assert_eq!(builder.build().unwrap_err().to_string(), "redirects form a loop: `/docs/*`");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn served_at(mut self, origin: Uri<&str>) -> Self {
        self.origins.push(origin.as_str().into());
        self
    }

    /// Adds a rule, and copies its text.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Duplicate`] if an earlier rule fits the same requests, and
    /// [`ErrorKind::RepeatedParameter`]. The builder is then as it was.
    pub fn insert(&mut self, rule: Redirect<'_>) -> Result<(), Error> {
        let (checked, pattern, template) = DetachedRedirect::new(rule);
        let (pattern, wanted) = (String::from_utf8_lossy(pattern), redirect_parameters(rule));
        let conditions = conditions(wanted);
        if conditions.len() < wanted.pairs().count() {
            return Err(Error::among(ErrorKind::RepeatedParameter, [&*pattern]));
        }
        let PathRules { groups, unconditional } = self.paths.value_of(redirect_route(rule));
        let id = self.rules.end();
        let (earlier, group, hash) = if conditions.is_empty() {
            let first = *unconditional.get_or_insert(id);
            // It is never looked up by its hash, which need only differ from the others.
            ((first != id).then(|| &self.rules[first]), id, mix(0, id.into()))
        } else {
            let place = groups.binary_search_by(|group| {
                Group::precedence(&group.conditions).cmp(&Group::precedence(&conditions))
            });
            let place = place.unwrap_or_else(|place| {
                groups.insert(place, Group { id, conditions });
                place
            });
            // A rule's own pattern is a query that fits it, and so fits its duplicate.
            let group = &groups[place];
            (group.find(&self.rules, wanted), group.id, group.hash(wanted).unwrap_or_default())
        };
        if let Some(earlier) = earlier {
            return Err(Error::among(ErrorKind::Duplicate, [&*earlier.pattern, &pattern]));
        }
        self.rules.push(
            hash,
            Rule { pattern: pattern.into(), template: template.into(), checked, group },
        );
        Ok(())
    }

    /// The table, once a request for each rule has been followed to its end.
    ///
    /// That request has one made-up text in every capture. So a loop is missed if only a request
    /// that combines the fixed text of two rules can enter it.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Loop`] or [`ErrorKind::TooManyRedirects`], with the rules that were met.
    pub fn build(self) -> Result<RedirectTable, Error> {
        let table = RedirectTable { paths: self.paths.build(), rules: self.rules };
        loops::check(&table, &self.origins)?;
        Ok(table)
    }
}

impl fmt::Debug for RedirectTableBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rules.iter().map(Rule::redirect)).finish()
    }
}
