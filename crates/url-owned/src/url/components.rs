//! Getters and setters in the shapes that users of the `url` crate expect.

use alloc::string::String;

use super::{Url, heap, within_limit};
use crate::scratch::with_buffer;
use crate::{Error, Host, Origin};

/// # Components, as the `url` crate shapes them
///
/// The other getters and setters are [further down](#deref-methods-UrlBuf%3CHeap%3E). There,
/// `as_str`, `host`, `origin`, `set_path`, `set_query` and `set_fragment` have heap-free namesakes,
/// which `(*url).host()` calls and `url.host()` does not.
impl Url {
    /// The whole URL.
    ///
    /// ```
    /// assert_eq!(url_owned::Url::parse("HTTP://Example.com")?.as_str(), "http://example.com/");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The whole URL, with no copy.
    ///
    /// ```
    /// let url = url_owned::Url::parse("http://example.com/")?;
    /// let start = url.as_str().as_ptr();
    /// assert_eq!(url.into_string().as_ptr(), start);
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn into_string(self) -> String {
        heap::into_string(self, 0)
    }

    /// The host by its kind. Strict dotted decimal is an address under every scheme.
    ///
    /// ```
    /// use url_owned::{Host, Url};
    ///
    /// assert_eq!(Url::parse("http://0x7f.1")?.host(), Some(Host::Ipv4([127, 0, 0, 1].into())));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn host(&self) -> Option<Host<&str>> {
        self.0.host().map(Host::from)
    }

    /// The origin. That of a `blob:` URL is the origin of the URL within it.
    ///
    /// ```
    /// let url = url_owned::Url::parse("https://example.com:443/a")?;
    /// assert_eq!(url.origin().ascii_serialization(), "https://example.com");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    #[inline]
    pub fn origin(&self) -> Origin {
        // The usual case is spared a round of copies between the two kinds of origin.
        if self.is_special()
            && let (Some(name), Some(port)) = (self.domain(), self.port_or_known_default())
        {
            return Origin::Tuple(self.scheme().into(), Host::Domain(name.into()), port);
        }
        let origin = with_buffer(0, |buf| Ok::<_, Error>(self.0.origin(buf)?.into()));
        origin.unwrap_or_else(|_| Origin::new_opaque())
    }

    /// Sets the path from text that may already hold slashes and escapes. `?` and `#` are data.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/old?q")?;
    /// url.set_path("a b/c?");
    /// assert_eq!(url.as_str(), "http://example.com/a%20b/c%3F?q");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the URL would be over 256 MiB. `(*url).set_path(…)` gives an error instead.
    #[inline]
    pub fn set_path(&mut self, path: &str) {
        within_limit(self.0.set_path(path));
    }

    /// Sets the query from text that may already hold `&`, `=` and escapes, or removes it.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/#top")?;
    /// url.set_query(Some("a=b c"));
    /// assert_eq!(url.as_str(), "http://example.com/?a=b%20c#top");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// As [`Url::set_path`] does.
    #[inline]
    pub fn set_query(&mut self, query: Option<&str>) {
        within_limit(self.0.set_query(query));
    }

    /// Sets the fragment, or removes it.
    ///
    /// ```
    /// let mut url = url_owned::Url::parse("http://example.com/#top")?;
    /// url.set_fragment(None);
    /// assert_eq!(url.as_str(), "http://example.com/");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// As [`Url::set_path`] does.
    #[inline]
    pub fn set_fragment(&mut self, fragment: Option<&str>) {
        within_limit(self.0.set_fragment(fragment));
    }

    /// The addresses to connect to. A name is looked up, which blocks.
    ///
    /// `default_port` is asked where neither the URL nor its scheme gives a port.
    ///
    /// ```
    /// let url = url_owned::Url::parse("socks5://192.0.2.1").unwrap();
    /// assert_eq!(url.socket_addrs(|| Some(1080))?, [([192, 0, 2, 1], 1080).into()]);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidData` with no host or no port, or else that of the lookup.
    #[cfg(feature = "std")]
    pub fn socket_addrs(
        &self,
        default_port: impl FnOnce() -> Option<u16>,
    ) -> std::io::Result<std::vec::Vec<std::net::SocketAddr>> {
        use std::io::{Error, ErrorKind};
        use std::net::ToSocketAddrs;

        let lacks = |message| Error::new(ErrorKind::InvalidData, message);
        let host = self.host().ok_or_else(|| lacks("URL has no host"))?;
        let port = self.port_or_known_default().or_else(default_port);
        let port = port.ok_or_else(|| lacks("URL has no port, and its scheme has no default"))?;
        Ok(match host {
            Host::Domain(name) => (name, port).to_socket_addrs()?.collect(),
            Host::Ipv4(address) => std::vec![(address, port).into()],
            Host::Ipv6(address) => std::vec![(address, port).into()],
        })
    }
}
