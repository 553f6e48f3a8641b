//! Parameters that are not to be logged.

use core::ops::Range;

use super::Source;
use super::symbols::Symbols;
use crate::scan::bytes::{after, between, cut};
use crate::write::escape;

// The documentation of `Redacted` gives these two lists to users.
const ANYWHERE_IN_NAME: [&[u8]; 9] = [
    b"password",
    b"passwd",
    b"passphrase",
    b"secret",
    b"token",
    b"signature",
    b"credential",
    b"sessionid",
    b"sessid",
];
/// Within a word these mean other things: think of `keyword`, `design` and `author`.
const AT_END_OF_WORD: [&[u8]; 11] = [
    b"key",
    b"keys",
    b"pass",
    b"passcode",
    b"pwd",
    b"pw",
    b"psk",
    b"sig",
    b"auth",
    b"authorization",
    b"jwt",
];

/// Whether the letters of `name`, which may be escaped, say that its value is a secret.
pub(crate) fn is_secret_name(name: &[u8]) -> bool {
    // The last letters read, as many as the longest word has.
    let mut last = [0; "authorization".len()];
    let mut bytes = Symbols { text: name, at: 0 }.map(|symbol| symbol.byte).peekable();
    while let Some(byte) = bytes.next() {
        if !byte.is_ascii_alphabetic() {
            continue;
        }
        let letter = byte.to_ascii_lowercase();
        last = core::array::from_fn(|index| last.get(index + 1).copied().unwrap_or(letter));
        // A capital starts a new word only after a small letter: `apiKeyOld`, but `KEYWORD`.
        let ends_word = bytes.peek().is_none_or(|next| {
            !next.is_ascii_alphabetic() || (byte.is_ascii_lowercase() && next.is_ascii_uppercase())
        });
        let ends_in = |words: &[&[u8]]| words.iter().any(|word| last.ends_with(word));
        if ends_in(&ANYWHERE_IN_NAME) || (ends_word && ends_in(&AT_END_OF_WORD)) {
            return true;
        }
    }
    false
}

/// The values that follow a secret's name and an `=`, or the `":` of JSON.
pub(super) fn secret_values(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut symbols = Symbols { text, at: 0 };
    core::iter::from_fn(move || {
        let (mut name_start, mut follows_quote) = (symbols.at, false);
        loop {
            let symbol = symbols.next()?;
            let is_in_json = follows_quote && symbol.byte == b':';
            follows_quote = symbol.byte == b'"';
            let ends_name = symbol.byte == b'=' || is_in_json;
            let name = between(text, name_start, symbol.start);
            if ends_name && is_secret_name(name) {
                // A string of JSON can hold any delimiter, so only the outermost ones end it.
                let depth = if is_in_json { 0 } else { symbol.depth };
                // A password can hold a `?`. A servlet's session cannot, and the query follows it.
                let ends =
                    if name.eq_ignore_ascii_case(b"jsessionid") { &b"&#?"[..] } else { b"&#" };
                symbols.at = end_of_parameter(text, symbol.end, ends, depth);
                if symbols.at > symbol.end {
                    return Some(symbol.end..symbols.at);
                }
            }
            if ends_name || matches!(symbol.byte, b'?' | b'&' | b'#' | b';' | b'/') {
                name_start = symbol.end;
            }
        }
    })
}

/// The whole parameters, of the path, the query and the fragment, whose names `kept` does not list.
pub(super) fn unlisted<'a>(
    text: &'a [u8],
    source: Source,
    kept: Option<&'a [&'a str]>,
) -> impl Iterator<Item = Range<usize>> {
    let (mut at, mut is_in_path) = (0, source != Source::Query);
    core::iter::from_fn(move || {
        let kept = kept?;
        while at < text.len() {
            if is_in_path {
                at += after(text, at).iter().position(|byte| b";?#".contains(byte))?;
                is_in_path = text.get(at) == Some(&b';');
                at += 1;
            }
            let ends = if is_in_path { &b"/?#"[..] } else { b"&#" };
            let (start, end) = (at, end_of_parameter(text, at, ends, 0));
            at = match text.get(end) {
                _ if is_in_path => end,
                Some(b'&' | b'#') => end + 1,
                _ => text.len(),
            };
            let start = start + listed_len(between(text, start, end), kept);
            if start < end {
                return Some(start..end);
            }
        }
        None
    })
}

/// How much of `parameters`, which `;` divides, comes before the first that `kept` does not list. All
/// the rest may be that one's value.
fn listed_len(parameters: &[u8], kept: &[&str]) -> usize {
    let is_listed = |each: &&[u8]| {
        each.is_empty() || kept.iter().any(|name| decodes_to(cut(each, b'=').0, name))
    };
    parameters.split(|&byte| byte == b';').take_while(is_listed).map(|each| each.len() + 1).sum()
}

/// The next of `ends` that is no deeper than `depth`, or the version that ends a request line. A `;`
/// is never one of them, since it can be part of a secret.
fn end_of_parameter(text: &[u8], from: usize, ends: &[u8], depth: usize) -> usize {
    let end = Symbols { text, at: from }.find(|symbol| match symbol.byte {
        b' ' => after(text, symbol.start).starts_with(b" HTTP/"),
        byte => symbol.depth <= depth && ends.contains(&byte),
    });
    end.map_or(text.len(), |symbol| symbol.start)
}

fn decodes_to(mut name: &[u8], plain: &str) -> bool {
    let decoded = core::iter::from_fn(|| {
        let is_plus = name.starts_with(b"+");
        let byte;
        (byte, name) = escape::next(name)?;
        Some(if is_plus { b' ' } else { byte })
    });
    decoded.eq(plain.bytes())
}
