//! Cleaning links: query edits that keep bytes, normal forms and sites.

use url_owned::{Position, Url, percent};

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

/// URLs that are dense in whole and broken escapes and in pairs, in every component.
fn untidy_urls() -> impl Iterator<Item = Url> {
    let mut rng = testkit::Rng::with_seed(1);
    let frames = ["http://_:_@h/_/_?_#_", "app://_@_:1/_?_", "file:///_/_", "a:_?_", "a:/_/_#_"];
    let pieces = "% % 4 e a b | : . + = & & / %41 %34 %65 %2e %2f %2F %7e %25 %c3 %93 %43";
    let pieces: Vec<_> = pieces.split(' ').collect();
    let texts = (0..30_000).map(move |round| {
        let most = if round % 50 == 0 { 400 } else { 6 };
        let mut text = String::new();
        for part in frames[round % frames.len()].split_inclusive('_') {
            text += part.trim_end_matches('_');
            text.extend((0..rng.usize(..most)).map(|_| pieces[rng.usize(..pieces.len())]));
        }
        text
    });
    texts.flat_map(Url::try_from)
}

fn components(url: &Url) -> [&str; 7] {
    use Position::*;
    [
        &url[BeforeUsername..AfterUsername],
        &url[BeforePassword..AfterPassword],
        &url[BeforeHost..AfterHost],
        &url[BeforePort..AfterPort],
        &url[BeforePath..AfterPath],
        &url[AfterPath..AfterQuery],
        &url[AfterQuery..],
    ]
}

fn raw_pairs(url: &Url) -> Vec<&str> {
    url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty()).collect()
}

fn decoded_name(pair: &str) -> Vec<u8> {
    percent::decode(&pair.split('=').next().unwrap().replace('+', " ")).into_owned()
}

#[test]
fn an_escape_gets_one_spelling_unless_that_changes_a_meaning() {
    for (input, expected) in [
        (
            "http://%6b%69m:%7e%3a@h/%7e%2f?%61=%c3%b6+%2b#%5f",
            "http://kim:~%3A@h/~%2F?a=%C3%B6+%2B#_",
        ),
        ("app://%41%2f:1/%2e%2E%2e", "app://A%2F:1/..."),
        ("mailto:%6bim@h?body=%0d", "mailto:kim@h?body=%0D"),
        ("http://h/100%?%zz%4", "http://h/100%?%zz%4"),
        ("http://h/%%34%31/%%341/%%34x/%25%34%31", "http://h/%4%31/%%341/%4x/%2541"),
        ("http://h/a/%%32e%2%65/b", "http://h/a/%%32e%2%65/b"),
        ("file:///%6a|/%6a|", "file:///%6A|/j|"),
        ("urn:example:%41%2f", "urn:example:%41%2F"),
        ("data:text/plain;%62ase64,YQ", "data:text/plain;%62ase64,YQ"),
        ("blob:%68ttps://h/a", "blob:%68ttps://h/a"),
    ] {
        let mut url = url(input);
        url.normalize();
        assert_eq!(url.as_str(), expected);
    }
}

#[test]
fn a_normal_form_is_stable_and_decodes_to_the_same() {
    let mut changed = 0;
    for before in untidy_urls() {
        let mut after = before.clone();
        after.normalize();
        changed += usize::from(after != before);
        let mut again = url(after.as_str());
        again.normalize();
        assert_eq!((&again, components(&again)), (&after, components(&after)), "{before}");
        let decoded = |url| components(url).map(percent::decode);
        assert_eq!(decoded(&after), decoded(&before), "{before}");
        assert!(after.segments().eq(before.segments()) && after.pairs().eq(before.pairs()));
    }
    assert!(changed > 10_000);
}

#[test]
fn a_query_that_loses_its_last_pair_loses_its_question_mark() {
    for (query, expected) in [
        ("?utm_a=1&q=%93%FA&%75tm_b&x=a+b%20", "?q=%93%FA&x=a+b%20"),
        ("?utm=1&a=utm_&UTM_a", "?utm=1&a=utm_&UTM_a"),
        ("?utm_a=1&&utm_b=2&", ""),
        ("?", "?"),
        ("", ""),
    ] {
        let mut url = url(&format!("http://h/{query}#utm_c"));
        url.retain_query_pairs(|name, _| !name.starts_with("utm_"));
        assert_eq!(url.as_str(), format!("http://h/{expected}#utm_c"));
    }
}

#[test]
fn retained_pairs_keep_their_bytes_and_each_is_asked_about_once() {
    let mut rng = testkit::Rng::with_seed(2);
    for before in untidy_urls() {
        let (mut after, mut asked, mut kept) = (before.clone(), before.pairs(), Vec::new());
        let mut raw = raw_pairs(&before).into_iter();
        after.retain_query_pairs(|name, value| {
            assert_eq!(asked.next(), Some((name, value)));
            let keeps = rng.bool();
            kept.extend(raw.next().filter(|_| keeps));
            keeps
        });
        assert_eq!((asked.next(), raw_pairs(&after)), (None, kept), "{before}");
        assert_eq!((after.path(), after.fragment()), (before.path(), before.fragment()));
    }
}

#[test]
fn sorting_is_stable_by_decoded_name_and_keeps_bytes() {
    let many = (0..100).map(|number| format!("{}={number}&", number % 7)).collect::<String>();
    let given = ["b=2&%61=2&a=1&A&&a+&a%20", "&", &many].map(|query| url(&format!("a:?{query}#f")));
    for before in untidy_urls().chain(given) {
        let (mut after, mut expected) = (before.clone(), raw_pairs(&before));
        after.sort_query_pairs();
        expected.sort_by_cached_key(|pair| decoded_name(pair));
        assert_eq!(after.query().unwrap_or_default(), expected.join("&"), "{before}");
        assert_eq!((after.path(), after.fragment()), (before.path(), before.fragment()));
    }
}

#[test]
fn one_value_is_that_of_the_first_pair_of_its_name() {
    let url = url("http://h/?%61=x+%C3%B6&a=2&flag&bad=%FF#b=1");
    for (name, expected) in
        [("a", Some("x ö")), ("flag", Some("")), ("bad", Some("\u{FFFD}")), ("b", None)]
    {
        assert_eq!(url.query_value(name).as_deref(), expected);
    }
}

#[test]
fn typed_text_gets_a_scheme_only_if_it_lacks_one() {
    for (text, expected) in [
        ("www.example.com/news?a=b:c", "https://www.example.com/news?a=b:c"),
        ("www.example.com:8080/a", "https://www.example.com:8080/a"),
        ("example.com/?to=http://h", "https://example.com/?to=http://h"),
        ("LocalHost:8080", "https://localhost:8080/"),
        (r"localhost:8080\a", "https://localhost:8080/a"),
        ("\"https://example.com/a\"", "https://example.com/a"),
        (" < example.com/a_(b) >", "https://example.com/a_(b)"),
        ("“mailto:a@b”", "mailto:a@b"),
        ("kim:a,b@example.com/c,'d'", "https://kim:a,b@example.com/c,'d'"),
        ("192.0.2.1:81", "https://192.0.2.1:81/"),
        ("[::1]:81", "https://[::1]:81/"),
        ("kim:pw@example.com", "https://kim:pw@example.com/"),
        ("//example.com", "https://example.com/"),
        ("\u{FEFF} example.com\u{A0}\r\n", "https://example.com/"),
        ("\u{3000}HTTP://example.com", "http://example.com/"),
        ("ht\ntp://example.com", "http://example.com/"),
        ("mailto:a@b", "mailto:a@b"),
        ("TEL:112", "tel:112"),
        ("about:blank", "about:blank"),
        ("file:/a", "file:///a"),
    ] {
        for scheme in ["https", "HTTPS:"] {
            let parsed = Url::options().default_scheme(scheme).parse(text);
            assert_eq!(parsed.unwrap().as_str(), expected);
        }
    }
    let base = url("http://h/a/");
    let joined = Url::options().default_scheme("https").base_url(Some(&base)).parse("b.html");
    assert_eq!(joined.unwrap().as_str(), "http://h/a/b.html");
}

#[test]
fn an_error_in_typed_text_points_into_that_text() {
    use url_owned::ErrorKind::*;
    for (scheme, text, kind, offset) in [
        ("https", " example.com:8o/", PortInvalid, 14),
        ("https", "//h:8o", PortInvalid, 5),
        ("https", "\u{A0}ws://h:65536", PortOutOfRange, 9),
        ("https", ":80", HostMissing, 0),
        ("https", " ", MissingScheme, 0),
        ("https", " <a.b:8o>", PortInvalid, 7),
        ("https", "\"https://example.com/a", MissingScheme, 0),
        ("https", "“example.com/a”.", MissingScheme, 0),
        ("https", "example.com”", MissingScheme, 0),
        ("https", "url=https://example.com", MissingScheme, 0),
        ("https", "example.com,Home", MissingScheme, 0),
        ("https", "/news", MissingScheme, 0),
        ("https", "///news", MissingScheme, 0),
        ("https", "../news", MissingScheme, 0),
        ("https://other.example/#", "example.com", InvalidScheme, 0),
    ] {
        let error = Url::options().default_scheme(scheme).parse(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
}

#[cfg(feature = "psl")]
#[test]
fn urls_are_of_one_site_by_their_origins() {
    for (first, second, expected) in [
        ("https://a.example.co.uk/", "https://B.EXAMPLE.CO.UK:81/", true),
        ("https://a.example.com/", "blob:https://B.example.com/id", true),
        ("https://a.example.com/", "http://a.example.com/", false),
        ("https://192.168.0.1/", "https://10.0.0.1/", false),
        ("file://a.example.com/", "file://a.example.com/", false),
        ("app://a.example.com/", "app://a.example.com/", false),
    ] {
        assert_eq!(url(first).is_same_site(&url(second)), expected, "{first} {second}");
    }
}

#[test]
fn every_edit_of_pairs_writes_a_space_as_its_scheme_reads_one() {
    let edits: [fn(&mut Url); 5] = [
        |url| url.append_query_pair("body", "1 + 1").unwrap(),
        |url| url.set_query_pair("body", "1 + 1").unwrap(),
        |url| _ = url.query_pairs_mut().append_pair("body", "1 + 1"),
        |url| *url = Url::parse_with_params(url.as_str(), [("body", "1 + 1")]).unwrap(),
        |url| url.set_search_params(&url_owned::SearchParams::parse("body=1+%2B+1")),
    ];
    for edit in edits {
        for (text, query) in [
            ("mailto:kim@h", "body=1%20%2B%201"),
            ("postgres://db/shop", "body=1%20%2B%201"),
            ("https://h/", "body=1+%2B+1"),
        ] {
            let mut url = url(text);
            edit(&mut url);
            assert_eq!(url.query(), Some(query), "{text}");
        }
    }
}
