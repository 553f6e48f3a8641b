//! Parameters that are not to be logged.

use core::ops::Range;

use super::Source;
use super::symbols::Symbols;
use crate::scan::bytes::{after, between, cut};
use crate::write::escape;

// The documentation of `Redacted` gives these two lists to users.
const ANYWHERE_IN_NAME: [&[u8]; 7] =
    [b"password", b"passwd", b"passphrase", b"secret", b"token", b"signature", b"credential"];
/// These mean other things elsewhere: think of `keyword`, `design` and `authorization_url`.
const AT_END_OF_NAME: [&[u8]; 11] = [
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
    for symbol in (Symbols { text: name, at: 0 }).filter(|each| each.byte.is_ascii_alphabetic()) {
        let letter = symbol.byte.to_ascii_lowercase();
        last = core::array::from_fn(|index| last.get(index + 1).copied().unwrap_or(letter));
        if ANYWHERE_IN_NAME.iter().any(|word| last.ends_with(word)) {
            return true;
        }
    }
    AT_END_OF_NAME.iter().any(|word| last.ends_with(word))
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
            if ends_name && is_secret_name(between(text, name_start, symbol.start)) {
                // A string of JSON can hold any delimiter, so only the outermost ones end it.
                let depth = if is_in_json { 0 } else { symbol.depth };
                symbols.at = end_of_parameter(text, symbol.end, depth);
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

/// The whole parameters, of the query and the fragment, whose names `kept` does not list.
pub(super) fn unlisted<'a>(
    text: &'a [u8],
    source: Source,
    kept: Option<&'a [&'a str]>,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = kept.and_then(|_| match source {
        Source::Query => Some(0),
        _ => text.iter().position(|byte| matches!(byte, b'?' | b'#')).map(|at| at + 1),
    });
    let parameters = core::iter::from_fn(move || {
        let parameter = start?..end_of_parameter(text, start?, 0);
        start = matches!(text.get(parameter.end), Some(b'&' | b'#')).then_some(parameter.end + 1);
        Some(parameter)
    });
    parameters.filter(move |parameter| {
        let (name, _) = cut(between(text, parameter.start, parameter.end), b'=');
        !parameter.is_empty() && !kept.unwrap_or_default().iter().any(|each| decodes_to(name, each))
    })
}

/// The next `&` or `#` that is no deeper than `depth`, or the version that ends a request line. A `;`
/// ends nothing, since it can be part of a secret.
fn end_of_parameter(text: &[u8], from: usize, depth: usize) -> usize {
    let end = Symbols { text, at: from }.find(|symbol| match symbol.byte {
        b'&' | b'#' => symbol.depth <= depth,
        b' ' => after(text, symbol.start).starts_with(b" HTTP/"),
        _ => false,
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
