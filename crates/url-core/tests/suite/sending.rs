//! What a client writes into a request, and where a redirect takes it.

use url_core::{Authority, Endpoint, ErrorKind, Uri};

use crate::in_any_buffer;

#[test]
fn a_buffer_gets_what_display_shows() {
    for (uri, target, host) in [
        ("http://kim:pw@example.com/a?b#c", "/a?b", "example.com"),
        ("http://example.com:080", "/", "example.com:80"),
        ("http://[::1]:65535?q=ö", "/?q=%C3%B6", "[::1]:65535"),
        ("http://h:/kök", "/k%C3%B6k", "h"),
    ] {
        let uri = Uri::parse_iri(uri).unwrap();
        let (sent, header) = (uri.request_target().unwrap(), uri.host_header().unwrap());
        assert_eq!(in_any_buffer(32, |buf| sent.to_str(buf).map(String::from)).unwrap(), target);
        assert_eq!(in_any_buffer(32, |buf| header.to_str(buf).map(String::from)).unwrap(), host);
        assert_eq!([sent.to_string(), header.to_string()], [target, host]);
    }
    let zoned = Authority::parse_with_zone("[fe80::7%wpan0]:81").unwrap();
    assert_eq!(zoned.host_header().to_str(&mut [0; 32]), Ok("[fe80::7]:81"));
    let empty = Endpoint::parse(":81").unwrap().single_host().unwrap();
    assert_eq!(empty.host_header().to_str(&mut [0; 32]).unwrap_err().kind(), ErrorKind::EmptyHost);
}

#[cfg(feature = "heapless")]
#[test]
fn a_redirect_is_followed_in_place_or_changes_nothing() {
    use ErrorKind::*;

    const START: &str = "http://kim:pw@h/fw/latest?v=1#top";
    for (location, expected) in [
        ("v2.bin", Ok("http://kim:pw@h/fw/v2.bin#top")),
        (" ../a|b#end\r\n", Ok("http://kim:pw@h/a|b#end")),
        ("?v=2", Ok("http://kim:pw@h/fw/latest?v=2#top")),
        ("//cdn/x", Ok("http://cdn/x#top")),
        ("HTTPS://cdn:8443/x#", Ok("HTTPS://cdn:8443/x#")),
        ("/a\r\nX: y", Err(InvalidPath)),
        ("file:///etc/passwd", Err(SchemeChange)),
        ("ftp://h/", Err(SchemeChange)),
        ("http:x", Err(EmptyHost)),
        ("///x", Err(EmptyHost)),
        ("/a-path-that-fits-by-itself-alone", Err(BufferTooSmall)),
    ] {
        let mut uri = url_core::HeaplessUri::<48>::try_from(Uri::parse(START).unwrap()).unwrap();
        let outcome = uri.follow(location).map_err(|error| error.kind());
        assert_eq!(outcome.map(|()| uri.as_str()), expected, "{location:?}");
        let fresh = Uri::parse_lenient(expected.unwrap_or(START)).unwrap();
        assert_eq!(
            (uri.as_str(), uri.port(), uri.fragment()),
            (fresh.as_str(), fresh.port(), fresh.fragment())
        );
    }
    let mut secure =
        url_core::HeaplessUri::<16>::try_from(Uri::parse("https://h/#a").unwrap()).unwrap();
    assert_eq!(
        crate::refusal(secure.follow(b"/\xF6")),
        Some((url_core::ErrorKind::InvalidUtf8, 1))
    );
    assert_eq!(secure.follow("http://h/").unwrap_err().kind(), SchemeChange);
    assert_eq!(
        secure.follow("/too/long").unwrap_err().needed(),
        Some("https://h/too/long#a".len())
    );
}
