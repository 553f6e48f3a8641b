//! `Uri` against `fluent-uri`, and the laws of normalising, resolving and redacting.
//! Input: `uri¦reference`.

#![no_main]

use fluent_uri::{IriRef, UriRef};
use fuzz::{Trial, fields};
use url_core::{Authority, Error, ErrorKind, Part, Redacted, Uri};

const PARTS: [Part; 8] = [
    Part::Scheme,
    Part::Authority,
    Part::Userinfo,
    Part::Host,
    Part::Port,
    Part::Path,
    Part::Query,
    Part::Fragment,
];

type Parts<'a> = ([Option<&'a str>; 8], Option<u16>);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (trial, mut fields) = (&mut Trial::new(data), fields(data));
    let text = fields.next().unwrap();
    splits_as_the_peer_does(trial, &text);
    hides_a_secret_after(&text);
    let Ok(uri) = Uri::parse_lenient(&text) else { return };
    normalises_once(trial, uri);
    if let Some(Ok(reference)) = fields.next().as_deref().map(Uri::parse_lenient) {
        resolves(trial, uri, reference);
    }
});

fn parts(uri: Uri<&str>) -> Parts<'_> {
    (PARTS.map(|part| uri.get(part)), uri.port())
}

/// `None` also for a port over 65535, which the RFC's grammar allows and we refuse.
fn peer_parts(text: &str) -> Option<Parts<'_>> {
    let iri = IriRef::parse(text).ok()?;
    let authority = iri.authority();
    let parts = [
        iri.scheme().map(|scheme| scheme.as_str()),
        authority.map(|authority| authority.as_str()),
        authority.and_then(|authority| Some(authority.userinfo()?.as_str())),
        authority.map(|authority| authority.host()),
        authority.and_then(|authority| Some(authority.port()?.as_str())),
        Some(iri.path().as_str()),
        iri.query().map(|query| query.as_str()),
        iri.fragment().map(|fragment| fragment.as_str()),
    ];
    Some((parts, authority.map_or(Ok(None), |authority| authority.port_to_u16()).ok()?))
}

fn splits_as_the_peer_does(trial: &mut Trial, text: &str) {
    let ([uri, iri, lenient], _) = trial.on_every_back_end(|| {
        let all = [Uri::parse(text), Uri::parse_iri(text), Uri::parse_lenient(text)];
        let authority = Authority::parse_with_zone(text);
        (
            all.map(|uri| uri.map(parts)),
            authority.map(|found| (found.host().as_bytes(), found.port())),
        )
    });
    let expected = peer_parts(text);
    // The peer takes the bidi controls that RFC 3987 forbids.
    let iri = match iri {
        Err(error) if error.kind() == ErrorKind::BidiControl && expected.is_some() => lenient,
        _ => iri,
    };
    assert_eq!(iri.ok(), expected);
    assert_eq!(uri.ok(), expected.filter(|_| UriRef::parse(text).is_ok()));
    assert!(expected.is_none() || lenient == iri);
    assert!(
        [uri, iri, lenient]
            .iter()
            .filter_map(|uri| uri.err())
            .all(|error| error.offset() <= text.len())
    );
}

/// Whatever comes before a parameter that is secret or unlisted, its value is not shown.
fn hides_a_secret_after(text: &str) {
    const SECRET: &str = "hunter2";
    // A parameter ends at the version of a request line.
    if text.contains(SECRET) || text.contains(" HTTP/") {
        return;
    }
    let assert_hidden = |redacted: Redacted<'_>| {
        let shown = redacted.to_string();
        assert!(!shown.contains(SECRET) && !shown.contains(['"', '\r', '\n']), "{shown}");
    };
    let (secret, unlisted) = (format!("{text}&psk={SECRET}"), format!("{text};code={SECRET}"));
    assert_hidden(Redacted::new(&secret));
    assert_hidden(Redacted::new(&unlisted).keep_only(&["a"]));
    if let (Ok(secret), Ok(unlisted)) = (Uri::parse_lenient(&secret), Uri::parse_lenient(&unlisted))
    {
        assert_hidden(secret.redacted());
        assert_hidden(unlisted.redacted().keep_only(&["a"]));
    }
}

/// The text of a result, whose parts must lie where parsing it finds them.
fn checked_text(result: Result<Uri<&str>, Error>) -> Result<String, Error> {
    let uri = result?;
    let text = str::from_utf8(uri.as_bytes()).unwrap();
    assert_eq!(Uri::parse_lenient(text).map(parts), Ok(parts(uri)));
    Ok(text.into())
}

fn normalises_once(trial: &mut Trial, uri: Uri<&str>) {
    let len = uri.as_str().len();
    let normal = trial.in_any_buffer(len, |buf| checked_text(uri.normalize(buf)));
    assert_eq!(checked_text(uri.normalize(&mut vec![0; len + 2])), normal);
    let Ok(text) = normal else { return };
    let normal = Uri::parse_lenient(&text).unwrap();
    assert_eq!(normal.normalize(&mut []), Ok(normal));
    let shape = |uri: Uri<&str>| {
        [Part::Scheme, Part::Userinfo, Part::Host, Part::Query, Part::Fragment]
            .map(|part| uri.get(part).is_some())
    };
    assert_eq!(shape(normal), shape(uri), "{text}");
    assert_eq!(normal.port_or_known_default(), uri.port_or_known_default());
    assert!(Uri::parse(uri.as_str()).is_err() || Uri::parse(&text).is_ok(), "{text}");
}

fn resolves(trial: &mut Trial, base: Uri<&str>, reference: Uri<&str>) {
    let len = base.as_str().len() + reference.as_str().len();
    let resolved = trial.in_any_buffer(len, |buf| checked_text(base.resolve(reference, buf)));
    assert_eq!(checked_text(base.resolve(reference, &mut vec![0; len + 2])), resolved);
    let Ok(resolved) = resolved else { return };

    // The peer departs from section 5.2: it leaves the dot segments of a rootless path, removes
    // those of a base whose path is taken as it is, and follows a last `..` that merging drops.
    let has_dots = |uri: Uri<&str>| uri.path().segments().any(|each| each == "." || each == "..");
    let peer_departs = match (reference.scheme(), reference.host(), reference.path().as_bytes()) {
        (_, _, [b'/', ..]) => false,
        (Some(_), ..) => has_dots(reference),
        (None, None, []) => has_dots(base),
        (None, None, _) => base.path().segments().next_back().is_some_and(|last| last == ".."),
        _ => false,
    };
    if !peer_departs
        && let Ok(base) = fluent_uri::Iri::parse(base.as_str())
        && let Ok(reference) = IriRef::parse(reference.as_str())
        && let Ok(expected) = reference.resolve_against(&base)
    {
        assert_eq!(resolved, expected.as_str());
    }
}
