use super::escaping::write_as_written;
use super::guard::policy::write_normal;
use super::guard::prefix::{after_prefix, write_beneath};
use crate::grammar::sets::{QUERY, VISIBLE};
use crate::scan::bytes;
use crate::write::Writer;
use crate::{
    Authority, ByteSet, Error, ErrorKind, GuardedPath, Host, HostHeader, Origin, Path, Query,
    Scheme,
};

/// What the query of a request line can hold. Any more escapes could break a signature over it.
const IN_TARGET: ByteSet = VISIBLE.without(b"#");

/// Changes to the URL of a request, as Gateway API's `RequestRedirect` and `URLRewrite` filters have
/// them. What is not changed is kept, the query included.
///
/// It is checked as it is built, and then gives a [`Rewrite::location`] to redirect to, or a
/// [`Rewrite::target`] and a [`Rewrite::host_header`] to send upstream. To move captures and
/// parameters about, use a [`Redirect`](crate::Redirect).
///
/// ```
/// use url_core::{Origin, Path, Query, Rewrite};
///
/// let rewrite = Rewrite::new().scheme("https")?.replace_prefix("/old", "/new")?;
/// let (origin, path) = (Origin::parse("http://example.com:8080")?, Path::new("/old/a").guard(&mut [])?);
/// let buf = &mut [0; 64];
/// let location = rewrite.location(origin, path, Some(Query::new("q=1")), buf)?;
/// assert_eq!(location, Some("https://example.com/new/a?q=1"));
/// # Ok::<(), url_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Rewrite<'p> {
    scheme: Option<Scheme<'p>>,
    host: Option<Host<'p>>,
    port: Option<u16>,
    path: Option<NewPath<'p>>,
    drops_query: bool,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum NewPath<'p> {
    Whole(Path<'p>),
    Prefix { old: Path<'p>, new: Path<'p> },
}

impl<'p> Rewrite<'p> {
    /// No change.
    ///
    /// ```
    /// let (path, buf) = (url_core::Path::new("/a").guard(&mut [])?, &mut [0; 8]);
    /// assert_eq!(url_core::Rewrite::new().target(path, None, buf)?, Some("/a"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub const fn new() -> Self {
        Self { scheme: None, host: None, port: None, path: None, drops_query: false }
    }

    /// Sets the scheme of a location. Unless a port is set too, a well-known scheme brings its own.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidScheme`].
    ///
    /// ```
    /// assert!(url_core::Rewrite::new().scheme("https://").is_err());
    /// ```
    pub fn scheme(self, scheme: &'p str) -> Result<Self, Error> {
        Ok(Self { scheme: Some(Scheme::parse(scheme)?), ..self })
    }

    /// Sets the host, and the port if `host` has one.
    ///
    /// # Errors
    ///
    /// Those of [`Authority::parse`], and [`ErrorKind::UnusableHost`] for one that is neither a plain
    /// DNS name nor an address.
    ///
    /// ```
    /// assert!(url_core::Rewrite::new().host("$host").is_err());
    /// ```
    pub fn host(self, host: &'p str) -> Result<Self, Error> {
        let authority = Authority::parse_plain(host.as_bytes())?;
        Ok(Self { host: Some(authority.host()), port: authority.port().or(self.port), ..self })
    }

    /// Sets the port. A location leaves it out where it is the scheme's default.
    ///
    /// ```
    /// let authority = url_core::Authority::parse("h")?;
    /// assert_eq!(url_core::Rewrite::new().port(81).host_header(authority).to_string(), "h:81");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub const fn port(self, port: u16) -> Self {
        Self { port: Some(port), ..self }
    }

    /// Sets the whole path, which is put in normal form. It undoes [`Rewrite::replace_prefix`].
    ///
    /// # Errors
    ///
    /// Those of [`Path::normalize`], and [`ErrorKind::LeadingSlashes`].
    ///
    /// ```
    /// let (path, buf) = (url_core::Path::new("/a/b").guard(&mut [])?, &mut [0; 16]);
    /// let rewrite = url_core::Rewrite::new().replace_path("/ö")?;
    /// assert_eq!(rewrite.target(path, None, buf)?, Some("/%C3%B6"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn replace_path(self, path: &'p str) -> Result<Self, Error> {
        check_path(path.as_bytes())?;
        Ok(Self { path: Some(NewPath::Whole(Path::new(path))), ..self })
    }

    /// Exchanges a prefix as [`GuardedPath::replace_prefix`] does, and makes the rewrite apply only
    /// to paths that have it. It undoes [`Rewrite::replace_path`].
    ///
    /// # Errors
    ///
    /// Those of [`Rewrite::replace_path`] for either argument, though `replacement` may be empty.
    ///
    /// ```
    /// let (path, buf) = (url_core::Path::new("/apis").guard(&mut [])?, &mut [0; 16]);
    /// let rewrite = url_core::Rewrite::new().replace_prefix("/api", "")?;
    /// assert_eq!(rewrite.target(path, None, buf)?, None);
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn replace_prefix(self, prefix: &'p str, replacement: &'p str) -> Result<Self, Error> {
        check_path(prefix.as_bytes())?;
        if !replacement.is_empty() {
            check_path(replacement.as_bytes())?;
        }
        let (old, new) = (Path::new(prefix), Path::new(replacement));
        Ok(Self { path: Some(NewPath::Prefix { old, new }), ..self })
    }

    /// Leaves the query out.
    ///
    /// ```
    /// # use url_core::{Path, Query, Rewrite};
    /// let (path, buf) = (Path::new("/a").guard(&mut [])?, &mut [0; 16]);
    /// assert_eq!(Rewrite::new().drop_query().target(path, Some(Query::new("q")), buf)?, Some("/a"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub const fn drop_query(self) -> Self {
        Self { drops_query: true, ..self }
    }

    /// The absolute URI to redirect a request to, or `None` if `path` lacks the prefix to replace.
    ///
    /// `origin` is from [`TargetUri::origin`](crate::TargetUri::origin), and so has the port that the
    /// client named. For the listener's, as in Gateway API, add [`Origin::with_port`].
    ///
    /// # Errors
    ///
    /// [`ErrorKind::MissingHost`] if `origin` is `null`.
    ///
    /// ```
    /// # use url_core::{Origin, Path, Rewrite};
    /// let (origin, path) = (Origin::parse("http://h:8080")?, Path::new("/a").guard(&mut [])?);
    /// let (rewrite, buf) = (Rewrite::new().host("www.example")?, &mut [0; 64]);
    /// assert_eq!(rewrite.location(origin, path, None, buf)?, Some("http://www.example:8080/a"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn location<'b>(
        &self,
        origin: Origin<'_>,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, Error> {
        let (Some(scheme), Some(host)) = (origin.scheme(), origin.host()) else {
            return Err(Error::nowhere(ErrorKind::MissingHost));
        };
        let port = self
            .port
            .or_else(|| self.scheme?.default_port())
            .or_else(|| origin.port_or_known_default());
        let mut out = Writer::new(buf);
        Origin::from_parts(self.scheme.unwrap_or(scheme), self.host.unwrap_or(host), port)
            .write(&mut out);
        self.finish(path, query, &QUERY, out)
    }

    /// The path and query to send upstream, or `None` if `path` lacks the prefix to replace.
    ///
    /// The query keeps its bytes, but for those beyond ASCII and those that no request line can hold.
    /// A new path can lie within a prefix that you deny, so check the result as you did the request.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::LeadingSlashes`] if taking a prefix off would leave `//` at the start.
    ///
    /// ```
    /// # use url_core::{Path, Query, Rewrite};
    /// let (path, buf) = (Path::new("/api/users").guard(&mut [])?, &mut [0; 64]);
    /// let rewrite = Rewrite::new().replace_prefix("/api", "/v2")?;
    /// assert_eq!(rewrite.target(path, Some(Query::new("a[]=1")), buf)?, Some("/v2/users?a[]=1"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn target<'b>(
        &self,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        buf: &'b mut [u8],
    ) -> Result<Option<&'b str>, Error> {
        match self.finish(path, query, &IN_TARGET, Writer::new(buf))? {
            Some(target) if self.path.is_some() && target.starts_with("//") => {
                Err(Error::nowhere(ErrorKind::LeadingSlashes))
            }
            target => Ok(target),
        }
    }

    /// The `Host` to send upstream, for a request to `authority`. A new host does not inherit its port.
    ///
    /// ```
    /// let rewrite = url_core::Rewrite::new().host("inner.example")?;
    /// let authority = url_core::Authority::parse("outer.example:8443")?;
    /// assert_eq!(rewrite.host_header(authority).to_string(), "inner.example");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn host_header(&self, authority: Authority<'p>) -> HostHeader<'p> {
        match self.host {
            Some(host) => HostHeader { host, port: self.port },
            None => HostHeader { host: authority.host(), port: self.port.or(authority.port()) },
        }
    }

    /// Adds the path, and the query with the bytes of `in_query` as they are.
    fn finish<'b>(
        &self,
        path: GuardedPath<'_>,
        query: Option<Query<'_>>,
        in_query: &ByteSet,
        mut out: Writer<'b>,
    ) -> Result<Option<&'b str>, Error> {
        match self.path {
            None => out.write(path.as_bytes()),
            Some(NewPath::Whole(new)) => write_normal(new.as_bytes(), &mut out)?,
            Some(NewPath::Prefix { old, new }) => {
                match after_prefix(path.as_bytes(), old.as_bytes()) {
                    Some(rest) => write_beneath(new.as_bytes(), rest, &mut out)?,
                    None => return Ok(None),
                }
            }
        }
        if let Some(query) = query.filter(|_| !self.drops_query) {
            out.push(b'?');
            write_as_written(query.as_bytes(), in_query, &mut out);
        }
        Ok(bytes::ascii(out.finish()?))
    }
}

/// Checks a path from a configuration.
pub(super) fn check_path(path: &[u8]) -> Result<(), Error> {
    if path.starts_with(b"//") {
        return Err(Error::new(ErrorKind::LeadingSlashes, 0));
    }
    write_normal(path, &mut Writer::new(&mut []))
}
