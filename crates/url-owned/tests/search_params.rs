//! `SearchParams`, and the forms that it is read from and written to.

use url_owned::{SearchParams, Url, form_urlencoded};

#[test]
fn edits_match_those_of_a_plain_list() {
    let mut rng = testkit::Rng::with_seed(1);
    let (mut params, mut list) = (SearchParams::new(), Vec::<(&str, String)>::new());
    for _ in 0..5000 {
        let name =
            rng.choice(["", "a", "ab", "ö", "\u{D7FF}", "\u{E000}", "ﬃ", "🌈", "?"]).unwrap();
        let value = rng.choice(["", "&=+ %", "華"]).unwrap().repeat(rng.choice([1, 90]).unwrap());
        match rng.u8(..7) {
            0..3 => {
                params.append(name, &value);
                list.push((name, value));
            }
            3 => {
                params.set(name, &value);
                let first = list.iter().position(|pair| pair.0 == name).unwrap_or(list.len());
                list.retain(|pair| pair.0 != name);
                list.insert(first, (name, value));
            }
            4 => {
                params.delete(name);
                list.retain(|pair| pair.0 != name);
            }
            5 => {
                params.delete_pair(name, &value);
                list.retain(|pair| (pair.0, &pair.1) != (name, &value));
                assert!(!params.has_pair(name, &value));
            }
            _ => {
                params.sort();
                list.sort_by(|a, b| a.0.encode_utf16().cmp(b.0.encode_utf16()));
            }
        }
        assert!(params.iter().eq(list.iter().map(|(name, value)| (*name, &**value))));
        let first = list.iter().find(|pair| pair.0 == name);
        assert_eq!(params.get(name), first.map(|pair| &*pair.1));
        assert_eq!(SearchParams::parse(&params.to_string()), params);
    }
}

#[test]
fn endless_edits_take_bounded_memory() {
    let mut params = SearchParams::parse("a=1&b=2");
    let used = allocation_counter::measure(|| {
        for _ in 0..50_000 {
            params.set("a", "some value");
            params.append("c", "another");
            params.delete("c");
        }
    });
    assert!(used.bytes_max < 32 << 10, "{used:?}");
}

#[test]
fn only_text_loses_a_leading_question_mark() {
    assert_eq!(SearchParams::parse("??a=1").get("?a"), Some("1"));
    assert_eq!(Url::parse("http://h/??a=1").unwrap().search_params().get("?a"), Some("1"));
}

#[test]
fn a_url_takes_back_its_params() {
    let mut url = Url::parse("http://h/?b=%20&a#f").unwrap();
    let mut params = url.search_params();
    params.sort();
    url.set_search_params(&params);
    assert_eq!(url.as_str(), "http://h/?a=&b=+#f");
    url.set_search_params(&SearchParams::new());
    assert_eq!(url.as_str(), "http://h/#f");
}

#[test]
fn forms_are_read_and_written_as_form_urlencoded_does() {
    for (index, text) in testkit::mutated_links(3).take(5000).enumerate() {
        let text = text.repeat(if index % 100 == 0 { 300 } else { 1 });
        let bytes = &text.as_bytes()[index % 3 % (text.len() + 1)..];
        assert!(form_urlencoded::parse(bytes).eq(url::form_urlencoded::parse(bytes)), "{text:?}");
        assert_eq!(
            form_urlencoded::Serializer::new(String::new()).append_pair(&text, &text).finish(),
            url::form_urlencoded::Serializer::new(String::new()).append_pair(&text, &text).finish(),
        );
    }
}

#[test]
fn a_name_is_found_however_it_came_in() {
    for name in ["", "a", "a b", "ö", "utm_source"] {
        let (mut appended, mut set) = (SearchParams::new(), SearchParams::new());
        appended.append(name, "1");
        set.set(name, "1");
        for params in [SearchParams::parse(&set.to_string()), appended, set] {
            assert_eq!((params.get(name), params.get("b")), (Some("1"), None), "{name}");
        }
    }
}

#[test]
fn names_that_differ_in_one_byte_or_in_length_are_told_apart() {
    let names = (0..20).flat_map(|len| {
        (0..=len).map(move |odd| (0..len).map(|at| if at == odd { '\0' } else { 'a' }).collect())
    });
    let names: Vec<String> = names.collect();
    let built: SearchParams = names.iter().zip(&names).collect();
    for params in [SearchParams::parse(&built.to_string()), built] {
        for name in &names {
            assert!(params.get_all(name).eq([name]), "{name:?}");
        }
    }
}

#[test]
fn parsed_pairs_are_those_of_form_urlencoded() {
    for (index, text) in testkit::mutated_links(4).take(20_000).enumerate() {
        let text = format!("a{}", text.repeat(1 + index % 3));
        let params = SearchParams::parse(&text);
        let expected: Vec<_> = url::form_urlencoded::parse(text.as_bytes()).collect();
        assert!(params.iter().eq(expected.iter().map(|(name, value)| (&**name, &**value))));
        for (name, value) in &expected {
            assert!(params.has_pair(name, value), "{text:?}");
        }
    }
}
