//! `scheme` of RFC 3986, section 3.1.

use crate::ByteSet;
use crate::grammar::ip;
use crate::grammar::sets::{HEX, SCHEME};
use crate::scan::bytes::{after, before, holds, skip};
use crate::scan::{ByteLoop, Scanner};

/// The length of a leading `scheme ":"`, or 0.
#[inline]
pub(crate) fn prefix_len(input: &[u8]) -> usize {
    let end = name_end(input);
    if end > 0 && input.get(end) == Some(&b':') { end + 1 } else { 0 }
}

/// The first byte that cannot be part of a leading scheme.
#[inline]
pub(crate) fn name_end(input: &[u8]) -> usize {
    match input.first() {
        Some(first) if first.is_ascii_alphabetic() => ByteLoop(input).skip(1, &SCHEME),
        _ => 0,
    }
}

/// The length of a leading `scheme ":"` in text that a person typed, where a scheme may have been
/// left out, or 0. The text must have been trimmed.
///
/// `www.example.com/news`, `localhost:8080`, `kim:pw@example.com` and `fe80::1` have none.
/// `file:/a`, `about:blank`, `mailto:kim@example.com` and `tel:112` have one.
pub fn typed_prefix_len(text: &[u8]) -> usize {
    const DIGITS: ByteSet = ByteSet::range(b'0', b'9');
    const ENDS_USERINFO: ByteSet = ByteSet::EMPTY.with(b"@/?#");
    /// Schemes that are no likely username, though a host may have their name, as in `news:119`.
    const BEFORE_AT_SIGN: &[u8] = b"acct:cid:facetime:h323:http:https:im:mid:news:pres:skype:";
    let len = prefix_len(text);
    let name = before(text, len);
    if len == 0 || text.get(len) == Some(&b'/') || looks_like_authority(name) {
        return len;
    }
    let port_end = skip(text, len, &DIGITS);
    let has_port = match after(text, port_end) {
        [] => true,
        [b'/' | b'\\' | b'?' | b'#' | b',', ..] => port_end > len,
        _ => false,
    };
    let has_userinfo = text.get(ByteLoop(text).find(len, &ENDS_USERINFO)) == Some(&b'@')
        && !is_among(name, BEFORE_AT_SIGN);
    if has_port || has_userinfo || holds(name, b'.') || is_bare_ipv6(text) { 0 } else { len }
}

/// Whether `prefix` is a `scheme ":"` whose URIs look like a host and a port, as `tel:112` does, or
/// like credentials and a host, as `sip:kim@h` does.
pub(crate) fn looks_like_authority(prefix: &[u8]) -> bool {
    is_among(prefix, b"callto:fax:geo:javascript:jdbc:mailto:sip:sips:sms:tel:urn:xmpp:")
}

/// Whether `prefix`, in any letter case, is one of `prefixes`, each of which ends in its colon.
fn is_among(prefix: &[u8], prefixes: &[u8]) -> bool {
    // The length of what the current one has in common with `prefix`, while that is all of it.
    let mut matched = 0;
    for &byte in prefixes {
        let is_same = prefix.get(matched).map(u8::to_ascii_lowercase) == Some(byte);
        matched = match byte {
            b':' if is_same => return true,
            b':' => 0,
            _ if is_same => matched + 1,
            _ => usize::MAX,
        };
    }
    false
}

/// Whether `text` starts with an IPv6 address that has no brackets.
pub(crate) fn is_bare_ipv6(text: &[u8]) -> bool {
    const ADDRESS: ByteSet = HEX.with(b":.");
    let end = skip(text, 0, &ADDRESS);
    matches!(text.get(end), None | Some(b'%' | b'/' | b','))
        && ip::check_ipv6(before(text, end)).is_ok()
}
