use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::error::Error;

use library::{Host, Origin, ParseError, Position, Url, form_urlencoded};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

macro_rules! show {
    ($lines:expr, $($value:expr),+ $(,)?) => {{
        $($lines.push(format!("{} = {:?}", stringify!($value), $value));)+
    }};
}

const URLS: [&str; 12] = [
    "https://kim:pw@Example.COM:8443/a/./b c/../d?q=1+2&x=%C3%B6&%FF#top",
    "http://malmö.se:80",
    "ws://0x7f.1/chat/?",
    "http://[2001:db8:0::1]:81/#",
    "ftp://kim@example.com//a//",
    "postgres://:pw@db.example:5432/app?sslmode=require",
    "coap://Node/temp",
    "redis://cache",
    "unix:/run/app.sock",
    "file:///tmp/a%20b",
    "mailto:kim@example.com?subject=hi",
    "blob:https://example.com/id",
];

pub(crate) fn run() -> Outcome<Vec<String>> {
    let mut lines = Vec::new();
    for text in URLS {
        read(&mut lines, &Url::parse(text)?);
        edit_each_part(&mut lines, &text.parse()?);
    }
    build(&mut lines)?;
    relate(&mut lines)?;
    convert(&mut lines)?;
    Ok(lines)
}

fn read(lines: &mut Vec<String>, url: &Url) {
    show!(lines, url.as_str(), url.to_string(), url.scheme(), url.username(), url.password());
    show!(lines, url.host_str(), url.host(), url.domain(), url.has_host(), url.authority());
    show!(lines, url.port(), url.port_or_known_default(), url.path(), url.query(), url.fragment());
    show!(lines, url.has_authority(), url.cannot_be_a_base(), url.is_special());
    show!(lines, url.origin().ascii_serialization(), url.origin().unicode_serialization());
    show!(lines, url.origin().is_tuple(), url.origin() == url.origin());
    show!(lines, url.path_segments().map(|segments| segments.collect::<Vec<&str>>()));
    show!(lines, url.path_segments().and_then(|mut segments| segments.next_back()));
    show!(lines, url.query_pairs().collect::<Vec<(Cow<str>, Cow<str>)>>());
    show!(lines, url.query_pairs().into_owned().collect::<Vec<(String, String)>>());
    show!(lines, &url[Position::BeforePath..], &url[..Position::AfterQuery], &url[..]);
    show!(lines, &url[Position::BeforeHost..Position::AfterPort]);
    lines.push(match url.host() {
        Some(Host::Domain(name)) => name.to_uppercase(),
        Some(Host::Ipv4(address)) => address.is_loopback().to_string(),
        Some(Host::Ipv6(address)) => address.to_string(),
        None => String::new(),
    });
    match url.origin() {
        Origin::Tuple(scheme, host, port) => lines.push(format!("{scheme} {host} {port}")),
        Origin::Opaque(_) => {}
    }
}

fn edit_each_part(lines: &mut Vec<String>, url: &Url) {
    let edits: [fn(&mut Url) -> bool; 16] = [
        |url| url.set_scheme("wss").is_ok(),
        |url| url.set_scheme("1").is_ok(),
        |url| url.set_username("a b").is_ok(),
        |url| url.set_password(Some("p@ss")).is_ok(),
        |url| url.set_password(None).is_ok(),
        |url| url.set_host(Some("other.example")).is_ok(),
        |url| url.set_ip_host([10, 0, 0, 1].into()).is_ok(),
        |url| url.set_port(Some(443)).is_ok(),
        |url| url.set_port(None).is_ok(),
        |url| (url.set_path("x/ö y"), true).1,
        |url| (url.set_query(Some("a=b c#")), true).1,
        |url| (url.set_query(None), true).1,
        |url| (url.set_fragment(Some("a b")), true).1,
        |url| (url.set_fragment(None), true).1,
        |url| {
            // Outside the special schemes the two differ on purpose in how they write a space.
            let name = if url.is_special() { "k &" } else { "k&" };
            (url.query_pairs_mut().append_pair(name, "ö=").append_key_only("z"), true).1
        },
        |url| url.path_segments_mut().map(|mut path| _ = path.pop_if_empty().push("a/b%")).is_ok(),
    ];
    for (index, edit) in edits.iter().enumerate() {
        let mut edited = url.clone();
        lines.push(format!("{url} {index} {} {edited}", edit(&mut edited)));
    }
}

fn build(lines: &mut Vec<String>) -> Outcome {
    let mut url = Url::parse_with_params("https://api.example/v1/?a=1#f", &[("q", "ö &")])?;
    url.path_segments_mut().map_err(|_| "no path")?.pop_if_empty().push("users").push("a b");
    show!(lines, url.as_str());
    url.path_segments_mut().unwrap().pop().extend(["7", "posts"]).push("");
    url.query_pairs_mut().clear().extend_pairs(vec![("n".to_string(), 1.to_string())]);
    show!(lines, url.as_str(), url.query_pairs_mut().append_pair("m", "").finish().as_str());
    url.path_segments_mut().unwrap().clear();
    url.query_pairs_mut().clear();
    show!(lines, url.as_str());

    let body: String = form_urlencoded::Serializer::new(String::new())
        .append_pair("name", "Kim Ö")
        .extend_pairs([("a", "&")].iter())
        .extend_keys_only::<_, &str>(["flag"])
        .finish();
    show!(lines, body, form_urlencoded::parse(body.as_bytes()).collect::<Vec<_>>());
    show!(lines, form_urlencoded::byte_serialize(b"a b/").collect::<String>());
    Ok(())
}

fn relate(lines: &mut Vec<String>) -> Outcome {
    let base = Url::parse("https://example.com/docs/a/page.html?v=1")?;
    for reference in ["../img/x.png", "/root", "other.html?v=2", "//cdn.example/x", "sub/#f"] {
        let joined = base.join(reference)?;
        show!(lines, joined.as_str(), joined.origin() == base.origin(), joined.cmp(&base));
        show!(lines, base.make_relative(&joined));
        show!(lines, Url::options().base_url(Some(&base)).parse(reference)? == joined);
    }
    match Url::parse("/relative") {
        Err(ParseError::RelativeUrlWithoutBase) => lines.push("needs a base".into()),
        _ => lines.push("something else".into()),
    }
    let opaque = Url::parse("data:,x")?.join("y");
    show!(lines, opaque == Err(ParseError::RelativeUrlWithCannotBeABaseBase));
    show!(lines, Url::parse("http://[::1").is_err(), Url::try_from("http://h:65536").is_err());

    let seen: HashMap<Url, u8> = [(Url::parse("HTTP://h:80")?, 1)].into();
    show!(lines, seen.get(&Url::parse("http://h/")?));
    let sorted =
        URLS.iter().map(|text| text.parse()).collect::<Result<BTreeSet<Url>, ParseError>>();
    show!(lines, sorted?.into_iter().map(String::from).collect::<Vec<_>>());
    Ok(())
}

fn convert(lines: &mut Vec<String>) -> Outcome {
    show!(lines, Host::parse("Malmö.se")?, Host::parse("[::1]")?.to_string());
    show!(lines, Host::parse("h")? == Host::Domain("h"), Host::Domain("h").to_owned());
    #[cfg(feature = "std")]
    {
        show!(lines, Url::parse("https://192.0.2.1")?.socket_addrs(|| None)?);
        show!(lines, Url::parse("socks5://[::1]")?.socket_addrs(|| Some(1080))?);
        show!(lines, Url::parse("socks5://[::1]")?.socket_addrs(|| None).is_err());
        let path = std::env::temp_dir().join("a b#%ö");
        let url = Url::from_file_path(&path).map_err(|_| "not absolute")?;
        show!(lines, url.as_str(), url.to_file_path().ok(), Url::from_file_path("a").is_err());
        show!(lines, Url::from_directory_path(&path).unwrap().as_str());
    }
    Ok(())
}
