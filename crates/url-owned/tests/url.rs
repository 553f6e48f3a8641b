//! What the heap adds to the shared parser: allocations, growth, and conversions.

use url_owned::{ErrorKind, Uri, Url, UrlRef, percent};

fn allocations<T>(job: impl FnOnce() -> T) -> u64 {
    allocation_counter::measure(|| drop(std::hint::black_box(job()))).count_total
}

#[test]
fn a_parse_or_a_join_allocates_once() {
    let base = Url::parse("https://example.com/a/b?c").unwrap();
    let long = format!("http://h/{}", "ö".repeat(600));
    for input in ["http://h/a", "HTTP://h:80/../ö", "app:x", "ws://[::0]", &long] {
        assert_eq!(allocations(|| Url::parse(input).unwrap()), 1, "{input}");
        assert_eq!(allocations(|| base.join(input).unwrap()), 1, "{input}");
    }
    assert_eq!(allocations(|| base.join("../x y").unwrap()), 1);
    assert_eq!(allocations(|| Url::parse("http://h:x/").unwrap_err()), 0);
}

#[test]
fn a_canonical_string_goes_in_and_out_with_no_allocation() {
    for text in ["https://example.com/a?b#c", "coap://me:pw@[::1]:1/", "mailto:a@b"] {
        let owned = String::from(text);
        let round_trip = || assert_eq!(String::from(Url::try_from(owned).unwrap()), text);
        assert_eq!(allocations(round_trip), 0);
    }
}

#[test]
fn every_way_in_gives_what_the_borrowed_parser_does() {
    let buf = &mut vec![0; 1 << 20];
    for (index, text) in testkit::mutated_links(1).take(20_000).enumerate() {
        let text = text + &"ö".repeat(if index % 10 == 0 { index / 10 } else { 0 });
        let expected = UrlRef::parse(&text, buf).map(|url| url.to_string());
        assert_eq!(Url::parse(&text).map(String::from), expected);
        assert_eq!(Url::try_from(text).map(String::from), expected);
    }
}

#[test]
fn runs_of_edits_parse_back() {
    let mut rng = testkit::Rng::with_seed(2);
    for mut url in testkit::mutated_links(2).take(5000).filter_map(|text| Url::parse(&text).ok()) {
        for _ in 0..6 {
            let value = testkit::mutate(&mut rng, "").repeat(rng.choice([1, 1, 1, 70]).unwrap());
            match rng.u8(..8) {
                0 => url.set_path(&value),
                1 => url.set_query(rng.bool().then_some(&value)),
                2 => url.set_fragment(rng.bool().then_some(&value)),
                3 => _ = url.query_pairs_mut().append_key_only(&value).append_pair(&value, ""),
                4 => _ = url.path_segments_mut().map(|mut path| _ = path.pop()),
                5 => _ = url.path_segments_mut().map(|mut path| _ = path.clear()),
                _ => {
                    if url
                        .path_segments_mut()
                        .and_then(|mut path| path.push(&value).finish())
                        .is_ok()
                    {
                        let last = url.path_segments().unwrap().next_back().unwrap();
                        assert_eq!(percent::decode_str(last).unwrap(), value);
                    }
                }
            }
            let again = Url::parse(url.as_str()).unwrap();
            assert_eq!((&again, again.path(), again.query()), (&url, url.path(), url.query()));
        }
        assert_eq!(url.to_string(), String::from(url));
    }
}

#[test]
fn many_edits_allocate_seldom() {
    let mut url = Url::parse("http://h/").unwrap();
    assert!(
        allocations(
            || _ = url.query_pairs_mut().extend_pairs(std::iter::repeat_n(("a", "b"), 10_000))
        ) < 16
    );
}

#[test]
fn a_dot_segment_is_left_out_and_reported() {
    let mut url = Url::parse("http://h/users").unwrap();
    let refusal = url.path_segments_mut().unwrap().push("..").extend(["%2e", "a"]).finish();
    assert_eq!(
        (refusal.unwrap_err().kind(), url.path()),
        (ErrorKind::DotSegment, "/users/%252e/a")
    );
}

#[test]
fn debug_hides_passwords() {
    let text = "ftp://me:hunter2@h/";
    let (mut url, uri) = (Url::parse(text).unwrap(), Uri::parse(text).unwrap());
    let shown = [
        format!("{url:?} {uri:?} {:?}", Url::options().base_url(Some(&url))),
        format!("{:?}", url.path_segments_mut()),
    ];
    assert!(
        shown.iter().all(|text| text.contains("//***@") && !text.contains("hunter2")),
        "{shown:?}"
    );
}

#[test]
fn owned_values_cross_threads() {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Url, Uri, url_owned::SearchParams, url_owned::Origin, url_owned::Error)>();
}

#[test]
fn codecs_borrow_what_they_leave_alone_and_grow_for_the_rest() {
    for len in [0, 1, 85, 86, 257, 342, 1366, 5000] {
        let (plain, text, escaped) = ("a".repeat(len), "ö".repeat(len), "%C3%B6".repeat(len));
        assert!(std::ptr::eq(&*percent::encode(&plain, &percent::UNRESERVED), &*plain));
        assert!(std::ptr::eq(&*percent::decode_str(&text).unwrap(), &*text));
        assert_eq!(percent::encode(&text, &percent::UNRESERVED), escaped);
        assert_eq!(percent::decode(&escaped), text.as_bytes());
        assert_eq!(percent::decode_lossy(&"%F6".repeat(len)), "\u{FFFD}".repeat(len));
        assert_eq!(percent::decode_latin1(&b"\xF6".repeat(len)), text);
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_goes_by_the_text_and_never_quotes_it_in_errors() {
    let json = r#"["HTTP:\/\/h/ö","../ö|","http://h/"]"#;
    let values: (Url, Uri, UrlRef<'_>) = serde_json::from_str(json).unwrap();
    assert_eq!(
        serde_json::to_string(&values).unwrap(),
        r#"["http://h/%C3%B6","../ö|","http://h/"]"#
    );
    let bad = testkit::json!("http://me:hunter2@h:x/");
    for error in
        [serde_json::from_value::<Url>(bad.clone()).err(), serde_json::from_value::<Uri>(bad).err()]
    {
        let message = error.unwrap().to_string();
        assert!(message.contains("port") && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn a_site_gains_the_root_path_and_nothing_else() {
    for site in ["http://h", "https://www.example.com"] {
        let mut url = Url::parse(site).unwrap();
        assert_eq!((url.path(), url.query(), url.fragment()), ("/", None, None));
        url.set_query(Some("q"));
        assert_eq!(url.as_str(), format!("{site}/?q"));
        assert_eq!(allocations(|| Url::parse(site)), 1);
    }
}

#[test]
fn a_refused_run_of_segments_changes_nothing() {
    for text in ["http://h/?q#f", "http://h/a//", "coap://h?q", "app:/.//a", "file:///C:"] {
        let mut url = Url::parse(text).unwrap();
        assert!(url.path_segments_mut().unwrap().extend(["b", "..", "c"]).finish().is_err());
        assert_eq!(url.as_str(), text);
    }
    // Only the browser's setter makes this path, which parsing again would turn into `/C:/a`.
    let mut url = Url::parse("http://h/C|/a").unwrap();
    url_owned::web::Attribute::Protocol.set(&mut url, "file").unwrap();
    assert!(url.path_segments_mut().unwrap().extend([".."]).finish().is_err());
    assert_eq!(url.as_str(), "file://h/C|/a");
}

#[test]
fn segments_are_refused_with_no_panic_at_the_length_limit() {
    let mut text = "a".repeat(256 << 20);
    text.replace_range(..7, "app:/a?");
    let mut url = Url::try_from(text).unwrap();
    for (segment, kind) in [("..", ErrorKind::DotSegment), ("b", ErrorKind::TooLong)] {
        let refusal = url.path_segments_mut().unwrap().extend([segment]).finish();
        assert_eq!((refusal.unwrap_err().kind(), url.path()), (kind, "/a"));
    }
    url.path_segments_mut().unwrap().clear();
    assert_eq!(url.path(), "/");
}

#[test]
fn pairs_are_added_as_the_url_crate_adds_them() {
    for text in ["http://h/", "http://h/?#f", "http://h/?a&", "http://h/?&", "app:x?a=1#f"] {
        let (mut ours, mut theirs) = (Url::parse(text).unwrap(), url::Url::parse(text).unwrap());
        ours.query_pairs_mut().append_pair("b", "&").append_key_only("").append_pair("", "");
        theirs.query_pairs_mut().append_pair("b", "&").append_key_only("").append_pair("", "");
        assert_eq!(ours.as_str(), theirs.as_str());
    }
}

#[cfg(feature = "http")]
#[test]
fn an_http_target_never_runs_into_the_host() {
    for (target, expected) in [("*", "/"), ("/*", "/*"), ("?a", "/?a"), ("//a?b", "//a?b")] {
        let uri = http::Uri::builder().scheme("https").authority("h").path_and_query(target);
        let url = Url::try_from(uri.build().unwrap()).unwrap();
        assert_eq!(url.as_str(), format!("https://h{expected}"));
    }
}

#[cfg(feature = "http")]
#[test]
fn http_uris_convert_only_where_both_mean_the_same() {
    let uri = http::Uri::try_from(Url::parse("https://[::1]:8443/ö|?{a}=`#top").unwrap()).unwrap();
    assert_eq!((uri.host(), uri.port_u16()), (Some("[::1]"), Some(8443)));
    assert_eq!(Url::try_from(uri).unwrap().as_str(), "https://[::1]:8443/%C3%B6|?{a}=`");
    for text in ["mailto:a@b", "file:///a", &format!("http://h/{}", "a".repeat(70_000))] {
        assert!(http::Uri::try_from(Url::parse(text).unwrap()).is_err());
    }
    for text in ["example.com:443", "/a", "*"] {
        let error = Url::try_from(http::Uri::from_static(text)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::MissingScheme);
    }
}

#[test]
fn a_batch_before_a_long_tail_equals_single_appends() {
    let tail = "t".repeat(1000);
    let batches: [&[&str]; 6] = [
        &[],
        &["", "", "a", ""],
        &["a/b", "%41", "C|", "ö &=+'"],
        &["C|"],
        &["a", "b", "..", "c"],
        &["C|", "."],
    ];
    for start in ["http://h/", "http://h/p/?q", "http://h/?q&", "app://h", "app:/", "file:///?"] {
        for items in batches {
            let mut batch = url_owned::Url::parse(&format!("{start}#{tail}")).unwrap();
            let (mut single, original) = (batch.clone(), batch.clone());
            let outcome = batch.path_segments_mut().unwrap().extend(items).finish();
            let mut segments = single.path_segments_mut().unwrap();
            items.iter().for_each(|item| _ = segments.push(item));
            assert_eq!(outcome, segments.finish());
            if outcome.is_err() {
                single = original;
            }

            let pairs = items.iter().map(|&item| (item, item));
            batch.query_pairs_mut().extend_keys_only::<_, &str>(items).extend_pairs(pairs);
            let mut query = single.query_pairs_mut();
            items.iter().for_each(|item| _ = query.append_key_only(item));
            items.iter().for_each(|item| _ = query.append_pair(item, item));
            assert_eq!(batch, single, "{start} {items:?}");
        }
    }
}

#[test]
fn the_origin_is_that_of_the_borrowed_url() {
    let texts = testkit::mutated_links(5).take(20_000).chain(["app://h:80/".into()]);
    for url in texts.flat_map(Url::try_from) {
        let expected = url.as_borrowed().origin(&mut [0; 2048]).unwrap().to_string();
        assert_eq!(url.origin().ascii_serialization(), expected, "{url}");
    }
}
