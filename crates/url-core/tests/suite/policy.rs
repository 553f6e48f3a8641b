use std::collections::{BTreeMap, HashSet};

use testkit::Rng;
use url_core::ErrorKind::{self, *};
use url_core::{Allow, Error, Path, RequestLine, Uri};

use crate::{EXCEPTIONS, all_exceptions, decode, in_any_buffer, refusal};

fn normalize(path: &(impl AsRef<[u8]> + ?Sized)) -> Result<String, Error> {
    let room = 3 * path.as_ref().len();
    in_any_buffer(room, |buf| Ok(Path::new(path).normalize(buf)?.as_str().into()))
}

fn guard(path: &(impl AsRef<[u8]> + ?Sized), allow: Allow) -> Result<String, Error> {
    let room = 3 * path.as_ref().len();
    in_any_buffer(room, |buf| Ok(Path::new(path).guard_allowing(allow, buf)?.as_str().into()))
}

#[test]
fn both_policies_give_one_spelling() {
    for (path, expected) in [
        ("/%41%7a%30%2D%2e%5f%7E", "/Az0-._~"),
        ("/%c3%b6%3a%20%3f%23", "/%C3%B6%3A%20%3F%23"),
        ("/ö {a}|^`\"<>[]", "/%C3%B6%20%7Ba%7D%7C%5E%60%22%3C%3E%5B%5D"),
        ("/a/./b/../c", "/a/c"),
        ("/a/%2e/b/.%2E/%2e%2e/c", "/c"),
        ("/a/b/..", "/a/"),
        ("/a/..", "/"),
        ("/.", "/"),
        ("/./a/./", "/a/"),
        ("/%2e%2e%2e/%2ea", "/.../.a"),
        ("/50%25off/100%25", "/50%25off/100%25"),
    ] {
        assert_eq!(normalize(path).as_deref(), Ok(expected), "{path}");
        assert_eq!(guard(path, Allow::NOTHING).as_deref(), Ok(expected), "{path}");
    }
}

#[test]
fn a_normal_path_is_borrowed() {
    for path in ["/", "/a/", "/.well-known/a..b/...", "/%C3%B6%20", "/!$&'()*+,=:@"] {
        assert!(std::ptr::eq(Path::new(path).normalize(&mut []).unwrap().as_str(), path));
        assert!(std::ptr::eq(Path::new(path).guard(&mut []).unwrap().as_str(), path));
    }
}

#[test]
fn both_policies_refuse_what_servers_resolve_differently() {
    for (path, kind, offset) in [
        ("", RelativePath, 0),
        ("*", RelativePath, 0),
        ("a/b", RelativePath, 0),
        ("/a?b", InvalidPath, 2),
        ("/a#b", InvalidPath, 2),
        ("/a%", InvalidEscape, 2),
        ("/a%4", InvalidEscape, 2),
        ("/%%32%65", InvalidEscape, 1),
        ("/%u002e", InvalidEscape, 1),
        ("/a%00", Nul, 2),
        ("/a\0", Nul, 2),
        ("/a\\b", Backslash, 2),
        ("/..\\b", Backslash, 3),
        ("/..", AboveRoot, 1),
        ("/a/./../%2e%2e/b", AboveRoot, 8),
        ("//..", AmbiguousParent, 2),
        ("/a//../b", AmbiguousParent, 4),
        ("/a//./../b", AmbiguousParent, 6),
        ("/a//b/../../c", AmbiguousParent, 9),
        ("/a/..%2Fb", HiddenDotSegment, 3),
        ("/a/.%2fb", HiddenDotSegment, 3),
        ("/a/%2e%2e%5Cb", HiddenDotSegment, 3),
        ("/a/..;/b", HiddenDotSegment, 3),
        ("/a/..%3bx/b", HiddenDotSegment, 3),
    ] {
        assert_eq!(refusal(normalize(path)), Some((kind, offset)), "{path}");
        assert_eq!(refusal(guard(path, Allow::NOTHING)), Some((kind, offset)), "{path}");
    }
    for path in ["/a%2F..", "/a%2F../b", "/a%5c.%5cb", "/a%2F%2e;"] {
        assert_eq!(refusal(normalize(path)), Some((HiddenDotSegment, 5)), "{path}");
    }
}

#[test]
fn only_guard_merges_slashes() {
    for (path, normal, guarded) in [
        ("//", "//", "/"),
        ("//a///b//", "//a///b//", "/a/b/"),
        ("/a//b/../c", "/a//c", "/a/c"),
        ("/a/.//b", "/a//b", "/a/b"),
        ("/a//.", "/a//", "/a/"),
    ] {
        assert_eq!(normalize(path).as_deref(), Ok(normal));
        assert_eq!(guard(path, Allow::NOTHING).as_deref(), Ok(guarded));
        assert_eq!(guard(path, Allow::EMPTY_SEGMENTS).as_deref(), Ok(normal));
    }
}

#[test]
fn guard_refuses_more_unless_it_is_allowed_by_name() {
    let cases: &[(&[u8], &str, ErrorKind, Option<Allow>)] = &[
        (b"/a%2fb", "/a%2Fb", EncodedSlash, Some(Allow::ENCODED_SLASH)),
        (b"/a;..", "/a;..", Semicolon, Some(Allow::SEMICOLON)),
        (b"/a%3bb", "/a%3Bb", Semicolon, Some(Allow::SEMICOLON)),
        (b"/a%e9", "/a%E9", InvalidUtf8, Some(Allow::LATIN1)),
        (b"/a\xE9t\xE9", "/a%E9t%E9", InvalidUtf8, Some(Allow::LATIN1)),
        (b"/a%C3/%B6", "/a%C3/%B6", InvalidUtf8, Some(Allow::LATIN1)),
        (b"/a%C0%AE", "/a%C0%AE", InvalidUtf8, None),
        (b"/a%85", "/a%85", InvalidUtf8, None),
        (b"/a%5cb", "/a%5Cb", EncodedBackslash, Some(Allow::ENCODED_BACKSLASH)),
        (b"/a%0d%0a", "/a%0D%0A", EncodedControl, None),
        (b"/a\t", "/a%09", EncodedControl, None),
        (b"/a%7F", "/a%7F", EncodedControl, None),
        (b"/a%C2%85", "/a%C2%85", EncodedControl, None),
        (b"/a%252e", "/a%252e", DoubleEncoding, Some(Allow::ENCODED_PERCENT)),
        (b"/a%25%32%65", "/a%252e", DoubleEncoding, Some(Allow::ENCODED_PERCENT)),
        (b"/a%25u002e", "/a%25u002e", DoubleEncoding, None),
    ];
    for &(path, normal, kind, exception) in cases {
        assert_eq!(normalize(path).as_deref(), Ok(normal));
        for allow in EXCEPTIONS.into_iter().chain([Allow::NOTHING]) {
            if Some(allow) == exception {
                assert_eq!(guard(path, allow).as_deref(), Ok(normal));
            } else {
                assert_eq!(refusal(guard(path, allow)), Some((kind, 2)), "{normal} {allow:?}");
            }
        }
    }
}

#[test]
fn real_sites_get_their_paths_unchanged() {
    for (path, allow) in [
        ("/dl/100%25Beef.jpg", Allow::ENCODED_PERCENT),
        ("/dl/a%252520b/%252ehidden/.%252e.", Allow::ENCODED_PERCENT),
        ("/users/CORP%5Ckim", Allow::ENCODED_BACKSLASH),
        ("/thumb/https://img.example/a.png", Allow::EMPTY_SEGMENTS),
    ] {
        assert_eq!(guard(path, allow).as_deref(), Ok(path));
    }
    assert_eq!(guard("/a/../%2541/.", Allow::ENCODED_PERCENT).as_deref(), Ok("/%2541/"));
}

#[test]
fn no_exception_lets_a_hidden_dot_segment_in() {
    for (path, kind, offset) in [
        ("/a/..%5Cb", HiddenDotSegment, 3),
        ("/a%5C..", HiddenDotSegment, 5),
        ("/a/%252e%252E/b", HiddenDotSegment, 3),
        ("/a/.%25%32%65", HiddenDotSegment, 3),
        ("/a/%25252e/b", HiddenDotSegment, 3),
        ("/a/..%252Fb", HiddenDotSegment, 3),
        ("/a%252F../b", HiddenDotSegment, 7),
        ("/a%255C..%253Bb", HiddenDotSegment, 7),
        ("/a/%25%2532%2565", DoubleEncoding, 3),
        ("/a/%25u002e%25u002e", DoubleEncoding, 3),
        ("/%2525U0061dmin", DoubleEncoding, 1),
        ("/a/%25c0%25ae", InvalidUtf8, 3),
        ("/a/%25e0%2580%25ae", InvalidUtf8, 3),
        ("/a//../b", AmbiguousParent, 4),
    ] {
        assert_eq!(refusal(guard(path, all_exceptions())), Some((kind, offset)), "{path}");
    }
}

#[test]
fn guard_takes_exactly_the_utf8_that_is_not_a_control() {
    let edges = [b'a', 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC2];
    for lead in 0x80..=0xFF {
        for index in 0..8 * 8 * 8 {
            let path = [b'/', lead, edges[index / 64], edges[index / 8 % 8], edges[index % 8]];
            let expected = str::from_utf8(&path).is_ok_and(|text| !text.contains(char::is_control));
            assert_eq!(Path::new(&path).guard(&mut [0; 16]).is_ok(), expected, "{path:x?}");
        }
    }
}

/// The decoded segments once dot segments are applied, or `None` if `..` has nothing sure to remove.
fn resolved_segments(path: &str) -> Option<Vec<Vec<u8>>> {
    let (mut stack, mut ends_in_dots) = (Vec::<Vec<u8>>::new(), false);
    for segment in path[1..].split('/').map(|segment| decode(segment.as_bytes())) {
        ends_in_dots = matches!(&segment[..], b"." | b"..");
        match &segment[..] {
            b"." => {}
            b".." => _ = stack.pop().filter(|last| !last.is_empty())?,
            _ => stack.push(segment),
        }
    }
    stack.extend(ends_in_dots.then(Vec::new));
    Some(stack)
}

#[test]
fn generated_paths_keep_their_meaning_and_are_fixed_points() {
    let mut accepted = [0, 0];
    for path in testkit::awkward_paths(7).take(30_000) {
        let (normal, guarded) = (normalize(&path), guard(&path, Allow::NOTHING));
        let Ok(normal) = normal else {
            assert!(guarded.is_err(), "{path}");
            if let Some((AboveRoot | AmbiguousParent, _)) = refusal(normal) {
                assert_eq!(resolved_segments(&path), None, "{path}");
            }
            continue;
        };
        accepted[0] += 1;
        let segments: Vec<_> = normal[1..].split('/').map(|each| decode(each.as_bytes())).collect();
        assert_eq!(resolved_segments(&path).as_ref(), Some(&segments), "{path}");
        assert_eq!(Path::new(&normal).normalize(&mut []).unwrap().as_str(), normal);
        assert!(Uri::parse(&format!("http://h{normal}")).is_ok(), "{path}");
        let decoded = decode(normal.as_bytes());
        for piece in decoded.split(|byte| b"/\\".contains(byte)) {
            let name = piece.split(|&byte| byte == b';').next().unwrap();
            assert!(!matches!(name, b"." | b".."), "{path}");
        }

        let Ok(guarded) = guarded else { continue };
        accepted[1] += 1;
        let mut merged = normal.into_bytes();
        merged.dedup_by(|a, b| (*a, *b) == (b'/', b'/'));
        assert_eq!(guarded.as_bytes(), merged, "{path}");
        assert_eq!(Path::new(&guarded).guard(&mut []).unwrap().as_str(), guarded);
    }
    assert!(accepted[1] > 10_000 && accepted[0] > accepted[1], "{accepted:?}");
}

#[test]
fn a_huge_path_is_handled_whole() {
    let path = "/a".repeat(200_000) + &"/..".repeat(199_999) + &"/".repeat(200_000);
    assert_eq!(guard(&path, Allow::NOTHING).as_deref(), Ok("/a/"));
}

#[test]
fn spellings_of_one_path_are_one_key() {
    let mut bufs = [[0; 16]; 3];
    let paths = ["/a/b", "//%61/./b", "/a/B"].iter().zip(&mut bufs);
    let keys: HashSet<_> = paths.map(|(path, buf)| Path::new(path).guard(buf).unwrap()).collect();
    assert_eq!(keys.len(), 2);
}

#[test]
fn a_prefix_is_stripped_on_segment_boundaries() {
    for (path, prefix, rest) in [
        ("/admin", "/admin", Some("/")),
        ("/admin", "/admin/", Some("/")),
        ("/admin/", "admin", Some("/")),
        ("/admin/a%20b/", "/admin", Some("/a%20b/")),
        ("/a", "/", Some("/a")),
        ("/a%3Ab/%C3%B6/c", "/a:b/ö", Some("/c")),
        ("/a:b/c", "/a%3ab", Some("/c")),
        ("/administrator", "/admin", None),
        ("/Admin", "/admin", None),
        ("/a", "/a/b", None),
        ("/a%2Fb", "/a", None),
        ("/a%2Fb", "/a/b", None),
    ] {
        let guarded = Path::new(path).guard_allowing(Allow::ENCODED_SLASH, &mut []).unwrap();
        assert_eq!(guarded.strip_prefix(prefix).map(|rest| rest.as_str()), rest, "{path} {prefix}");
        assert_eq!(guarded.starts_with(prefix), rest.is_some());
    }
}

#[test]
fn an_added_prefix_keeps_the_bytes_and_cannot_be_left() {
    for (prefix, path, expected) in [
        ("/mount", "/q%2fr//%61", Ok("/mount/q%2fr//%61")),
        ("/mount/", "/", Ok("/mount/")),
        ("/", "/a", Ok("/a")),
        ("/mount", "/a/../..", Err(AboveRoot)),
        ("/mount", "/..%2F", Err(HiddenDotSegment)),
        ("/mount", "ed", Err(RelativePath)),
        ("/mount", "/a b", Err(InvalidPath)),
        ("/mount", "/a\r\n", Err(InvalidPath)),
    ] {
        let prefix = Path::new(prefix).normalize(&mut []).unwrap();
        let joined =
            in_any_buffer(64, |buf| Ok(Path::new(path).with_prefix(prefix, buf)?.to_string()));
        assert_eq!(joined.as_deref().map_err(Error::kind), expected);
    }
}

#[test]
fn any_bytes_give_ascii_or_an_error() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..5_000 {
        let path: Vec<u8> =
            [b'/'].into_iter().chain((0..rng.u8(..70)).map(|_| rng.u8(..))).collect();
        if let Ok(normal) = normalize(&path) {
            assert!(Uri::parse(&format!("//h{normal}")).is_ok_and(|uri| uri.query().is_none()));
        }
    }
}

/// With `--nocapture`, it prints the counts that `docs/proxies.md` gives.
#[test]
#[ignore = "needs URL_TEST_DATA"]
fn few_real_requests_are_refused() {
    let lines = testkit::corpus("requests.txt");
    let mut outcomes = BTreeMap::<_, usize>::new();
    let mut refused = 0;
    for line in &lines {
        let received = format!("{line}\r\n");
        let Ok(Some(request)) = RequestLine::parse(received.as_bytes()) else {
            *outcomes.entry(("RequestLine::parse", "refused".into())).or_default() += 1;
            continue;
        };
        let path = request.target().path().as_bytes();
        let guarded = guard(path, Allow::NOTHING);
        refused += usize::from(guarded.is_err());
        for (policy, result) in [("normalize", normalize(path)), ("guard", guarded)] {
            let outcome = match result {
                Ok(normal) if normal.as_bytes() == path => "unchanged".into(),
                Ok(_) => "rewritten".into(),
                Err(error) => format!("{:?}", error.kind()),
            };
            *outcomes.entry((policy, outcome)).or_default() += 1;
        }
    }
    outcomes.iter().for_each(|((policy, outcome), count)| println!("{policy} {outcome} {count}"));
    assert!(refused * 100 < lines.len(), "{refused} of {}", lines.len());
}

#[test]
fn no_segment_that_a_server_drops_pays_for_a_climb_out_of_a_prefix() {
    let mount = Path::new("/mount").normalize(&mut []).unwrap();
    let refused = |path| refusal(Path::new(path).with_prefix(mount, &mut [0; 64]));
    for (path, at) in
        [("/%2F/../x", 5), ("/;a/..", 4), ("/%5c%3Ba/%2e.", 9), ("/a/%2f/../../x", 10)]
    {
        assert_eq!(refused(path), Some((AmbiguousParent, at)), "{path}");
    }
    for path in ["/%2Fa/../x", "/a;b/..", "/a/%2F/..", "/;a/./b"] {
        assert_eq!(refused(path), None, "{path}");
    }
}
