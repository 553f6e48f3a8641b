//! Agreement with `fluent-uri` and `iri-string`.

use fluent_uri::{IriRef, UriRef};
use iri_string::format::ToDedicatedString;
use iri_string::types::{IriAbsoluteStr, IriReferenceStr, UriReferenceStr, UriStr};
use url_core::{Part, Uri};

use crate::resolve::{normalize, resolve};

/// Checks that `text` is accepted and split as the peers do it, and says whether it is an IRI.
fn splits_alike(text: &str) -> bool {
    let theirs = IriRef::parse(text).ok();
    let authority = theirs.and_then(|iri| iri.authority());
    let port = authority.map_or(Ok(None), |authority| authority.port_to_u16());
    let (uri, iri) = (Uri::parse(text), Uri::parse_iri(text));
    assert_eq!(uri.is_ok(), UriRef::parse(text).is_ok() && port.is_ok(), "{text:?}");
    assert_eq!(iri.is_ok(), theirs.is_some() && port.is_ok(), "{text:?}");
    assert_eq!(uri.is_ok(), UriReferenceStr::new(text).is_ok() && port.is_ok(), "{text:?}");
    assert_eq!(iri.is_ok(), IriReferenceStr::new(text).is_ok() && port.is_ok(), "{text:?}");
    let Some(theirs) = theirs.filter(|_| port.is_ok()) else { return false };
    let parts = [
        (Part::Scheme, theirs.scheme().map(|scheme| scheme.as_str())),
        (Part::Authority, authority.map(|authority| authority.as_str())),
        (Part::Userinfo, authority.and_then(|authority| Some(authority.userinfo()?.as_str()))),
        (Part::Host, authority.map(|authority| authority.host())),
        (Part::Port, authority.and_then(|authority| Some(authority.port()?.as_str()))),
        (Part::Path, Some(theirs.path().as_str())),
        (Part::Query, theirs.query().map(|query| query.as_str())),
        (Part::Fragment, theirs.fragment().map(|fragment| fragment.as_str())),
    ];
    for ours in [iri.unwrap(), Uri::parse_lenient(text).unwrap()].into_iter().chain(uri) {
        assert_eq!(parts.map(|(part, _)| (part, ours.get(part))), parts, "{text:?}");
        assert_eq!(Ok(ours.port()), port, "{text:?}");
    }
    true
}

/// Checks resolution against `iri-string`, and says whether it takes the two.
fn resolves_alike(base: &str, reference: &str) -> bool {
    let Ok(ours) = resolve(base, reference) else { return false };
    let (Ok(base), Ok(reference)) = (IriAbsoluteStr::new(base), IriReferenceStr::new(reference))
    else {
        return false;
    };
    let theirs = reference.resolve_against(base).to_dedicated_string();
    assert_eq!(ours, theirs.as_str(), "{base} {reference}");
    true
}

/// Checks that `iri-string`, which knows no schemes, takes the same steps as far as it goes.
fn normalises_alike(text: &str) -> bool {
    let (Ok(ours), Ok(uri)) = (normalize(text), UriStr::new(text)) else { return false };
    let theirs = uri.normalize().to_dedicated_string();
    // Ours has rules of its own for these.
    let is_undecoded =
        ["urn:", "tag:", "data:", "blob:"].iter().any(|it| theirs.as_str().starts_with(it));
    if is_undecoded || !uri.path_str().starts_with('/') {
        return false;
    }
    let (ours, theirs) = (Uri::parse(&ours).unwrap(), Uri::parse(theirs.as_str()).unwrap());
    for part in [Part::Scheme, Part::Userinfo, Part::Path, Part::Query, Part::Fragment] {
        assert_eq!(ours.get(part), theirs.get(part), "{text}");
    }
    assert_eq!(ours.port_or_known_default(), theirs.port_or_known_default(), "{text}");
    // It leaves the case of a host alone if any of it decodes to more than ASCII.
    if !theirs.get(Part::Host).is_some_and(|host| host.contains('%')) {
        assert_eq!(ours.get(Part::Host), theirs.get(Part::Host), "{text}");
    }
    true
}

#[test]
fn mutated_links_split_alike() {
    assert!(
        testkit::mutated_links(1).take(100_000).filter(|text| splits_alike(text)).count() > 30_000
    );
}

#[test]
fn every_character_is_allowed_in_the_same_places() {
    let edges = (0..=0x10)
        .flat_map(|plane| [0, 0xFFF, 0x1000, 0xFFFD, 0xFFFE].map(|low| plane << 16 | low));
    let points = (0..0x100).chain(0xD7FF..=0xE000).chain(0xF8FF..=0xF900).chain(0xFDCF..=0xFDF0);
    for c in points.chain([0xFFEF, 0xFFF0]).chain(edges).filter_map(char::from_u32) {
        for place in
            ["a_:", "//_@h", "//_", "//h:_", "//[v1._]", "//[::_]", "_", "/_", "?_", "#_", "%4_"]
        {
            splits_alike(&place.replace('_', c.encode_utf8(&mut [0; 4])));
        }
    }
}

#[test]
fn mutated_links_resolve_and_normalise_alike() {
    let pairs = testkit::mutated_links(2).zip(testkit::mutated_links(3)).take(60_000);
    assert!(pairs.filter(|(base, reference)| resolves_alike(base, reference)).count() > 3_000);
    assert!(
        testkit::mutated_links(4).take(30_000).filter(|text| normalises_alike(text)).count()
            > 3_000
    );
}

#[test]
#[ignore = "needs URL_TEST_DATA"]
fn corpora_split_and_normalise_alike() {
    for name in ["web.txt", "web-short.txt", "long.txt", "intl.txt"] {
        let lines = testkit::corpus(name);
        let accepted = lines.iter().filter(|line| splits_alike(line));
        let accepted = accepted.inspect(|line| _ = normalises_alike(line)).count();
        assert!(accepted * 10 > lines.len() * 8, "{name}: {accepted}");
    }
}

#[test]
#[ignore = "needs URL_TEST_DATA"]
fn real_links_resolve_alike() {
    let lines = testkit::corpus("relative.tsv");
    let pairs = lines.iter().map(|line| line.split_once('\t').unwrap());
    assert!(pairs.filter(|(base, link)| resolves_alike(base, link)).count() * 10 > lines.len() * 9);
}
