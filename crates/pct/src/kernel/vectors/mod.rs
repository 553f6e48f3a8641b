//! The choice of kernel in a build with vectors.

mod blocks;
mod compact;
mod expand;
mod short;

use url_core::parts::scan::Backend;
use url_core::{ByteSet, vectorize};

use super::{Decoding, Encoding, byte_loop};

/// The longest inputs that the byte loop is through sooner than a vector kernel is entered.
const TINY_TO_ENCODE: usize = 6;
const TINY_TO_DECODE: usize = 12;

#[inline(always)]
pub(super) fn encode(
    backend: Backend,
    codec: Encoding<'_>,
    input: &[u8],
    buf: &mut [u8],
) -> Option<usize> {
    if input.len() <= TINY_TO_ENCODE {
        return byte_loop::encode(codec, input, buf);
    }
    encode_blocks(backend, codec, input, buf)
}

#[inline(always)]
pub(super) fn decode(
    backend: Backend,
    codec: Decoding,
    input: &[u8],
    buf: &mut [u8],
) -> Option<usize> {
    if short::needs_no_decoding(codec, input) {
        None
    } else if codec.plus {
        decode_form_blocks(backend, input, buf)
    } else if input.len() <= TINY_TO_DECODE {
        Some(byte_loop::decode_all(codec, input, buf))
    } else {
        decode_blocks(backend, input, buf)
    }
}

#[inline]
pub(super) fn count_escaped(backend: Backend, keep: &ByteSet, input: &[u8]) -> usize {
    vectorize!(
        backend,
        |simd| expand::count_escaped(simd, keep, input),
        byte_loop::count_escaped(keep, input)
    )
}

#[inline(never)]
fn encode_blocks(
    backend: Backend,
    codec: Encoding<'_>,
    input: &[u8],
    buf: &mut [u8],
) -> Option<usize> {
    vectorize!(
        backend,
        |simd| blocks::run(simd, codec, input, buf),
        byte_loop::encode(codec, input, buf)
    )
}

#[inline(never)]
fn decode_blocks(backend: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize> {
    vectorize!(
        backend,
        |simd| blocks::run(simd, Decoding::PLAIN, input, buf),
        byte_loop::decode(Decoding::PLAIN, input, buf)
    )
}

/// A copy of its own spares plain decoding the search for `+`.
#[inline(never)]
fn decode_form_blocks(backend: Backend, input: &[u8], buf: &mut [u8]) -> Option<usize> {
    vectorize!(
        backend,
        |simd| blocks::run(simd, Decoding::FORM, input, buf),
        byte_loop::decode(Decoding::FORM, input, buf)
    )
}
