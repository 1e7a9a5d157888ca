//! What the two problems' traces have in common.

use crate::problem::operation::Operation;
use crate::tool::solver::Solver;

/// Up to this size the whole state is shown. Beyond it, only what an operation changed.
pub const SMALL: u32 = 12;
/// How many items are shown at each end of a list that is longer than `SMALL`.
const ENDS: usize = 4;

/// Knows how to put one problem into words.
pub trait View {
    /// Applies a valid operation. Returns a sentence, and the nests or playlists that changed.
    fn apply(&mut self, operation: Operation, solver: &mut Solver) -> (String, Vec<u32>);
    /// The given nests or playlists, each as a short text.
    fn show(&self, names: &[u32], solver: &mut Solver) -> Vec<String>;
}

/// `[1 2 3]`, or the two ends of a long list and its length. `item` counts from 0.
pub fn list(len: usize, mut item: impl FnMut(usize) -> u32) -> String {
    let mut words = |from: usize, to: usize| {
        (from..to).map(|index| item(index).to_string()).collect::<Vec<String>>().join(" ")
    };
    if len <= SMALL as usize {
        return format!("[{}]", words(0, len));
    }
    format!("[{} ... {}] ({len} in all)", words(0, ENDS), words(len - ENDS, len))
}
