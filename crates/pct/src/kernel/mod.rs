//! The two conversions that everything else is built on, on bytes and on vectors.

mod byte_loop;
#[cfg(test)]
mod tests;
url_core::vectorize!(
    mod vectors;
);
// `rustfmt` does not look inside the macro.
#[cfg(false)]
mod vectors;

use url_core::parts::bytes::{self, FIRMWARE, after, before};
use url_core::parts::scan::Backend;
use url_core::parts::{Writer, escape};
use url_core::{ByteSet, vectorize};

use crate::Error;
use crate::form::Space;

/// The size of a buffer on the stack that takes a piece of long input once converted.
pub(crate) const SCRATCH: usize = if FIRMWARE { 24 } else { 384 };

/// The longest inputs that the byte loop is through sooner than a vector kernel is entered.
const TINY_TO_ENCODE: usize = 8;
const TINY_TO_DECODE: usize = 12;

/// The longest input that is searched for escapes in the caller, with no dispatch.
const SHORT: usize = 16;

/// A conversion in one direction.
///
/// Its methods are always inlined, since a call takes longer than converting a short value.
pub(crate) trait Codec: Copy {
    /// Converts `input` into `buf`, on all of which it may scribble, and gives the length even if
    /// that does not fit. Where it sees that nothing would change, it may give `None` instead.
    fn run(self, backend: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize>;

    /// The byte that is replaced by one other byte, if there is one.
    fn swapped(self) -> Option<u8>;

    /// Appends `input` converted.
    #[inline(always)]
    fn append(self, input: &[u8], out: &mut Writer<'_>) {
        match self.run(Backend::best(), input, out.spare()) {
            Some(len) => out.advance(len),
            None => out.write(input),
        }
    }

    /// Like [`Codec::run`], but gives `None` whenever nothing changes.
    #[inline(always)]
    fn write(self, input: &[u8], buf: &mut [u8]) -> Option<usize> {
        let len = self.run(Backend::best(), input, buf)?;
        let holds = |byte| bytes::holds(input, byte);
        (len != input.len() || self.swapped().is_some_and(holds)).then_some(len)
    }

    /// `input` converted: itself if nothing changes, or else the start of `buf`.
    #[inline(always)]
    fn convert<'a>(self, input: &'a [u8], buf: &'a mut [u8]) -> Result<&'a [u8], Error> {
        match self.write(input, buf) {
            Some(len) => buf.get(..len).ok_or(Error::too_small(len)),
            None => Ok(input),
        }
    }
}

/// Escapes the bytes outside a set. All that it writes, or leaves unchanged, is ASCII.
#[derive(Clone, Copy)]
pub(crate) struct Encoding<'a> {
    keep: &'a ByteSet,
    /// Whether a space is written as `+`. If so, `keep` does not hold it.
    plus: bool,
}

impl<'a> Encoding<'a> {
    pub(crate) const FORM: Self = Self::in_pair(&crate::FORM, Space::Plus);

    #[inline]
    pub(crate) const fn keeping(keep: &'a ByteSet) -> Self {
        Self { keep, plus: false }
    }

    #[inline]
    pub(crate) const fn in_pair(keep: &'a ByteSet, space: Space) -> Self {
        Self { keep, plus: matches!(space, Space::Plus) }
    }

    /// [`Codec::append`] for a name in the program, with a set that holds the letters and digits.
    /// The compiler sees for itself that an identifier stays as it is.
    #[cfg(feature = "serde")]
    #[inline(always)]
    pub(crate) fn append_constant(self, name: &[u8], out: &mut Writer<'_>) {
        let keeps_underscore = self.keep.contains(b'_');
        let stays = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_' && keeps_underscore;
        if name.iter().all(stays) { out.write(name) } else { self.append(name, out) }
    }
}

/// The length of `input` once every byte outside `keep` is escaped.
#[inline]
pub(crate) fn encoded_len(backend: Backend, keep: &ByteSet, input: &[u8]) -> usize {
    let escaped = vectorize!(
        backend,
        |simd| vectors::count_escaped(simd, keep, input),
        byte_loop::count_escaped(keep, input)
    );
    escaped.saturating_mul(2).saturating_add(input.len())
}

impl Codec for Encoding<'_> {
    #[inline(always)]
    fn run(self, backend: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize> {
        match input.len() {
            _ if FIRMWARE => Some(byte_loop::encode_all(self, input, buf)),
            ..=TINY_TO_ENCODE => byte_loop::encode(self, input, buf),
            _ if self.plus => encode_blocks::<true>(backend, self.keep, input, buf),
            _ => encode_blocks::<false>(backend, self.keep, input, buf),
        }
    }

    #[inline]
    fn swapped(self) -> Option<u8> {
        self.plus.then_some(b' ')
    }
}

/// A copy of its own spares plain encoding the search for spaces.
#[inline(never)]
fn encode_blocks<const PLUS: bool>(
    on: Backend,
    keep: &ByteSet,
    input: &[u8],
    buf: &mut [u8],
) -> Option<usize> {
    vectorize!(
        on,
        // The set is copied, so that it can stay in a register while `buf` is written.
        |simd| vectors::run(simd, Encoding { keep: &{ *keep }, plus: PLUS }, input, buf),
        byte_loop::encode(Encoding { keep, plus: PLUS }, input, buf)
    )
}

/// Turns escapes into bytes. A stray `%` stands for itself.
#[derive(Clone, Copy)]
pub(crate) struct Decoding {
    /// Whether `+` is a space.
    pub(crate) plus: bool,
}

impl Decoding {
    pub(crate) const PLAIN: Self = Self { plus: false };
    pub(crate) const FORM: Self = Self { plus: true };

    /// The first byte of `input` once decoded, and the rest of it.
    #[inline]
    pub(crate) fn next(self, input: &[u8]) -> Option<(u8, &[u8])> {
        match input {
            [b'+', rest @ ..] if self.plus => Some((b' ', rest)),
            _ => escape::next(input),
        }
    }

    /// Whether `input` has room for an escape and holds a `%`, or holds a `+` that is a space.
    #[inline(always)]
    pub(crate) fn may_change(self, input: &[u8]) -> bool {
        (input.len() >= 3 && bytes::holds(input, b'%')) | (self.plus && bytes::holds(input, b'+'))
    }

    /// A start of `input` that can be decoded alone, and then fits in [`SCRATCH`].
    #[inline]
    pub(crate) fn piece(input: &[u8]) -> &[u8] {
        if input.len() <= SCRATCH { input } else { cut_open_escape(before(input, SCRATCH)).0 }
    }
}

impl Codec for Decoding {
    #[inline(always)]
    fn run(self, backend: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize> {
        match input.len() {
            _ if FIRMWARE => Some(byte_loop::decode_all(self, input, buf)),
            ..=SHORT if !self.may_change(input) => None,
            _ if self.plus => decode_blocks::<true>(backend, input, buf),
            ..=TINY_TO_DECODE => Some(byte_loop::decode_all(self, input, buf)),
            _ => decode_blocks::<false>(backend, input, buf),
        }
    }

    #[inline]
    fn swapped(self) -> Option<u8> {
        self.plus.then_some(b'+')
    }
}

/// A copy of its own spares plain decoding the search for `+`.
#[inline(never)]
fn decode_blocks<const PLUS: bool>(on: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize> {
    vectorize!(
        on,
        |simd| vectors::run(simd, Decoding { plus: PLUS }, input, buf),
        byte_loop::decode(Decoding { plus: PLUS }, input, buf)
    )
}

/// Cuts `input` before a last `%` or `%X`, which more input could make an escape of.
#[inline]
pub(crate) fn cut_open_escape(input: &[u8]) -> (&[u8], &[u8]) {
    let end = match *input {
        [.., b'%'] => input.len() - 1,
        [.., b'%', digit] if escape::hex_value(digit).is_some() => input.len() - 2,
        _ => input.len(),
    };
    (before(input, end), after(input, end))
}
