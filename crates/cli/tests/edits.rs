//! The edits of `urlspan parse`, and links with no scheme.

mod support;

use support::{json, piped, urlspan};

/// What `parse` prints as `href`, and its errors.
fn href(call: &str) -> String {
    let call = Vec::from_iter(["parse", "-p", "href"].into_iter().chain(call.split(' ')));
    let run = urlspan(&call);
    format!("{}{}", run.text().trim_end(), run.errors)
}

#[test]
fn plain_text_stays_plain_and_other_pairs_keep_their_bytes() {
    for (edit, expected) in [
        ("--push a/b?%", "http://h/p/a%2Fb%3F%25?z=%93%fa&utm_a=1&b=x+y&b#f"),
        ("--add a&=1=%", "http://h/p?z=%93%fa&utm_a=1&b=x+y&b&a%26=1%3D%25#f"),
        ("--replace b=#", "http://h/p?z=%93%fa&utm_a=1&b=%23#f"),
        ("--replace c=", "http://h/p?z=%93%fa&utm_a=1&b=x+y&b&c=#f"),
        ("--drop utm_* --drop b --drop utm", "http://h/p?z=%93%fa#f"),
        ("--drop utm_", "http://h/p?z=%93%fa&utm_a=1&b=x+y&b#f"),
        ("--drop *", "http://h/p#f"),
        ("--sort", "http://h/p?b=x+y&b&utm_a=1&z=%93%fa#f"),
        ("--normalize", "http://h/p?z=%93%FA&utm_a=1&b=x+y&b#f"),
        ("--set scheme=sftp --set path=/a --set query= --set fragment=g", "sftp://h/a#g"),
    ] {
        assert_eq!(href(&format!("{edit} http://h/p?z=%93%fa&utm_a=1&b=x+y&b#f")), expected);
    }
    assert!(href("--push .. http://h/a").contains("cannot push the segment"));
    assert_eq!(urlspan(&["parse", "--add", "a", "http://h"]).status, 2);
}

#[test]
fn edits_apply_in_the_order_given() {
    for (edits, expected) in [
        ("--sort --add a=1", "http://h/?b&c&a=1"),
        ("--add a=1 --sort", "http://h/?a=1&b&c"),
        ("--sort --add d=1 --add a=1 --sort --add 0=1", "http://h/?a=1&b&c&d=1&0=1"),
        ("--drop a --add a=1 --drop c", "http://h/?b&a=1"),
        ("--push a --set path=/b --push c", "http://h/b/c?c&b"),
    ] {
        assert_eq!(href(&format!("{edits} http://h/?c&b")), expected);
    }
}

#[test]
fn with_no_item_the_edits_build_a_url() {
    for (edits, expected) in [
        ("--set host=example.com --set scheme=ftp", "ftp://example.com/"),
        (
            "--set protocol=https: --set hostname=h --set port=81 --push a --add b=c",
            "https://h:81/a?b=c",
        ),
        ("--default-scheme mqtt --set host=h", "mqtt://h"),
        ("--set scheme=file --set path=/etc/hosts", "file:///etc/hosts"),
        ("--set href=tel:112", "tel:112"),
        ("--set scheme=mailto --set path=kim@example.com", "mailto:kim@example.com"),
        ("--set path=a?b --set scheme=data --default-scheme https", "data:a%3Fb"),
        ("--set scheme=unix --set path=/run/a", "unix:/run/a"),
        // An empty list stays empty.
        ("--set scheme=https", ""),
        ("--set scheme=https --set host=h --file -", ""),
    ] {
        assert_eq!(href(edits), expected);
    }
    let call = ["parse", "-p", "href", "--set", "scheme=https", "--set", "host=h"];
    assert_eq!(piped(&call, b"http://a/b\n").text(), "https://h/b\n");
    assert!(href("--set scheme=https --set path=/a").contains("host-missing"));
    assert!(href("--set host=h").contains("no scheme"));
    assert!(href("--set scheme=mqtt --set host=[").contains("cannot set host"));
}

#[test]
fn a_link_with_no_scheme_gets_the_default_or_an_error_that_names_the_option() {
    let error = json(&["parse", "example.com/a"])["error"].clone();
    assert!(error.to_string().contains("--default-scheme"), "{error}");
    for link in ["example.com/a", "www.example.com:8080/a", "localhost:8080/", "192.0.2.1:81/"] {
        assert_eq!(json(&["parse", link])["error"], error);
        assert_eq!(href(&format!("--default-scheme HTTPS:// {link}")), format!("https://{link}"));
    }
    for link in [
        "www.example.com:99999/a",
        r"example.com:8080\a",
        r"localhost:8080\a",
        "kim:pw@example.com/a",
        "fe80::1",
    ] {
        assert_eq!(json(&["parse", link])["error"], error, "{link}");
    }
    assert_eq!(href("--default-scheme https \"http://h/a\""), "http://h/a");
    assert!(!href("--default-scheme https /a").contains("--default-scheme"));
    assert_eq!(href("--base about:blank kim:pw@h"), "kim:pw@h");
    for url in ["mailto:kim@example.com", "tel:112", "http://h/"] {
        assert_eq!([href(url), href(&format!("--default-scheme https {url}"))], [url, url]);
    }
    for url in ["tag:kim@example.com,2025:a", "com.example.app:done"] {
        assert_eq!(href(url), url);
    }
    assert_eq!(urlspan(&["parse", "--default-scheme", "http://h/", "a"]).status, 2);
}

#[test]
fn a_value_that_would_not_be_used_in_full_is_a_wrong_call() {
    for value in [
        "host=a/x",
        "host=a?x",
        r"hostname=a\x",
        "hostname=a#x",
        "host=a:99999",
        "host=a:",
        "host=[::1]:8x",
        "port=80x",
        "protocol=https://a",
    ] {
        let run = urlspan(&["parse", "--set", value, "http://h:81/"]);
        assert_eq!((run.text(), run.status), ("", 2), "{value}");
    }
    for value in ["host=kim@a", "hostname=a:82", "port=99999", "scheme=https://a"] {
        assert_eq!(urlspan(&["parse", "--set", value, "http://h:81/"]).status, 1, "{value}");
    }
    for (value, expected) in [
        ("host=[::1]", "http://[::1]:81/"),
        ("host=[::1]:82", "http://[::1]:82/"),
        ("port=", "http://h/"),
        ("protocol=https://", "https://h:81/"),
    ] {
        assert_eq!(href(&format!("--set {value} http://h:81/")), expected);
    }
}
