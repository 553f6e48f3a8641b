//! Passing the start of a link that needs no change, which most often is all of it.
//!
//! It decides nothing: it finds the first byte that the components must look at, if any.

use host::parts::{clean_domain, clean_host};
use url_core::parts::MAX_LEN;
use url_core::parts::bytes::after;
use url_core::parts::scan::{Scanner, http_prefix};

use super::{State, Unfinished, authority, path};
use crate::UrlRef;
use crate::layout::Layout;
use crate::scheme::Scheme;

impl<'a> Unfinished<'a> {
    /// Passes the canonical start of a link. It calls `whole` if that is all of a usual one, and
    /// else `partly`.
    #[inline(always)]
    pub fn begin<R>(
        input: &'a str,
        whole: impl FnOnce(UrlRef<'a>) -> R,
        partly: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let Some(at) = http_prefix(input.as_bytes()) else { return partly(&mut Self::new(input)) };
        url_core::scan!(input.as_bytes(), |scan| {
            let scheme = if at == "http://".len() { Scheme::Http } else { Scheme::Https };
            let layout = Layout::new(scheme, at - 2);
            let mut rest = Self { input, at, state: State::Authority, layout };
            let (host_end, is_domain) = clean_domain(scan, at);
            let is_usual = is_domain && ends_authority(scan.get(host_end));
            if is_usual {
                rest.skip_target(scan, host_end, None, host_end);
                if let Some(text) = rest.whole() {
                    return whole(UrlRef { text, layout: rest.layout });
                }
            }
            // Only this copy is lent, so the usual case stays in registers.
            let rest = &mut Self { ..rest };
            if !is_usual && may_have_address_or_port(scan, at, host_end) {
                rest.skip_address_or_port();
            }
            partly(rest)
        })
    }

    #[inline(never)]
    fn skip_address_or_port(&mut self) {
        url_core::scan!(self.input.as_bytes(), |scan| {
            let (host_end, is_clean) = clean_host(scan, self.at);
            let (port, end) = match scan.get(host_end) {
                Some(b':') => authority::clean_port(scan.input(), host_end, self.layout.scheme),
                _ => (None, host_end),
            };
            if is_clean && ends_authority(scan.get(end)) {
                self.skip_target(scan, host_end, port, end);
            }
        })
    }

    /// Takes the clean authority from the byte in hand to `end`, and what is clean after it.
    #[inline(always)]
    fn skip_target(
        &mut self,
        scan: impl Scanner<'a>,
        host_end: usize,
        port: Option<u16>,
        end: usize,
    ) {
        if scan.input().len() > MAX_LEN {
            return;
        }
        let (layout, host_start) = (&mut self.layout, self.at);
        (layout.host_start, layout.host_end) = (host_start as u32, host_end as u32);
        layout.set_port(port);
        layout.path_start = end as u32;
        (self.at, self.state) = (end, State::PathStart);
        if scan.get(end) != Some(b'/') {
            return;
        }
        // Nearly every host passes again, and starting there lets both scans run at once.
        let run = scan.skip_target(host_start, &path::CLEAN_IN_QUERY_TOO, &path::OPENERS);
        (layout.path_end, layout.query_end) = (run.mark as u32, run.end as u32);
        self.state = if run.end == scan.input().len() {
            State::AfterQuery
        } else if run.end < end {
            return;
        } else if run.mark < run.end {
            State::Query
        } else if scan.get(run.end - 1) == Some(b'/') {
            State::Segment
        } else {
            State::Path
        };
        self.at = run.end;
    }

    /// The input, if all of it has been passed.
    #[inline(always)]
    pub(crate) fn whole(&self) -> Option<&'a str> {
        (self.state == State::AfterQuery).then_some(self.input)
    }

    /// The input, if it is canonical and ends with its authority.
    #[inline(always)]
    pub(crate) fn without_path(&self) -> Option<&'a str> {
        let is_bare = self.state == State::PathStart && self.at == self.input.len();
        (is_bare && self.at < MAX_LEN).then_some(self.input)
    }
}

#[inline(always)]
fn ends_authority(byte: Option<u8>) -> bool {
    matches!(byte, None | Some(b'/' | b'?' | b'#'))
}

#[inline(always)]
fn may_have_address_or_port<'a>(scan: impl Scanner<'a>, start: usize, clean_end: usize) -> bool {
    matches!(scan.get(start), Some(b'0'..=b'9' | b'['))
        || matches!(after(scan.input(), clean_end), [b':', b'1'..=b'9', ..])
}
