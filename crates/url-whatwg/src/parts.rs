//! What `url-owned` and the crates beside the stack build on. It is no part of the public interface,
//! and changes freely.
//!
//! To canonicalise one component, as the standard does with a state override, set it on any URL with
//! [`web::Attribute`](crate::web::Attribute) or a setter.

use pct::form::Space;
use pct::parts::{encode_into, write_pair};
use pct::{ByteSet, FORM};

pub use crate::constant::{url_from_offsets, url_offsets};
use crate::edit::whole_scheme;
use crate::layout::Boundary;
pub use crate::layout::Layout;
pub use crate::parser::Unfinished;
use crate::scheme::Scheme;
pub use crate::typed::is_typed_blank;
use crate::{Buffer, Error, Storage, Url, UrlBuf, UrlRef};

/// The second step of a parse, after [`Unfinished::begin`]. It may be tried again with more room.
#[inline]
pub fn finish<'a: 'b, 'b>(
    rest: &mut Unfinished<'a>,
    base: Option<&UrlRef<'_>>,
    buf: &'b mut [u8],
) -> Result<UrlRef<'b>, Error> {
    Ok(Url { text: rest.resume(base, buf)?, layout: rest.layout })
}

/// The [`layout`] of what [`finish`] gave. Read after the text has been copied, it is not waited for.
#[inline]
pub fn finished_layout(rest: &Unfinished<'_>) -> Layout {
    rest.layout
}

/// Where the parts of `url` lie, for [`from_storage`].
#[inline]
pub fn layout(url: UrlRef<'_>) -> Layout {
    url.layout
}

/// The URL that fills `storage`.
///
/// # Safety
///
/// `storage` must hold only ASCII. It is a URL if that is the text that `layout` describes.
#[allow(unsafe_code)]
pub unsafe fn from_storage<S: Storage>(storage: S, layout: Layout) -> UrlBuf<S> {
    Url { text: Buffer { len: storage.bytes().len(), storage }, layout }
}

/// The storage, which starts with the text of `url`.
pub fn into_storage<S>(url: UrlBuf<S>) -> S {
    url.text.storage
}

/// Takes `url` and leaves one with no text at all, in `spare`, which must be replaced before any use.
#[inline]
pub fn take<S: Storage>(url: &mut UrlBuf<S>, spare: S) -> UrlBuf<S> {
    core::mem::replace(url, UrlBuf::empty(spare))
}

/// `layout`, for the same URL once its query has come to end at `end`.
#[inline]
pub fn with_query_end(mut layout: Layout, end: u32) -> Layout {
    layout.query_end = end;
    layout
}

/// Adds `text`, escaped, to a path that is not opaque. As in the `url` crate it follows an empty
/// segment too, unless that is the root. The caller rules out dot segments.
#[inline]
pub fn push_path(url: &mut UrlBuf<impl Storage>, text: &str, keep: &ByteSet) -> Result<(), Error> {
    let (end, is_root) = (url.layout.path_end, url.path() == "/");
    url.replace_with(end..end, Boundary::PathEnd, |out| {
        if !is_root {
            out.push(b'/');
        }
        encode_into(text.as_bytes(), keep, out);
    })
}

/// Adds a pair, or a name alone. As in the `url` crate it follows a final `&` too.
#[inline]
pub fn push_pair(
    url: &mut UrlBuf<impl Storage>,
    name: &str,
    value: Option<&str>,
) -> Result<(), Error> {
    let (end, query_len) = (url.layout.query_end, url.query().map(str::len));
    let space = url.space_in_pairs();
    url.replace_with(end..end, Boundary::QueryEnd, |out| {
        match query_len {
            None => out.push(b'?'),
            Some(0) => {}
            Some(_) => out.push(b'&'),
        }
        write_pair(name.as_bytes(), value.map(str::as_bytes), &FORM, space, out);
    })
}

/// How a space is written in the pairs that are added to `url`.
pub fn space_in_pairs(url: &UrlBuf<impl Storage>) -> Space {
    url.space_in_pairs()
}

/// Adds pairs that are already encoded and joined, where [`UrlBuf::append_query_pair`] adds one.
pub fn push_form(url: &mut UrlBuf<impl Storage>, form: &str) -> Result<(), Error> {
    if form.is_empty() {
        return Ok(());
    }
    let (end, separator) = (url.layout.query_end, url.separator_before_pair());
    url.replace_with(end..end, Boundary::QueryEnd, |out| {
        out.write(separator.as_slice());
        encode_into(form.as_bytes(), &pct::standard::SPECIAL_QUERY, out);
    })
}

/// The default port of a special scheme.
#[inline]
pub fn default_port(scheme: &str) -> Option<u16> {
    whole_scheme(scheme).ok()?.0.default_port()
}

/// The query as `input` has it, tabs and newlines included, if a page's encoding applies to it.
/// `url` is what `input` parsed to.
///
/// The encoding is for special schemes other than `ws` and `wss`. In those, the first `?` before any
/// `#` starts the query, whatever precedes it. With no such `?`, any query is the base's.
pub fn query_to_encode<'a>(input: &'a str, url: UrlRef<'_>) -> Option<&'a str> {
    if matches!(url.layout.scheme, Scheme::Ws | Scheme::Wss | Scheme::Other) {
        return None;
    }
    let query = input.split_once('?').filter(|(before, _)| !before.contains('#'))?.1;
    Some(match query.split_once('#') {
        Some((query, _)) => query,
        None => query.trim_end_matches(|character| character <= ' '),
    })
}

/// The same error with the offset that `relocate` gives, if it has one.
pub fn relocate(error: Error, relocate: impl FnOnce(usize) -> usize) -> Error {
    error.relocated(relocate)
}

/// `scheme` without its `:`, if it is one.
pub fn scheme_name(scheme: &str) -> Result<&str, Error> {
    Ok(scheme.get(..whole_scheme(scheme)?.1.len()).unwrap_or_default())
}
