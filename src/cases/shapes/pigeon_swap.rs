//! Inputs for Pigeon Swap.

use super::script::{Order, Script};
use super::{shape, specialised, Shape};
use crate::problem::operation::Operation::{Move, Report};
use crate::problem::pigeon_swap::swap;

#[rustfmt::skip]
pub const SHAPES: &[Shape] = &[
    shape("random", "the three types equally likely", |s| s.pigeon_mix([1, 1, 1])),
    specialised("moves", "95% moves", |s| s.pigeon_mix([38, 1, 1])),
    specialised("swaps", "95% swaps", |s| s.pigeon_mix([1, 38, 1])),
    specialised("reports", "95% reports", |s| s.pigeon_mix([1, 1, 38])),
    specialised("chase", "move a pigeon, swap its new nest, report it", Script::chase),
    specialised("ragged", "random, with operands of every length", Script::ragged),
    shape("corners", "only the first two and last two pigeons and nests", Script::corners),
    shape("crowd", "gather pigeons in one nest, then swap that nest again and again", Script::crowd),
    shape("widest", "the most bytes of input: the last pigeon moves to the last nest", |s| s.emit(Move { pigeon: s.size, nest: s.size })),
    shape("loudest", "the most reports and the most output: only the last pigeon", |s| s.emit(Report { pigeon: s.size })),
    shape("most-moves", "only moves, of one pigeon after another into one nest", Script::most_moves),
    shape("most-swaps", "only swaps, of one pair of nests after another", Script::most_swaps),
    shape("empty-front", "gather a crowd upwards; the first to come leaves first", |s| s.empty_crowd(Order::FromFront)),
    shape("empty-back", "gather a crowd upwards; the last to come leaves first", |s| s.empty_crowd(Order::FromBack)),
    shape("empty-random", "gather a crowd downwards; it leaves at random", |s| s.empty_crowd(Order::Random)),
    shape("two-crowds", "gather two crowds, then swap them again and again", Script::two_crowds),
    shape("carry", "swaps carry one pigeon far, then it is reported again and again", Script::carry),
];

impl Script {
    /// A swap of two different nests. With only one nest, a move takes its place.
    pub(super) fn swap(&mut self, a: u32, b: u32) {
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

    fn ragged(&mut self) {
        let kind = self.rng.u32(1..=3);
        let [a, b] = [(); 2].map(|()| {
            let digits = self.rng.u32(1..=self.size.ilog10().max(1));
            self.rng.u32(1..=self.size.min(10_u32.pow(digits)))
        });
        self.pigeon_operation(kind, a, b);
    }

    fn most_moves(&mut self) {
        let nest = self.rng.u32(1..=self.size);
        for pigeon in 1..=self.size.min(self.left) {
            self.emit(Move { pigeon, nest });
        }
    }

    fn most_swaps(&mut self) {
        for nest in 1..=(self.size / 2).min(self.left) {
            self.swap(nest, self.size + 1 - nest);
        }
    }

    /// Too slow for a solution that answers a report by following the swaps that the pigeon was in.
    fn carry(&mut self) {
        for step in 0..self.left / 2 {
            let nest = step % self.size + 1;
            self.swap(nest, nest % self.size + 1);
        }
        while self.left > 0 {
            self.emit(Report { pigeon: 1 });
        }
    }
}
