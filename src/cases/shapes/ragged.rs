//! Inputs for Collection that are hard for a piece table, which the tuned solution for appending is.
//!
//! Every split of a busy playlist makes a new piece, and no merge puts its records back where they were.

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

    /// The last records of one long playlist are turned round, which makes a piece of each, and then
    /// two stretches of them keep changing places. A treap stays near one edge for that, while a
    /// piece table copies the list at each cut and all the records at each clean-up.
    pub(super) fn fringe(&mut self) {
        self.merge_down_to(1);
        let fringe = (self.size / 2).min(320);
        for _ in 0..fringe {
            self.split(0, self.len(0) - 1);
        }
        self.live[1..].reverse();
        self.merge_rest_into(0);
        let stretch = fringe.div_ceil(4);
        for _ in 0..160 {
            self.split(0, self.size - 2 * stretch);
            self.split(1, stretch);
            self.merge(0, 2);
            self.merge(0, 1);
        }
        self.look_up();
    }

    /// One playlist is rotated so that its front always lands among the same few hundred records.
    /// They become a piece each. A treap stays near its edges, while a piece table moves tens of
    /// pieces from one end of its list to the other.
    pub(super) fn rotor(&mut self) {
        self.build_upwards();
        let window = self.size.min(211);
        let back = (window / 11).max(1);
        let mut front: u32 = 0;
        while self.left > 0 {
            let next = (front + window - back) % window;
            self.split(0, (self.size + next - front) % self.size);
            self.merge(1, 0);
            self.look_up_rarely();
            front = next;
        }
    }

    /// One playlist of `busy` records is rotated so many times a round, and keeps calling for a
    /// clean-up. The other records are in playlists of a few each, and those are edited in turn.
    pub(super) fn straggle(&mut self, busy: u32, rotations: u32, edits: u32) {
        self.grow(0, busy.max(2));
        let mut built: usize = 1;
        while built < self.live.len() {
            let len = self.rng.u32(2..=8);
            self.grow(built, len);
            built += 1;
        }
        let mut turns = (1..built - 1).step_by(2).cycle();
        while self.left > 0 {
            for _ in 0..rotations {
                let kept = self.rng.u32(1..self.len(0));
                self.split(0, kept);
                self.merge(built, 0);
            }
            for index in turns.by_ref().take(edits as usize) {
                let kept = self.len(index);
                self.merge(index, index + 1);
                self.split(index, kept);
                self.live.swap(index + 1, built - 1);
            }
            self.look_up();
        }
    }

    /// Merges random later playlists into this one, until it has `len` records or none is left.
    fn grow(&mut self, index: usize, len: u32) {
        while self.len(index) < len && index + 1 < self.live.len() {
            let from = index + 1 + self.below(self.live.len() - index - 1);
            self.merge(index, from);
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
