//! For each row of the table in `docs/migrating.md`, the differences that it accounts for.

use url::Url;

use crate::{ERROR, NONE, PANIC};

/// A case in which `url` and one of our crates disagree.
pub(crate) struct Difference<'a> {
    pub(crate) call: &'a str,
    pub(crate) url: &'a str,
    pub(crate) value: &'a str,
    pub(crate) theirs: &'a str,
    pub(crate) ours: &'a str,
}

impl Difference<'_> {
    /// Whether the call, in `quirks` or not, is one of these.
    fn is(&self, calls: &str) -> bool {
        calls.split(' ').any(|call| call == self.call.trim_start_matches("quirks::"))
    }

    fn parses(&self) -> bool {
        self.is("parse join encoding_override")
    }

    fn we_refuse(&self) -> bool {
        self.ours.starts_with(ERROR)
    }

    /// A setter of `quirks` refuses by leaving the URL as it was.
    fn they_refuse(&self) -> bool {
        self.theirs.starts_with(ERROR) || self.theirs == self.url || self.theirs.is_empty()
    }

    fn on_file(&self) -> bool {
        self.url.starts_with("file:")
    }

    fn before(&self) -> Url {
        Url::parse(self.url).unwrap()
    }

    fn has_blank(&self) -> bool {
        self.value.contains(['\t', '\n', '\r'])
    }

    /// Whether the two agree once `from` is `to` in both.
    fn only_in(&self, changes: &[(&str, &str)]) -> bool {
        let change = |text: &str| {
            changes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
        };
        change(self.theirs) == change(self.ours)
    }

    /// Whether ours is a `file:` URL with a host and a drive, and theirs is that without the host.
    fn loses_host_before_drive(&self) -> bool {
        Url::parse(self.ours).is_ok_and(|url| {
            let has_drive = matches!(url.path().as_bytes(), [b'/', _, b':', ..]);
            has_drive && url.has_host() && self.theirs[7..] == url[url::Position::BeforePath..]
        })
    }

    /// Whether the reference that `make_relative` gave leads to its target.
    fn joins_back(&self, result: &str) -> bool {
        let reference: Option<String> = result
            .strip_prefix("Some(")
            .and_then(|rest| serde_json::from_str(rest.strip_suffix(')')?).ok());
        reference.is_some_and(|text| {
            self.before().join(&text).is_ok_and(|url| url.as_str() == self.value)
        })
    }
}

/// The rows that no seeded case can show here.
pub(crate) const UNTRIED: &[&str] = &[
    "A Windows path with a device, a stream or a final dot, to or from a URL",
    "Deserialising `http://kim:pw@[`",
    "The longest URL",
];

type Explains = fn(&Difference<'_>) -> bool;

#[rustfmt::skip]
pub(crate) const KNOWN: &[(&str, Explains)] = &[
    ("`data:a ?b`", |d| d.parses() && d.only_in(&[("%20?", " ?"), ("%20#", " #")])),
    ("`http://xn--a.example`, as a URL or a host",
        |d| (d.they_refuse() || d.is("violations")) && d.value.replace(['\t', '\n', '\r'], "").to_lowercase().contains("xn--")),
    ("`origin()` of `blob:https://xn--a.example`",
        |d| d.is("origin unicode_serialization") && d.theirs == "null" && d.url.starts_with("blob:") && d.url.to_lowercase().contains("xn--")),
    ("`file://h/C:/a`, parsed or as the result of `join`",
        |d| d.parses() && d.theirs.starts_with("file:///") && d.loses_host_before_drive()),
    ("`file:///C:a` with a tab or a line break after the drive",
        |d| d.has_blank() && d.ours.starts_with("file:") && d.only_in(&[("/", ""), ("|", ":")])),
    ("A drive with a bar for its colon, at the end of a `file:` URL",
        |d| d.ours.starts_with("file:") && d.value.contains('|') && d.only_in(&[("|", ":")])),
    ("`join(\"b\")` on `file:///a/C:`",
        |d| d.is("join encoding_override") && d.on_file() && d.before().path().ends_with([':', '|']) && !d.we_refuse() && d.ours.len() < d.theirs.len()),
    ("`app://@`", |d| d.parses() && d.we_refuse() && d.value.contains('@') && Url::parse(d.theirs).is_ok_and(|url| url.has_authority() && !url.has_host())),
    ("`file:////a`, and `set_path(\"//a\")` on a `file:` URL",
        |d| d.ours.starts_with("file:") && d.ours[7..].contains("//") && d.only_in(&[("/", "")])),
    ("`http://h/C:/../a`, and `set_path` of `a/../b` on a `file:` URL",
        |d| !d.we_refuse() && ((d.parses() || d.is("set_path set_pathname")) && (d.value.contains([':', '|']) || d.before().path().contains([':', '|'])) && (d.url.to_owned() + d.value).contains("..")
            || d.is("set_path") && d.on_file() && !d.value.starts_with('/') && (d.value.to_lowercase().replace("%2e", ".").contains("/..") || d.only_in(&[("|", ":")])))
            && d.ours.len() <= d.theirs.len()),
    ("A host that UTS 46 maps to nothing, such as a soft hyphen",
        |d| d.theirs.ends_with("EmptyHost") && d.ours.ends_with("IdnaError") && d.value.contains('\u{AD}')),
    ("`join(\"\\\\a\")` on `app://h/`",
        |d| d.is("join encoding_override") && !d.before().is_special() && d.value.trim_start_matches([' ', '/']).starts_with('\\')),
    ("`join(\"///h\")` on `http://a/`",
        |d| d.is("join encoding_override") && d.theirs.ends_with("EmptyHost") && d.value.replace('\\', "/").replace(['\t', '\n', '\r'], "").contains("///")),
    ("`host()` of `coap://192.0.2.5`",
        |d| d.is("host") && !d.before().is_special() && d.ours.contains("Ipv4")),
    ("`BeforePassword` and `AfterPassword` in `http://kim@h/` or `app://`",
        |d| d.is("password_positions") && d.before().password().is_none() && (d.theirs == PANIC || d.only_in(&[("@", "")]))),

    ("`set_scheme(\"file\")` on `http://h/a`",
        |d| d.is("set_scheme set_protocol") && d.they_refuse() && d.ours.starts_with("file:")),
    ("`set_host(None)` on `app://kim@h:1/a`",
        |d| d.is("set_host") && d.value == NONE && d.we_refuse() && d.before().authority().contains(['@', ':'])),
    ("`set_host(None)` on `app:///a`",
        |d| d.is("set_host") && d.value == NONE && d.theirs == d.url && !d.before().has_host()),
    ("`set_host(None)` on `app://h?q`",
        |d| d.is("set_host") && d.value == NONE && d.before().path().is_empty() && d.only_in(&[(":/", ":")])),
    ("`set_host(None)` on `app://h//a`",
        |d| d.is("set_host") && d.value == NONE && d.before().path().starts_with("//") && d.only_in(&[(":/.//", "://")])),
    ("`set_host(None)` on `mailto:a`",
        |d| d.is("set_host") && d.value == NONE && d.before().cannot_be_a_base() && d.ours == d.url),
    ("`set_host(Some(\"h:8080\"))`", |d| d.call == "set_host" && d.value.contains(':') && d.we_refuse() && d.ours.contains("kind")),
    ("`set_host(Some(\"\"))` on `app://kim@h:1/a`",
        |d| d.is("set_host") && d.we_refuse() && d.theirs.contains("://") && Url::parse(d.theirs).is_err()),
    ("`set_host` of `localhost` or nothing on `file://h/a`",
        |d| d.is("set_host set_hostname") && d.on_file() && d.ours.starts_with("file:///")),
    ("A tab or a line break in the value of `set_host`, `set_scheme` or a setter of `quirks`",
        |d| d.is("set_host set_hostname set_scheme set_pathname set_port") && d.has_blank()),
    ("`set_path(\"\")` on `unix:/a`",
        |d| d.is("set_path") && d.before().path().starts_with('/') && Url::parse(d.theirs).is_ok_and(|url| url.path().is_empty())),
    ("`quirks::set_host(\":1\")` on `app://h`, `set_pathname(\"\")` on `app:///a`",
        |d| !d.before().is_special() && match d.call {
            "quirks::set_host" => d.value.starts_with(':') && d.ours == d.url,
            "quirks::set_pathname" => !d.before().has_host() && d.only_in(&[("/", "")]),
            _ => false,
        }),
    ("`set_path(\"?a\")` on `app://h/b`",
        |d| d.is("set_path") && d.value.trim_start().starts_with(['?', '#']) && !d.before().is_special()),
    ("`set_path(\"a?b\")` on `mailto:a`",
        |d| d.is("set_path") && d.before().cannot_be_a_base() && d.only_in(&[("%3F", "?"), ("%23", "#"), ("%20", " ")])),
    ("`set_path(\"\\t/a\")` on `mailto:a`",
        |d| d.is("set_path") && d.before().cannot_be_a_base() && d.has_blank() && d.ours.contains(":%2F")),
    ("`set_path(\"//a\")` on `unix:/a`, and edits of `unix:/.//a`",
        |d| !d.before().has_authority() && [d.url, d.ours].iter().any(|url| url.contains(":/.//")) && d.only_in(&[(".", ""), ("/", "")])),
    ("A space in a pair that is added to `mailto:a`, or under any scheme that is not special",
        |d| d.is("append_pair extend_pairs parse_with_params") && !d.before().is_special() && d.only_in(&[("%20", "+")])),
    ("Pushing `.` or `..`", |d| d.is("extend") && d.ours == d.url && d.value.split(',').any(|piece| matches!(piece, "." | ".."))),
    ("Pushing text with a tab or a line break", |d| d.is("push extend") && d.has_blank()),
    ("Pushing `a\\b` where the scheme is not special",
        |d| d.is("push extend") && !d.before().is_special() && d.only_in(&[("%5C", "\\")])),
    ("Pushing two bytes that end in a bar, which could be a drive",
        |d| d.is("push extend") && d.value.split(',').any(|piece| matches!(piece.as_bytes(), [_, b'|']))),
    ("`make_relative` where `url` gives a reference that joins to another URL",
        |d| d.is("make_relative") && !d.joins_back(d.theirs) && (d.ours == NONE || d.joins_back(d.ours))),
    ("`make_relative` between URLs with one path and query",
        |d| d.is("make_relative") && d.theirs.starts_with("Some(\"?") && d.joins_back(d.ours)),
    ("`make_relative` to the base's folder, or to a name with a `:`",
        |d| d.is("make_relative") && (d.ours.starts_with("Some(\"./") || d.theirs.split(['?', '#']).next().is_some_and(|path| path.trim_end_matches("\")") == "Some(\"/")) && d.joins_back(d.ours)),

    ("`from_file_path(\"/a/../b\")`", |d| d.is("from_file_path from_directory_path") && d.value.contains("/..")),
    ("`from_file_path(\"/[a]\")`",
        |d| d.is("from_file_path from_directory_path") && d.only_in(&[("%5B", "["), ("%5D", "]"), ("%7C", "|")])),
    ("A NUL in a file's path, to or from a URL",
        |d| d.call.ends_with("_path") && d.we_refuse() && d.theirs.replace("%00", "\\0").contains("\\0")),
    ("`to_file_path` of `file:///a%2F..%2Fb`",
        |d| d.is("to_file_path") && d.we_refuse() && d.url.to_uppercase().contains("%2F")),
    ("`to_file_path` of `http://localhost/a`",
        |d| d.is("to_file_path") && d.we_refuse() && d.before().host_str() == Some("localhost")),
    ("`to_file_path` of `file:///a/C:` on Unix",
        |d| d.is("to_file_path") && d.only_in(&[(":/\"", ":\""), ("|/\"", "|\"")])),

    ("`SyntaxViolation::NonUrlCodePoint`",
        |d| d.is("violations") && d.only_in(&[("NonUrlCodePoint", ""), ("PercentDecode", ""), (" ", "")])),
    ("`Debug`", |d| d.is("Debug") && d.ours.starts_with("Url(\"")),
];
