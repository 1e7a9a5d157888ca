//! Inputs for Collection that are easy for a treap, or hard for the tuned sorted solution.

use super::script::Script;

/// How many plucked records are merged before they go back.
const GROUP: usize = 32;

/// What becomes of the records that a shape does not use.
#[derive(PartialEq)]
pub(super) enum Idle {
    Untouched,
    Moved,
    Paired,
}

impl Script {
    /// The two playlists take alternate records, so neither is a run.
    pub(super) fn trade(&mut self, records: u32) {
        while self.len(0) + self.len(1) < self.size.min(records) {
            let last = self.live.len() - 1;
            self.merge(last % 2, last);
        }
        let from = usize::from(self.len(1) > self.len(0));
        self.split(from, self.len(from) - 1);
        self.merge(1 - from, self.live.len() - 1);
        if self.below(32) == 0 {
            self.look_up();
        }
    }

    /// Under the sorted rule, `live[k]` starts as record k + 1. Each round merges the upper
    /// half of `live` into the lower, so playlists hold the records of one residue each.
    pub(super) fn zipper(&mut self) {
        while self.live.len() > 1 {
            let half = self.live.len().next_power_of_two() / 2;
            for from in (half..self.live.len()).rev() {
                self.merge(from - half, from);
            }
            self.look_up();
        }
        for last in 0..self.size as usize - 1 {
            self.split(last, 1);
        }
    }

    /// Two playlists of alternate records pass the least of them back and forth.
    pub(super) fn relay(&mut self, len: usize, idle: Idle) {
        let mut others = self.live.split_off(self.live.len().min(2 * len));
        while idle != Idle::Untouched && others.len() >= 2 {
            let busy = self.live.len();
            for _ in 0..2 {
                let pick = self.below(others.len());
                self.live.push(others.swap_remove(pick));
            }
            self.merge(busy, busy + 1);
            if idle == Idle::Moved {
                self.split(busy, 1);
            }
            self.live.truncate(busy);
        }
        self.merge_into_two();
        self.repeat(|script| {
            let from = usize::from(script.len(1) > script.len(0));
            script.split(from, 1);
            script.merge(1 - from, from);
        });
    }

    /// One record in 32 is left out, so that no stretch of the playlist is a long run. The first
    /// record comes back before the second, so neither merge simply undoes a split.
    pub(super) fn nibble(&mut self) {
        self.live.retain(|&tag| tag <= 1100 && tag % 32 != 0);
        self.merge_rest_into(0);
        self.repeat(|script| {
            script.split(0, 1);
            script.split(1, 1);
            script.merge(0, 2);
            script.merge(0, 1);
        });
    }

    /// Half the records are plucked from all over one playlist, and go back in groups. Every edit
    /// goes through all levels of nodes, and a group is too large for a short path.
    pub(super) fn pluck_and_return(&mut self) {
        self.merge_down_to(1);
        for _ in 0..self.size / 2 {
            let position = self.rng.u32(2..=self.len(0));
            self.pluck(position);
            self.look_up_rarely();
        }
        while self.live.len() > 1 {
            let group = self.live.len().saturating_sub(GROUP).max(1);
            self.merge_rest_into(group);
            self.merge(0, group);
        }
    }

    /// Every operation is an edit, on playlists that are on the border between slices and tries.
    pub(super) fn remix(&mut self, playlists: usize) {
        self.merge_down_to(playlists.min(self.size as usize / 2).max(2));
        let (one, other) = self.any_two();
        // The earlier playlist keeps its index.
        let merged = one.min(other);
        self.merge(merged, one.max(other));
        self.try_split(merged);
        self.look_up_rarely();
    }
}
