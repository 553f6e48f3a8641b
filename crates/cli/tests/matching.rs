//! `urlspan match`.

mod support;

use support::{json, piped, urlspan};
use testkit::json;

const WIKI: &str = "https://*.wikipedia.org/wiki/:title";

#[test]
fn a_list_is_filtered_and_what_does_not_match_fails() {
    let links = "HTTPS://sv.wikipedia.org/wiki/Malmö\nhttps://example.com/\n";
    let run = piped(&["match", WIKI, "--json"], links.as_bytes());
    let objects = [
        r#"{"href":"https://sv.wikipedia.org/wiki/Malm%C3%B6","groups":{"0":"sv","title":"Malm%C3%B6"}}"#,
        r#"{"error":"URL does not match the pattern","offset":0}"#,
    ];
    assert_eq!((Vec::from_iter(run.text().lines()), run.status), (objects.into(), 1));
}

#[test]
fn groups_that_share_a_name_are_told_apart_and_an_absent_one_is_null() {
    assert_eq!(
        json(&["match", "http://*.h/*/x/:page?", "http://a.h/b/x?c"])["groups"],
        json!({"hostname.0": "a", "pathname.0": "b", "page": null})
    );
}

#[test]
fn the_options_reach_the_pattern() {
    let call = ["match", "/a/:id", "--base", "http://h", "-p", "groups", "http://h/A/7"];
    assert_eq!(urlspan(&call).status, 1);
    assert_eq!(urlspan(&[&call[..], &["--ignore-case"]].concat()).text(), "{\"id\":\"7\"}\n");
    assert_eq!(urlspan(&["match", "/a/:id", "http://h/a/7"]).status, 2);
}

#[test]
fn people_see_the_groups_and_no_password() {
    let run = urlspan(&["match", "ftp://:user\\::pw@h/:file", "ftp://me:hunter2@h/a"]);
    assert_eq!(run.text(), "ftp://me:***@h/a\nuser       me\npw         ***\nfile       a\n");
}

#[test]
fn a_link_with_no_scheme_gets_the_default_or_an_error_that_names_the_option() {
    for link in ["www.example.com:8080/a", "example.com/a", &format!("h/{}", "a".repeat(9000))] {
        let call = ["match", "*://*:*", "-p", "href", link];
        let run = urlspan(&call);
        assert!(run.errors.contains("--default-scheme") && run.status == 1, "{}", run.errors);
        let run = urlspan(&[&call[..], &["--default-scheme", "https"]].concat());
        assert_eq!(run.text(), format!("https://{link}\n"));
    }
}
