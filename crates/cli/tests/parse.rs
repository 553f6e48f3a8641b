//! `urlspan parse`.

mod support;

use support::{json, piped, urlspan};
use testkit::json;

#[test]
fn json_holds_the_attributes_of_a_browser() {
    assert_eq!(
        json(&["parse", "HTTP://me:pw@malmö.se:81/a/../ö?q=1+2&%FF#top"]),
        json!({
            "href": "http://me:pw@xn--malm-8qa.se:81/%C3%B6?q=1+2&%FF#top",
            "origin": "http://xn--malm-8qa.se:81", "protocol": "http:",
            "username": "me", "password": "pw",
            "host": "xn--malm-8qa.se:81", "hostname": "xn--malm-8qa.se", "port": "81",
            "pathname": "/%C3%B6", "search": "?q=1+2&%FF", "hash": "#top",
            "pairs": [["q", "1 2"], ["\u{FFFD}", ""]], "relative": null,
        })
    );
}

#[test]
fn people_get_the_url_and_the_parts_that_it_has() {
    let run = urlspan(&["parse", "--explain", "http://me:pw@h/Malmö?a=%1B"]);
    let list = "\
http://me:***@h/Malm%C3%B6?a=%1B
readable   http://h/Malmö?a=%1B
origin     http://h
protocol   http:
username   me
password   ***
hostname   h
pathname   /Malm%C3%B6
search     ?a=%1B
pair       a = %1B
validation byte 12: URL holds credentials (invalid-credentials)
";
    assert_eq!(run.text(), list);
}

#[test]
fn an_item_is_resolved_then_edited_then_made_relative() {
    let call = "parse --base http://h/a/b --set Port=81 --set search=x=1 \
                --relative-to http://h:81/z/ -p href,relative c //other/ ftp://h";
    assert_eq!(
        urlspan(&Vec::from_iter(call.split(' '))).text(),
        "http://h:81/a/c?x=1\t../a/c?x=1\nhttp://other:81/?x=1\t//other:81/?x=1\nftp://h:81/?x=1\t\n"
    );
}

#[test]
fn a_refused_edit_fails_its_item_alone() {
    let run = urlspan(&["parse", "--set", "port=1", "-p", "href", "mailto:a", "http://h"]);
    assert_eq!((run.text(), run.status), ("http://h:1/\n", 1));
    assert!(run.errors.starts_with("error: argument 1: cannot set port: "), "{}", run.errors);
}

#[test]
fn explain_names_the_errors_of_items_that_pass_and_of_those_that_fail() {
    let errors = &json(&["parse", "--explain", r"http://h\a"])["validation"];
    assert_eq!(errors[0]["name"], "invalid-reverse-solidus");
    assert_eq!((&errors[0]["offset"], errors.get(1)), (&json!(8), None));
    let failure = json(&["parse", "--explain", "http:h:65536"])["error"].to_string();
    assert!(failure.contains("port-out-of-range") && failure.contains("missing-following-solidus"));
}

#[test]
fn a_long_url_is_written_whole() {
    let href = &json(&["parse", &format!("http://h/{}", "ö".repeat(9000))])["href"];
    assert!(*href == format!("http://h/{}", "%C3%B6".repeat(9000)));
}

#[test]
fn no_option_shows_a_password() {
    for (call, status) in [
        ("--base http://me:hunter2@h/ a", 0),
        ("--base http://me:hunter2@[/ a", 2),
        ("--relative-to http://h/ http://me:hunter2@h/", 0),
        ("--relative-to=http://me:hunter2@[/ http://h/", 2),
        ("--set password=hunter2 http://h/", 0),
        ("--set password=hunter2 file:///a", 1),
        ("--set pasword=hunter2 http://h/", 2),
        ("--set href=http://me:hunter2@[/ http://h/", 1),
        ("--explain http://me:hunter2/@h/", 1),
        ("blob:https://me:hunter2@h/id", 0),
        ("sip:me:hunter2@h", 0),
        ("me:hunter2@example.com/x", 1),
        ("--default-scheme https me:hunter2@example.com/x", 0),
        ("https:///me:hunter2@h/", 0),
        ("postgres://me:#hunter2@db/x", 0),
        ("postgres://me:/hunter2@db/x", 0),
        ("http://me:?a=hunter2&hunter2@db/x", 0),
        ("http://me:p@hunter2#hunter2@db/x", 0),
        ("--relative-to http://me/ http://me:#hunter2@db/x", 0),
        ("http://h/?next=ftp%3A%2F%2Fme%3Ahunter2%40h", 0),
    ] {
        let run = urlspan(&Vec::from_iter(["parse"].into_iter().chain(call.split(' '))));
        let shown = format!("{}{}", run.text(), run.errors);
        assert!(!shown.contains("hunter2") && run.status == status, "{call}: {shown}");
    }
}

#[test]
fn a_bad_url_in_an_option_is_given_its_reason() {
    for option in ["--base", "--relative-to"] {
        let run = urlspan(&["parse", option, "postgres://k:S#1@db/", "a"]);
        let start = format!("error: {option} 'postgres://***@db/': port ");
        assert!(run.errors.starts_with(&start) && run.status == 2, "{}", run.errors);
    }
}

#[test]
fn the_list_of_validation_errors_is_bounded() {
    let url = format!("http://h/{}", "\\".repeat(5000));
    let record = json(&["parse", "--explain", &url]);
    let list = record["validation"].as_array().unwrap();
    let last = serde_json::json!({"error": "4000 more not listed", "name": null, "offset": 1009});
    assert_eq!((list.len(), list.last()), (1001, Some(&last)));
    assert!(
        urlspan(&["parse", "--explain", &url]).text().contains("byte 1009: 4000 more not listed")
    );
}

#[test]
fn a_table_or_a_log_read_as_a_list_is_met_with_advice() {
    let log = r#" - - [10/Oct/2025:13:55:36 +0200] "GET /a HTTP/1.1" 200 5"#;
    for call in [&["parse"][..], &["parse", "--default-scheme", "https"], &["match", "*://*"]] {
        for line in ["id,url", "id;url", "1,https://example.com/"] {
            let errors = piped(call, line.as_bytes()).errors;
            assert!(errors.contains("--csv --column") && !errors.contains("--default"), "{errors}");
        }
    }
    for call in [&["parse"][..], &["parse", "--base", "http://h/"], &["match", "*://*"]] {
        for start in ["192.0.2.1", "fe80::1", "example.com:80 192.0.2.1"] {
            let run = piped(call, format!("{start}{log}").as_bytes());
            assert!(run.errors.contains("request --log") && run.status == 1, "{call:?} {start}");
        }
    }
}

#[test]
fn pasted_blanks_around_an_item_are_dropped() {
    for link in ["http://h/ö\u{A0}", "\u{A0} http://h/ö", "\u{3000}http://h/ö \u{202F} "] {
        let call = ["parse", "-p", "href"];
        assert_eq!(urlspan(&[&call[..], &[link]].concat()).text(), "http://h/%C3%B6\n");
        assert_eq!(piped(&call, format!("\u{A0}\n{link}").as_bytes()).text(), "http://h/%C3%B6\n");
        let run = piped(&[&call[..], &["--csv"]].concat(), link.as_bytes());
        assert_eq!(run.text(), format!("{link},http://h/%C3%B6,\n"));
    }
    assert_eq!(piped(&["encode"], "\u{A0}".as_bytes()).text(), "%C2%A0\n");
}
