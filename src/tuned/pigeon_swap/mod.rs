//! Pigeon Swap: AtCoder ABC395 D, <https://atcoder.jp/contests/abc395/tasks/abc395_d>.
//!
//! To swap the pigeons of two nests, leave the pigeons where they are and swap the nests'
//! labels. Every operation is then O(1); `nests` has the tables. Operands are known long before
//! they are used, so their rows are fetched while earlier operations run.
//!
//! On x86-64 Linux this asks for huge pages with the `madvise` system call, which about halves the
//! time. If your judge forbids that call, set `HUGE_PAGES` below to `false`.

pub mod nests;
mod table;

use self::nests::{Nests, Row};
use self::table::Table;
use crate::tuned::cpu::{prefetch, Cpu};
use crate::tuned::solve::{index, Progress, Solution};

const HUGE_PAGES: bool = true;

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<PigeonSwap>()
}

/// How many numbers make an operation of each type, from 1 on.
const LENGTHS: &[usize] = &[3, 3, 2];
/// How many numbers ahead to prefetch: enough to cover a trip to main memory.
const LOOKAHEAD: usize = 160;

/// One row for each nest, of the narrowest type that fits.
pub enum PigeonSwap {
    Narrow(Table<u64>),
    Wide(Table<[u32; 3]>),
}

impl Solution for PigeonSwap {
    fn length(kind: u32) -> usize {
        LENGTHS.get(index(kind)).map_or(0, |&length| length)
    }

    fn new(size: u32, _: usize, _: Cpu) -> Self {
        let len = size as usize;
        if size <= u64::CAPACITY {
            Self::Narrow(Table::zeroed(len))
        } else {
            Self::Wide(Table::zeroed(len))
        }
    }

    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        match self {
            Self::Narrow(table) => apply(table.rows(), numbers, limit, answers),
            Self::Wide(table) => apply(table.rows(), numbers, limit, answers),
        }
    }
}

fn apply(rows: &mut [impl Row], numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
    let size = rows.len();
    let exists = |number: u32| index(number) < size;
    let first_row = rows.as_ptr();
    // Operation types are prefetched too. That is cheaper than telling them from operands.
    let prefetch_rows = |numbers: &[u32]| {
        for &number in numbers {
            prefetch(first_row.wrapping_add(index(number)));
        }
    };
    prefetch_rows(&numbers[..LOOKAHEAD.min(numbers.len())]);

    let mut rest = numbers;
    let mut left = limit;
    let mut answered = 0;
    while left > 0 {
        if let Some(coming) = rest.get(LOOKAHEAD..LOOKAHEAD + 3) {
            prefetch_rows(coming);
        }
        rest = match *rest {
            // A new type needs an entry in `LENGTHS`, as well as an arm here.
            [kind, ..] if index(kind) >= LENGTHS.len() => break,
            [1, pigeon, nest, ref rest @ ..] if exists(pigeon) && exists(nest) => {
                Nests(rows).move_pigeon(index(pigeon), index(nest));
                rest
            }
            [2, a, b, ref rest @ ..] if exists(a) && exists(b) => {
                Nests(rows).swap(index(a), index(b));
                rest
            }
            [3, pigeon, ref rest @ ..] if exists(pigeon) => {
                answers[answered] = Nests(rows).nest_of(index(pigeon)) as u32 + 1;
                answered += 1;
                rest
            }
            _ => break,
        };
        left -= 1;
    }
    Progress { numbers: numbers.len() - rest.len(), operations: limit - left, answers: answered }
}
