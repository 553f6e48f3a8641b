//! Finding secrets, for every type and for the command.
//!
//! It goes by the text and by no grammar, because secrets also lie where no grammar looks: in a URL
//! within a URL, in an opaque path, and in text that does not parse.

mod credentials;
mod parameters;
mod symbols;

use core::ops::Range;

pub use self::credentials::{Credentials, credentials};
pub(crate) use self::parameters::is_secret_name;

/// What stands for a secret of any length.
pub const MASK: &str = "***";

/// What is known of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It parsed, or is a piece of what did.
    Url,
    /// It is a query without its `?`.
    Query,
    /// Nothing, so a delimiter may well be part of a password.
    Unparsed,
}

/// Where the secrets of `text` lie, in order and apart. With `kept`, each parameter that it does not
/// list is one too. So is `known`, which the caller found by a grammar.
pub fn find<'a>(
    text: &'a [u8],
    source: Source,
    kept: Option<&'a [&'a str]>,
    mut known: Option<Range<usize>>,
) -> impl Iterator<Item = Range<usize>> {
    let mut userinfos = credentials(text, source).map(|found| found.userinfo);
    let mut values = parameters::secret_values(text);
    let mut unlisted = parameters::unlisted(text, source, kept);
    union::<4>(move |list| match list {
        0 => known.take(),
        1 => userinfos.next(),
        2 => values.next(),
        _ => unlisted.next(),
    })
}

/// The ranges of some ordered lists, with those that overlap made one. `next_of` gives the next range
/// of the list with that number. Merging them two at a time would put a copy of this in flash for each.
fn union<const LISTS: usize>(
    mut next_of: impl FnMut(usize) -> Option<Range<usize>>,
) -> impl Iterator<Item = Range<usize>> {
    let mut heads: [_; LISTS] = core::array::from_fn(&mut next_of);
    core::iter::from_fn(move || {
        let start = heads.iter().flatten().map(|head| head.start).min()?;
        let mut end = start;
        loop {
            let overlaps = |head: &mut Range<usize>| head.start <= end;
            let mut lists = heads.iter_mut().enumerate();
            let Some((list, taken, head)) =
                lists.find_map(|(list, head)| Some((list, head.take_if(overlaps)?, head)))
            else {
                return Some(start..end);
            };
            end = end.max(taken.end);
            *head = next_of(list);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_that_touch_or_overlap_become_one_whatever_their_lists() {
        let mut lists = [[8..9, 20..22], [0..3, 5..8], [2..6, 10..11]].map(IntoIterator::into_iter);
        assert!(union::<3>(|list| lists[list].next()).eq([0..9, 10..11, 20..22]));

        let mut nested = [[0..9, 12..13], [1..2, 3..4]].map(IntoIterator::into_iter);
        assert!(union::<2>(|list| nested[list].next()).eq([0..9, 12..13]));
    }
}
