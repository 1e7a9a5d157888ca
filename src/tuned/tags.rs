//! A set of tags, so that a clean-up need not look at every playlist.

/// One bit for each tag's index.
pub struct Tags(Vec<u64>);

impl Tags {
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    #[inline(always)]
    pub fn insert(&mut self, tag: usize) {
        self.0[tag / 64] |= 1 << (tag % 64);
    }

    /// Visits the tags in order, and removes those for which `keep` is false.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        for (index, word) in self.0.iter_mut().enumerate() {
            let mut unvisited = *word;
            while unvisited != 0 {
                let bit = unvisited.trailing_zeros() as usize;
                *word ^= u64::from(!keep(64 * index + bit)) << bit;
                unvisited &= unvisited - 1;
            }
        }
    }
}
