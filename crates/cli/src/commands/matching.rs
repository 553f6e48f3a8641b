use std::io::{self, Write};

use clap::{Args, ValueEnum};
use url_owned::{Redacted, UrlRef};
use url_pattern::{Component, Match, Options, UrlPattern};

use super::link::Links;
use crate::command::Command;
use crate::people::{Masked, Screen, range_of};
use crate::record::{Record, Value};
use crate::refusal::{Refusal, Stop, utf8};

/// Keep the URLs that match a URL Pattern, and give its groups
#[derive(Args)]
#[command(after_help = "\
Examples:
  urlspan match 'https://*.wikipedia.org/wiki/:title' 'https://sv.wikipedia.org/wiki/Dator'
  urlspan match '*://*/*.:ext(jpg|png)' --quiet --print input,group:ext --file links.txt")]
pub(crate) struct Matching {
    /// The pattern, as a browser's URLPattern takes it
    #[arg(value_name = "PATTERN")]
    #[allow(clippy::doc_markdown, reason = "it is the text of --help")]
    pattern_text: String,

    /// Resolve the pattern against this URL
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    #[command(flatten)]
    links: Links,

    /// Ignore letter case in the path, the query and the fragment
    #[arg(long)]
    ignore_case: bool,

    #[arg(skip)]
    pattern: Option<UrlPattern>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Part {
    Href,
    Groups,
}

impl Command for Matching {
    type Part = Part;
    const ITEM: &str = "URL";
    const MEMBERS: Option<&str> = Some("group");

    fn prepare(&mut self, _: &[Part], _: bool) -> Result<(), String> {
        self.links.prepare()?;
        let options = Options { ignore_case: self.ignore_case };
        let pattern = UrlPattern::parse_with(&self.pattern_text, self.base.as_deref(), options);
        let refuse = |error| format!("pattern '{}': {error}", Redacted::new(&self.pattern_text));
        self.pattern = Some(pattern.map_err(refuse)?);
        Ok(())
    }

    fn read<'a>(&'a self, item: &'a [u8], buf: &'a mut [u8]) -> Result<impl Record<Part>, Stop> {
        let item = utf8(item)?;
        let pattern = self.pattern.as_ref().expect("the call was prepared");
        let stop = |error| self.links.stop(item, error, Some(""));
        let url = match self.links.complete(item).map_err(stop)? {
            Some(url) => UrlRef::parse(copy_into(buf, url.as_str())?, &mut []),
            None => UrlRef::parse(item, buf),
        };
        let url = url.map_err(stop)?;
        let no_match = || Refusal::whole("URL does not match the pattern");
        Ok(Matched { item, url, pattern, found: pattern.exec(url).ok_or_else(no_match)? })
    }
}

/// A match borrows its URL, which must therefore outlive `read`.
fn copy_into<'a>(buf: &'a mut [u8], text: &str) -> Result<&'a str, Stop> {
    let copy = buf.get_mut(..text.len()).ok_or(Stop::NeedsRoom(text.len()))?;
    copy.copy_from_slice(text.as_bytes());
    Ok(utf8(copy)?)
}

struct Matched<'a> {
    item: &'a str,
    url: UrlRef<'a>,
    pattern: &'a UrlPattern,
    found: Match<'a, 'a>,
}

impl<'a> Matched<'a> {
    /// The groups of all components. Where two share a name, each has its component's before it.
    fn groups(&self) -> Vec<(String, Option<&'a str>)> {
        // A component that the pattern leaves out is one wildcard, which nobody asked for.
        let given = Component::ALL.into_iter().filter(|&each| self.pattern.get(each) != "*");
        let all = Vec::from_iter(given.flat_map(|component| {
            self.found.groups(component).map(move |(name, value)| (component, name, value))
        }));
        let named = |&(component, name, value): &(Component, &str, _)| {
            let is_shared = all.iter().filter(|(_, other, _)| *other == name).count() > 1;
            (if is_shared { format!("{}.{name}", component.name()) } else { name.into() }, value)
        };
        all.iter().map(named).collect()
    }
}

impl Record<Part> for Matched<'_> {
    fn value(&self, part: Part) -> Value<'_> {
        match part {
            Part::Href => self.url.as_str().into(),
            Part::Groups => Value::Object(self.groups()),
        }
    }

    fn member(&self, name: &str) -> Value<'_> {
        self.groups().into_iter().find(|(each, _)| each == name).and_then(|(_, value)| value).into()
    }

    fn draw(&self, screen: &Screen, out: &mut impl Write) -> io::Result<()> {
        let text = Masked::of_url(self.item, self.url).0;
        writeln!(out, "{}", text.whole())?;
        self.groups().into_iter().try_for_each(|(name, value)| {
            let range = value.map(|value| {
                range_of(self.url.as_str().as_bytes(), value.as_bytes()).unwrap_or_default()
            });
            let shown = range.map_or("(none)".into(), |range| text.part(range));
            write!(out, "{}", screen.row(&name, &shown))
        })
    }
}
