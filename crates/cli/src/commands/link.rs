//! Items that may lack their scheme, as `parse` and `match` read them.

use clap::Args;
use url_owned::{Error, ErrorKind, Url};

use super::explain::describe;
use super::log;
use crate::refusal::{Refusal, Stop};

#[derive(Args)]
pub(super) struct Links {
    /// Give this scheme to items that have none, such as example.com/a
    #[arg(long, value_name = "SCHEME")]
    pub(super) default_scheme: Option<String>,
}

impl Links {
    pub(super) fn prepare(&mut self) -> Result<(), String> {
        if let Some(scheme) = &mut self.default_scheme {
            *scheme = scheme.trim_end_matches([':', '/']).to_ascii_lowercase();
            if !Url::parse(&format!("{scheme}://h")).is_ok_and(|url| url.scheme() == scheme) {
                return Err("--default-scheme takes a scheme alone, such as https".into());
            }
        }
        Ok(())
    }

    /// The URL of an item that lacks its scheme, or `None` if it is to be read as it stands.
    pub(super) fn complete(&self, item: &str) -> Result<Option<Url>, Error> {
        match &self.default_scheme {
            _ if is_from_a_log(item) => Err(ErrorKind::MissingScheme.into()),
            _ if url_owned::has_scheme(item) => Ok(None),
            Some(scheme) => Url::options().default_scheme(scheme).parse(item).map(Some),
            None if starts_with_authority(item) => Err(ErrorKind::MissingScheme.into()),
            None => Ok(None),
        }
    }

    /// Why `item` gave no URL. Where a scheme could be supplied, `advice` has any further way to do so.
    #[cold]
    pub(super) fn stop(&self, item: &str, error: Error, advice: Option<&str>) -> Stop {
        if let Some(size) = error.needed() {
            return Stop::NeedsRoom(size);
        }
        if is_from_a_log(item) {
            return log_refusal().into();
        }
        let mut reason = describe(error);
        if let Some(advice) = advice.filter(|_| error.kind() == ErrorKind::MissingScheme) {
            let start = item.split(['/', '?', '#']).next().unwrap_or_default();
            if start.rsplit('@').next().is_some_and(|host| host.contains([',', ';'])) {
                reason += "; to read one column of a table, add --csv --column NAME|NUMBER";
            } else if self.default_scheme.is_some() {
                reason += "; nor does the item start with a host";
            } else {
                reason += &format!("; give one with --default-scheme https{advice}");
            }
        }
        Refusal::at(error.offset(), reason).into()
    }
}

/// To the standard, the scheme of `example.com:8080/a` is `example.com`, and that of `kim:pw@h` is
/// `kim`. But `com.example.app:done` and `tag:kim@example.com,2025:a` have no port, and are URLs.
fn starts_with_authority(item: &str) -> bool {
    let Some((_, rest)) = item.split_once(':') else { return false };
    let has_bad_port = || {
        let typed = Url::options().default_scheme("https").parse(item);
        typed.is_err_and(|error| error.kind() == ErrorKind::PortInvalid)
    };
    rest.starts_with(|first: char| first.is_ascii_digit() || first == ':')
        || rest.contains('@') && !has_bad_port()
}

/// Such a line is a valid reference, and after some addresses a valid URL.
#[inline]
pub(super) fn is_from_a_log(item: &str) -> bool {
    log::Entry::parse(item.as_bytes()).is_some_and(|entry| entry.status().is_some())
}

#[cold]
pub(super) fn log_refusal() -> Refusal {
    Refusal::whole("line is from an access log; use `urlspan request --log`")
}
