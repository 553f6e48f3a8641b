//! Making the user's text fit to show.

use std::ops::Range;

use url_core::parts::secrets::{self, MASK, Source};
use url_core::parts::{Escaping, misleads, misleads_in_url};
use url_owned::{Position, UrlRef};

/// A URL or a piece of one, with `%XX` for what misleads or is not UTF-8.
fn visible(text: &(impl AsRef<[u8]> + ?Sized)) -> String {
    Escaping(text.as_ref(), misleads_in_url).to_string()
}

/// The same for a value on its own, whose letters may run in either direction.
pub(crate) fn inert(value: &(impl AsRef<[u8]> + ?Sized)) -> Escaping<'_> {
    Escaping(value.as_ref(), misleads)
}

/// Where `piece` lies, if it was cut from `text`.
pub(crate) fn range_of(text: &[u8], piece: &[u8]) -> Option<Range<usize>> {
    let start = piece.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    (start + piece.len() <= text.len()).then(|| start..start + piece.len())
}

/// Text of which some ranges are not to be shown.
pub(crate) struct Masked<'a> {
    text: &'a [u8],
    hidden: Vec<Range<usize>>,
}

impl<'a> Masked<'a> {
    /// Hides the passwords in text that parsed. Its parameters are what the user came to see.
    pub(crate) fn passwords(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        let found = secrets::credentials(text, Source::Url).map(|found| found.password);
        Self { text, hidden: found.filter(|range| !range.is_empty()).collect() }
    }

    /// The same for the `url` that `item` parsed to, and whether the parser cut a password short.
    pub(crate) fn of_url(item: &str, url: UrlRef<'a>) -> (Self, bool) {
        let mut text = Self::passwords(url.as_str());
        // Parsing can drop the colon that gave it away: `http://kim:#pw@h` is `http://kim/#pw@h`.
        let first = secrets::credentials(item.as_bytes(), Source::Url).next();
        let is_damaged = url.has_host() && first.is_some_and(|found| found.is_damaged);
        if is_damaged && let Some(end) = url.as_str().rfind('@') {
            let start = url.password().map_or(Position::AfterHost, |_| Position::BeforePassword);
            text.hide(url[..start].len().min(end)..end);
        }
        (text, is_damaged)
    }

    /// Hides all that a log would, in text that may not have parsed.
    pub(crate) fn secrets(text: &'a [u8]) -> Self {
        Self { text, hidden: secrets::find(text, Source::Unparsed, None, None).collect() }
    }

    /// Hides `range` too.
    fn hide(&mut self, range: Range<usize>) {
        let first = self.hidden.partition_point(|other| other.end < range.start);
        let after = self.hidden.partition_point(|other| other.start <= range.end);
        let join =
            |all: Range<usize>, one: Range<usize>| all.start.min(one.start)..all.end.max(one.end);
        let joined = self.hidden.drain(first..after).fold(range, join);
        self.hidden.insert(first, joined);
    }

    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn whole(&self) -> String {
        self.part(0..self.len())
    }

    /// A part of the text, made visible, with a mask for each hidden range that reaches into it.
    pub(crate) fn part(&self, Range { mut start, end }: Range<usize>) -> String {
        let mut shown = String::new();
        for hidden in &self.hidden {
            if hidden.start.max(start) < hidden.end.min(end) {
                shown += &(visible(&self.text[start..hidden.start.max(start)]) + MASK);
                start = hidden.end.min(end);
            }
        }
        shown + &visible(&self.text[start..end])
    }

    /// `at`, or the start of the hidden range that it lies in.
    pub(crate) fn outside_secrets(&self, at: usize) -> usize {
        self.hidden.iter().find(|hidden| hidden.contains(&at)).map_or(at, |hidden| hidden.start)
    }
}
