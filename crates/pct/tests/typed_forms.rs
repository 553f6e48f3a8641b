//! Forms through serde.
#![cfg(feature = "serde")]

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::net::Ipv4Addr;
use std::num::NonZero;

use pct::form::FormErrorKind::{self, *};
use pct::form::{self, FormError, Space, Writer};
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use testkit::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Auto,
    #[serde(rename = "by hand")]
    Manual,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Port(u16);

/// The form `v=…`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct One<T> {
    v: T,
}

fn read<T: DeserializeOwned>(form: &str) -> Result<T, FormError> {
    form::from_bytes(form.as_bytes(), &mut vec![0; form.len()])
}

fn value<T: DeserializeOwned>(form: &str) -> Result<T, FormErrorKind> {
    read::<One<T>>(form).map(|one| one.v).map_err(|error| {
        assert_eq!(error.field(), Some("v"), "{form}");
        error.kind()
    })
}

fn write(value: &(impl Serialize + ?Sized)) -> Result<String, FormError> {
    let form = form::to_str(value, &mut [0; 4096])?.to_owned();
    for size in 0..form.len() {
        let needed = form::to_str(value, &mut vec![0; size]).unwrap_err().needed();
        assert_eq!(needed, Some(form.len()), "{form}");
    }
    assert_eq!(form::to_str(value, &mut vec![0; form.len()]), Ok(&*form));
    Ok(form)
}

#[test]
fn a_value_is_read_by_its_type_or_refused_with_the_cause() {
    assert_eq!(value::<String>("v=S%C3%A3o+Paulo%2B%"), Ok("São Paulo+%".into()));
    assert_eq!(value::<String>("%76=ö"), Ok("ö".into()));
    assert_eq!(value::<String>("v=%FF"), Err(InvalidUtf8));
    assert_eq!(value::<String>("w=1"), Err(Missing));
    assert_eq!(value::<String>("v=a&w&%76=a"), Err(Repeated));
    assert_eq!(value::<char>("v=%C3%B6"), Ok('ö'));
    assert_eq!(value::<char>("v=ab"), Err(InvalidValue));
    assert_eq!(value::<u8>("v=%32%35%35"), Ok(255));
    assert_eq!(value::<u8>("v=256"), Err(OutOfRange));
    assert_eq!(value::<u32>("v=%2B004294967295"), Ok(u32::MAX));
    assert_eq!(value::<u32>("v=4294967296"), Err(OutOfRange));
    assert_eq!(value::<u32>("v=%2B"), Err(InvalidNumber));
    assert_eq!(value::<u32>("v=-1"), Err(InvalidNumber));
    assert_eq!(value::<i8>("v=-129"), Err(OutOfRange));
    assert_eq!(value::<u8>("v=1x"), Err(InvalidNumber));
    assert_eq!(value::<u8>("v="), Err(InvalidNumber));
    assert_eq!(value::<i128>(&format!("v={}", i128::MIN)), Ok(i128::MIN));
    assert_eq!(value::<f32>("v=-1.5e%2B2"), Ok(-150.0));
    assert_eq!(value::<f64>("v=1,5"), Err(InvalidNumber));
    assert_eq!(value::<Mode>("v=by+hand"), Ok(Mode::Manual));
    assert_eq!(value::<Mode>("v=off"), Err(UnknownVariant));
    assert_eq!(value::<Port>("v=80"), Ok(Port(80)));
    assert_eq!(value::<Ipv4Addr>("v=192.0.2.1"), Ok([192, 0, 2, 1].into()));
    assert_eq!(value::<Ipv4Addr>("v=192.0.2"), Err(InvalidValue));
    assert_eq!(value::<One<u8>>("v=1"), Err(Unsupported));
    assert_eq!(value::<bool>("v=maybe"), Err(InvalidBool));
    for (words, truth) in [(["on", "True", "1"], true), (["OFF", "false", "0"], false)] {
        assert!(words.iter().all(|word| value(&format!("v={word}")) == Ok(truth)));
    }
}

#[test]
fn an_empty_value_is_none_unless_its_type_takes_it() {
    fn is_none<T: DeserializeOwned + Debug + PartialEq>() {
        for form in ["", "v", "v=", "a=%FF&%76=&b"] {
            assert_eq!(value::<Option<T>>(form), Ok(None), "{form}");
        }
    }
    is_none::<u8>();
    is_none::<f64>();
    is_none::<bool>();
    is_none::<Port>();
    is_none::<Mode>();
    is_none::<NonZero<u32>>();
    is_none::<Ipv4Addr>();
    assert_eq!(value::<Option<String>>("v="), Ok(Some(String::new())));
    assert_eq!(value::<Option<u8>>("v=x"), Err(InvalidNumber));
    assert_eq!(value::<Option<u8>>("v=&v=1"), Err(Repeated));
    is_none::<Vec<u8>>();
    assert_eq!(value::<Option<Vec<u8>>>("v=&v=1"), Err(InvalidNumber));
    assert_eq!(value::<Option<Vec<Option<u8>>>>("v=&v=1"), Ok(Some(vec![None, Some(1)])));
    assert_eq!(value::<Vec<Option<u8>>>("v=1&v=&v=3"), Ok(vec![Some(1), None, Some(3)]));
    let map = BTreeMap::from([("a b".to_owned(), None), ("c".to_owned(), Some(1))]);
    assert_eq!(read::<BTreeMap<String, Option<u8>>>("a+b=&c=1"), Ok(map));
}

#[test]
fn a_list_takes_every_value_of_its_name() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Lists {
        a: Vec<u8>,
        n: u8,
        #[serde(default, rename = "b[]")]
        b: Vec<String>,
    }
    let lists = Lists { a: vec![1, 2, 3], n: 7, b: vec!["x y".into(), String::new()] };
    assert_eq!(read("a=1&b%5B%5D=x+y&%61=2&n=7&z&b[]&a=3"), Ok(lists));
    assert_eq!(read("n=7&a=1"), Ok(Lists { a: vec![1], n: 7, b: vec![] }));
    let error = read::<Lists>("a=1&n=7&a=2&n=8").unwrap_err();
    assert_eq!((error.kind(), error.field(), error.offset()), (Repeated, Some("n"), 12));
    let error = read::<Lists>("a=1&n=7&a=x").unwrap_err();
    assert_eq!((error.kind(), error.field(), error.offset()), (InvalidNumber, Some("a"), 8));

    assert_eq!(value::<[u8; 2]>("v=1&v=2"), Ok([1, 2]));
    assert_eq!(value::<[u8; 2]>("v=1"), Err(InvalidLength));
    assert_eq!(value::<[u8; 2]>("v=1&v=2&v=3"), Err(InvalidLength));
    assert_eq!(value::<Option<(u8, Mode)>>("v=1&v=auto"), Ok(Some((1, Mode::Auto))));
    assert_eq!(value::<Vec<Vec<u8>>>("v=1"), Err(Unsupported));
    assert_eq!(value::<Vec<u8>>(&"v=1&w&".repeat(5000)), Ok(vec![1; 5000]));
}

#[test]
fn a_map_of_lists_has_up_to_256_pairs() {
    type Lists = BTreeMap<u16, Vec<u16>>;
    let form = |len: u16| (0..len).map(|n| format!("{}={n}&", n % 100)).collect::<String>();
    let lists: Lists = (0..100).map(|name| (name, (name..256).step_by(100).collect())).collect();
    assert_eq!(read(&form(256)), Ok(lists));
    assert_eq!(read::<Lists>(&form(257)).unwrap_err().kind(), TooManyPairs);
}

#[test]
fn unknown_names_are_skipped_with_no_buffer_unless_denied() {
    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Strict {}
    let form = b"%FF=%FF&x+y=a+b&v=plain&x+y";
    assert_eq!(form::from_bytes(form, &mut []), Ok(One { v: "plain" }));
    assert_eq!(form::from_bytes(b"x=a+b&%76=plain", &mut []), Ok(One { v: "plain" }));
    let error = read::<Strict>("&x=1").unwrap_err();
    assert_eq!((error.kind(), error.field(), error.offset()), (UnknownField, None, 1));
}

#[test]
fn a_struct_that_is_read_by_hand_gets_the_names_that_need_no_room() {
    #[derive(Debug, PartialEq)]
    struct Names(Vec<String>);

    impl<'de> Deserialize<'de> for Names {
        fn deserialize<D: serde::Deserializer<'de>>(form: D) -> Result<Self, D::Error> {
            form.deserialize_struct("Names", &["ssid"], Self(Vec::new()))
        }
    }

    impl<'de> Visitor<'de> for Names {
        type Value = Self;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a form")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
            while let Some((name, IgnoredAny)) = map.next_entry::<&str, _>()? {
                self.0.push(name.into());
            }
            Ok(self)
        }
    }

    let Names(names) = read("SSID=a&%53SID=b&k%C3%B6k=1&kök&%73sid&%FF").unwrap();
    assert_eq!(names, ["SSID", "\u{FFFD}", "\u{FFFD}", "kök", "ssid", "\u{FFFD}"]);
}

#[test]
fn an_error_says_which_field_and_why_and_quotes_nothing() {
    let message = |form| read::<One<u8>>(form).unwrap_err().to_string();
    assert_eq!(message("a&v=SECRET"), "field `v`: value is not a valid number at byte 2");
    assert_eq!(message("a"), "field `v`: value is missing");
    let error = read::<One<Mode>>("v=SECRET").unwrap_err();
    assert_eq!(error.reason().to_string(), "field `v`: value is none of the choices");
    let error = form::from_bytes::<One<&str>>(b"v=a+b", &mut [0; 2]).unwrap_err();
    assert_eq!(format!("{error:?}"), "FormError { kind: BufferTooSmall, field: None, needed: 5 }");
    assert_eq!((error.needed(), error.offset()), (Some(5), 0));
}

#[test]
fn values_are_written_as_pairs_or_refused() {
    #[derive(Serialize)]
    struct Odd {
        #[serde(rename = "a b&c")]
        a: Mode,
        #[serde(serialize_with = "shown")]
        b_b: &'static str,
    }
    fn shown<S: serde::Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{text}&{text}"))
    }
    assert_eq!(
        write(&Odd { a: Mode::Manual, b_b: "ö" }).unwrap(),
        "a+b%26c=by+hand&b_b=%C3%B6%26%C3%B6"
    );
    assert_eq!(write(&One { v: [Some(-1), None, Some(2)] }).unwrap(), "v=-1&v=2");
    assert_eq!(write(&One { v: [0u8; 0] }).unwrap(), "");
    assert_eq!(write(&[("a", Some(1)), ("long name", None)]).unwrap(), "a=1");
    assert_eq!(
        write(&BTreeMap::from([("a b", [1, 2]), ("c", [3, 4])])).unwrap(),
        "a+b=1&a+b=2&c=3&c=4"
    );
    assert_eq!(write(&(One { v: 1.0 }, ("w", Port(2)))).unwrap(), "v=1.0&w=2");

    let error = write(&One { v: One { v: 1 } }).unwrap_err();
    assert_eq!((error.kind(), error.field()), (Unsupported, Some("v")));
    for refused in [
        write(&1),
        write(&One { v: [[1]] }),
        write(&[("a",)]),
        write(&[("a", 1, 2)]),
        write(&[(None::<u8>, 1)]),
        write(&[([1, 2], 1)]),
    ] {
        assert_eq!(refused.unwrap_err().kind(), Unsupported);
    }
}

#[test]
fn a_writer_keeps_its_set_and_takes_back_refused_fields() {
    let mut buf = [0; 64];
    let mut writer = Writer::new(&mut buf, Space::Percent).keeping(&pct::UNRESERVED);
    writer.fields(&One { v: "~* " }).unwrap();
    writer.fields(&(("a", 1), 2)).unwrap_err();
    assert_eq!(writer.finish(), Ok("v=~%2A%20"));
}

#[cfg(feature = "heapless")]
#[test]
fn heapless_types_are_filled_or_refused_and_nothing_allocates() {
    use heapless::{String, Vec};
    #[derive(Serialize, Deserialize)]
    struct Setup<'a> {
        ssid: String<8>,
        key: &'a str,
        day: Vec<u8, 2>,
        gain: Option<f32>,
    }
    let allocations = allocation_counter::measure(|| {
        let (buf, out) = (&mut [0; 64], &mut [0; 64]);
        let setup: Setup =
            form::from_bytes(b"day=1&ssid=Lab+Net&key=a%2B&gain=&day=5", buf).unwrap();
        assert_eq!(form::to_str(&setup, out), Ok("ssid=Lab+Net&key=a%2B&day=1&day=5"));
        for (form, field) in [("ssid=123456789", "ssid"), ("day=1&day=2&day=3", "day")] {
            let error = form::from_bytes::<Setup>(form.as_bytes(), buf).err().unwrap();
            assert_eq!((error.kind(), error.field()), (InvalidLength, Some(field)));
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Mixed {
    #[serde(alias = "id")]
    q: Option<String>,
    p: Option<u16>,
    #[serde(default)]
    b: bool,
    #[serde(rename = "a b")]
    f: Option<f32>,
    m: Option<Mode>,
    c: Option<char>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened {
    p: Option<i64>,
    #[serde(flatten)]
    rest: BTreeMap<String, String>,
}

/// Gives how many types `serde_urlencoded` could read the form as.
fn compare_with_peer(form: &str) -> usize {
    fn compare<T: DeserializeOwned + Serialize + Debug + PartialEq>(form: &str) -> usize {
        let Ok(expected) = serde_urlencoded::from_str::<T>(form) else { return 0 };
        assert_eq!(read::<T>(form).as_ref(), Ok(&expected), "{form}");
        let written = serde_urlencoded::to_string(&expected).unwrap();
        assert_eq!(form::to_str(&expected, &mut vec![0; written.len()]), Ok(&*written));
        1
    }
    if pct::decode_str(form.as_bytes(), &mut vec![0; form.len()]).is_err() {
        return 0;
    }
    compare::<Mixed>(form)
        + compare::<Flattened>(form)
        + compare::<Vec<(String, String)>>(form)
        + compare::<BTreeMap<String, Option<String>>>(form)
        + compare::<BTreeMap<char, i8>>(form)
}

#[test]
fn random_forms_agree_with_serde_urlencoded() {
    let names = ["q", "id", "p", "%70", "b", "a+b", "a%20b", "a%2Bb", "m", "c", "", "ö", "%"];
    let values = ["", "0", "12", "%2B7", "-3", "1e30", "true", "auto", "by+hand", "%C3%B6", "a=b%"];
    let (rng, mut compared) = (&mut Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let mut form = String::new();
        for _ in 0..rng.u8(..4) {
            let sign = if rng.u8(..8) == 0 { "" } else { "=" };
            form.extend([rng.choice(names).unwrap(), sign, rng.choice(values).unwrap(), "&"]);
        }
        compared += compare_with_peer(&form);
    }
    assert!(compared > 60_000, "{compared}");
}

#[test]
#[ignore = "needs URL_TEST_DATA"]
fn real_queries_agree_with_serde_urlencoded() {
    let links = [testkit::corpus("web.txt"), testkit::corpus("long.txt")].concat();
    let queries = links.iter().filter_map(|link| Some(link.split_once('?')?.1));
    assert!(queries.map(compare_with_peer).sum::<usize>() > 20_000);
}
