//! File paths to and from URLs, and files under a directory.

use url_owned::FileErrorKind::*;
use url_owned::Url;

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

#[test]
fn unix_paths_come_back_from_their_urls() {
    for (path, expected) in [
        (&b"/"[..], "file:///"),
        (b"/srv/a\\b.txt", "file:///srv/a%5Cb.txt"),
        (b"/a b/#?%41\t\n", "file:///a%20b/%23%3F%2541%09%0A"),
        (b"/\xFF/\xC3\xB6 ", "file:///%FF/%C3%B6%20"),
        (b"/%2e%2e/...", "file:///%252e%252e/..."),
        (b"/C|/a", "file:///C%7C/a"),
        (b"/C:", "file:///C:"),
    ] {
        assert_eq!(Url::from_unix_path(path).unwrap().as_str(), expected);
        assert_eq!(url(expected).to_unix_path().unwrap(), path);
    }
}

#[test]
fn any_unix_name_comes_back() {
    let mut rng = testkit::Rng::with_seed(1);
    for _ in 0..20_000 {
        let byte = |_| if rng.bool() { rng.u8(1..) } else { *rng.choice(b"C:|.%2e\\ ").unwrap() };
        let name: Vec<u8> = (0..3).map(byte).filter(|&byte| byte != b'/').collect();
        let name = &name[..rng.usize(..=name.len())];
        if !matches!(name, b"" | b"." | b"..") {
            let path = [b"/", name, b"/", name].concat();
            assert_eq!(Url::from_unix_path(&path).unwrap().to_unix_path().unwrap(), path);
        }
    }
}

#[test]
fn windows_paths_come_back_from_their_urls() {
    for (path, expected) in [
        (r"C:\", "file:///C:/"),
        (r"e:\fw\ö #1%.bin", "file:///e:/fw/%C3%B6%20%231%25.bin"),
        (r"\\nas\pub\a b.txt", "file://nas/pub/a%20b.txt"),
        (r"\\wsl$\Debian\", "file://wsl$/Debian/"),
        (r"\\192.0.2.1\c$\a", "file://192.0.2.1/c$/a"),
    ] {
        assert_eq!(Url::from_windows_path(path).unwrap().as_str(), expected);
        assert_eq!(url(expected).to_windows_path().unwrap(), path);
    }
}

#[test]
fn other_spellings_give_the_same_place() {
    assert_eq!(Url::from_unix_path("//a/./b/../../../c//").unwrap(), url("file:///c"));
    for (path, expected) in [
        (r"C:/a\\.\b\..\..\..\c\", "file:///C:/c"),
        (r"\\?\C:\a", "file:///C:/a"),
        (r"\\?\unc\NAS\pub\a", "file://nas/pub/a"),
        (r"//nas/pub/../../a", "file://nas/pub/a"),
    ] {
        assert_eq!(Url::from_windows_path(path).unwrap(), url(expected));
    }
    for (text, path) in
        [("file:///e%3A/a/", r"e:\a\"), ("file:c|", r"c:\"), ("file://localhost/C:/a", r"C:\a")]
    {
        assert_eq!(url(text).to_windows_path().unwrap(), path);
    }
}

#[test]
fn paths_with_no_url_are_refused() {
    for (path, kind) in [("", NotAbsolute), ("a/b", NotAbsolute), ("/a\0", Separator)] {
        assert_eq!(Url::from_unix_path(path).unwrap_err().kind(), kind, "{path}");
    }
    for (paths, kind) in [
        (&["", "a", r"\a", "C:", "C:a", r"\\nas", r"\\nas\..\a", "ö:/"][..], NotAbsolute),
        (
            &[r"\\.\COM1", r"\\?\Volume{1}\a", r"\\localhost\c$", r"\\a@b\c", r"\\%41\c"],
            InvalidHost,
        ),
        (&["C:\\a\0"], Separator),
    ] {
        for path in paths {
            assert_eq!(Url::from_windows_path(path).unwrap_err().kind(), kind, "{path}");
        }
    }
}

#[test]
fn urls_that_could_climb_or_name_no_file_are_refused() {
    for (text, kind, offset) in [
        ("file:///srv/a%2F..%2Fetc", Separator, 12),
        ("file:///a%00", Separator, 8),
        ("file://nas/a", InvalidHost, 7),
        ("app:///a", NotFileUrl, 0),
    ] {
        let error = url(text).to_unix_path().unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
    for (text, kind) in [
        ("file:///C:/a%5C..%5Cb", Separator),
        ("file://nas/a%2f..", Separator),
        ("file:///C:/a/..%20/b", ReservedName),
        ("file:///C:/%F6", NotUnicode),
        ("file://./pipe/a", InvalidHost),
        ("file:///etc", NotAbsolute),
        ("file:////nas/pub", NotAbsolute),
        ("file://nas/", NotAbsolute),
    ] {
        assert_eq!(url(text).to_windows_path().unwrap_err().kind(), kind, "{text}");
    }
}

#[cfg(all(feature = "std", unix))]
#[test]
fn no_request_leaves_the_directory() {
    use std::path::Component;

    let serve = |path: &str| {
        let buf = &mut [0; 1024];
        let allow = url_core::Allow::ENCODED_SLASH;
        let path = url_core::Path::new(path).guard_allowing(allow, buf).ok()?;
        url_owned::file_under("/srv/www", path).ok()
    };
    for (path, file) in [("/", "/srv/www/"), ("//etc/a%20b/", "/srv/www/etc/a b/")] {
        assert_eq!(serve(path).unwrap().as_os_str(), file);
    }
    assert_eq!(serve("/%2Fetc%2Fpasswd"), None);

    let mut rng = testkit::Rng::with_seed(2);
    let paths = (0..20_000).map(|_| testkit::mutate(&mut rng, "/a/../%2e/b"));
    let files: Vec<_> = paths.filter_map(|path| serve(&path)).collect();
    assert!(files.len() > 1000);
    for file in files {
        let mut inside = file.strip_prefix("/srv/www").unwrap().components();
        assert!(inside.all(|step| matches!(step, Component::Normal(_))), "{file:?}");
    }
}

#[test]
#[ignore = "needs URL_TEST_DATA"]
fn reported_cases() {
    let cases = testkit::reported("file_path");
    assert!(!cases.is_empty());
    for case in cases {
        let input = case["input"].as_str().unwrap();
        let result: String = match case["value"].as_str().unwrap() {
            "unix path to URL" => Url::from_unix_path(input).unwrap().into(),
            "windows path to URL" => Url::from_windows_path(input).unwrap().into(),
            "URL to windows path" => url(input).to_windows_path().unwrap(),
            other => panic!("unknown conversion: {other}"),
        };
        assert_eq!(result, case["expected"]);
    }
}

#[test]
fn the_url_of_a_path_is_as_if_it_were_parsed() {
    let mut rng = testkit::Rng::with_seed(2);
    let pieces =
        ["/", "/", "a", "some-longer-name", ".", "C", ":", "|", "%2e", "\\", "?", "#", "ö"];
    for _ in 0..20_000 {
        let names = (0..rng.u8(..9)).map(|_| rng.choice(pieces).unwrap());
        let path: String = ["/"].into_iter().chain(names).collect();
        let made = Url::from_unix_path(&path).unwrap();
        let parts =
            |url: &Url| format!("{url} {:?} {} {:?}", url.host_str(), url.path(), url.query());
        assert_eq!(parts(&made), parts(&url(made.as_str())), "{path}");
        // A leading `/.` changes nothing, and rules out any shortcut.
        assert_eq!(Ok(made), Url::from_unix_path(format!("/.{path}")), "{path}");
    }
}
