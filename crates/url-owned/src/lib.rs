#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Rustdoc lists the methods of `Url` in the order of these modules.
mod url;

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "idna")]
pub mod domain;
#[cfg(feature = "encoding")]
mod encoding;
mod file;
pub mod form_urlencoded;
mod host;
#[cfg(feature = "http")]
mod http;
mod origin;
pub mod percent;
#[cfg(feature = "schemars")]
mod schemars;
mod scratch;
mod search_params;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "psl")]
mod site;
mod text;
mod uri;

#[cfg(feature = "encoding")]
pub use encoding_rs;
pub use url_core;
pub use url_core::{Lend, Owned, Span, Text};
pub use url_whatwg;
pub use url_whatwg::{
    Error, ErrorKind, Position, Redacted, UrlRef, explain, has_scheme, validate, web,
};

#[cfg(all(feature = "std", any(unix, windows, target_os = "wasi")))]
pub use self::file::file_under;
pub use self::file::{FileError, FileErrorKind};
pub use self::host::Host;
#[cfg(feature = "http")]
pub use self::http::HttpError;
pub use self::origin::{OpaqueOrigin, Origin};
pub use self::search_params::{SearchParams, SearchParamsIter};
pub use self::uri::Uri;
pub use self::url::{Heap, ParseOptions, PathSegmentsMut, Pushed, Url, UrlQuery};

/// The `url` crate's name for [`Error`].
///
/// ```
/// let error: url_owned::ParseError = url_owned::Url::parse("/a").unwrap_err();
/// assert_eq!(error.kind(), url_owned::ErrorKind::MissingScheme);
/// ```
pub type ParseError = Error;

/// What `url-patch` builds on. It is no part of the public interface, and changes freely.
#[doc(hidden)]
pub mod parts {
    pub use crate::url::{LentQuery, parse_into};
}
