//! Inputs for Pigeon Swap.

use super::{Script, Shape};
use crate::cases::Statement;

const fn shape(name: &'static str, about: &'static str, extend: fn(&mut Script)) -> Shape {
    Shape { name, about, statement: Statement::PigeonSwap, extend }
}

#[rustfmt::skip]
pub const PIGEON_SWAP: &[Shape] = &[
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
    fn pigeon_operation(&mut self, kind: u32, a: u32, b: u32) {
        match kind {
            1 => self.emit([1, a, b]),
            2 if self.size == 1 => self.emit([1, a, b]),
            2 => {
                let b = if a == b { b % self.size + 1 } else { b };
                self.emit([2, a.min(b), a.max(b)]);
            }
            _ => self.emit([3, a, 0]),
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
        self.pigeon_operation(1, pigeon, nest);
        self.pigeon_operation(2, nest, other);
        self.pigeon_operation(3, pigeon, 0);
    }

    fn corners(&mut self) {
        let kind = self.rng.u32(1..=3);
        let [a, b] = [(); 2].map(|()| [1, 2, self.size - 1, self.size][self.below(4)]);
        self.pigeon_operation(kind, a, b);
    }

    /// Too slow for a solution that moves the pigeons of a swap one by one.
    fn crowd(&mut self) {
        let (mut nest, crowd) = (1, (self.left / 3).clamp(1, self.size));
        for pigeon in 1..=crowd {
            self.pigeon_operation(1, pigeon, nest);
        }
        while self.left > 0 {
            let next = (nest + self.rng.u32(..self.size - 1)) % self.size + 1;
            self.pigeon_operation(2, nest, next);
            nest = next;
            if self.below(4) == 0 {
                let pigeon = self.rng.u32(1..=crowd);
                self.pigeon_operation(3, pigeon, 0);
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
