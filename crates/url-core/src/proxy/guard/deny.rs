//! Prefixes, compared as loosely as any backend does.
//!
//! The path and the prefix are each reduced to the names that the laxest backend would see:
//! `/Admin.%20;v=1%2Fx` gives `Admin` and then a name that cannot be known. Where backends disagree,
//! the answer is yes.

use core::ops::RangeInclusive;

use super::nested;
use crate::grammar::utf8;
use crate::scan::bytes::{after, before};
use crate::scan::{Scanner, outlined};
use crate::{ByteSet, GuardedPath};

impl GuardedPath<'_> {
    /// Whether any common backend could read the path as `prefix` or as lying beneath it. This is
    /// the check that **denies**. To allow, use [`GuardedPath::starts_with`].
    ///
    /// | It looks past | As do | So `/admin` covers |
    /// |---|---|---|
    /// | Letter case, in any script | Express, ASP.NET, Windows, macOS | `/Admin/users` |
    /// | Composed or decomposed accents, and invisible joiners | macOS | `/ad%E2%80%8Cmin` |
    /// | Spaces around a name, and dots or a stream after it | Windows | `/admin.%20/users` |
    /// | Short names, and sessions in the path | Windows; ASP.NET | `/(S(x))/admin`, as `/.git` does `/GIT~1` |
    /// | Parameters, and an escaped `?` or `#` | Servlets; rewrites that decode | `/admin;v=1/users` |
    /// | Whatever an [`Allow`](crate::Allow) let in | Backends that decode first, or twice | `/admin%2Fusers` |
    ///
    /// Slashes around `prefix` make no difference. It is no pattern, but so that one still denies, all
    /// from its first `*`, `{` or `/:` on stands for any text: `/admin/{id}/edit` is `/admin`, `/adm*`
    /// covers `/admin/x`, and **`/*.php` denies every path**. Escape those characters to mean them.
    /// Aliases that an application defines, such as `/admin.json`, are prefixes of their own.
    ///
    /// ```
    /// # use url_core::Path;
    /// assert!(Path::new("/Admin./users").guard(&mut [])?.may_be_within("/admin"));
    /// assert!(!Path::new("/administrator").guard(&mut [])?.may_be_within("/admin"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn may_be_within(&self, prefix: &str) -> bool {
        let (path, prefix) = (self.as_bytes(), Prefix::new(prefix.as_bytes()));
        // A guard leaves no dot segment, so only with these can a name differ from how it starts.
        const DISGUISES: ByteSet = ByteSet::EMPTY.with(b"%(~");
        let is_plain = outlined(path).find(0, &DISGUISES) == path.len();
        // A prefix that climbs could mean any place, and must not fail to deny.
        prefix.text.windows(3).any(|bytes| bytes == b"/..")
            || (!is_plain && Names::new(path).any(|name| name == LaxName::Retracing))
            || (!(is_plain && part_at_a_letter(path, prefix.text)) && may_start_with(path, prefix))
            || may_follow_host(path, prefix)
    }
}

#[derive(Clone, Copy)]
struct Prefix<'a> {
    /// All before the first wildcard.
    text: &'a [u8],
    /// Whether the wildcard is within a segment, so that the last name is only the start of one.
    ends_in_stem: bool,
}

impl<'a> Prefix<'a> {
    #[inline]
    fn new(prefix: &'a [u8]) -> Self {
        let is_wildcard =
            |&at: &usize| matches!(after(prefix, at), [b'*' | b'{', ..] | [b'/', b':', ..]);
        let end = (0..prefix.len()).find(is_wildcard).unwrap_or(prefix.len());
        let text = before(prefix, end);
        Self {
            text,
            ends_in_stem: matches!(prefix.get(end), Some(b'*' | b'{')) && !text.ends_with(b"/"),
        }
    }
}

/// Whether `prefix` may follow the host, to a backend that resolves `//host/path` as a reference. It
/// may decode first, so `/%2Fhost/path` counts too.
fn may_follow_host(path: &[u8], prefix: Prefix<'_>) -> bool {
    let Some(mut rest) = nested::after_separator(after(path, 1)) else { return false };
    while let Some(more) = nested::after_separator(rest) {
        rest = more;
    }
    while let Some((byte, more)) = nested::next(rest) {
        if matches!(byte, b'/' | b'\\') {
            // An escaped separator ends the host for only some, so what follows it is in doubt.
            return rest.first() != Some(&b'/') || may_start_with(more, prefix);
        }
        rest = more;
    }
    false
}

/// A shortcut: whether the two are plain text up to a letter or a digit in which they differ, as
/// `/assets` and `/admin` are. No backend takes one for the other.
fn part_at_a_letter(path: &[u8], prefix: &[u8]) -> bool {
    const PLAIN: ByteSet = ByteSet::ALPHANUMERIC.with(b"/-_");
    let is_same =
        |(one, other): &(&u8, &u8)| PLAIN.contains(**one) && one.eq_ignore_ascii_case(other);
    let same = path.iter().zip(prefix).take_while(is_same).count();
    // The dot of `/.git` stays, since more of the name follows it.
    let ([b'.', wanted @ ..] | wanted) = after(prefix, same);
    [after(path, same), wanted]
        .iter()
        .all(|rest| rest.first().is_some_and(u8::is_ascii_alphanumeric))
}

fn may_start_with(path: &[u8], prefix: Prefix<'_>) -> bool {
    let (mut names, mut wanted_names) = (Names::new(path), Names::new(prefix.text));
    while let Some(wanted) = wanted_names.next() {
        match (names.next(), wanted) {
            (Some(LaxName::Known(name)), LaxName::Known(stem))
                if prefix.ends_in_stem && wanted_names.clone().next().is_none() =>
            {
                return may_grow_from(name, stem);
            }
            (Some(LaxName::Known(name)), LaxName::Known(wanted))
                if may_equal(name, wanted)
                    || (!is_short(wanted) && may_be_short_for(name, wanted)) => {}
            (Some(LaxName::Known(_)) | None, LaxName::Known(_)) => return false,
            _ => return true,
        }
    }
    true
}

#[derive(Clone, Copy, PartialEq)]
enum LaxName<'a> {
    /// Text that is still escaped, less all that some backend trims.
    Known(&'a [u8]),
    /// It changes what came before: `..` once it is trimmed, or the `min` of `/ad/(S(x))min`.
    Retracing,
    /// What follows an escaped slash in parameters: more of them to some, and a name to others.
    Unknown,
}

/// The names between slashes and backslashes in any spelling. Those with nothing left are skipped.
#[derive(Clone)]
struct Names<'a> {
    rest: &'a [u8],
    is_in_doubt: bool,
}

impl<'a> Names<'a> {
    fn new(path: &'a [u8]) -> Self {
        Self { rest: path, is_in_doubt: false }
    }

    /// Reads up to the next separator and past it.
    fn read(&mut self) -> Option<LaxName<'a>> {
        let (mut start, mut name): (_, &[u8]) = (self.rest, &[]);
        let (mut dots, mut in_parameters) = (0, false);
        while let Some((character, rest)) = next_char(self.rest) {
            let is_raw_slash = self.rest.first() == Some(&b'/');
            self.rest = rest;
            match character {
                '/' | '\\' => {
                    self.is_in_doubt = in_parameters && !is_raw_slash;
                    break;
                }
                _ if in_parameters => {}
                ';' | '?' | '#' | '\0' => in_parameters = true,
                ':' if names_stream(rest) => in_parameters = true,
                '.' => dots += 1,
                _ if !is_blank(character) => name = before(start, start.len() - rest.len()),
                _ if name.is_empty() && dots == 0 => start = rest,
                _ => {}
            }
        }
        match name {
            [] => (dots == 2).then_some(LaxName::Retracing),
            // ASP.NET cuts a session out of the path, with the slash before it.
            _ if starts_session(name) => (!name.ends_with(b"))")).then_some(LaxName::Retracing),
            _ => Some(LaxName::Known(name)),
        }
    }
}

impl<'a> Iterator for Names<'a> {
    type Item = LaxName<'a>;

    fn next(&mut self) -> Option<LaxName<'a>> {
        while !core::mem::take(&mut self.is_in_doubt) {
            self.rest.first()?;
            if let Some(name) = self.read() {
                return Some(name);
            }
        }
        Some(LaxName::Unknown)
    }
}

/// Whether what follows a colon makes it an NTFS stream, as in `admin::$INDEX_ALLOCATION`.
fn names_stream(text: &[u8]) -> bool {
    chars(text).take(2).take_while(|&character| character != '/').any(|character| character == '$')
}

/// Whether `name` starts as `(S(id))` does, with any letter.
fn starts_session(name: &[u8]) -> bool {
    let mut chars = chars(name);
    chars.next() == Some('(')
        && chars.next().is_some_and(|letter| letter.is_ascii_alphabetic())
        && chars.next() == Some('(')
}

fn is_blank(character: char) -> bool {
    character <= ' ' || character.is_whitespace() || is_ignored(character)
}

/// What HFS+ skips in a name, and the dot that is left when `İ` is taken for `i`.
fn is_ignored(character: char) -> bool {
    matches!(u32::from(character), 0x200C..=0x200F | 0x202A..=0x202E | 0x206A..=0x206F | 0xFEFF | 0x307)
}

fn may_equal(one: &[u8], other: &[u8]) -> bool {
    let is_plain = |name: &[u8]| name.iter().all(|&byte| byte.is_ascii() && byte != b'%');
    if is_plain(one) && is_plain(other) {
        return one.eq_ignore_ascii_case(other);
    }
    folded(one).eq(folded(other)) || may_compose_to(one, other) || may_compose_to(other, one)
}

/// Whether `name` could be one that starts with `stem`.
fn may_grow_from(name: &[u8], stem: &[u8]) -> bool {
    let mut letters = folded(name);
    folded(stem).all(|letter| letters.next() == Some(letter))
        || may_equal(name, stem)
        || may_be_short_for(name, stem)
}

/// Whether `name` is short already, so that Windows gives it no other.
fn is_short(name: &[u8]) -> bool {
    name.len() <= 8 && name.iter().all(u8::is_ascii_alphanumeric)
}

/// Whether `name` could be the short name that Windows gives to `long`, as `ADMINI~1` is for
/// `administrator`. All but the first letter can be a hash.
fn may_be_short_for(name: &[u8], long: &[u8]) -> bool {
    let mut from_tilde = chars(name).take(8).skip_while(|&character| character != '~');
    if !from_tilde.nth(1).is_some_and(|digit| digit.is_ascii_digit()) {
        return false;
    }
    // Windows drops leading dots, and drops or replaces what is no letter or digit of ASCII.
    let first = folded(long).find(|&character| character != '.');
    first.filter(char::is_ascii_alphanumeric).is_none_or(|first| folded(name).next() == Some(first))
}

/// The characters with no case. It takes both steps to bring `K` (the kelvin sign) and `ſ` to ASCII.
fn folded(name: &[u8]) -> impl Iterator<Item = char> {
    let lower = chars(name).flat_map(char::to_lowercase);
    lower.filter(|&character| !is_ignored(character)).flat_map(char::to_uppercase)
}

/// Whether Unicode normalisation could turn `parts` into `whole`. With no tables to say what a letter
/// and a mark make, any name beyond ASCII could be the result.
fn may_compose_to(parts: &[u8], whole: &[u8]) -> bool {
    /// Accents, the Arabic hamza and madda, Hangul letters and the voicing marks of kana.
    const COMBINING: [RangeInclusive<char>; 4] = [
        '\u{300}'..='\u{36F}',
        '\u{653}'..='\u{655}',
        '\u{1100}'..='\u{11FF}',
        '\u{3099}'..='\u{309A}',
    ];
    chars(parts).any(|character| COMBINING.iter().any(|marks| marks.contains(&character)))
        && chars(whole).any(|character| !character.is_ascii())
}

fn chars(mut text: &[u8]) -> impl Iterator<Item = char> {
    core::iter::from_fn(move || {
        let character;
        (character, text) = next_char(text)?;
        Some(character)
    })
}

/// The first character once `text` is fully decoded, and the rest. It is UTF-8, or else Latin-1.
#[inline]
fn next_char(text: &[u8]) -> Option<(char, &[u8])> {
    let (lead, after_lead) = nested::next(text)?;
    let (mut encoded, mut rest) = ([lead, 0, 0, 0], after_lead);
    // A lead byte starts with a one for each byte of its character: 0xC3, `110_00011`, has two.
    for byte in encoded.iter_mut().take(lead.leading_ones() as usize).skip(1) {
        (*byte, rest) = nested::next(rest).unwrap_or_default();
    }
    Some(utf8::raw(&encoded).map_or((lead.into(), after_lead), |(character, _)| (character, rest)))
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::{Prefix, may_start_with, part_at_a_letter};

    #[test]
    fn the_shortcut_only_rules_out_what_the_names_do() {
        const PIECES: &[&str] =
            &["/", "/", "a", "A", "b", ".", "-", ";", " ", "%61", ":$", "ß", "s"];
        let (mut rng, mut taken) = (testkit::Rng::with_seed(1), 0);
        for _ in 0..100_000 {
            let [path, prefix] = [(); 2].map(|()| {
                (0..rng.usize(..5))
                    .fold(String::from("/"), |text, _| text + rng.choice(PIECES).unwrap())
            });
            if part_at_a_letter(path.as_bytes(), prefix.as_bytes()) {
                taken += 1;
                for ends_in_stem in [false, true] {
                    let wanted = Prefix { text: prefix.as_bytes(), ends_in_stem };
                    assert!(!may_start_with(path.as_bytes(), wanted), "{path} {prefix}");
                }
            }
        }
        assert!(taken > 3_000, "{taken}");
    }
}
