//! The commands. Each holds its own options, and turns one item into a record of named parts.

mod decode;
mod edits;
mod encode;
mod expand;
mod explain;
mod host;
mod link;
mod log;
mod matching;
mod parse;
mod request;
mod split;
mod url_rows;

pub(crate) use self::decode::Decode;
pub(crate) use self::encode::Encode;
pub(crate) use self::expand::Expand;
pub(crate) use self::host::Host;
pub(crate) use self::matching::Matching;
pub(crate) use self::parse::Parse;
pub(crate) use self::request::Request;
pub(crate) use self::split::Split;
