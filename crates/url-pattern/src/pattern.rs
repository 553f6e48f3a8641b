//! A whole pattern: the standard's "create" and "match".

use alloc::borrow::Cow;
use core::fmt;

use url_owned::UrlRef;

use crate::Component::{self, *};
use crate::canonical::default_port;
use crate::compiled::Compiled;
use crate::component::debug;
use crate::group::Extent;
use crate::init::{Source, directory};
use crate::input::Subject;
use crate::syntax::{self, Dialect};
use crate::{Components, Error, ErrorKind, Input, MAX_GROUPS, MAX_LEN, Match};

/// A compiled pattern for each of a URL's eight components.
///
/// ```
/// use url_pattern::{Url, UrlPattern};
///
/// let pattern = UrlPattern::parse("http{s}?://{*.}?example.com/books/:id", None)?;
/// assert!(pattern.test(Url::parse("https://EXAMPLE.com/books/7?page=2")?.as_borrowed()));
/// assert!(!pattern.test(Url::parse("https://example.com:8443/books/7")?.as_borrowed()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct UrlPattern {
    components: [Compiled; 8],
}

/// How a pattern matches: the standard's `URLPatternOptions`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Whether the pathname, the search and the hash match ASCII letters in either case.
    pub ignore_case: bool,
}

/// Compiling.
impl UrlPattern {
    /// Compiles a pattern that is written like a URL, and may be relative to `base`.
    ///
    /// Components after the last that is written match anything, and so do the credentials unless
    /// they are written. A hostname with no port matches only the default port.
    ///
    /// ```
    /// use url_pattern::{Component, UrlPattern};
    ///
    /// let pattern = UrlPattern::parse("../img/*.png", Some("https://example.com/docs/"))?;
    /// assert_eq!(pattern.get(Component::Pathname), "/img/*.png");
    /// # Ok::<(), url_pattern::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the standard refuses the pattern or the base, the pattern is past a limit, or a regular
    /// expression cannot be matched in linear time. [`ErrorKind`] lists the causes.
    pub fn parse(pattern: &str, base: Option<&str>) -> Result<Self, Error> {
        Self::parse_with(pattern, base, Options::default())
    }

    /// Like [`parse`](Self::parse), with options.
    ///
    /// ```
    /// use url_pattern::{Options, Url, UrlPattern};
    ///
    /// let pattern = UrlPattern::parse_with("*://*/*.pdf", None, Options { ignore_case: true })?;
    /// assert!(pattern.test(Url::parse("https://example.com/REPORT.PDF")?.as_borrowed()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn parse_with(pattern: &str, base: Option<&str>, options: Options) -> Result<Self, Error> {
        if pattern.len() > MAX_LEN {
            return Err(Error::new(ErrorKind::TooLong, MAX_LEN));
        }
        // If the protocol does not compile, `from_components` will say why.
        let is_special = |protocol: &str| {
            Compiled::new(protocol, &Dialect::PROTOCOL, &mut 0).is_ok_and(|it| it.admits_special())
        };
        let (components, starts) = syntax::split(pattern, is_special);
        if components.protocol.is_none() && base.is_none() {
            return Err(ErrorKind::MissingProtocol.into());
        }
        let components = Components { base_url: base, ..components };
        Self::from_components(components, options).map_err(|error| {
            let start = error.component().map_or(0, |component| starts[component as usize]);
            error.map_offset(|offset| start + offset)
        })
    }

    /// Compiles a pattern for each component that is given. See [`Components`] for the others.
    ///
    /// ```
    /// use url_pattern::{Components, Options, Url, UrlPattern};
    ///
    /// let components = Components { pathname: Some("/feed.:type"), ..Components::default() };
    /// let pattern = UrlPattern::from_components(components, Options::default())?;
    /// assert!(pattern.test(Url::parse("http://localhost:8080/feed.xml")?.as_borrowed()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn from_components(components: Components<'_>, options: Options) -> Result<Self, Error> {
        let base = components.parse_base()?;
        let base = base.as_ref().map(UrlRef::from);
        let mut pattern = Self { components: [const { Compiled::ANYTHING }; 8] };
        let (mut groups, mut usual_port) = (0, None);
        for component in Component::ALL {
            let source = components.source(component, base);
            let Some(mut text) = Text::new(component, source, base) else { continue };
            match component {
                // A URL never holds its scheme's default port, so `http://h:80` would match none.
                Protocol => usual_port = default_port(&text.pattern),
                Port if usual_port.is_some_and(|port| text.is_number(port)) => {
                    text.pattern = Cow::Borrowed("");
                }
                _ => {}
            }
            let is_special = || pattern.component(Protocol).admits_special();
            let dialect = Dialect::of(component, &text.pattern, is_special, options);
            pattern.components[component as usize] =
                Compiled::new(&text.pattern, &dialect, &mut groups)
                    .map_err(|error| text.locate(error).within(component))?;
        }
        Ok(pattern)
    }
}

/// Matching.
impl UrlPattern {
    /// Whether every component of `url` matches.
    pub fn test(&self, url: UrlRef<'_>) -> bool {
        self.matches(&Subject::Url(url), &mut [])
    }

    /// What the groups match in `url`, if every component matches. See [`Match`].
    #[inline]
    pub fn exec<'a>(&self, url: UrlRef<'a>) -> Option<Match<'_, 'a>> {
        self.find(Subject::Url(url))
    }

    /// [`test`](Self::test), for components that need not make up a URL.
    pub fn test_input(&self, input: &Input) -> bool {
        self.matches(&Subject::Input(input), &mut [])
    }

    /// [`exec`](Self::exec), for components that need not make up a URL.
    #[inline]
    pub fn exec_input<'a>(&self, input: &'a Input) -> Option<Match<'_, 'a>> {
        self.find(Subject::Input(input))
    }

    #[inline]
    fn find<'a>(&self, subject: Subject<'a>) -> Option<Match<'_, 'a>> {
        // It is large, so it is filled in where it is returned from.
        let extents = [Extent::default(); MAX_GROUPS];
        let mut found = Some(Match { pattern: self, subject, extents });
        if !found.as_mut().is_some_and(|found| self.matches(&found.subject, &mut found.extents)) {
            found = None;
        }
        found
    }

    fn matches(&self, subject: &Subject<'_>, extents: &mut [Extent]) -> bool {
        // Written out, each finds its text with no dispatch. Those that most often differ are first.
        self.has_match(Hostname, subject, extents)
            && self.has_match(Pathname, subject, extents)
            && self.has_match(Protocol, subject, extents)
            && self.has_match(Port, subject, extents)
            && self.has_match(Search, subject, extents)
            && self.has_match(Hash, subject, extents)
            && self.has_match(Username, subject, extents)
            && self.has_match(Password, subject, extents)
    }

    #[inline(always)]
    fn has_match(
        &self,
        component: Component,
        subject: &Subject<'_>,
        extents: &mut [Extent],
    ) -> bool {
        let compiled = self.component(component);
        compiled.is_anything() || compiled.matches(subject.get(component), extents)
    }
}

/// Inspecting.
impl UrlPattern {
    /// The canonical pattern of a component.
    ///
    /// ```
    /// use url_pattern::{Component, UrlPattern};
    ///
    /// let pattern = UrlPattern::parse("https://Example.com/a b/(.*)", None)?;
    /// assert_eq!(pattern.get(Component::Hostname), "example.com");
    /// assert_eq!(pattern.get(Component::Pathname), "/a%20b/*");
    /// # Ok::<(), url_pattern::Error>(())
    /// ```
    pub fn get(&self, component: Component) -> &str {
        self.component(component).pattern()
    }

    /// Whether any group has a regular expression other than those that `:name` and `*` stand for.
    ///
    /// ```
    /// assert!(!url_pattern::UrlPattern::parse("*://*/:file(.*)", None)?.has_regexp_groups());
    /// # Ok::<(), url_pattern::Error>(())
    /// ```
    pub fn has_regexp_groups(&self) -> bool {
        self.components.iter().any(Compiled::has_regexp_groups)
    }

    #[inline]
    pub(crate) fn component(&self, component: Component) -> &Compiled {
        &self.components[component as usize]
    }
}

impl fmt::Debug for UrlPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug(f, "UrlPattern", |component| Some(self.get(component))).finish()
    }
}

/// The pattern of one component, once the base has had its say.
struct Text<'a> {
    pattern: Cow<'a, str>,
    /// How many bytes at its start are from the base.
    inherited: usize,
    /// How many bytes were left off the start of what the caller wrote.
    skipped: usize,
}

impl<'a> Text<'a> {
    /// It is `None` where the component is left to match anything.
    fn new(component: Component, source: Source<'a>, base: Option<UrlRef<'_>>) -> Option<Self> {
        let is_absolute = |text: &str| ["/", r"\/", "{/"].iter().any(|lead| text.starts_with(lead));
        let (inherited, own, skipped) = match source {
            Source::Missing => return None,
            Source::Base(_) if matches!(component, Username | Password) => return None,
            Source::Base(text) => (text, "", 0),
            Source::Given { text, .. } if component == Pathname && !is_absolute(text) => {
                (directory(base), text, 0)
            }
            Source::Given { text, skipped } => ("", text, skipped),
        };
        let pattern = match inherited {
            "" => Cow::Borrowed(own),
            _ => Cow::Owned(syntax::escape(inherited) + own),
        };
        Some(Self { inherited: pattern.len() - own.len(), pattern, skipped })
    }

    /// Whether it is only digits, which spell `number`.
    fn is_number(&self, number: u16) -> bool {
        !self.pattern.starts_with('+') && self.pattern.parse() == Ok(number)
    }

    /// Moves the offset of an error into what the caller wrote.
    fn locate(&self, error: Error) -> Error {
        match error.offset().checked_sub(self.inherited) {
            Some(offset) => error.map_offset(|_| self.skipped + offset),
            None => error.without_offset(),
        }
    }
}
