use url_core::{Authority, ErrorKind, Path, Query, Redacted, RequestLine, Target, Uri};

/// Checks `redacted` and `Debug`, and that text taken as unparsed hides no less.
fn assert_redacts(table: &[(&str, &str)]) {
    for (text, expected) in table {
        let uri = Uri::parse_lenient(text).unwrap();
        assert_eq!(uri.redacted().to_string(), *expected);
        assert_eq!(format!("{uri:?}"), format!("Uri(\"{expected}\")"));
        assert!(!Redacted::new(text).to_string().contains("SECRET"), "{text}");
    }
}

#[test]
fn the_whole_userinfo_is_hidden() {
    assert_redacts(&[
        ("ftp://kim:SECRET@h/", "ftp://***@h/"),
        ("https://SECRET:x-oauth-basic@h/", "https://***@h/"),
        ("https://SECRET@h/@kim", "https://***@h/@kim"),
        ("//%2FSECRET%40:a=b&c@[::1]:80", "//***@[::1]:80"),
    ]);
}

#[test]
fn credentials_are_found_in_urls_within_urls() {
    assert_redacts(&[
        ("jdbc:postgresql://kim:SECRET@db/x", "jdbc:postgresql://***@db/x"),
        ("jdbc:oracle:thin:kim/SECRET@db", "jdbc:***@db"),
        ("blob:https://SECRET@h/id", "blob:https://***@h/id"),
        ("SIP:kim:SECRET@h;transport=tcp", "SIP:***@h;transport=tcp"),
        ("http://h/web/1/ftp://kim:SECRET@a/", "http://h/web/1/ftp://***@a/"),
        ("http://h/get/https:/kim:SECRET@a/", "http://h/get/https:/***@a/"),
        ("/?a=http://kim:SECRET@a&b=x://SECRET@b", "/?a=http://***@a&b=x://***@b"),
        ("/?u=http%3A%2F%2Fkim%3ASECRET%252F%40a%2F", "/?u=http%3A%2F%2F***%40a%2F"),
        ("/?u=http%253a%252f%252fSECRET%2540a", "/?u=http%253a%252f%252f***%2540a"),
        ("/?u=http%3A//kim%3ASECRET%40a/", "/?u=http%3A//***%40a/"),
        ("/?proxy=kim:SECRET@a:3128", "/?proxy=***@a:3128"),
        ("/?proxy=kim:SECRET@10.0.0.1", "/?proxy=***@10.0.0.1"),
        ("/#http://kim:SECRET@a", "/#http://***@a"),
    ]);
}

#[test]
fn a_password_is_found_where_the_parser_reads_something_else() {
    assert_redacts(&[
        ("kim:SECRET@example.com/x", "***@example.com/x"),
        ("kim:SECRET/SECRET@example.com/x", "kim:***@example.com/x"),
        ("kim://a:/SECRET@h", "kim://a:***@h"),
        ("https:///kim:SECRET@h/", "https:///***@h/"),
        ("https:/kim:SECRET@h/", "https:***@h/"),
        ("postgres://kim:#SECRET@db/x", "postgres://kim:***@db/x"),
        ("postgres://kim:?a=SECRET/b@db/x", "postgres://kim:***@db/x"),
        ("postgres://kim:12/SECRET@db/x", "postgres://kim:***@db/x"),
        ("https://kim:12/SECRET@h/x", "https://kim:***@h/x"),
        ("https://kim:p@SECRET/SECRET@h/x", "https://***@h/x"),
        ("http://kim/?SECRET@h", "http://kim/***@h"),
        ("http://corp/kim:SECRET@h:1", "http://corp/***@h:1"),
        ("https//kim:SECRET@h", "https//***@h"),
        ("sip:a/b:SECRET@h", "sip:a/***@h"),
        ("postgres://kim#SECRET@db/x", "postgres://kim#***@db/x"),
        ("postgres://kim:p@SECRET#SECRET@db/x", "postgres://***@db/x"),
    ]);
}

#[test]
fn parameters_are_hidden_by_their_names() {
    assert_redacts(&[
        ("postgres://h/db?password=SECRET", "postgres://h/db?password=***"),
        ("/save?ssid=a&PSK=SECRET&b=1#c", "/save?ssid=a&PSK=***&b=1#c"),
        ("/cb#access_token=SECRET&state=1", "/cb#access_token=***&state=1"),
        ("/?X-Amz-Signature=SECRET&apiKey=SECRET==", "/?X-Amz-Signature=***&apiKey=***"),
        ("/?user%5Bp%61ssword%5D=SECRET%26SECRET", "/?user%5Bp%61ssword%5D=***"),
        ("/?api_keys[]=SECRET&keyset=1", "/?api_keys[]=***&keyset=1"),
        ("/?Authorization=Bearer+SECRET&passcode=SECRET", "/?Authorization=***&passcode=***"),
        ("/cart;jsessionid=SECRET?page=1", "/cart;jsessionid=***?page=1"),
        ("jdbc:sqlserver://h;pwd=SECRET?SECRET", "jdbc:sqlserver://h;pwd=***"),
        ("/?PHPSESSID=SECRET&session_id=SECRET", "/?PHPSESSID=***&session_id=***"),
        ("/?api_key_v2=SECRET&x-api-key-prod=SECRET", "/?api_key_v2=***&x-api-key-prod=***"),
        ("/?private_key_pem=SECRET&accessKeyOld=SECRET", "/?private_key_pem=***&accessKeyOld=***"),
        ("/?PSK_HEX=SECRET&pwd%5Fconfirm=SECRET", "/?PSK_HEX=***&pwd%5Fconfirm=***"),
        ("/?key[0]=SECRET&pwd=", "/?key[0]=***&pwd="),
        ("jdbc:sqlserver://h;password=SECRET;SECRET", "jdbc:sqlserver://h;password=***"),
        ("/?u=%2F%3Fsig%3DSECRET%2526SECRET%26b&c", "/?u=%2F%3Fsig%3D***%26b&c"),
        ("/?secret=http://a:b@SECRET/&c", "/?secret=***&c"),
        ("/?v={\"n\":1,\"apiKey\":\"SECRET\"}&c", "/?v={%22n%22:1,%22apiKey%22:***&c"),
        ("/?v=%7B%22pwd%22%3A%22SECRET%26SECRET%22%7D&c", "/?v=%7B%22pwd%22%3A***&c"),
    ]);
}

#[test]
fn what_only_resembles_a_secret_is_shown() {
    for text in [
        "mailto:kim@example.com?cc=ann@example.com",
        "sip:kim@h:5060",
        "pkg:npm/left-pad@1.3.0",
        "file:///C:/node_modules/@types/a@1",
        "http://localhost:3000/kim@example.com",
        "http://[::1]/a@b",
        "http://localhost/#kim@example.com",
        "http://wiki/kim@example.com",
        "http://api:8080/users/kim@example.com",
        "http://api:8080/?mail=kim@example.com",
        "http://app/#/users/kim@example.com",
        "mqtt://broker:1883/@kim",
        "https://example.com/wiki/User:Kim@home",
        "postgres://db:5432/app?user=kim@server",
        "/?keyword=a&design=b&author=c&passenger=d&KEYWORD=e&ssid=f",
        "/v1/users:list?at=12:30&mail=kim@example.com",
        "/css2?family=Roboto:wght@400;700&family=Inter:wght@100..900&text=Read%3A%20this%20@kim",
        "/?next=http://h&mail=kim@example.com",
        // The real host must not be hidden as if it were a username.
        "http://evil.example:80#a@bank.example/",
    ] {
        assert_redacts(&[(text, text)]);
    }
}

#[test]
fn text_that_did_not_parse_is_hidden_up_to_its_last_at_sign() {
    for (text, expected) in [
        ("http://kim:a/b @c#d@h/", "http://***@h/"),
        (" kim:pw@h", " ***@h"),
        ("kim@corp:pw@h", "***@h"),
        ("https:\\\\kim:pw@h", "https:\\\\***@h"),
        ("smb://corp.example\\kim:p/w@h", "smb://corp.example\\***@h"),
        ("CORP\\kim:pw@h", "CORP\\***@h"),
        ("CONNECT kim:pw@h:1 HTTP/1.1", "CONNECT ***@h:1 HTTP/1.1"),
        ("GET /save?psk=two words HTTP/1.1", "GET /save?psk=*** HTTP/1.1"),
        ("/\"\n\u{202E}", "/%22%0A%E2%80%AE"),
    ] {
        assert_eq!(Redacted::new(text).to_string(), expected);
    }
}

#[test]
fn keep_only_hides_the_other_parameters_whole() {
    let kept = &["page", "a b", "token"];
    let uri = Uri::parse("//u@h/p?q=1&p%61ge=2&&a+b=3&YQ==&token=4#page=5&top").unwrap();
    assert_eq!(
        uri.redacted().keep_only(kept).to_string(),
        "//***@h/p?***&p%61ge=2&&a+b=3&***&token=***#page=5&***"
    );
    assert_eq!(Query::new("q=1&page").redacted().keep_only(kept).to_string(), "***&page");
    let line = Redacted::new("GET /?q=1 HTTP/1.1").keep_only(&[]);
    assert_eq!(line.to_string(), "GET /?*** HTTP/1.1");
}

#[test]
fn keep_only_hides_parameters_after_a_semicolon() {
    for (text, expected) in [
        ("/cart;jsessionid=0A1B?page=1", "/cart;***?page=1"),
        ("/a;id=S&S/b;page=2;S/c;#page=1;S", "/a;***/b;page=2;***/c;#page=1;***"),
        ("/a?page=1;code=S&page=2;;page=3", "/a?page=1;***&page=2;;page=3"),
        ("/a?code=S;page=S", "/a?***"),
        ("GET /a;code=S HTTP/1.1", "GET /a;*** HTTP/1.1"),
    ] {
        assert_eq!(Redacted::new(text).keep_only(&["page"]).to_string(), expected);
    }
}

#[test]
fn whatever_the_parser_takes_for_credentials_is_hidden() {
    const PIECES: [&str; 14] =
        ["a", "1", ":", ".", "=", "&", ";", "%2F", "%3A", "%40", "%25", "%3F", "%20", "%5D"];
    let mut rng = testkit::Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut noise = || String::from_iter((0..rng.u8(..5)).map(|_| PIECES[rng.usize(..14)]));
        let userinfo = format!("{}SECRET{}", noise(), noise());
        let scheme = ["http:", "a:", "file:", "sip:", "data:", ""][userinfo.len() % 6];
        let url = format!("{scheme}//{userinfo}@h/{}?{}", noise(), noise());
        let escaped = String::from_iter(url.chars().map(|c| match c {
            'A'..='Z' | 'a'..='z' => c.to_string(),
            _ => format!("%{:02X}", u32::from(c)),
        }));
        for text in [url, format!("http://h/{}?{}&u={escaped}", noise(), noise())] {
            let shown = format!("{:?} {}", Uri::parse(&text).unwrap(), Redacted::new(&text));
            assert!(!shown.contains("SECRET"), "{text} is {shown}");
        }
    }
}

#[test]
fn no_part_and_no_iterator_shows_a_secret() {
    let uri =
        Uri::parse("ftp://SECRET:SECRET@h/x://a:SECRET@b?psk=SECRET&n=1#token=SECRET").unwrap();
    let (userinfo, query, buf) = (uri.userinfo().unwrap(), uri.query().unwrap(), &mut [0; 99]);
    let line = RequestLine::parse_complete(b"GET /save?psk=SECRET HTTP/1.1").unwrap();
    let captures =
        url_core::route!("/:token").matches(Path::new("/SECRET").guard(&mut []).unwrap());
    let values: [&dyn std::fmt::Debug; 8] = [
        &(userinfo, userinfo.username(), userinfo.password()),
        &(uri.path(), uri.path().segments(), uri.fragment()),
        &(query, query.pairs(), query.items(), query.get("psk"), query.pairs().next()),
        &query.get("psk").unwrap().decoded(),
        &(uri.host_header(), uri.request_target()),
        &uri.resolve(Uri::parse("").unwrap(), buf),
        &(line, line.target(), line.target().redacted(), captures),
        &url_core::Redirect::parse("/a", "https://h/?key=SECRET").unwrap(),
    ];
    for value in values {
        let shown = format!("{value:?} {value:#?}");
        assert!(!shown.contains("SECRET") && !shown.contains("83, 69, 67"), "{shown}");
    }
    assert_eq!(format!("{:?}", query.pairs()), r#"{"psk": "***", "n": "1"}"#);
    assert_eq!(query.get("psk").unwrap().to_string(), "SECRET");
    assert!(uri.to_string().starts_with("ftp://SECRET:SECRET@h/"));
}

#[test]
fn a_path_on_its_own_shows_no_password() {
    for (text, expected) in [
        ("kim:SECRET@example.com/x", "***@example.com/x"),
        ("sip:kim:SECRET@h", "***@h"),
        ("https:///kim:SECRET@h/", "/***@h/"),
        ("https://h/@kim", "/@kim"),
    ] {
        assert_eq!(format!("{:?}", Uri::parse(text).unwrap().path()), format!("{expected:?}"));
    }
}

#[test]
fn an_iri_holds_no_bidi_control_and_debug_shows_none() {
    let points = [0x61C, 0x200E, 0x200F].into_iter().chain(0x202A..=0x202E).chain(0x2066..=0x2069);
    for control in points.filter_map(char::from_u32) {
        for start in ["//", "//h/–", "?", "#"] {
            let text = format!("{start}{control}");
            let expected = Some((ErrorKind::BidiControl, start.len()));
            assert_eq!(crate::refusal(Uri::parse_iri(&text)), expected);
            let uri = Uri::parse_lenient(&text).unwrap();
            let parts = (uri.host(), uri.path(), uri.query(), uri.fragment(), uri.request_target());
            assert!(!format!("{uri:?} {parts:?}").contains(control));
            #[cfg(feature = "serde")]
            assert_eq!(serde_json::from_str::<Uri<&str>>(&format!("\"{text}\"")).unwrap(), uri);
        }
    }
    assert!(Uri::parse_iri("/Москва–مصر").is_ok());
}

#[test]
fn errors_never_show_a_password() {
    for error in [
        Uri::parse("ftp://kim:hunter2 @h/").unwrap_err(),
        Uri::parse("ftp://kim:hunter2/@h").unwrap_err(),
        Authority::parse("kim:hunter2@h").unwrap_err(),
        Target::parse("CONNECT", b"kim:hunter2@h:1").unwrap_err(),
        RequestLine::parse(b"GET ftp://kim:hunter2@h/ HTTP/1.1\n").unwrap_err(),
    ] {
        assert!(!format!("{error} {error:?}").contains("hunter2"));
    }
}

#[test]
fn a_setting_is_redacted_with_or_without_a_scheme() {
    for (text, expected) in [
        ("SECRET@broker.local:1883", "***@broker.local:1883"),
        ("mongodb://kim:SE^CRET@a:1,b:2/shop?pwd=SECRET", "mongodb://***@a:1,b:2/shop?pwd=***"),
        ("broker.local:1883", "broker.local:1883"),
    ] {
        assert_eq!(url_core::Endpoint::parse(text).unwrap().redacted().to_string(), expected);
    }
}
