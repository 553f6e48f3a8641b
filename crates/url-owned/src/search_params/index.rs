/// Where to start looking for a name. Most often that is at its first pair, or past the last.
#[derive(Clone, Copy)]
pub(super) struct Index {
    /// For each hash, a position that no pair of that hash comes before.
    firsts: [u8; 64],
}

impl Index {
    pub(super) const EMPTY: Self = Self { firsts: [u8::MAX; _] };

    #[inline(always)]
    pub(super) fn note(&mut self, name: &[u8], position: usize) {
        let first = &mut self.firsts[hash(name)];
        *first = position.min(usize::from(*first)) as u8;
    }

    #[inline(always)]
    pub(super) fn start(&self, name: &[u8]) -> usize {
        self.firsts[hash(name)].into()
    }
}

/// It reads three bytes whatever the length, so it has no branch to mispredict. Names that were
/// picked to collide cost no more than a search with no index.
#[inline(always)]
fn hash(name: &[u8]) -> usize {
    let (Some(&first), Some(&last)) = (name.first(), name.last()) else { return 0 };
    let sample = u32::from_le_bytes([name.len() as u8, first, name[name.len() / 2], last]);
    (sample.wrapping_mul(0x9E37_79B1) >> 26) as usize
}
