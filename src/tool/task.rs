//! The three things that there are to solve, and the solutions of each.

use std::io::Write;

use super::failure::Outcome;
use super::input::{unicode::Normalizer, Source};
use super::streams::{Input, Output};
use super::{memory, plain, solve};
use crate::plain::{collection_appended, collection_sorted, pigeon_swap};
use crate::tuned::{appended::Appended, collection::Collection, sorted::Sorted};
use crate::tuned::{cpu::Cpu, pigeon_swap::PigeonSwap};

/// A problem, and for Collection its merge rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    PigeonSwap,
    Sorted,
    Appended,
}

impl Task {
    /// The name of the binary.
    pub fn binary(self) -> &'static str {
        match self {
            Self::PigeonSwap => "pigeon_swap",
            Self::Sorted | Self::Appended => "collection",
        }
    }

    pub fn solve(self, source: impl Source, sink: impl Write) -> Outcome {
        let cpu = Cpu::detect();
        match self {
            Self::PigeonSwap => solve::solve::<PigeonSwap>(source, sink, cpu),
            Self::Sorted => solve::solve::<Collection<Sorted>>(source, sink, cpu),
            Self::Appended => solve::solve::<Collection<Appended>>(source, sink, cpu),
        }
    }

    pub fn solve_plainly(self, source: Normalizer<Input>, output: Output) -> Outcome {
        let (solve, item_bytes): (plain::Solve, usize) = match self {
            Self::PigeonSwap => (pigeon_swap::solve, memory::PLAIN_PIGEON),
            Self::Sorted => (collection_sorted::solve, memory::PLAIN_RECORD),
            Self::Appended => (collection_appended::solve, memory::PLAIN_RECORD),
        };
        plain::run(solve, item_bytes, source, output)
    }
}
