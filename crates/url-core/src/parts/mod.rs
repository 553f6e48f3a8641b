//! What the layers of urlspan share. It is no part of the public interface, and changes freely.

pub mod bytes;
pub mod dots;
pub mod escape;
pub mod form;
pub mod ip;
pub mod ipv6_shape;
mod lend;
pub mod number;
mod rewriter;
pub mod scan;
pub mod sets;
mod show;
mod text_traits;
mod writer;

pub use lend::{Lend, Owned, Text};
pub use rewriter::Rewriter;
pub use show::{Escaped, Masked};
pub use writer::{TooSmall, Writer};

/// The longest URL. Three times as much, which escaping can give, still fits a `u32` offset.
pub const MAX_LEN: usize = 256 << 20;
