//! Finding loops, by following redirects as a browser would.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ptr;

use url_core::parts::routing::{RoutePiece, pieces, redirect_parameters, redirect_route};
use url_core::{Allow, Part, Path, Query, Redirect, Uri};

use super::{RedirectTable, Rule};
use crate::{Error, ErrorKind};

/// How many redirects a browser follows (Fetch, "HTTP-redirect fetch").
const MAX_REDIRECTS: usize = 20;

/// What stands for a capture. No real rule has this text.
const SAMPLE: &[u8] = b"zq0qz";

/// A location that has grown past this will not stop growing.
const MAX_LOCATION: usize = 64 * 1024;

/// Whichever of these the site's guard has, it would let the loop run.
const ALLOW: Allow = Allow::ENCODED_SLASH
    .union(Allow::SEMICOLON)
    .union(Allow::LATIN1)
    .union(Allow::ENCODED_PERCENT)
    .union(Allow::ENCODED_BACKSLASH);

pub(super) fn check(table: &RedirectTable, origins: &[String]) -> Result<(), Error> {
    let mut browser = Browser {
        table,
        origins: origins.iter().filter_map(|origin| Uri::parse_lenient(origin).ok()).collect(),
        path: Vec::new(),
        query: Vec::new(),
        met: Vec::new(),
        guarded: vec![0; MAX_LOCATION],
        location: vec![0; MAX_LOCATION],
    };
    table.rules.iter().try_for_each(|rule| browser.visit(rule.redirect()))
}

struct Browser<'t> {
    table: &'t RedirectTable,
    origins: Vec<Uri<&'t str>>,
    /// The next request.
    path: Vec<u8>,
    query: Vec<u8>,
    /// The rules that have answered so far.
    met: Vec<&'t Rule>,
    guarded: Vec<u8>,
    location: Vec<u8>,
}

impl Browser<'_> {
    /// Follows a request that fits `rule` to its end.
    fn visit(&mut self, rule: Redirect<'_>) -> Result<(), Error> {
        self.make_request(rule);
        self.met.clear();
        loop {
            let has_ended = self.follow().is_none();
            if self.met.len() > MAX_REDIRECTS {
                return Err(self.report());
            }
            if has_ended {
                return Ok(());
            }
        }
    }

    fn make_request(&mut self, rule: Redirect<'_>) {
        self.path.clear();
        self.path.extend(pieces(redirect_route(rule)).flat_map(|piece| match piece {
            RoutePiece::Slash => b"/",
            RoutePiece::Text(text) => text,
            RoutePiece::Capture(_) | RoutePiece::Rest => SAMPLE,
        }));
        self.query.clear();
        for (name, value) in redirect_parameters(rule).pairs() {
            let value = if value.as_bytes().starts_with(b":") { SAMPLE } else { value.as_bytes() };
            self.query.extend([name.as_bytes(), b"=", value, b"&"].into_iter().flatten());
        }
    }

    /// Makes the request, and gives `None` unless the answer leads to the table again.
    fn follow(&mut self) -> Option<()> {
        let path = Path::new(&self.path).guard_allowing(ALLOW, &mut self.guarded).ok()?;
        let query = Some(Query::new(&self.query));
        let rule = self.table.find(path, query)?;
        self.met.push(rule);
        let location = match rule.checked.apply(rule.redirect(), path, query, &mut self.location) {
            // The same request again, which counts as going round.
            Err(error) if error.needed().is_some() => return Some(()),
            outcome => Uri::parse(outcome.ok()??).ok()?,
        };
        let origin = |uri: Uri<_>| (uri.scheme(), uri.host(), uri.port_or_known_default());
        if location.host().is_some()
            && self.origins.iter().all(|&own| origin(own) != origin(location))
        {
            return None;
        }
        self.path.splice(.., location.path().as_bytes().iter().copied());
        self.query.splice(.., location.get(Part::Query).unwrap_or_default().bytes());
        Some(())
    }

    /// The first round of a loop, or else the whole chain.
    fn report(&self) -> Error {
        let round = (0..self.met.len()).find_map(|end| {
            let start = self.met[..end].iter().position(|&rule| ptr::eq(rule, self.met[end]))?;
            Some(&self.met[start..end])
        });
        let kind = if round.is_some() { ErrorKind::Loop } else { ErrorKind::TooManyRedirects };
        Error::among(kind, round.unwrap_or(&self.met).iter().map(|rule| &*rule.pattern))
    }
}
