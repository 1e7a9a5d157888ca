//! Valid Collection operations, on a storage with limits of our choosing and on the naive model.

use super::naive::{Naive, NaivePlaylists};
use super::SORTED;
use crate::cases::shapes::script::Script;
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::{cpu::Cpu, solve::Solution};

/// An empty script with room for `count` operations. It serves both merge rules.
pub fn script(size: u32, count: u32) -> Script {
    Script::new(SORTED, size, count, size.into())
}

/// Applies the script in batches, and panics at a wrong answer. After each batch, `audit` is shown
/// the tuned state and the records that should be under each tag.
pub fn replay<S: Storage>(
    (storage, playlists): (S, Vec<S::Playlist>),
    (sorts, cpu): (bool, Cpu),
    (script, batch): (Script, usize),
    mut audit: impl FnMut(&mut Collection<S>, &[Vec<u32>]),
) {
    let mut naive = NaivePlaylists::new(script.size, sorts);
    let mut tuned = Collection { storage, playlists, spare_tags: Vec::new(), cpu };
    let mut answers = vec![0; batch];
    for operations in script.finish().chunks(batch) {
        let numbers: Vec<u32> = operations.iter().flat_map(|next| next.numbers()).collect();
        let expected: Vec<u32> =
            numbers.chunks(3).flat_map(|next| naive.apply(next).unwrap()).collect();
        let progress = tuned.apply(&numbers, batch, &mut answers);
        assert_eq!((progress.numbers, &answers[..progress.answers]), (numbers.len(), &*expected));
        audit(&mut tuned, &naive.playlists[1..]);
    }
}

/// Steers the number of playlists to each target in turn, and edits at random there.
/// Returns the script, and a length of batch that suits it.
#[cfg(test)]
pub fn churn(size: u32) -> (Script, usize) {
    let mut script = script(size, 20 * size + 50_000);
    for target in [size / 700, 3, size / 5, size / 100, 1, size / 1500, size / 2] {
        let target = target.clamp(1, size) as usize;
        let mut visits = 0;
        while visits < 600 {
            let count = script.live.len();
            let index = script.below(script.live.len());
            let len = script.len(index);
            if count > target {
                script.merge_any();
            } else if len > 1 {
                let any = script.rng.u32(1..len);
                let kept = *[1, len - 1, (any & !31).max(1)].get(script.below(10)).unwrap_or(&any);
                script.split(index, kept);
                if script.below(4) == 0 {
                    script.merge(index, count);
                    script.split(index, kept);
                }
            }
            // Asking only now and then leaves piles in place.
            if script.below(8) == 0 {
                script.look_up();
            }
            visits += usize::from(script.live.len() == target);
        }
    }
    assert!(script.left > 0, "every target was reached");
    (script, if size < 2000 { 5 } else { size as usize / 10 })
}
