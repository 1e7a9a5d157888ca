//! Why an operation is invalid. Never pasted.

use super::PigeonSwap;
use crate::diagnose::Explain;
use crate::solve::index;

impl Explain for PigeonSwap {
    const ITEMS: &'static str = "pigeons";

    fn explain(&self, operation: &[u32]) -> (usize, String) {
        let size = match self {
            Self::Narrow(rows) => rows.len(),
            Self::Wide(rows) => rows.len(),
        };
        let operand = if index(operation[1]) >= size { 1 } else { 2 };
        let name = if operand == 1 && operation[0] != 2 { "pigeon" } else { "nest" };
        let found = operation[operand];
        (operand, format!("{name} {found} is out of range (expected 1 to {size})"))
    }
}
