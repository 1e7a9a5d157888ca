//! Inputs for Pigeon Swap.

use super::{script::Script, shape, Shape};
use crate::problem::operation::Operation::{Move, Report};
use crate::problem::pigeon_swap::swap;

#[rustfmt::skip]
pub const SHAPES: &[Shape] = &[
    shape("random", "the three types equally likely", |s| s.pigeon_mix([1, 1, 1])),
    shape("moves", "95% moves", |s| s.pigeon_mix([38, 1, 1])),
    shape("swaps", "95% swaps", |s| s.pigeon_mix([1, 38, 1])),
    shape("reports", "95% reports", |s| s.pigeon_mix([1, 1, 38])),
    shape("chase", "move a pigeon, swap its new nest, report it", Script::chase),
    shape("ragged", "random, with operands of every length", Script::ragged),
    shape("corners", "only the first two and last two pigeons and nests", Script::corners),
    shape("crowd", "gather pigeons in one nest, then swap that nest again and again", Script::crowd),
];

impl Script {
    /// A swap of two different nests. With only one nest, a move takes its place.
    fn swap(&mut self, a: u32, b: u32) {
        let b = if a == b { b % self.size + 1 } else { b };
        self.emit(if a == b { Move { pigeon: a, nest: b } } else { swap(a, b) });
    }

    /// The operation of a type that was drawn at random.
    fn pigeon_operation(&mut self, kind: u32, a: u32, b: u32) {
        match kind {
            1 => self.emit(Move { pigeon: a, nest: b }),
            2 => self.swap(a, b),
            _ => self.emit(Report { pigeon: a }),
        }
    }

    fn pigeon_mix(&mut self, [moves, swaps, reports]: [u32; 3]) {
        let draw = self.rng.u32(..moves + swaps + reports);
        let kind = 1 + u32::from(draw >= moves) + u32::from(draw >= moves + swaps);
        let [a, b] = [(); 2].map(|()| self.rng.u32(1..=self.size));
        self.pigeon_operation(kind, a, b);
    }

    fn chase(&mut self) {
        let [pigeon, nest, other] = [(); 3].map(|()| self.rng.u32(1..=self.size));
        self.emit(Move { pigeon, nest });
        self.swap(nest, other);
        self.emit(Report { pigeon });
    }

    fn corners(&mut self) {
        let kind = self.rng.u32(1..=3);
        let [a, b] = [(); 2].map(|()| [1, 2, self.size - 1, self.size][self.below(4)]);
        self.pigeon_operation(kind, a, b);
    }

    /// Too slow for a solution that moves the pigeons of a swap one by one.
    fn crowd(&mut self) {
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

    fn ragged(&mut self) {
        let kind = self.rng.u32(1..=3);
        let [a, b] = [(); 2].map(|()| {
            let digits = self.rng.u32(1..=self.size.ilog10().max(1));
            self.rng.u32(1..=self.size.min(10_u32.pow(digits)))
        });
        self.pigeon_operation(kind, a, b);
    }
}
