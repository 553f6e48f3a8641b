//! `url`, the patch and `url-owned`, call by call on seeded inputs. Wherever they differ,
//! `docs/migrating.md` must say so.

mod known;

mod theirs {
    use original as library;
    include!("calls.rs");
    include!("more.rs");
}

mod patch {
    use url as library;
    include!("calls.rs");
    include!("more.rs");
}

mod owned {
    use url_owned as library;
    include!("calls.rs");

    fn more(_: &Case<'_>, _: Url) -> String {
        crate::ABSENT.into()
    }
}

use std::collections::{BTreeMap, BTreeSet};
use std::panic;

use testkit::Rng;
use url::Url;

use self::known::{Difference, KNOWN};

/// The value that stands for `None`.
const NONE: &str = "None";
/// What the result of a refused call starts with. The cause follows, if there is one.
const ERROR: &str = "error ";
const PANIC: &str = "a panic";
/// The result of a call that a crate does not have.
const ABSENT: &str = "absent";

const ROUNDS: usize = 8000;

/// `SEED=77 cargo test --all-features` tries other cases.
fn seed() -> u64 {
    std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"))
}

#[rustfmt::skip]
const CALLS: &[&str] = &[
    "parse", "join", "parse_with_params", "make_relative", "Host::parse", "Host::parse_opaque",
    "from_file_path", "from_directory_path", "to_file_path", "getters", "password_positions",
    "host", "origin", "unicode_serialization", "query_pairs", "Debug", "set_scheme", "set_username", "set_password",
    "set_host", "set_ip_host", "set_port", "set_path", "set_query", "set_fragment", "append_pair",
    "extend_pairs", "push", "extend", "pop", "pop_if_empty", "clear", "violations",
    "encoding_override", "serde", "quirks", "quirks::domain_to_ascii", "quirks::domain_to_unicode",
    "quirks::set_protocol", "quirks::set_username", "quirks::set_password", "quirks::set_host",
    "quirks::set_hostname", "quirks::set_port", "quirks::set_pathname", "quirks::set_search",
    "quirks::set_hash",
];

#[rustfmt::skip]
const URLS: &[&str] = &[
    "http://example.com/a/b?c=d#e", "https://kim:pw@example.com:8443/a/", "http://localhost/a",
    "file:///a/b", "file:///C:/a", "file://host/a", "file://host/C:/a", "unix:/a",
    "app://kim:pw@h:1/a", "app://h", "app:///a", "coap://192.0.2.5/",
    "mailto:a@b", "blob:ws://h/a", "file:///a%2F..%2Fb",
    "blob:https://xn--a.example/", "file:///a/C:", "app://h//a", "app://h?q",
    "https://localhost/e%CC%81",
];

#[rustfmt::skip]
const VALUES: &[&str] = &[
    NONE, NONE, "", "", "a", "/", "/a/b", "//a", "///h", "a,b", "a,..,b", ".", "..",
    "http", "https", "file", "app",
    "example.com", "h:8080", "localhost", "192.0.2.1", "[::1]", "malmö.se", "xn--a", "8080", "a b", "C:",
    "/C:/a", "/a/../b", "../c/", "?a=b", "#a", "app://@", "\t/a", "file:///C|", "file:///C:\na",
];

/// One call on one URL, which every crate has parsed to this same text.
#[derive(Debug)]
struct Case<'a> {
    call: &'a str,
    url: &'a str,
    value: &'a str,
}

/// Calls `visit` with each listed URL and value, whatever the seed, and then with each seeded case.
fn for_each_case(mut visit: impl FnMut(&Case<'_>)) {
    for url in URLS {
        for call in CALLS.iter().filter(|&&call| call != "make_relative") {
            VALUES.iter().for_each(|value| visit(&Case { call, url, value }));
        }
    }
    let (rng, mut links) = (&mut Rng::with_seed(seed()), testkit::mutated_links(seed()));
    let parse = |text: &str| Url::parse(text).ok().map(String::from);
    let is_agreed =
        |text: &String| original::Url::parse(text).is_ok_and(|url| url.as_str() == text);
    let mut urls =
        testkit::mutated_links(seed() + 1).filter_map(|link| parse(&link)).filter(is_agreed);
    for _ in 0..ROUNDS {
        let url =
            if rng.bool() { rng.choice(URLS).unwrap().to_string() } else { urls.next().unwrap() };
        for &call in CALLS {
            let plain = *rng.choice(VALUES).unwrap();
            let value = match call {
                "make_relative" if rng.bool() => {
                    Url::parse(&url).unwrap().join(plain).ok().map(String::from).filter(is_agreed)
                }
                "make_relative" => parse(&testkit::mutate(rng, &url)).filter(is_agreed),
                "parse" if rng.u8(..8) == 0 => Some(testkit::mutate(rng, "file://h/C:/a")),
                "parse" | "violations" => links.next(),
                "join" | "encoding_override" if rng.bool() => links.next(),
                _ => Some(if rng.bool() { plain.into() } else { testkit::mutate(rng, plain) }),
            };
            value.iter().for_each(|value| visit(&Case { call, url: &url, value }));
        }
    }
}

/// Each row's first cell, and whether it says that the patch and `url-owned` differ from `url`.
fn documented() -> BTreeMap<&'static str, [bool; 2]> {
    let page = include_str!("../../../../docs/migrating.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| Case | `url` |")).skip(2);
    let row = |line: &'static str| match *line[2..line.len() - 2].split(" | ").collect::<Vec<_>>() {
        [case, _, patch, owned] => {
            (case, [patch, owned].map(|cell| cell != "As `url`" && cell != "n/a"))
        }
        _ => panic!("{line} has not four cells"),
    };
    table.take_while(|line| line.starts_with('|')).map(row).collect()
}

#[test]
fn every_difference_is_listed() {
    // `url` has assertions that some of these cases trip.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !info.location().is_some_and(|place| place.file().contains("url-2.5")) {
            hook(info);
        }
    }));
    let rows = documented();
    let (mut unlisted, mut seen) = (BTreeMap::<_, Vec<String>>::new(), BTreeSet::new());
    for_each_case(|case| {
        let theirs = &*panic::catch_unwind(|| theirs::run(case)).unwrap_or(PANIC.into());
        for (column, ours) in [patch::run(case), owned::run(case)].iter().enumerate() {
            // The errors of `url-owned` are another type, which the page maps.
            let are_errors = column == 1 && theirs.starts_with(ERROR) && ours.starts_with(ERROR);
            if ours == theirs || ours == ABSENT || are_errors {
                continue;
            }
            let difference =
                Difference { call: case.call, url: case.url, value: case.value, theirs, ours };
            let listed =
                KNOWN.iter().filter(|(row, _)| rows.get(row).is_some_and(|says| says[column]));
            let causes: Vec<_> = listed.filter(|(_, explains)| explains(&difference)).collect();
            seen.extend(causes.iter().map(|(row, _)| (*row, column)));
            if causes.is_empty() {
                let examples =
                    unlisted.entry((case.call.to_owned(), ["patch", "url-owned"][column]));
                examples.or_default().push(format!(
                    "{:?} with {:?}: {theirs:?} in url, {ours:?} here",
                    case.url, case.value
                ));
            }
        }
    });
    for (place, examples) in &mut unlisted {
        examples.sort_by_key(|example| (example.len(), example.clone()));
        examples.dedup();
        println!("{place:?}, {} cases, such as:", examples.len());
        examples
            .iter()
            .step_by(examples.len().div_ceil(5))
            .for_each(|example| println!("  {example}"));
    }
    assert!(unlisted.is_empty(), "docs/migrating.md omits the differences above");

    let claims = rows
        .iter()
        .flat_map(|(&row, says)| [0, 1].map(|column| says[column].then_some((row, column))));
    let unseen = claims
        .flatten()
        .filter(|claim| !seen.contains(claim) && !known::UNTRIED.contains(&claim.0));
    assert_eq!(
        Vec::from_iter(unseen),
        [],
        "docs/migrating.md lists differences that no case shows"
    );
}
