//! Pigeon Swap's rules.

use super::operation::Operation::{self, Move, Report, Swap};
use super::referee::{Referee, Refusal, Ruling};

/// Whether the operation can be done among `size` pigeons and nests. Solving asks no more.
pub fn check(operation: Operation, size: u32) -> Ruling {
    let exists = |operand, noun, found| Refusal::check_range(operand, noun, found, size);
    match operation {
        Move { pigeon, nest } => exists(1, "pigeon", pigeon).and(exists(2, "nest", nest)),
        Swap { a, b } => exists(1, "nest", a).and(exists(2, "nest", b)),
        Report { pigeon } => exists(1, "pigeon", pigeon),
        _ => unreachable!("{operation:?} belongs to Collection"),
    }
}

/// The swap of two different nests, as the judge would send it.
pub fn swap(a: u32, b: u32) -> Operation {
    Swap { a: a.min(b), b: a.max(b) }
}

/// Adds the statement's two promises to [`check`]: a swap has a < b, and there is a report.
pub struct NestReferee {
    size: u32,
    has_report: bool,
}

impl NestReferee {
    pub fn new(size: u32) -> Self {
        Self { size, has_report: false }
    }
}

impl Referee for NestReferee {
    fn accept(&mut self, operation: Operation) -> Ruling {
        check(operation, self.size)?;
        self.has_report |= operation.is_query();
        match operation {
            Swap { a, b } if a >= b => Err(Refusal::UnorderedSwap { a, b }),
            _ => Ok(()),
        }
    }

    fn finish(&self) -> Ruling {
        if !self.has_report {
            return Err(Refusal::NoReport);
        }
        Ok(())
    }
}
