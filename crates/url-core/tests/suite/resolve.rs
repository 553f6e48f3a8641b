use url_core::{Error, ErrorKind, Part, Uri};

use crate::uri::PARTS;
use crate::{in_any_buffer, refusal};

/// The text of a result, whose parts must be those that parsing the text gives.
fn checked(uri: Uri<&str>) -> String {
    let parsed = Uri::parse_lenient(uri.as_str()).unwrap();
    let layout = |uri: Uri<&str>| (PARTS.map(|part: Part| uri.range(part)), uri.port());
    assert_eq!(layout(uri), layout(parsed), "{uri}");
    uri.to_string()
}

pub(crate) fn resolve(base: &str, reference: &str) -> Result<String, Error> {
    let room = base.len() + reference.len() + 2;
    let (base, reference) = (Uri::parse_lenient(base)?, Uri::parse_lenient(reference)?);
    in_any_buffer(room, |buf| base.resolve(reference, buf).map(checked))
}

pub(crate) fn normalize(text: &str) -> Result<String, Error> {
    let uri = Uri::parse_lenient(text)?;
    in_any_buffer(text.len() + 2, |buf| uri.normalize(buf).map(checked))
}

#[test]
fn all_examples_of_rfc_3986_section_5_4_resolve() {
    #[rustfmt::skip]
    let examples = [
        ("g:h", "g:h"), ("g", "http://a/b/c/g"), ("./g", "http://a/b/c/g"), ("g/", "http://a/b/c/g/"),
        ("/g", "http://a/g"), ("//g", "http://g"), ("?y", "http://a/b/c/d;p?y"),
        ("g?y", "http://a/b/c/g?y"), ("#s", "http://a/b/c/d;p?q#s"), ("g#s", "http://a/b/c/g#s"),
        ("g?y#s", "http://a/b/c/g?y#s"), (";x", "http://a/b/c/;x"), ("g;x", "http://a/b/c/g;x"),
        ("g;x?y#s", "http://a/b/c/g;x?y#s"), ("", "http://a/b/c/d;p?q"), (".", "http://a/b/c/"),
        ("./", "http://a/b/c/"), ("..", "http://a/b/"), ("../", "http://a/b/"),
        ("../g", "http://a/b/g"), ("../..", "http://a/"), ("../../", "http://a/"),
        ("../../g", "http://a/g"),
        // Section 5.4.2.
        ("../../../g", "http://a/g"), ("../../../../g", "http://a/g"), ("/./g", "http://a/g"),
        ("/../g", "http://a/g"), ("g.", "http://a/b/c/g."), (".g", "http://a/b/c/.g"),
        ("g..", "http://a/b/c/g.."), ("..g", "http://a/b/c/..g"), ("./../g", "http://a/b/g"),
        ("./g/.", "http://a/b/c/g/"), ("g/./h", "http://a/b/c/g/h"), ("g/../h", "http://a/b/c/h"),
        ("g;x=1/./y", "http://a/b/c/g;x=1/y"), ("g;x=1/../y", "http://a/b/c/y"),
        ("g?y/./x", "http://a/b/c/g?y/./x"), ("g?y/../x", "http://a/b/c/g?y/../x"),
        ("g#s/./x", "http://a/b/c/g#s/./x"), ("g#s/../x", "http://a/b/c/g#s/../x"),
        ("http:g", "http:g"),
    ];
    for (reference, expected) in examples {
        assert_eq!(
            resolve("http://a/b/c/d;p?q", reference).as_deref(),
            Ok(expected),
            "{reference}"
        );
    }
}

#[test]
fn unusual_bases_resolve() {
    for (base, reference, expected) in [
        ("http://h", "a", "http://h/a"),
        ("http://h", "..", "http://h/"),
        ("http://h/a?q#f", "", "http://h/a?q"),
        ("http://u:p@h:1/a", "//v@[::1]:2?q", "http://v@[::1]:2?q"),
        ("http://h/a/../b/./c", "d", "http://h/b/d"),
        ("http://h/a/../b", "#f", "http://h/a/../b#f"),
        ("http://h/ö/ä/å", "%2e%2E/é/./%61", "http://h/ö/é/%61"),
        ("mailto:a", "../b", "mailto:b"),
        ("urn:a/b", "../c", "urn:/c"),
        ("app:/a", "..//evil.example", "app:/.//evil.example"),
        ("app:/.//a/b", "c", "app:/.//a/c"),
        ("app:/a", "\\b", "app:/./\\b"),
        ("app:a", "./\\\\b", "app:./\\\\b"),
    ] {
        assert_eq!(resolve(base, reference).as_deref(), Ok(expected), "{base} {reference}");
    }
    assert_eq!(refusal(resolve("//h/a", "b")), Some((ErrorKind::RelativeBase, 0)));
}

#[test]
fn references_normalise() {
    for (text, expected) in [
        ("eXAMPLE://a/./b/../b/%63/%7bfoo%7d", "example://a/b/c/%7Bfoo%7D"),
        (
            "HTTP://Kim:%50w%3a@%45x.COM%c3%b6/A?%41%2f#%7E",
            "http://Kim:Pw%3A@ex.com%C3%B6/A?A%2F#~",
        ),
        ("http://[2001:DB8::A]:80", "http://[2001:db8::a]/"),
        ("http://h:/?", "http://h/?"),
        ("HTTPS://h:0443#", "https://h/#"),
        ("http://h:0443", "http://h:443/"),
        ("app://h:000", "app://h:0"),
        ("//H:80/../a/%2e%2e", "//h:80/"),
        ("/.//a", "/.//a"),
        ("/a/..//%62", "/.//b"),
        ("%2e%2e/a/./b", "../a/./b"),
        ("MailTo:Kim@Example.com", "mailto:Kim@Example.com"),
        ("http://Ö.se/ö/./a|b?/../", "http://Ö.se/ö/a|b?/../"),
        ("/%2541", "/%2541"),
    ] {
        assert_eq!(normalize(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn normalisation_refuses_a_stray_percent() {
    for (text, offset) in [("/%%34%31", 1), ("/%/..", 1), ("?a=100%", 6), ("/%4#1", 1), ("#%g0", 1)]
    {
        assert_eq!(refusal(normalize(text)), Some((ErrorKind::InvalidEscape, offset)), "{text}");
    }
}

#[test]
fn what_needs_no_change_is_borrowed() {
    let base = Uri::parse("http://h/").unwrap();
    for text in ["https://h:8443/.a/%C3%B6?B#C", "mailto:a@b", "file:/a"] {
        let uri = Uri::parse(text).unwrap();
        assert!(std::ptr::eq(uri.normalize(&mut []).unwrap().as_str(), text));
        assert!(std::ptr::eq(base.resolve(uri, &mut []).unwrap().as_str(), text));
    }
}

#[test]
fn a_normal_path_with_a_guard_is_borrowed() {
    for text in ["/.//a", "app:/.///a?q", r"app:/./\a"] {
        let uri = Uri::parse_lenient(text).unwrap();
        assert!(std::ptr::eq(uri.normalize(&mut []).unwrap().as_str(), text));
    }
    assert_eq!(normalize("app:/.//a/../../b").as_deref(), Ok("app:/b"));
    assert_eq!(normalize("app://h/.//a").as_deref(), Ok("app://h//a"));
}

#[test]
fn normalising_twice_changes_nothing_more() {
    for text in testkit::mutated_links(11).take(30_000) {
        if let Ok(normal) = normalize(&text) {
            assert_eq!(normalize(&normal).as_ref(), Ok(&normal), "{text}");
        }
    }
}

#[test]
fn normalising_keeps_what_a_scheme_tells_apart() {
    for (text, expected) in [
        ("amqps://h:5671", "amqps://h"),
        ("amqp://h/", "amqp://h/"),
        ("redis://h:6379", "redis://h"),
        ("ssh://h", "ssh://h"),
        ("ldap://h?x", "ldap://h?x"),
        ("WSS://h", "wss://h/"),
        ("coaps+ws://h:443", "coaps+ws://h/"),
        ("urn:example:%41", "urn:example:%41"),
        ("URN:Example:A%2f%7e/../B:C?=%6a#D", "urn:example:A%2F%7E/../B:C?=%6A#D"),
        ("urn:A#B", "urn:a#B"),
        ("urns:%41", "urns:A"),
        ("DATA:Text/a;%62ase64,%2f", "data:Text/a;%62ase64,%2F"),
        ("blob:https://h/%61/../b", "blob:https://h/%61/../b"),
        ("tag:Example.com,2005:%7e", "tag:Example.com,2005:%7e"),
        ("Postgres://Kim@%2frun%2FPg/db", "postgres://Kim@%2Frun%2FPg/db"),
    ] {
        assert_eq!(normalize(text).as_deref(), Ok(expected), "{text}");
    }
}
