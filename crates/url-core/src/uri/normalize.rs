//! Normalisation: RFC 3986, sections 6.2.2 and 6.2.3.

use core::ops::Range;

use super::grammar::Layout;
use super::{Part, Uri, dots};
use crate::grammar::authority::Bounds;
use crate::grammar::canonical::respell;
use crate::grammar::syntax::within_limit;
use crate::scan::Scanner;
use crate::scan::bytes::{after, before, cut};
use crate::spans::Lend;
use crate::write::{Rewriter, escape};
use crate::{ByteSet, Error, ErrorKind};

impl<'s, 't, T: Lend<'s, 't>> Uri<T> {
    /// The normal form of RFC 3986, sections 6.2.2 and 6.2.3. One that is already normal is
    /// borrowed. It makes only these changes, so two normal forms can still name one thing.
    ///
    /// - The scheme and the host go to ASCII lower case, but for a host that is a socket's path, as
    ///   in `postgres://%2Frun%2FPg/db`.
    /// - Escapes of unreserved bytes are decoded, and the others go to upper case.
    /// - A path from the root loses its dot segments.
    /// - A port loses leading zeros, and goes if it is empty or is the scheme's default.
    /// - An empty path after a host becomes `/` in HTTP, WebSocket, FTP and CoAP. Elsewhere the two
    ///   can differ: `amqp://h/` and `amqp://h` are two virtual hosts.
    ///
    /// Four schemes are read before they are decoded. In `urn:`, `data:` and `blob:` only the scheme,
    /// a URN's namespace and the digits of escapes change case (RFC 8141, section 3.1), and a `tag:`
    /// stays as it is (RFC 4151, section 2.4).
    ///
    /// Its length plus 2 is always enough for `buf`. To check a request, use
    /// [`Path::guard`](crate::Path::guard), which refuses what servers read differently.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidEscape`] for a stray `%`, since what follows it could decode to a new escape.
    ///
    /// ```
    /// let uri = url_core::Uri::parse("HTTP://Example.COM:80/a/../%7ekim?q=%c3%b6")?;
    /// assert_eq!(uri.normalize(&mut [0; 64])?, "http://example.com/~kim?q=%C3%B6");
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn normalize<'a>(&'s self, buf: &'a mut [u8]) -> Result<Uri<&'a str>, Error>
    where
        't: 'a,
    {
        normalize(self.as_borrowed(), buf)
    }
}

fn normalize<'a>(uri: Uri<&'a str>, buf: &'a mut [u8]) -> Result<Uri<&'a str>, Error> {
    let text = uri.as_bytes();
    let mut out = Rewriter::new(text, buf);
    let mut authority = uri.layout.authority;
    let scheme_is =
        |name: &[u8]| before(text, uri.layout.scheme_end as usize).eq_ignore_ascii_case(name);
    match uri.host() {
        _ if scheme_is(b"tag:") => {}
        None if scheme_is(b"urn:") => change_only_case(&mut out, 2),
        None if scheme_is(b"data:") || scheme_is(b"blob:") => change_only_case(&mut out, 1),
        _ => {
            authority = up_to_path(uri, &mut out)?;
            from_path_on(uri, &mut out)?;
        }
    }
    let normal = out.finish()?;
    if core::ptr::eq(normal, text) {
        return Ok(uri);
    }
    within_limit(normal)?;
    // No escape of a delimiter was decoded, so the first of each is where it seems to be.
    let up_to_fragment = cut(normal, b'#').0;
    let (path_end, query_end) =
        (cut(up_to_fragment, b'?').0.len() as u32, up_to_fragment.len() as u32);
    Ok(Uri {
        text: uri.rewritten(normal),
        layout: Layout { authority, path_end, query_end, ..uri.layout },
    })
}

/// Puts the digits of escapes in upper case, and in lower case as many `names` at the start as
/// `urn:namespace:` or `data:` has.
fn change_only_case(out: &mut Rewriter<'_>, names: usize) {
    let text = out.input();
    let (mut delimiters, mut escape_end) = (0, 0);
    for (at, &byte) in text.iter().enumerate() {
        if escape::read(after(text, at)).is_some() {
            escape_end = at + 3;
        }
        delimiters += usize::from(matches!(byte, b':' | b'?' | b'#'));
        let normal = if at < escape_end {
            byte.to_ascii_uppercase()
        } else if delimiters < names {
            byte.to_ascii_lowercase()
        } else {
            byte
        };
        if normal != byte {
            out.replace(at, at + 1).push(normal);
        }
    }
}

/// Rewrites the scheme and the authority, and says where the parts of that now lie.
fn up_to_path(uri: Uri<&str>, out: &mut Rewriter<'_>) -> Result<Bounds, Error> {
    let Layout { scheme_end, authority, .. } = uri.layout;
    let (start, end) = (authority.host_start as usize, authority.host_end as usize);
    let is_socket = escape::read(after(uri.as_bytes(), start)) == Some(b'/');
    let has_case = is_socket || uri.range(Part::Userinfo).is_some();
    if has_case {
        spell(out, 0..scheme_end as usize, Case::Lower)?;
        spell(out, scheme_end as usize..start, Case::Kept)?;
    }
    let host_start = out.position(start) as u32;
    spell(
        out,
        if has_case { start } else { 0 }..end,
        if is_socket { Case::Kept } else { Case::Lower },
    )?;
    let host_end = out.position(end) as u32;
    let port =
        uri.port().filter(|_| uri.port() != uri.scheme().and_then(|scheme| scheme.default_port()));
    if let Some(digits) = uri.range(Part::Port) {
        match port {
            None => _ = out.replace(digits.start - 1, digits.end),
            Some(port) if digits.len() > 1 && uri.as_bytes().get(digits.start) == Some(&b'0') => {
                out.replace(digits.start, digits.end).decimal(port);
            }
            Some(_) => {}
        }
    }
    Ok(Bounds { host_start, host_end, end: out.position(authority.end as usize) as u32, port })
}

/// Rewrites the path, the query and the fragment.
fn from_path_on(uri: Uri<&str>, out: &mut Rewriter<'_>) -> Result<(), Error> {
    let text = uri.as_bytes();
    let (mut at, path_end) = (uri.layout.authority.end as usize, uri.layout.path_end as usize);
    if at == path_end
        && uri.host().and(uri.scheme()).is_some_and(|scheme| scheme.has_implied_root())
    {
        out.replace(at, at).push(b'/');
    }
    if text.get(at) == Some(&b'/') && !needs_its_only_dot(uri) {
        let (written_start, path_start) = (at, out.position(at));
        while let Some(segment) = dots::next(before(text, path_end), at) {
            spell(out, at..segment.start, Case::Kept)?;
            at = dots::remove(out, segment, path_start);
        }
        if at > written_start && uri.host().is_none() {
            spell(out, at..path_end, Case::Kept)?;
            dots::keep_from_authority(out, path_start, path_end);
            at = path_end;
        }
    }
    spell(out, at..text.len(), Case::Kept)
}

/// Whether the path's one dot segment is the `/.` that keeps it from being read as an authority.
#[inline]
fn needs_its_only_dot(uri: Uri<&str>) -> bool {
    let path = uri.path().as_bytes();
    matches!(path, [b'/', b'.', b'/', b'/' | b'\\', ..])
        && uri.host().is_none()
        && dots::next(path, "/.".len()).is_none()
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Kept,
    Lower,
}

/// Gives each escape in `range`, and with [`Case::Lower`] each letter, its one spelling.
#[inline]
fn spell(out: &mut Rewriter<'_>, range: Range<usize>, case: Case) -> Result<(), Error> {
    const PERCENT: ByteSet = ByteSet::EMPTY.with(b"%");
    const PERCENT_OR_UPPER: ByteSet = PERCENT.union(ByteSet::range(b'A', b'Z'));
    let stops = if case == Case::Lower { &PERCENT_OR_UPPER } else { &PERCENT };
    crate::scan!(before(out.input(), range.end), |scan| {
        let mut at = range.start;
        loop {
            // Escapes come in runs, within which a search would be wasted.
            if scan.get(at) != Some(b'%') {
                at = scan.find(at, stops);
            }
            let rest = after(scan.input(), at);
            let (byte, end) = match (escape::read(rest), rest.first()) {
                (Some(byte), _) => (byte, at + 3),
                (_, Some(b'%')) => break Err(Error::new(ErrorKind::InvalidEscape, at)),
                (_, Some(&letter)) => (letter, at + 1),
                (_, None) => break Ok(()),
            };
            respell(
                out,
                at,
                end,
                if case == Case::Lower { byte.to_ascii_lowercase() } else { byte },
            );
            at = end;
        }
    })
}
