//! Inputs for Collection that are hard for a piece table, which the tuned solution for appending is.
//!
//! Every split makes a new piece, and no merge puts records back where they were.

use super::script::Script;

impl Script {
    /// The first and the last third change places. Each merge copies both of its lists, since
    /// the first of them is not at the end of the table.
    pub(super) fn shuffle(&mut self) {
        self.merge_down_to(1);
        let third = self.size / 3;
        let [first, second] = [(); 2].map(|()| self.rng.u32(third.div_ceil(2)..=third));
        self.split(0, self.size - first);
        self.split(0, second);
        self.merge(2, 0);
        self.merge(1, 0);
        self.look_up_rarely();
    }

    /// Two long playlists pass `count` records from front to front, which turns their order round.
    /// A treap only walks along one edge for that.
    pub(super) fn flip(&mut self, count: u32) {
        self.merge_into_two();
        let from = usize::from(self.len(1) > self.len(0));
        // Every third pass goes back, so each front both grows and shrinks.
        for _ in 0..self.len(from).div_ceil(2 * count) {
            for side in [from, from, 1 - from] {
                self.pass_front(side, count);
            }
        }
    }

    /// Idle pairs make a clean-up costly, and the busy records keep calling for one.
    pub(super) fn litter(&mut self, busy: usize, edit: fn(&mut Self)) {
        let busy = self.live.len().min(busy);
        while self.live.len() >= busy + 2 {
            let last = self.live.len() - 1;
            let other = busy + self.below(last - busy);
            self.merge(last, other);
            self.live.swap_remove(other);
        }
        self.live.truncate(busy);
        while self.left > 0 {
            edit(self);
        }
    }

    /// The last record of one playlist goes to its front. Each merge flattens a short playlist.
    pub(super) fn rotate(&mut self) {
        self.merge_down_to(1);
        self.split(0, self.len(0) - 1);
        self.merge(1, 0);
        self.look_up_rarely();
    }

    /// Bursts of edits leave one playlist in many pieces, and then it is read at random.
    pub(super) fn splinters(&mut self) {
        for _ in 0..100 {
            self.shuffle();
        }
        for _ in 0..self.left.min(4000) {
            self.look_up();
        }
    }

    /// Moves so many records from the front of one of the two playlists to the front of the other.
    fn pass_front(&mut self, from: usize, count: u32) {
        if self.len(from) > count {
            self.split(from, count);
            self.live.swap(from, 2);
            self.merge(2, 1 - from);
        }
        self.look_up_rarely();
    }
}
