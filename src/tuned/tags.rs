//! A set of tags, so that making room need not look at every playlist.

/// The set is often nearly empty, so this many words are skipped at once.
const BLOCK: usize = 8;

/// One bit for each tag's index.
#[derive(Default)]
pub struct Tags(Vec<u64>);

impl Tags {
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64).next_multiple_of(BLOCK)])
    }

    #[inline(always)]
    pub fn insert(&mut self, tag: usize) {
        self.0[tag / 64] |= 1 << (tag % 64);
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Visits the tags in order, and removes those for which `keep` is false.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        for (block, words) in self.0.chunks_exact_mut(BLOCK).enumerate() {
            if words.iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            for (word, index) in words.iter_mut().zip(BLOCK * block..) {
                let mut unvisited = *word;
                while unvisited != 0 {
                    let bit = unvisited.trailing_zeros() as usize;
                    *word ^= u64::from(!keep(64 * index + bit)) << bit;
                    unvisited &= unvisited - 1;
                }
            }
        }
    }
}
