//! The CoAP recipes of `docs/embedded.md` (RFC 7252, sections 6.4 and 6.5). Change the two together.
#![cfg(feature = "heapless")]

use pct::ByteSet;
use url_core::{HostKind, Uri};

const URI_HOST: u16 = 3;
const URI_PATH: u16 = 11;
const URI_QUERY: u16 = 15;

/// After `None`, discard the options that were given.
fn options(uri: &str, mut option: impl FnMut(u16, &[u8])) -> Option<()> {
    // Each of the three holds at most 255 bytes (section 5.10).
    let mut decoded = |number, text: &[u8]| {
        let buf = &mut [0; 255];
        option(number, pct::decode(text, buf).ok().filter(|value| value.len() <= 255)?);
        Some(())
    };
    // Normalising removes dot segments, and puts the host in lower case.
    let (uri, normal) = (Uri::parse(uri).ok()?, &mut [0; 512]);
    let uri = uri.normalize(normal).ok()?;
    // A CoAP URI has neither credentials nor a fragment (section 6.1).
    let is_coap = uri.scheme()? == "coap" || uri.scheme()? == "coaps";
    if !is_coap || uri.userinfo().is_some() || uri.fragment().is_some() {
        return None;
    }
    match uri.host()?.kind() {
        HostKind::Name => decoded(URI_HOST, uri.host()?.as_bytes())?,
        HostKind::Ipv4(_) | HostKind::Ipv6(_) => {}
        HostKind::Empty | HostKind::Numeric | HostKind::Future => return None,
    }
    if uri.path() != "/" {
        for segment in uri.path().segments() {
            decoded(URI_PATH, segment.as_bytes())?;
        }
    }
    for argument in uri.query().iter().flat_map(|query| query.items()) {
        decoded(URI_QUERY, argument.as_bytes())?;
    }
    Some(())
}

const IN_PATH: ByteSet = pct::UNRESERVED.with(b"!$&'()*+,;=:@");
const IN_QUERY: ByteSet = IN_PATH.without(b"&").with(b"/?");

fn resource(path: &[&[u8]], query: &[&[u8]]) -> Option<heapless::String<256>> {
    let (mut out, buf) = (heapless::String::new(), &mut [0; 256]);
    for &segment in path {
        // No escape can keep these from being read as dot segments.
        if segment == b"." || segment == b".." {
            return None;
        }
        out.push('/').ok()?;
        out.push_str(pct::encode(segment, &IN_PATH, buf).ok()?).ok()?;
    }
    if path.is_empty() {
        out.push('/').ok()?;
    }
    for (index, argument) in query.iter().enumerate() {
        out.push(if index == 0 { '?' } else { '&' }).ok()?;
        out.push_str(pct::encode(argument, &IN_QUERY, buf).ok()?).ok()?;
    }
    Some(out)
}

#[test]
fn a_uri_becomes_options() {
    let is_refused = |uri: &str| options(uri, |_, _| {}).is_none();
    assert!(is_refused("coap://kim:pw@node/") && is_refused("coap:///temp"));
    for start in ["coap://", "coap://node/", "coap://node/?"] {
        assert!(!is_refused(&format!("{start}{}", "a".repeat(255))));
        assert!(is_refused(&format!("{start}{}", "a".repeat(256))));
    }

    for (uri, expected) in [
        ("coap://node/temp", &["3 node", "11 temp"][..]),
        ("coap://Node/", &["3 node"]),
        ("coap://node/cfg/net/", &["3 node", "11 cfg", "11 net", "11 "]),
        ("coap://node/t/%2F/x%20y", &["3 node", "11 t", "11 /", "11 x y"]),
        ("coap://192.0.2.8/s?u=C&n=a%26b", &["11 s", "15 u=C", "15 n=a&b"]),
    ] {
        let mut found = Vec::new();
        options(uri, |number, value| found.push(format!("{number} {}", value.escape_ascii())))
            .unwrap();
        assert_eq!(found, expected);
    }
}

#[test]
fn options_become_a_path_and_a_query() {
    assert_eq!(resource(&[b"a/b", b"c"], &[]).unwrap(), "/a%2Fb/c");
    assert_eq!(resource(&[b"cfg", b""], &[]).unwrap(), "/cfg/");
    assert_eq!(resource(&[], &[b"u=C", b"n=a&b"]).unwrap(), "/?u=C&n=a%26b");
    assert!(resource(&[b"..", b"key"], &[]).is_none());
}
