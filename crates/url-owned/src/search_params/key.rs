use core::hint::select_unpredictable;

/// Bytes of a name, picked with no branch on its length. Two names of one length, at most
/// [`Key::WHOLE`], are equal if their keys are.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const WHOLE: usize = 8;

    #[inline(always)]
    pub(super) fn of(name: &[u8]) -> Self {
        let (Some(&first), Some(&last)) = (name.first(), name.last()) else { return Self(0) };
        let few = u32::from_le_bytes([first, name[name.len() / 2], last, 0]);
        let head = select_unpredictable(name.len() < 4, &[0; 4][..], name);
        let word = |bytes: Option<&[u8; 4]>| bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes));
        let start = select_unpredictable(name.len() < 4, few, word(head.first_chunk()));
        Self(u64::from(start) << 32 | u64::from(word(head.last_chunk())))
    }

    /// One of 64 bits, picked by a hash.
    #[inline(always)]
    pub(super) fn mark(self) -> u64 {
        1 << (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 58)
    }
}
