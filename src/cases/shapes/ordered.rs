//! Inputs for Collection with order in place of chance.
//!
//! A tree that is built in order becomes one long path, unless something balances it. These shapes
//! then visit the far end of that path, so a missing rotation or splay takes quadratic time.

use super::script::{Order, Script};

impl Script {
    /// Joins the playlists in the order of `live`, by adding each to the end of the first.
    pub(super) fn build_upwards(&mut self) {
        self.live[1..].reverse();
        self.merge_rest_into(0);
    }

    /// Makes the same playlist from its end, by putting each in front of those after it.
    fn build_downwards(&mut self) {
        for last in (1..self.live.len()).rev() {
            self.merge(last - 1, last);
        }
    }

    /// Every line but the merges has the greatest number twice.
    pub(super) fn widest(&mut self) {
        self.live.reverse();
        self.build_upwards();
        while self.left > 0 {
            self.look_at(0, self.size);
        }
    }

    pub(super) fn read(&mut self, order: Order) {
        match order {
            Order::FromFront | Order::Random => self.build_upwards(),
            Order::FromBack => self.build_downwards(),
        }
        for step in 0..self.left {
            let position = match order {
                Order::FromFront => 1 + step % self.size,
                Order::FromBack => self.size - step % self.size,
                Order::Random => self.rng.u32(1..=self.size),
            };
            self.look_at(0, position);
        }
    }

    /// Which position is deep depends on the solution, so three take turns.
    pub(super) fn read_same(&mut self) {
        self.live.reverse();
        self.build_downwards();
        let times = self.left.div_ceil(3);
        for position in [1, self.size, self.size.div_ceil(2)] {
            for _ in 0..times {
                self.look_at(0, position);
            }
        }
    }

    pub(super) fn build_and_empty(&mut self, order: Order) {
        self.build_upwards();
        self.empty(order);
        self.build_downwards();
        self.empty(order);
    }

    /// Takes the only playlist apart, a record at a time. Unless that is done at random, `live`
    /// then has the records in the order that the playlist had.
    fn empty(&mut self, order: Order) {
        for len in (2..=self.size).rev() {
            match order {
                Order::FromFront => self.split(self.live.len() - 1, 1),
                Order::FromBack => self.split(0, len - 1),
                Order::Random => {
                    let position = self.rng.u32(2..=len);
                    self.pluck(position);
                }
            }
            // A look-up is seldom made, since it might balance the tree.
            self.look_up_rarely();
        }
        if order == Order::FromBack {
            self.live[1..].reverse();
        }
    }

    /// Cuts one record out of the first playlist, and closes the gap. It may not be the first.
    pub(super) fn pluck(&mut self, position: u32) {
        let has_tail = position < self.len(0);
        let tail = self.live.len();
        if has_tail {
            self.split(0, position);
        }
        self.split(0, position - 1);
        if has_tail {
            self.merge(0, tail);
        }
    }
}
