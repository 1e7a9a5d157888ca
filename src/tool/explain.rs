//! Why an operation is invalid.

use crate::tool::diagnose::Explain;
use crate::tuned::collection::{Collection, Rule};
use crate::tuned::pigeon_swap::PigeonSwap;
use crate::tuned::solve::index;

impl Explain for PigeonSwap {
    const ITEMS: &'static str = "pigeons";

    fn explain(&self, operation: &[u32]) -> (usize, String) {
        let size = match self {
            Self::Narrow(table) => table.len,
            Self::Wide(table) => table.len,
        };
        let operand = if index(operation[1]) >= size { 1 } else { 2 };
        let name = if operand == 1 && operation[0] != 2 { "pigeon" } else { "nest" };
        let found = operation[operand];
        (operand, format!("{name} {found} is out of range (expected 1 to {size})"))
    }
}

impl<R: Rule> Explain for Collection<R> {
    const ITEMS: &'static str = "records";

    fn explain(&self, operation: &[u32]) -> (usize, String) {
        let (kind, i, j) = (operation[0], operation[1], operation[2]);
        let len = self.playlists.get(index(i)).map_or(0, |&playlist| R::len(playlist));
        if len == 0 {
            return (1, self.missing(i));
        }
        let reason = match kind {
            1 => format!("position {j} is out of range for playlist {i} (expected 1 to {len})"),
            2 if i == j => {
                format!("cannot merge playlist {i} with itself (expected another playlist)")
            }
            2 => self.missing(j),
            _ => {
                let expected = match len {
                    1 => "a playlist of two records or more".into(),
                    _ => format!("1 to {}", len - 1),
                };
                format!(
                    "splitting playlist {i} after {j} leaves one side empty (expected {expected})"
                )
            }
        };
        (2, reason)
    }
}

impl<R: Rule> Collection<R> {
    fn missing(&self, tag: u32) -> String {
        if self.spare_tags.contains(&tag) {
            return format!("playlist {tag} does not exist (its tag is on the stack)");
        }
        format!("playlist {tag} is out of range (expected 1 to {})", self.playlists.len())
    }
}
