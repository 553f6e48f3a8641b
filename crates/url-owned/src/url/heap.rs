//! The storage that grows.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use url_whatwg::{OwnedStorage, Storage, UrlBuf};

/// The text of a [`Url`](crate::Url), and after it whatever room earlier edits have left.
#[allow(missing_debug_implementations, reason = "it is only ever seen inside a `Url`")]
pub struct Heap(Vec<u8>);

// SAFETY: the bytes are owned, and resizing only adds to their end.
#[allow(unsafe_code)]
unsafe impl Storage for Heap {
    #[inline(always)]
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline(always)]
    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    #[inline(always)]
    fn resize(&mut self, len: usize) {
        if len > self.0.len() {
            self.grow(len);
        }
    }
}

// SAFETY: each keeps exactly the bytes that it is given.
#[allow(unsafe_code)]
unsafe impl OwnedStorage for Heap {
    type String = String;

    #[inline(always)]
    fn copy(text: &str) -> Self {
        // Unlike `to_vec`, this calls the allocator directly.
        Self(Box::<[u8]>::from(text.as_bytes()).into_vec())
    }

    #[inline(always)]
    fn concat(text: &str, more: &str) -> Self {
        let mut bytes = Vec::with_capacity(text.len() + more.len());
        bytes.extend_from_slice(text.as_bytes());
        bytes.extend_from_slice(more.as_bytes());
        Self(bytes)
    }

    #[inline(always)]
    fn take(text: String) -> Self {
        Self(text.into_bytes())
    }
}

impl Heap {
    /// Takes room for some more edits too, since they come in runs.
    #[inline(never)]
    fn grow(&mut self, len: usize) {
        self.0.resize(len + 96, 0);
    }

    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn into_string(url: UrlBuf<Self>) -> String {
        let (Self(mut bytes), len) = url.into_storage();
        bytes.truncate(len);
        debug_assert!(bytes.is_ascii());
        // SAFETY: the first `len` bytes of the storage are the URL, which is ASCII.
        unsafe { String::from_utf8_unchecked(bytes) }
    }
}
