use testkit::Rng;
use url_core::ErrorKind::*;
use url_core::{Error, Path, Query, Redirect, Uri, redirect};

use crate::{decode, in_any_buffer, jumble, refusal};

/// The location, which is empty if the rule does not match.
fn apply(rule: Redirect<'_>, target: &str) -> Result<String, Error> {
    let (path, query) = target.split_once('?').map_or((target, None), |(a, b)| (a, Some(b)));
    let buf = &mut [0; 256];
    let path = Path::new(path).guard(buf).unwrap();
    in_any_buffer(512, |buf| Ok(rule.apply(path, query.map(Query::new), buf)?.unwrap_or("").into()))
}

const TO_PATH: Redirect = redirect!("/w/index.php?title=:title" => "/wiki/:title");
const TO_QUERY: Redirect = redirect!("/wiki/:title" => "/w/index.php?title=:title");

#[test]
fn old_links_lead_to_the_new_place() {
    for (rule, target, location) in [
        (TO_PATH, "/w/index.php?title=Dator", "/wiki/Dator"),
        (TO_PATH, "/w/index.php?a=1&%74itle=A+b%2B&title=B&c", "/wiki/A%20b+?a=1&c"),
        (TO_PATH, "/w/index.php?title=Special:Sök_(x)", "/wiki/Special:S%C3%B6k_(x)"),
        (TO_PATH, "/w/index.php?title=", ""),
        (TO_PATH, "/w/index.php", ""),
        (TO_PATH, "/w/other.php?title=Dator", ""),
        (TO_QUERY, "/wiki/Dator", "/w/index.php?title=Dator"),
        (TO_QUERY, "/wiki/C++%20&=", "/w/index.php?title=C%2B%2B%20%26%3D"),
        (TO_QUERY, "/wiki/A?title=B&x=%2f", "/w/index.php?title=A&x=%2f"),
        (redirect!("/p?do=edit&id=:id" => "/edit/:id"), "/p?id=7&do=%65dit", "/edit/7"),
        (redirect!("/p?do=edit&id=:id" => "/edit/:id"), "/p?id=7&do=view", ""),
        (
            redirect!("/old/*" => "https://[::1]:8443/*"),
            "/old/a/b%20/",
            "https://[::1]:8443/a/b%20/",
        ),
        (redirect!("/old/*" => "/*"), "/old//evil.example", "/evil.example"),
        (redirect!("/old/*" => "/*"), "/old/", "/"),
        (redirect!("/old/*" => "/find?q=*"), "/old/a/b&c", "/find?q=a/b%26c"),
        (redirect!("/:a/:b" => "/:b-:a.html#:a"), "/x/y?z", "/y-x.html?z#x"),
        (redirect!("/Category%3AMaps" => "/maps"), "/Category:Maps", "/maps"),
        (redirect!("/Category%3AMaps" => "/maps"), "/Category_theory", ""),
        (redirect!("/v:n/:id-:slug" => "/:n/:id"), "/v2/7-news", "/2/7"),
        (redirect!("/old" => "/new?"), "/old?token=s", "/new"),
        (redirect!("/old" => "/new?a=1?"), "/old?token=s", "/new?a=1"),
        (redirect!("/old" => "/new?#top"), "/old?token=s", "/new#top"),
        (redirect!("/old" => "/new#top?"), "/old?token=s", "/new#top"),
        (redirect!("/old" => "/%24metadata/1$"), "/old", "/%24metadata/1$"),
        (redirect!("/a" => "/ö%3a%7e:1"), "/a?x=\r\n#%", "/%C3%B6%3A~:1?x=%0D%0A%23%25"),
    ] {
        assert_eq!(apply(rule, target).as_deref(), Ok(location), "{rule:?} {target}");
    }
}

#[test]
fn a_capture_that_would_be_a_dot_segment_is_refused() {
    for title in [".", "..", "%2e%2E", "../admin", "a/../../admin", "..%5Cadmin", "..;", "a%5C."] {
        let target = format!("/w/index.php?title={title}");
        assert_eq!(refusal(apply(TO_PATH, &target)), Some((UnsafeCapture, 0)), "{title}");
    }
    for rule in [redirect!("/?x=:x" => "/:x/a"), redirect!("/?x=:x" => "/a/.:x")] {
        assert_eq!(refusal(apply(rule, "/?x=.")), Some((UnsafeCapture, 0)));
    }
}

#[test]
fn a_capture_stays_data_wherever_it_lands() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "/", "//", "\\", ".", "..", "%2e", "%252e", "%2F", "%26", "=", ";", "?", "#", "@", ":", "%",
        "\r\n", "%0d%0a", " ", "ö", "%ff", "evil.example", "*", ":x",
    ];
    let rule = redirect!("/?x=:x" => "/:x/b?p=:x&q=1#:x");
    let (mut rng, mut accepted) = (Rng::with_seed(5), 0);
    for _ in 0..5_000 {
        let value = jumble(&mut rng, PIECES, 4) + "a";
        let location = match apply(rule, &format!("/?x={value}")) {
            Ok(location) => location,
            Err(error) => {
                assert!(error.kind() == UnsafeCapture && decode(value.as_bytes()).contains(&b'.'));
                continue;
            }
        };
        accepted += 1;
        let (uri, data) = (Uri::parse(&location).unwrap(), decode(value.as_bytes()));
        assert!(uri.scheme().is_none() && uri.host().is_none() && !location.contains(';'));
        let segments: Vec<Vec<u8>> = uri.path().segments().map(|s| s.decoded().collect()).collect();
        assert_eq!(segments, [&data[..], b"b"]);
        let values: Vec<Vec<u8>> =
            uri.query().unwrap().pairs().map(|(_, value)| value.decoded().collect()).collect();
        assert_eq!(values, [&data[..], b"1"]);
        assert!(uri.fragment().unwrap().decoded().eq(data));
    }
    assert!(accepted > 4_000);
}

#[test]
fn an_unsound_rule_is_refused() {
    for (pattern, template, kind, offset) in [
        ("a", "/", InvalidPattern, 0),
        ("/a?", "/", InvalidPattern, 3),
        ("/a?b", "/", InvalidPattern, 4),
        ("/a?:b=c", "/", InvalidPattern, 3),
        ("/:a?b=:a", "/", InvalidPattern, 6),
        ("/a?b=:c-d", "/", InvalidPattern, 7),
        ("/:a", ":a", InvalidPattern, 0),
        ("/:a", "//:a", InvalidPattern, 0),
        ("/:a", "https://:a/", InvalidPattern, 8),
        ("/:a", "http://[zz]/x", InvalidPattern, 8),
        ("/:a", "http://[1.2.3.4]/x", InvalidPattern, 15),
        ("/:a", "http://a,b/x", InvalidPattern, 8),
        ("/:a", "http://*.example/x", InvalidPattern, 7),
        ("/*", "https://$host/*", ForeignVariable, 8),
        ("/*", "https://www.${host}/*", ForeignVariable, 12),
        ("/:a", "/users/$1", ForeignVariable, 7),
        ("/:a", "/b?$args", ForeignVariable, 3),
        ("/:a", "/users/{a}", InvalidPattern, 7),
        ("/:a", "https://h:a/", InvalidPattern, 10),
        ("/:a", "https://u@h/", InvalidPattern, 9),
        ("/:a", "https://h:65536/", InvalidPattern, 10),
        ("/:a", "/b?:a=1", InvalidPattern, 3),
        ("/:a", "/b?c=1&:a", InvalidPattern, 7),
        ("/:a", "/b/../:a", InvalidPattern, 2),
        ("/:a", "/%:a", InvalidPattern, 1),
        ("/:a", "/b\r\n", InvalidPattern, 2),
        ("/:a", "/\\b", InvalidPattern, 1),
        ("/*", "/*/b", InvalidPattern, 1),
        ("/:a", "http://1.2.3.999/x", InvalidPattern, 7),
        ("/:a", "http://a..b/x", InvalidPattern, 7),
        ("/wiki/Category:Maps", "/maps", UnusedCapture, 14),
        ("/:a/Kö:Maps", "/:a/:Map_s", UnknownCapture, 4),
        ("/:a/Kö:Maps", "/:a", UnusedCapture, 7),
        ("/:ab", "/:a", UnknownCapture, 1),
        ("/:a", "/:ab", UnknownCapture, 1),
        ("/:a", "/*", UnknownCapture, 1),
        ("/:a", &"/b".repeat(513), TooLong, 1024),
    ] {
        let parsed = Redirect::parse(pattern, template);
        assert_eq!(refusal(parsed), Some((kind, offset)), "{pattern} => {template}");
    }
}

#[test]
fn a_template_takes_just_the_hosts_that_are_a_dns_name_or_an_address() {
    const PIECES: &[&str] =
        &[".", ".", "a", "1", "999", "0x", "1.2.", "-", "~", "a-label-of-thirty-one-bytes-000"];
    let mut rng = Rng::with_seed(1);
    let long = [253, 254].map(|len| "a.".repeat(126) + &"a".repeat(len - 252));
    for host in (0..5_000).map(|_| jumble(&mut rng, PIECES, 6)).chain(long) {
        let template = format!("http://{host}/");
        let host = Uri::parse(&template).unwrap().host().unwrap();
        let is_usable = host.dns_name().is_some() || host.ip().is_some();
        assert_eq!(Redirect::parse("/", &template).is_ok(), is_usable, "{template}");
    }
}

#[test]
fn a_link_in_a_value_decodes_to_the_same_target() {
    for (pattern, template, target, value) in [
        ("/*", "/login?next=/*", "/app/a%3Fb", "/app/a%3Fb"),
        ("/*", "/login?a=1&next=%2F*", "/a%20b/%C3%B6&+%25", "/a%20b/%C3%B6&+%25"),
        ("/*", "/login?next=https://h/*", "/a%23b", "https://h/a%23b"),
        ("/u/:id", "/login?next=/u/:id", "/u/a%3Fb", "/u/a%3Fb"),
        ("/?q=:q", "/login?next=/find?q=:q", "/?q=a%26b=/+", "/find?q=a%26b%3D%2F%20"),
        ("/:p", "/l?next=./:p", "/a%3Fb", "./a%3Fb"),
        ("/:p", "/l?next=app/:p", "/a%3Fb", "app/a%3Fb"),
        ("/:p", "/l?next=:p/edit", "/a%3Fb", "a%3Fb/edit"),
        // Elsewhere a value is text, in which the rest of a path still has no new delimiter.
        ("/u/:id", "/login?a=/&next=:id", "/u/a%3Fb", "a?b"),
        ("/u/:id", "/login?next=:id&a=/", "/u/a%3Fb", "a?b"),
        ("/*", "/login?next=*", "/a%20b/c%3Fd", "a b/c%3Fd"),
    ] {
        let location = apply(Redirect::parse(pattern, template).unwrap(), target).unwrap();
        let query = Uri::parse(&location).unwrap().query().unwrap();
        assert_eq!(query.get("next").unwrap(), value, "{template}");
    }
    assert_eq!(apply(redirect!("/?x=:x" => "/#/u/:x"), "/?x=a/b").unwrap(), "/#/u/a%2Fb");
    let climb = apply(redirect!("/?x=:x" => "/login?next=/u/:x/a"), "/?x=..");
    assert_eq!(refusal(climb), Some((UnsafeCapture, 0)));
}

#[test]
fn slashes_that_were_kept_never_start_a_host() {
    let path =
        Path::new("/old//evil.test").guard_allowing(crate::all_exceptions(), &mut []).unwrap();
    let apply =
        |rule: Redirect<'_>| rule.apply(path, None, &mut [0; 64]).map(|to| to.unwrap().to_owned());
    assert_eq!(refusal(apply(redirect!("/old/*" => "/*"))), Some((UnsafeCapture, 0)));
    assert_eq!(refusal(apply(redirect!("/old/*" => "/?next=/*"))), Some((UnsafeCapture, 0)));
    assert_eq!(apply(redirect!("/old/*" => "https://h/*")).unwrap(), "https://h//evil.test");
}
