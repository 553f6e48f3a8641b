use testkit::Rng;
use url_core::{Allow, Error, ErrorKind, Path};

use crate::{EXCEPTIONS, all_exceptions, decode, in_any_buffer, jumble};

fn may_be_within(path: &str, prefix: &str) -> bool {
    Path::new(path)
        .guard_allowing(all_exceptions(), &mut [0; 256])
        .expect(path)
        .may_be_within(prefix)
}

#[test]
fn a_denied_prefix_covers_what_backends_read_as_it() {
    #[rustfmt::skip]
    let cases: &[(&str, &[&str])] = &[
        ("/admin", &[
            "/admin", "/admin/", "/Admin/r", "/ADMIN", "/admin./r", "/admin%20/r", "/admin.%20..",
            "/%20admin", "/admin%C2%A0", "/admin%A0", "/.../admin", "/%20/admin", "/a/..%20/admin",
            "/admin;v=1/r", "/admin%3Bv", "/;v/admin", "/admin.;v", "/admin%2Fr", "/%2Fadmin",
            "/;v%2Fadmin", "/admin%3Fx", "/admin%23x", "/admin::$INDEX_ALLOCATION/r",
            "/admin:$i30:$INDEX_ALLOCATION", "/admın", "/admİn", "/ad\u{200C}min",
            "/%2561dmin", "/%25252541dmin", "/admin%252Fr", "/admin%2500r", "/admin%5Cr", "//admin",
            "//host/admin", "///host//admin", "/%2Fhost/admin", "/%5Chost/admin", "//host%2Fadmin",
            "/%252F%5Chost%255Cadmin", "//a%2Fb/admin", "/(S(x))/admin", "/(A(1)F(2))/Admin/r",
            "/ad/(S(x))min", "/%28S%28x%29%29/admin",
        ]),
        ("/a/keys", &["/A;x/KEYS", "/a;x%2Fy/keys", "/a;x%2Fkeys", "/a%2F%2Fkeys", "/a/\u{212A}eyſ"]),
        ("/malmö", &["/MALMÖ/x", "/malmo\u{308}", "/malm%F6", "/malm%D6"]),
        ("/malmo\u{308}", &["/Malmö"]),
        ("/한", &["/\u{1112}\u{1161}\u{11AB}"]),
        ("/straße", &["/STRASSE"]),
        ("/.git", &["/.GIT./config", "/GIT~1/config", "/git%7E2"]),
        ("/administrator", &["/ADMINI~1/r", "/ad1f3a~1"]),
        ("/web.config", &["/WEB~1.CON"]),
        ("/", &["/", "/a"]),
        // However the prefix was written, it denies.
        ("Admin/", &["/admin"]),
        ("/admin/*", &["/admin", "/admin/r"]),
        ("/%61dmin", &["/admin"]),
        ("/a/../admin", &["/admin"]),
    ];
    for (prefix, paths) in cases {
        for path in *paths {
            assert!(may_be_within(path, prefix), "{path} {prefix}");
        }
    }
}

#[test]
fn a_denied_prefix_leaves_other_paths_alone() {
    #[rustfmt::skip]
    let cases: &[(&str, &[&str])] = &[
        ("/admin", &[
            "/", "/administrator", "/admi", "/admin.html", "/admin-x", "/admin:x", "/.admin",
            "/ad%20min", "/docs/admin", "/docs;admin", "/docs;x%2Fadmin", "/docs%2Fadmin", "/ädmin",
            "/a\u{308}dmin", "//host/docs", "/%2Fdocs", "/%2Fhost/docs/admin", "/(S(x))/docs", "/(admin)",
            "/admin~1",
        ]),
        ("/a/keys", &["/a", "/a/", "/a;keys", "/a/b/keys", "/keys"]),
        ("/管理", &["/新闻", "/admin"]),
        ("/.git", &["/git", "/~git", "/git~", "/SVN~1"]),
    ];
    for (prefix, paths) in cases {
        for path in *paths {
            assert!(!may_be_within(path, prefix), "{path} {prefix}");
        }
    }
}

type Habit = fn(&[u8]) -> Vec<u8>;

/// What some backend does to a path before it routes it. Each has any of these, in any order.
const HABITS: [Habit; 7] = [
    |path| {
        // As a reference, whose first name is a host.
        let Some(rest) = path.strip_prefix(b"//") else { return path.to_vec() };
        let host = rest.iter().skip_while(|&&byte| byte == b'/');
        host.skip_while(|&&byte| byte != b'/').copied().collect()
    },
    decode,
    decode,
    <[u8]>::to_ascii_lowercase,
    |path| path.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect(),
    |path| each_segment(path, |name| name.split(|&byte| byte == b';').next().unwrap()),
    |path| {
        let mut merged = path.to_vec();
        merged.dedup_by(|a, b| (*a, *b) == (b'/', b'/'));
        merged
    },
];

/// What the file system of Windows then does.
const TRIM: Habit = |path| {
    each_segment(path, |name| {
        &name[..name.iter().rposition(|byte| !b". ".contains(byte)).map_or(0, |last| last + 1)]
    })
};

fn each_segment(path: &[u8], change: fn(&[u8]) -> &[u8]) -> Vec<u8> {
    path.split(|&byte| byte == b'/').map(change).collect::<Vec<_>>().join(&b'/')
}

#[test]
fn no_mix_of_exceptions_and_backends_gets_past_a_denied_prefix() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "a", "A", "b", "b", "%2541", "/", "/", "/", "%2F", "%5C", "%252f", ";", "%3B", "%253B", ".", "%20",
        "%252e", "%25", "x",
    ];
    let (mut rng, mut reached) = (Rng::with_seed(8), 0);
    for _ in 0..100_000 {
        let start = rng.choice(["/", "/a", "/a/", "/%2Fx/a", "//x%2Fa/"]).unwrap();
        let text = start.to_owned() + &jumble(&mut rng, PIECES, 5);
        let allowed = EXCEPTIONS.into_iter().filter(|_| rng.u8(..4) > 0);
        let (allow, buf) = (allowed.fold(Allow::NOTHING, Allow::union), &mut [0; 128]);
        let Ok(path) = Path::new(&text).guard_allowing(allow, buf) else { continue };
        let (mut habits, mut read) = (HABITS, path.as_bytes().to_vec());
        rng.shuffle(&mut habits);
        for habit in habits.into_iter().chain([TRIM]) {
            read = habit(&read);
            let climbs = read.split(|&byte| byte == b'/').any(|name| name == b"..");
            if climbs || read == b"/a/b" || read.starts_with(b"/a/b/") {
                reached += 1;
                assert!(path.may_be_within("/a/b"), "{path}");
            }
        }
    }
    assert!(reached > 5_000, "{reached}");
}

fn replace_prefix(path: &str, prefix: &str, replacement: &str) -> Result<String, Error> {
    let path = Path::new(path).guard_allowing(all_exceptions(), &mut []).unwrap();
    in_any_buffer(64, |buf| {
        Ok(path.replace_prefix(prefix, replacement, buf)?.map_or("", |path| path.as_str()).into())
    })
}

#[test]
fn a_prefix_is_replaced_as_in_the_table_of_gateway_api() {
    for (path, prefix, replacement, expected) in [
        ("/foo/bar", "/foo", "/xyz", "/xyz/bar"),
        ("/foo/bar", "/foo", "/xyz/", "/xyz/bar"),
        ("/foo/bar", "/foo/", "/xyz", "/xyz/bar"),
        ("/foo/bar", "/foo/", "/xyz/", "/xyz/bar"),
        ("/foo", "/foo", "/xyz", "/xyz"),
        ("/foo/", "/foo", "/xyz", "/xyz/"),
        ("/foo/bar", "/foo", "", "/bar"),
        ("/foo/", "/foo", "", "/"),
        ("/foo", "/foo", "", "/"),
        ("/foo/", "/foo", "/", "/"),
        ("/foo", "/foo", "/", "/"),
    ] {
        let replaced = replace_prefix(path, prefix, replacement);
        assert_eq!(replaced.as_deref(), Ok(expected), "{path} {prefix} {replacement}");
    }
}

#[test]
fn a_replacement_is_a_path_in_normal_form() {
    for (path, prefix, replacement, expected) in [
        ("/foo/a%2Fb", "/", "/ö x/./", Ok("/%C3%B6%20x/foo/a%2Fb")),
        ("/foo", "/foo", "/./x", Ok("/x")),
        ("/food", "/foo", "/x", Ok("")),
        ("/foo", "/foo", "x", Err(ErrorKind::RelativePath)),
        ("/foo", "/foo", "/x?y", Err(ErrorKind::InvalidPath)),
        ("/foo", "/foo", "/..", Err(ErrorKind::AboveRoot)),
        ("/foo/evil.test", "/foo", "//", Err(ErrorKind::LeadingSlashes)),
        ("/foo//evil.test", "/foo", "", Err(ErrorKind::LeadingSlashes)),
        ("/foo/https://h//a", "/foo/https://h/", "/x", Ok("/x//a")),
        ("/foo//bar", "/foo/bar", "/x", Ok("")),
    ] {
        let replaced = replace_prefix(path, prefix, replacement);
        assert_eq!(replaced.as_deref().map_err(Error::kind), expected, "{replacement}");
    }
}

#[test]
fn a_pattern_in_place_of_a_prefix_still_denies() {
    let denies = |path, prefix| Path::new(path).guard(&mut []).unwrap().may_be_within(prefix);
    for prefix in ["/admin*", "/admin/**", "/admin/*/edit", "/admin/{*rest}", "/admin/:id/edit"] {
        assert!(denies("/Admin/7/edit", prefix) && !denies("/public/7/edit", prefix), "{prefix}");
    }
    for (path, prefix, expected) in [
        ("/admin/x", "/adm*", true),
        ("/%C3%96VRE", "/öv{x}", true),
        ("/ADMINI~1", "/adm*", true),
        ("/api/v2/keys", "/api/v{n}/keys", true),
        ("/.env.local", "/.env*", true),
        ("/index.html", "/*.php", true),
        ("/ad/min", "/adm*", false),
        ("/apis/v2", "/api/v*", false),
        ("/administrator", "/admin/*", false),
        ("/administrator", "/admin/:id", false),
    ] {
        assert_eq!(denies(path, prefix), expected, "{path} {prefix}");
    }
    assert!(denies("/a/*", "/a/%2A") && !denies("/a/b", "/a/%2A"));
}
