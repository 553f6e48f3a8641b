//! Edits in place.

mod common;

use common::{Roomy, set, url};
use url_whatwg::{Error, ErrorKind, UrlBuf};

type Edit = fn(&mut Roomy) -> Result<(), Error>;

#[test]
fn edits_change_only_their_part() {
    let cases: &[(&str, Edit, &str)] = &[
        ("http://h:443/", |url| url.set_scheme("HTTPS:"), "https://h/"),
        ("coap://N:80?'", |url| url.convert_scheme("http"), "http://n/?%27"),
        ("http://h:81/a", |url| url.convert_scheme("coap"), "coap://h:81/a"),
        ("http://u:p@h/", |url| url.set_username(""), "http://:p@h/"),
        ("http://u@h/", |url| url.set_username(""), "http://h/"),
        ("http://:p@h/", |url| url.set_password(None), "http://h/"),
        ("http://h/", |url| url.set_password(Some("5%41@")), "http://:5%41%40@h/"),
        ("http://u:p@h/", |url| url.set_credentials("", ""), "http://h/"),
        ("http://h/", |url| url.set_credentials("a:b", "\n%"), "http://a%3Ab:%0A%25@h/"),
        ("app:/.//q", |url| url.set_host(Some("box")), "app://box//q"),
        ("app://box//q", |url| url.set_host(None), "app:/.//q"),
        ("app://box?q", |url| url.set_host(None), "app:/?q"),
        ("file://nas/a", |url| url.set_host(Some("LocalHost")), "file:///a"),
        ("http://u@h:1/", |url| url.set_ip_host([192, 0, 2, 1].into()), "http://u@192.0.2.1:1/"),
        ("http://h/?q", |url| url.set_port(Some(0)), "http://h:0/?q"),
        ("app://h/a", |url| url.set_path(""), "app://h"),
        ("app:/a", |url| url.set_path("//b"), "app:/.//b"),
        ("app:/.//a#f", |url| url.set_path(""), "app:/#f"),
        ("data:a?q", |url| url.set_path("/b?c "), "data:%2Fb%3Fc%20?q"),
        ("http://h/a/?q", |url| url.append_path("/b/./../c"), "http://h/a/c?q"),
        ("http://h/a", |url| url.append_path("...//../%2e%2ex"), "http://h/a/.../%2e%2ex"),
        ("app://h/a", |url| url.append_path(r"..\b"), r"app://h/a/..\b"),
        ("file:///a", |url| url.append_path("C|"), "file:///a/C|"),
        ("file:///a", |url| url.append_path("C:/../x"), "file:///a/x"),
        ("file:///", |url| url.append_path("C:/D:/../x"), "file:///C:/x"),
        ("http://h/", |url| url.push_segments(&["info"]), "http://h/info"),
        ("http://h/dir?v=3", |url| url.push_segments(&[""]), "http://h/dir/?v=3"),
        (
            "http://h/u",
            |url| url.push_segments(&["", "%2e%2e", "../a"]),
            "http://h/u//%252e%252e/..%2Fa",
        ),
        ("app:/", |url| url.push_segments(&["", "a"]), "app:/.//a"),
        ("http://h/#f", |url| url.set_query(Some("")), "http://h/?#f"),
        ("http://h/?q#f", |url| url.set_query(None), "http://h/#f"),
        ("http://h/?a&", |url| url.append_query_pair("b=", "#&"), "http://h/?a&b%3D=%23%26"),
        ("http://h/?a=1&B&%61=2#f", |url| url.set_query_pair("a", "3"), "http://h/?a=3&B#f"),
        ("http://h/", |url| url.set_query_pair("a", ""), "http://h/?a="),
        ("mailto:a", |url| url.append_query_pair("b c", "1 + 1"), "mailto:a?b%20c=1%20%2B%201"),
        ("sms:1?body=a", |url| url.set_query_pair("body", "a b"), "sms:1?body=a%20b"),
        ("wss://h/?q=a", |url| url.set_query_pair("q", "a b"), "wss://h/?q=a+b"),
        ("http://h/#f", |url| url.set_fragment(None), "http://h/"),
    ];
    for (start, edit, expected) in cases {
        let mut url = url(start);
        assert_eq!((edit(&mut url), url.as_str()), (Ok(()), *expected), "{start}");
    }
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    use ErrorKind::*;
    let cases: &[(&str, Edit, ErrorKind)] = &[
        ("http://h/", |url| url.set_scheme("https://"), InvalidScheme),
        ("http://h/", |url| url.set_scheme("1a"), InvalidScheme),
        ("coap://h/", |url| url.set_scheme("http"), SchemeNeedsConversion),
        ("http://h:81/", |url| url.set_scheme("file"), NoCredentialsOrPort),
        ("http://localhost/x", |url| url.set_scheme("file"), WouldNotParseBack),
        ("http://h/C|/x", |url| url.set_scheme("file"), WouldNotParseBack),
        ("file:///a", |url| url.set_scheme("http"), HostMissing),
        ("app:/evil.example/a", |url| url.convert_scheme("http"), HostMissing),
        (r"app:/\evil.example/a", |url| url.convert_scheme("file"), WouldNotParseBack),
        (r"app:\\evil.example", |url| url.convert_scheme("file"), WouldNotParseBack),
        ("file://h/", |url| url.set_username("kim"), NoCredentialsOrPort),
        ("app:/a", |url| url.set_port(Some(1)), NoCredentialsOrPort),
        ("http://h/", |url| url.set_host(Some("h:65536")), PortInHost),
        ("http://h/", |url| url.set_host(None), HostMissing),
        ("app://kim@h/", |url| url.set_host(None), HostMissing),
        ("app://h:1/", |url| url.set_host(Some("")), HostMissing),
        ("mailto:a", |url| url.set_host(Some("h")), OpaquePath),
        ("mailto:a", |url| url.append_path("b"), OpaquePath),
        ("file:///", |url| url.append_path("C:/../x"), DotSegment),
        ("file://h/", |url| url.append_path("a/../c|/b/../.."), DotSegment),
        ("http://h/a", |url| url.push_segments(&["b", "."]), DotSegment),
        ("http://h/a", |url| url.set_path(&"ö".repeat(400)), BufferTooSmall),
    ];
    for (start, edit, kind) in cases {
        let mut url = url(start);
        assert_eq!(
            (edit(&mut url).map_err(|error| error.kind()), url.as_str()),
            (Err(*kind), *start)
        );
    }
}

#[test]
fn an_appended_path_cannot_climb_out_however_it_is_spelled() {
    for (path, offset) in [
        ("../admin", 0),
        ("/..", 1),
        ("%2E%2e/a", 0),
        (r"\.%2e\a", 1),
        (".\t.\n/a", 0),
        ("./../a", 2),
        ("b/../../c", 5),
    ] {
        let mut url = url("http://h/api/");
        let error = url.append_path(path).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (ErrorKind::DotSegment, offset), "{path}");
        assert_eq!(url, "http://h/api/");
    }
}

#[test]
fn a_url_that_escaping_takes_over_the_limit_replaces_nothing() {
    let input = format!("app:#{}.", "\u{1}".repeat((256 << 20) / 3));
    let mut storage = vec![0; 257 << 20];
    let mut url = UrlBuf::parse("http://h/", &mut storage[..]).unwrap();
    let refusal = set(&mut url, "href", &input).map_err(|error| error.kind());
    assert_eq!((refusal, url.as_str()), (Err(ErrorKind::TooLong), "http://h/"));
}

#[test]
fn popping_stops_at_the_root() {
    for (start, expected) in [
        ("http://h/a/", "http://h/a"),
        ("http://h/a?q", "http://h/?q"),
        ("http://h/", "http://h/"),
        ("app:/.//a", "app:/"),
        ("app://h", "app://h"),
        ("mailto:a/b", "mailto:a/b"),
    ] {
        let mut url = url(start);
        assert_eq!((url.pop_segment(), url.as_str()), (start != expected, expected));
    }
}

#[test]
fn removing_pairs_keeps_the_bytes_of_the_others() {
    for (query, expected) in [
        ("?a=1", ""),
        ("?a&a=&%61=2", ""),
        ("?a=1&", ""),
        ("?b=%20+&a=1", "?b=%20+"),
        ("?a=1&b&a=2&&c&a", "?b&&c"),
        ("?aa=1&b=a", "?aa=1&b=a"),
        ("?", "?"),
        ("", ""),
    ] {
        let mut url = url(&format!("http://h/{query}#f"));
        assert_eq!(url.remove_query_pairs("a"), query != expected);
        assert_eq!(url, format!("http://h/{expected}#f").as_str());
    }
}

#[test]
fn browser_setters_are_as_careless_as_the_standard() {
    for (start, attribute, value, expected) in [
        ("http://localhost/x", "protocol", "file://y", "file://localhost/x"),
        ("http://h:81/", "host", "g:65536", "http://g:81/"),
        ("http://h:81/", "host", "g:80x/y", "http://g/"),
        ("http://h/", "hostname", "g:81", "http://h/"),
        ("http://h/", "port", "81x", "http://h:81/"),
        ("http://h/", "search", "?", "http://h/?"),
        ("http://h/#f", "hash", "", "http://h/"),
        ("data:a", "pathname", "b", "data:a"),
        ("data:a", "href", "WS://h", "ws://h/"),
        ("data:a", "href", "b", "data:a"),
    ] {
        let mut url = url(start);
        assert_eq!(
            (set(&mut url, attribute, value).is_ok(), url.as_str()),
            (start != expected, expected)
        );
    }
}
