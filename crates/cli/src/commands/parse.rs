use std::io::{self, Write};

use clap::{Args, ValueEnum};
use url_core::{Query, Uri};
use url_owned::web::Attribute;
use url_owned::{Error, Redacted, Url, UrlRef};

use super::edits::{self, Edit, EditOptions};
use super::explain::{Finding, findings};
use super::link::{self, Links};
use super::url_rows;
use crate::command::Command;
use crate::people::Screen;
use crate::record::{Record, Value};
use crate::refusal::{Stop, utf8};

/// Parse, resolve and edit URLs as a browser does
#[derive(Args)]
#[command(after_help = "\
Examples:
  urlspan parse 'http://sv.wikipedia.org/wiki/Malmö'
  urlspan parse --base https://example.com/docs/ --print href < links.txt
  urlspan parse --default-scheme https --format '{site} {param:q}' --file links.txt
  urlspan parse --drop 'utm_*' --sort --print href 'http://example.com/?b=1&utm_id=2&a=3'
  urlspan parse --set scheme=https --set host=example.com --push 'a/b' --print href
  urlspan parse --explain 'http:\\\\0x7f.1\\a b'")]
pub(crate) struct Parse {
    /// Resolve each item against this URL
    #[arg(long = "base", value_name = "URL", conflicts_with = "default_scheme")]
    base_text: Option<String>,

    #[command(flatten)]
    links: Links,

    /// Also give the reference that leads from this URL to the result
    #[arg(long = "relative-to", value_name = "URL")]
    relative_to_text: Option<String>,

    /// List the URL Standard's validation errors in each item
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    edit_options: EditOptions,

    #[arg(skip)]
    base: Option<Url>,
    #[arg(skip)]
    relative_to: Option<Url>,
    #[arg(skip)]
    edits: Vec<Edit>,
    /// What is read in place of an item, when the edits build a URL.
    #[arg(skip)]
    seed: Option<String>,
}

/// `--json` prints those up to `relative`.
#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
pub(crate) enum Part {
    Href,
    Origin,
    Protocol,
    Username,
    Password,
    Host,
    Hostname,
    Port,
    Pathname,
    Search,
    Hash,
    Pairs,
    Relative,
    Validation,
    Scheme,
    Path,
    Query,
    Fragment,
    EffectivePort,
    Site,
    Unicode,
    Readable,
}

impl Command for Parse {
    type Part = Part;
    const ITEM: &str = "URL";
    const MEMBERS: Option<&str> = Some("param");

    fn prepare(&mut self, chosen: &[Part], _: bool) -> Result<(), String> {
        self.base = url_option("--base", self.base_text.as_deref())?;
        self.relative_to = url_option("--relative-to", self.relative_to_text.as_deref())?;
        if chosen.contains(&Part::Relative) && self.relative_to.is_none() {
            return Err("--print relative needs --relative-to URL".into());
        }
        if self.explain && !chosen.is_empty() && !chosen.contains(&Part::Validation) {
            return Err("with --print, --explain needs `validation` among the parts".into());
        }
        self.links.prepare()?;
        self.edits = self.edit_options.edits()?;
        Ok(())
    }

    fn parts(&self) -> Vec<Part> {
        let last = if self.explain { Part::Validation } else { Part::Relative };
        Part::value_variants().iter().copied().filter(|&part| part <= last).collect()
    }

    fn can_build(&self) -> bool {
        edits::seed(&self.edits, self.links.default_scheme.as_deref()).is_some()
    }

    fn build(&mut self) {
        self.seed = edits::seed(&self.edits, self.links.default_scheme.as_deref());
        self.edits.iter_mut().for_each(Edit::allow_opaque_path);
    }

    #[inline]
    fn read<'a>(&'a self, item: &'a [u8], buf: &'a mut [u8]) -> Result<impl Record<Part>, Stop> {
        let item = self.seed.as_deref().map_or_else(|| utf8(item), Ok)?;
        let parsed = match &self.base {
            Some(_) if link::is_from_a_log(item) => return Err(link::log_refusal().into()),
            Some(base) => base.join_into(item, buf),
            None => UrlRef::parse(item, buf),
        };
        let url = match parsed {
            Ok(url) if !url.cannot_be_a_base() && !self.may_change(url) => Held::Borrowed(url),
            _ => Held::Owned(self.complete_and_edit(item, parsed)?),
        };
        Ok(Parsed { command: self, item, url })
    }
}

/// It is not left to clap, which would quote the value with its password.
fn url_option(option: &str, text: Option<&str>) -> Result<Option<Url>, String> {
    let parse = |text| {
        Url::parse(text).map_err(|error| format!("{option} '{}': {error}", Redacted::new(text)))
    };
    text.map(parse).transpose()
}

impl Parse {
    #[inline]
    fn may_change(&self, url: UrlRef<'_>) -> bool {
        self.edits.iter().any(|edit| edit.may_change(url))
    }

    /// Supplies the scheme that `item` may lack, and applies the edits.
    fn complete_and_edit(
        &self,
        item: &str,
        parsed: Result<UrlRef<'_>, Error>,
    ) -> Result<Url, Stop> {
        let is_doubtful = !parsed.is_ok_and(|url| url.has_authority())
            && self.base.is_none()
            && self.seed.is_none();
        let completed = if is_doubtful { self.links.complete(item) } else { Ok(None) };
        let url = completed.transpose().unwrap_or_else(|| parsed.map(Url::from));
        let mut url = url.map_err(|error| self.stop(item, error))?;
        self.edits.iter().try_for_each(|edit| edit.apply(&mut url))?;
        Ok(url)
    }

    fn validation(&self, item: &str) -> Vec<Finding> {
        findings(item, self.base.as_ref().map(Into::into))
    }

    #[cold]
    fn stop(&self, item: &str, error: Error) -> Stop {
        let advice = self.base.is_none().then_some(", or use --base URL");
        let mut stop = self.links.stop(item, error, advice);
        if let (Stop::Refused(refusal), true) = (&mut stop, self.explain) {
            for earlier in self.validation(item) {
                refusal.reason += &format!("; also, {earlier}");
            }
        }
        stop
    }
}

/// Most items need no change, and stay where they were read.
enum Held<'a> {
    Borrowed(UrlRef<'a>),
    Owned(Url),
}

impl Held<'_> {
    #[inline]
    fn view(&self) -> UrlRef<'_> {
        match self {
            Self::Borrowed(url) => *url,
            Self::Owned(url) => url.into(),
        }
    }
}

struct Parsed<'a> {
    command: &'a Parse,
    item: &'a str,
    url: Held<'a>,
}

impl Parsed<'_> {
    /// `url-core` knows the default ports of more schemes than browsers do.
    fn effective_port(&self) -> Option<u16> {
        let url = self.url.view();
        url.port()
            .or_else(|| Uri::parse(Attribute::Protocol.get(&url)).ok()?.port_or_known_default())
    }

    fn relative(&self) -> Option<String> {
        let (base, url) = (self.command.relative_to.as_ref()?, self.url.view());
        // At worst each byte of the base is a segment to climb out of.
        let buf = &mut vec![0; base.as_str().len() * "../".len() + url.as_str().len()];
        Some(base.make_relative_into(&url, buf).ok()??.into())
    }
}

impl Record<Part> for Parsed<'_> {
    #[inline]
    fn value(&self, part: Part) -> Value<'_> {
        let url = self.url.view();
        let attribute = match part {
            Part::Href => return url.as_str().into(),
            Part::Protocol => Attribute::Protocol,
            Part::Username => Attribute::Username,
            Part::Password => Attribute::Password,
            Part::Host => Attribute::Host,
            Part::Hostname => Attribute::Hostname,
            Part::Port => Attribute::Port,
            Part::Pathname | Part::Path => Attribute::Pathname,
            Part::Search => Attribute::Search,
            Part::Hash => Attribute::Hash,
            Part::Scheme => return url.scheme().into(),
            Part::Query => return url.query().into(),
            Part::Fragment => return url.fragment().into(),
            Part::EffectivePort => return self.effective_port().into(),
            Part::Site => return url.registrable_domain().into(),
            Part::Unicode => return url.host().map(|host| host.unicode().to_string()).into(),
            Part::Readable => return url.readable().to_string().into(),
            Part::Origin => return Url::from(url).origin().to_string().into(),
            Part::Pairs => return Value::Pairs(url.query().unwrap_or_default()),
            Part::Relative => return self.relative().into(),
            Part::Validation => {
                let findings = self.command.validation(self.item);
                return Value::List(findings.iter().map(Finding::json).collect());
            }
        };
        match &self.url {
            Held::Borrowed(url) => attribute.get(url),
            Held::Owned(url) => attribute.get(url),
        }
        .into()
    }

    fn member(&self, name: &str) -> Value<'_> {
        Value::parameter(self.url.view().query().map(Query::new), name)
    }

    fn draw(&self, screen: &Screen, out: &mut impl Write) -> io::Result<()> {
        let relative = self.command.relative_to.as_ref().map(|_| self.relative());
        url_rows::draw(self.item, self.url.view(), relative, screen, out)?;
        if self.command.explain {
            let findings = self.command.validation(self.item);
            if findings.is_empty() {
                write!(out, "{}", screen.row("validation", "no errors"))?;
            }
            for finding in findings {
                write!(out, "{}", screen.row("validation", &finding.to_string()))?;
            }
        }
        Ok(())
    }
}
