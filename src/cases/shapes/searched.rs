//! Inputs for Collection that came from a search for the tuned solutions' worst cases.
//!
//! The search chose their numbers, which have no further meaning.

use super::script::Script;

/// Where a playlist is cut, and how it is put together again.
pub(super) struct Recut {
    /// The playlist's length, or `None` for all the records.
    len: Option<u32>,
    /// It is cut after this many records, and before this many of its last. Both are in the
    /// order of the cuts along the playlist.
    cuts_from_front: &'static [u32],
    cuts_from_back: &'static [u32],
    /// Each pair merges its second piece into its first. The pieces count from 0.
    merges: &'static [(usize, usize)],
}

/// Aimed at the sorted solution, whose last merge overlaps in nearly the whole playlist.
pub(super) const SHORT: Recut = Recut {
    len: Some(341),
    cuts_from_front: &[1, 4, 7, 221],
    cuts_from_back: &[1],
    merges: &[(2, 4), (3, 5), (2, 1), (0, 3), (2, 0)],
};

/// Aimed at the piece table, which has to move lists of pieces for cuts so near the ends.
pub(super) const LONG: Recut = Recut {
    len: None,
    cuts_from_front: &[1, 2, 6, 459],
    cuts_from_back: &[1],
    merges: &[(0, 4), (5, 1), (3, 0), (3, 5), (2, 3)],
};

/// Aimed at the sorted solution. The playlist is too long for a slice, and its pieces are not.
pub(super) const TRIE: Recut = Recut {
    len: Some(662),
    cuts_from_front: &[1, 2, 75, 327],
    cuts_from_back: &[],
    merges: &[(4, 1), (3, 4), (2, 3), (0, 2)],
};

/// Aimed at the piece table. A few records move at both ends, where a treap has the least to do.
pub(super) const ENDS: Recut = Recut {
    len: None,
    cuts_from_front: &[2],
    cuts_from_back: &[3, 1],
    merges: &[(2, 1), (3, 0), (3, 2)],
};

impl Script {
    /// One playlist is cut at the same positions, and its pieces are merged in the same order, over
    /// and over. A treap hardly changes its shape for that.
    pub(super) fn recut(&mut self, recut: &Recut) {
        let len = recut.len.unwrap_or(self.size).min(self.size);
        self.live.truncate(len as usize);
        self.merge_rest_into(0);
        let from_back = recut.cuts_from_back.iter().map(|&cut| len.saturating_sub(cut));
        let cuts: Vec<u32> = recut.cuts_from_front.iter().copied().chain(from_back).collect();
        // Too few records for that many pieces are only rotated.
        if len as usize <= cuts.len() {
            return self.repeat(Self::rotate);
        }
        self.repeat(|script| {
            // Each cut is made in what the one before has left, and leaves no piece empty.
            for (index, &cut) in cuts.iter().enumerate().rev() {
                script.split(0, cut.clamp(index as u32 + 1, script.len(0) - 1));
            }
            script.live[1..].reverse();
            let tags = script.live.clone();
            for &(into, from) in recut.merges {
                script.merge(script.index_of(tags[into]), script.index_of(tags[from]));
            }
        });
    }

    /// Random merges leave four playlists, and splits then make 3,000 of them. So the sorted
    /// solution keeps passing through the lengths at which slices give way to tries.
    pub(super) fn tide(&mut self) {
        let size = self.size as usize;
        self.merge_down_to((size / 2).min(4));
        for _ in 0..self.live.len() {
            self.look_up();
        }
        while self.live.len() < size.min(3000) {
            let index = self.below(self.live.len());
            let len = self.len(index);
            if len > 1 {
                let kept = self.rng.u32(len.div_ceil(4)..=len * 3 / 4);
                self.split(index, kept);
            }
        }
    }

    fn index_of(&self, tag: u32) -> usize {
        self.live.iter().position(|&live| live == tag).expect("the piece is still a playlist")
    }
}
