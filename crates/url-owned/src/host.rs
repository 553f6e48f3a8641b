use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use crate::Error;
use crate::scratch::with_buffer;

/// A host that owns its name, or with `&str` borrows it. It displays as it is written in a URL.
///
/// It has the shape of the `url` crate's type. [`host::Host`](::host::Host) is its heap-free twin,
/// which tells opaque hosts from domains, and [`url_core::Host`] is text as written, not yet parsed.
///
/// Names are compared as written, so `example.com.` is not equal to `example.com`. For a list of
/// hosts to allow or deny, compare them as a [`host::Domain`](::host::Domain).
///
/// Serde gives it the form that the `url` crate does, such as `{"Domain":"example.com"}`.
///
/// ```
/// use url_owned::Host;
///
/// assert_eq!(Host::parse("Example.COM")?, Host::Domain("example.com"));
/// assert_eq!(Host::parse("[2001:DB8:0::1]")?.to_string(), "[2001:db8::1]");
/// # Ok::<(), url_owned::Error>(())
/// ```
#[derive(Clone, Debug, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(clippy::derived_hash_with_manual_eq, reason = "`eq` only adds mixed types of name")]
pub enum Host<S = String> {
    /// A domain in lower-case ASCII, or the opaque host of a scheme that is not special.
    Domain(S),
    /// An IPv4 address.
    Ipv4(Ipv4Addr),
    /// An IPv6 address.
    Ipv6(Ipv6Addr),
}

impl Host {
    /// Parses the host of a special scheme, such as `https`, as a browser does.
    ///
    /// ```
    /// assert_eq!(url_owned::Host::parse("0xC0.0.2.5")?.to_string(), "192.0.2.5");
    /// assert!(url_owned::Host::parse("example.com:80").is_err());
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `Host`, with the cause and its offset.
    pub fn parse(input: &str) -> Result<Self, Error> {
        Ok(with_buffer(input.len(), |buf| ::host::Host::parse(input, buf).map(Self::from))?)
    }

    /// Parses the host of any other scheme: an IPv6 address, or opaque text.
    ///
    /// ```
    /// assert_eq!(url_owned::Host::parse_opaque("Kök")?.to_string(), "K%C3%B6k");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `Host`, for a bad address or a forbidden character.
    pub fn parse_opaque(input: &str) -> Result<Self, Error> {
        Ok(with_buffer(0, |buf| ::host::Host::parse_opaque(input, buf).map(Self::from))?)
    }
}

impl Host<&str> {
    /// The same host with its own copy of the name.
    ///
    /// ```
    /// # use url_owned::{Host, Url};
    /// let host: Host<String> = Url::parse("http://example.com/")?.host().unwrap().to_owned();
    /// assert_eq!(host, Host::Domain("example.com"));
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub fn to_owned(&self) -> Host {
        self.view().into()
    }
}

impl<S: AsRef<str>> Host<S> {
    pub(crate) fn view(&self) -> ::host::Host<'_> {
        match self {
            Self::Domain(name) => ::host::Host::Domain(name.as_ref()),
            Self::Ipv4(address) => ::host::Host::Ipv4(*address),
            Self::Ipv6(address) => ::host::Host::Ipv6(*address),
        }
    }
}

impl<'a, S: From<&'a str>> From<::host::Host<'a>> for Host<S> {
    #[inline]
    fn from(host: ::host::Host<'a>) -> Self {
        match host {
            ::host::Host::Domain(name) | ::host::Host::Opaque(name) => Self::Domain(name.into()),
            ::host::Host::Ipv4(address) => Self::Ipv4(address),
            ::host::Host::Ipv6(address) => Self::Ipv6(address),
        }
    }
}

impl<S: PartialEq<T>, T> PartialEq<Host<T>> for Host<S> {
    fn eq(&self, other: &Host<T>) -> bool {
        match (self, other) {
            (Self::Domain(ours), Host::Domain(theirs)) => ours == theirs,
            (Self::Ipv4(ours), Host::Ipv4(theirs)) => ours == theirs,
            (Self::Ipv6(ours), Host::Ipv6(theirs)) => ours == theirs,
            _ => false,
        }
    }
}

impl<S: AsRef<str>> fmt::Display for Host<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl<S: AsRef<str>> defmt::Format for Host<S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.view().format(f);
    }
}
