//! `pct` against `percent-encoding` and `form_urlencoded`. Input: any bytes.

#![no_main]

use fuzz::{Trial, decoded};
use pct::{ByteSet, Decoder, Error, form};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let trial = &mut Trial::new(data);
    match trial.rng.u8(..5) {
        0 => encodes(trial, data),
        1 => decodes(trial, data),
        2 => decodes_in_chunks(trial, data),
        3 => reads_text(trial, data),
        _ => reads_and_writes_forms(trial, data),
    }
});

/// Checks that `call` gives `expected`, and that the only size that it asks for is the exact one.
#[track_caller]
fn assert_gives(
    trial: &mut Trial,
    expected: impl AsRef<[u8]>,
    call: impl Fn(&mut [u8]) -> Result<Vec<u8>, Error>,
) {
    let expected = expected.as_ref();
    let found = trial.in_any_buffer(expected.len(), |buf| {
        call(buf).inspect_err(|error| assert_eq!(error.needed(), Some(expected.len())))
    });
    assert_eq!(found.as_deref(), Ok(expected));
}

fn form_decoded(data: &[u8]) -> Vec<u8> {
    decoded(data.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect::<Vec<_>>())
}

fn encodes(trial: &mut Trial, data: &[u8]) {
    let random = ByteSet::EMPTY.with(&[(); 64].map(|()| trial.rng.u8(..)));
    let keep = &trial.rng.choice([pct::UNRESERVED, pct::standard::C0_CONTROL, random]).unwrap();
    let mut expected = String::new();
    for &byte in data {
        match keep.contains(byte) {
            true => expected.push(byte.into()),
            false => expected += percent_encoding::percent_encode_byte(byte),
        }
    }
    assert_gives(trial, &expected, |buf| pct::encode(data, keep, buf).map(Vec::from));
    assert_eq!(trial.on_every_back_end(|| pct::encoded_len(data, keep)), expected.len());
    assert_eq!(pct::display(data, keep).to_string(), expected);
    let expected: String = form_urlencoded::byte_serialize(data).collect();
    assert_gives(trial, &expected, |buf| form::encode(data, buf).map(Vec::from));
    assert_gives(trial, data, |buf| form::decode(expected.as_bytes(), buf).map(Vec::from));
}

fn decodes(trial: &mut Trial, data: &[u8]) {
    let (plain, in_form) = (decoded(data), form_decoded(data));
    assert_gives(trial, &plain, |buf| pct::decode(data, buf).map(Vec::from));
    assert_gives(trial, &in_form, |buf| form::decode(data, buf).map(Vec::from));
    assert!(pct::decoded(data).eq(plain.iter().copied()));
    assert_eq!(pct::decode_in_place(&mut data.to_vec()), plain);
    assert_eq!(form::decode_in_place(&mut data.to_vec()), in_form);

    let is_digit = |at| data.get(at).is_some_and(u8::is_ascii_hexdigit);
    let stray =
        (0..data.len()).find(|&at| data[at] == b'%' && !(is_digit(at + 1) && is_digit(at + 2)));
    let strict =
        trial.in_any_buffer(data.len(), |buf| pct::decode_strict(data, buf).map(Vec::from));
    assert_eq!(strict.map_err(|error| error.offset()), stray.map_or(Ok(plain), Err));
}

fn decodes_in_chunks(trial: &mut Trial, data: &[u8]) {
    let (mut decoder, expected) = match trial.rng.bool() {
        true => (Decoder::new(), decoded(data)),
        false => (Decoder::form(), form_decoded(data)),
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < data.len() {
        let chunk: Box<[u8]> = data[at..trial.next_cut(at, data.len())].into();
        let mut decode = |size| decoder.decode(&chunk, &mut vec![0xFF; size]).map(Vec::from);
        let tight = decode(trial.rng.usize(..chunk.len() + 2));
        found.extend(tight.or_else(|_| decode(chunk.len() + 2)).unwrap());
        at += chunk.len();
    }
    found.extend(decoder.finish());
    assert_eq!(found, expected);
}

fn reads_text(trial: &mut Trial, data: &[u8]) {
    let plain = decoded(data);
    assert_gives(trial, &*String::from_utf8_lossy(&plain), |buf| {
        pct::decode_lossy(data, buf).map(Vec::from)
    });
    let text = trial.in_any_buffer(data.len(), |buf| pct::decode_str(data, buf).map(String::from));
    let valid = text.as_deref().map_err(|error| decoded(&data[..error.offset()]).len());
    assert_eq!(valid, str::from_utf8(&plain).map_err(|error| error.valid_up_to()));

    let read = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&plain).0;
    assert_gives(trial, &*read, |buf| pct::latin1::decode(data, buf).map(Vec::from));
    let codes: Vec<u8> = plain.into_iter().filter(|code| !(0x80..0xA0).contains(code)).collect();
    let latin1: String = codes.iter().copied().map(char::from).collect();
    let encoded = pct::display(&codes, &pct::UNRESERVED).to_string();
    assert_gives(trial, encoded, |buf| {
        pct::latin1::encode(&latin1, &pct::UNRESERVED, buf).map(Vec::from)
    });
}

fn reads_and_writes_forms(trial: &mut Trial, data: &[u8]) {
    let expected: Vec<_> = form_urlencoded::parse(data).into_owned().collect();
    let found = trial.in_any_buffer(data.len(), |buf| {
        form::pairs(data, buf)
            .map(|pair| pair.map(|(name, value)| (name.into(), value.into())))
            .collect()
    });
    assert_eq!(found.as_ref(), Ok::<&Vec<(String, String)>, _>(&expected));

    let written = form_urlencoded::Serializer::new(String::new()).extend_pairs(&expected).finish();
    assert_gives(trial, &written, |buf| {
        let mut writer = form::Writer::new(buf, form::Space::Plus);
        expected.iter().for_each(|(name, value)| writer.pair(name, value));
        writer.finish().map(Vec::from)
    });
    // No set of kept bytes changes what a form means.
    let keep = ByteSet::EMPTY.with(&[(); 64].map(|()| trial.rng.u8(..)));
    let space = trial.rng.choice([form::Space::Plus, form::Space::Percent]).unwrap();
    let kept = trial.in_any_buffer(written.len(), |buf| {
        let mut writer = form::Writer::new(buf, space).keeping(&keep);
        expected.iter().for_each(|(name, value)| writer.pair(name, value));
        writer.finish().map(Vec::from)
    });
    assert!(form_urlencoded::parse(&kept.unwrap()).into_owned().eq(expected.iter().cloned()));
    if let Some((name, _)) = expected.last() {
        let first = expected.iter().find(|pair| pair.0 == *name).map(|pair| &*pair.1);
        assert_eq!(form::get(written.as_bytes(), name, &mut vec![0; written.len()]), Ok(first));
    }
}
