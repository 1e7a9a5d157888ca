//! Inputs for Pigeon Swap that are too slow for a solution that keeps a list for each nest.

use super::script::{Order, Script};
use crate::problem::operation::Operation::{Move, Report};

impl Script {
    /// Too slow for a solution that moves the pigeons of a swap one by one.
    pub(super) fn crowd(&mut self) {
        let mut nest = 1;
        let crowd = (self.left / 3).clamp(1, self.size);
        for pigeon in 1..=crowd {
            self.emit(Move { pigeon, nest });
        }
        while self.left > 0 {
            let next = (nest + self.rng.u32(..self.size - 1)) % self.size + 1;
            self.swap(nest, next);
            nest = next;
            if self.below(4) == 0 {
                let pigeon = self.rng.u32(1..=crowd);
                self.emit(Report { pigeon });
            }
        }
    }

    /// Too slow even if it moves only the smaller side of a swap.
    pub(super) fn two_crowds(&mut self) {
        let pigeons = (self.left / 2).clamp(1, self.size);
        for pigeon in 1..=pigeons {
            let nest = if pigeon % 2 == 1 { 1 } else { self.size };
            self.emit(Move { pigeon, nest });
        }
        while self.left > 0 {
            self.swap(1, self.size);
            self.seldom_report(pigeons);
        }
    }

    /// Too slow for a solution that searches a nest for the pigeon that leaves, or closes its gap.
    pub(super) fn empty_crowd(&mut self, order: Order) {
        let crowd = (self.left / 2).clamp(1, self.size);
        let mut pigeons: Vec<u32> = (1..=crowd).collect();
        if order == Order::Random {
            pigeons.reverse();
        }
        for &pigeon in &pigeons {
            self.emit(Move { pigeon, nest: self.size });
        }
        if order == Order::FromFront {
            pigeons.reverse();
        }
        while !pigeons.is_empty() {
            let next = match order {
                Order::Random => self.below(pigeons.len()),
                Order::FromFront | Order::FromBack => pigeons.len() - 1,
            };
            let pigeon = pigeons.swap_remove(next);
            self.emit(Move { pigeon, nest: pigeon });
            self.seldom_report(crowd);
        }
    }

    /// Now and then, reports one of the first so many pigeons.
    fn seldom_report(&mut self, pigeons: u32) {
        if self.below(256) == 0 {
            let pigeon = self.rng.u32(1..=pigeons);
            self.emit(Report { pigeon });
        }
    }
}
