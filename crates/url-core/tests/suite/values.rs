//! Spans read as text, numbers and keys.

use std::collections::HashSet;

use testkit::Rng;
use url_core::ErrorKind::*;
use url_core::{Path, Query, Span, Uri};

use crate::{decode, in_any_buffer, jumble, refusal};

fn value(query: &str) -> Span<'_> {
    Query::new(query).pairs().next().unwrap().1
}

#[test]
fn a_plus_is_a_space_only_in_a_query() {
    let uri = Uri::parse("//a+b:c+d@h/c++?e+f=g+h%2B#i+j").unwrap();
    let (userinfo, pair) = (uri.userinfo().unwrap(), uri.query().unwrap().pairs().next().unwrap());
    for (span, expected) in [
        (userinfo.username(), "a+b"),
        (userinfo.password().unwrap(), "c+d"),
        (uri.path().segments().next().unwrap(), "c++"),
        (pair.0, "e f"),
        (pair.1, "g h+"),
        (uri.fragment().unwrap(), "i+j"),
    ] {
        assert_eq!(span.decode_str(&mut [0; 8]), Ok(expected));
        assert_eq!(span.parse::<String>().unwrap(), expected);
        #[cfg(feature = "heapless")]
        assert_eq!(heapless::String::<4>::try_from(span).unwrap(), expected);
    }
}

#[test]
fn a_value_is_decoded_once_and_then_parsed() {
    assert_eq!(value("n=%32%35%35").parse(), Ok(255u8));
    assert_eq!(value("n=1e%2B2").parse(), Ok(100.0));
    assert_eq!(value("n=true").parse(), Ok(true));
    for query in ["n=256", "n=", "n", "n=-1", "n=+1", "n=1%00", "n=%2531"] {
        let error = value(query).parse::<u8>().unwrap_err();
        assert_eq!((error.kind(), error.status()), (InvalidValue, 400), "{query}");
    }
    assert_eq!(refusal(value("n=%41b%FF").parse::<String>()), Some((InvalidUtf8, 4)));
    assert_eq!(
        refusal(Query::new(b"n=a\xFF").get("n").unwrap().decode_str(&mut [])),
        Some((InvalidUtf8, 1))
    );

    let long = |unit: &str, count| value(&format!("n={}", unit.repeat(count))).parse::<String>();
    assert_eq!(long("a", 9000).unwrap().len(), 9000);
    assert_eq!(long("%41", 256).unwrap().len(), 256);
    assert_eq!(long("%41", 257).unwrap_err().kind(), ValueTooLong);
}

#[test]
fn decoding_agrees_with_a_plain_decoder_in_any_buffer() {
    let rng = &mut Rng::with_seed(1);
    let pieces = ["a", "+", "%", "%2", "%2B", "%c3%B6", "%C3", "ö", "0123456789abcdefghij"];
    for _ in 0..5000 {
        let raw = jumble(rng, &pieces, 8);
        let (path, query) = (format!("/{raw}"), format!("n={raw}"));
        let segment = Path::new(&path).segments().next().unwrap();
        for (span, raw) in [(segment, raw.clone()), (value(&query), raw.replace('+', " "))] {
            let found = in_any_buffer(raw.len(), |buf| span.decode_str(buf).map(String::from));
            assert_eq!(found.ok(), String::from_utf8(decode(raw.as_bytes())).ok(), "{raw}");
        }
    }
}

#[test]
fn equal_spans_and_schemes_are_one_key() {
    let segment = Path::new("/a%20b").segments().next().unwrap();
    let spans = [segment, value("n=a+b"), value("n=%61%20b"), value("n=a%2Bb"), value("n=")];
    assert_eq!(HashSet::from(spans).len(), 3);
    let schemes =
        ["http:", "HTTP:", "https:"].map(|uri| Uri::parse(uri).unwrap().scheme().unwrap());
    assert_eq!(HashSet::from(schemes).len(), 2);
}

#[test]
fn debug_of_an_error_shows_an_offset_a_size_or_neither() {
    use url_core::{Path, Query, Uri, redirect};

    let root = Path::new("/").guard(&mut []).unwrap();
    let climb =
        redirect!("/?a=:a" => "/:a").apply(root, Some(Query::new("a=..")), &mut [0; 8]).err();
    for (error, expected) in [
        (Uri::parse("/a b").err(), "Error { kind: InvalidPath, offset: 2 }"),
        (Path::new("/a b").normalize(&mut []).err(), "Error { kind: BufferTooSmall, needed: 6 }"),
        (climb, "Error { kind: UnsafeCapture }"),
    ] {
        assert_eq!(format!("{:?}", error.unwrap()), expected);
    }
}
