//! Turns arbitrary bytes into valid merges, splits and look-ups, for the `edits` fuzz target.
//! Mutated text rarely stays valid for long enough to build a trie.

use super::replay::{replay, script};
use crate::cases::shapes::script::Script;
use crate::tuned::{appended::Appended, collection::Collection, sorted::Sorted};

const MAX_EDITS: usize = 500;

/// Panics unless a storage gives the naive model's records. The first two bytes choose the
/// storage, the processor and the size, and each further four command a burst of operations.
pub fn check_edits(data: &[u8]) {
    replay_edits(data, MAX_EDITS, |_| {});
}

/// Under the appending rule, `watch` is shown the state after each batch of operations.
fn replay_edits(data: &[u8], batch: usize, mut watch: impl FnMut(&Collection<Appended>)) {
    let [choice, size, ref commands @ ..] = *data else { return };
    let size = 2 + 3 * u32::from(size) / 2;
    let active = size as usize;
    let cpu = super::cpus()[usize::from(choice % 2)];
    let script = (edits(size, commands), batch);
    // Short slices let a few hundred records make deep tries and many compactions.
    match [16, 32, 512].get(usize::from(choice / 2 % 4)) {
        Some(&max_slice) => {
            replay(Sorted::with_limits(size, active, max_slice), (true, cpu), script, |_, _| {})
        }
        None => {
            // Little room makes for many clean-ups of every kind.
            let long_piece: u32 = [3, 6, 12, 1000][usize::from(choice / 8 % 4)];
            let records = active * usize::from(1 + choice / 8 % 3);
            let pieces = Appended::most_kept(active, long_piece) + usize::from(choice / 32).pow(4);
            let start = Appended::with_limits(size, active, (records, pieces), long_piece);
            replay(start, (false, cpu), script, |tuned, _| watch(tuned))
        }
    }
}

/// The bursts, and then a look-up of every record.
fn edits(size: u32, commands: &[u8]) -> Script {
    let mut script = script(size, MAX_EDITS as u32 + size);
    let steps = commands.chunks_exact(4).flat_map(|command| {
        let [kind, repeats, start, stride] = [0, 1, 2, 3].map(|at| usize::from(command[at]));
        (0..=repeats.pow(2) / 512).map(move |step| (kind, start, stride, step))
    });
    for (kind, start, stride, step) in steps.take(MAX_EDITS) {
        let at = (start + step * (kind / 3 % 4)) % script.live.len();
        let other = (at + 1 + step * stride) % script.live.len();
        let len = script.len(at) as usize;
        let position = ((stride * len / 256 + step * (kind / 12)) % len) as u32;
        match kind % 3 {
            0 if at != other => script.merge(at, other),
            1 if position > 0 => script.split(at, position),
            _ => script.look_at(at, position + 1),
        }
    }
    for at in 0..script.live.len() {
        (1..=script.len(at)).for_each(|position| script.look_at(at, position));
    }
    script
}

#[test]
fn random_bursts_match_vectors() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        check_edits(&(0..rng.usize(..200)).map(|_| rng.u8(..)).collect::<Vec<u8>>());
    }
}

/// Few random bursts build a playlist that is long enough to have pieces, so these start with one.
#[test]
fn bursts_on_a_long_playlist_reach_full_clean_ups_and_those_that_leave_long_pieces() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut leaving = 0;
    let mut full = 0;
    for _ in 0..2000 {
        // The piece table, 128 records, and a burst that merges them all.
        let mut data = vec![rng.u8(..) | 0b110, 84, 0, 255, 0, 0];
        data.extend((0..100).flat_map(|_| [rng.u8(..), 0, rng.u8(..), rng.u8(..)]));
        let mut last_row = 0;
        let mut last_half = None;
        replay_edits(&data, 1, |tuned| {
            let row = tuned.storage.left_in_a_row;
            let half = tuned.storage.records.half().start;
            leaving += usize::from(row > last_row);
            full += usize::from(last_half.is_some_and(|last| last != half));
            last_row = row;
            last_half = Some(half);
        });
    }
    assert!(leaving > 200 && full > 10_000, "{leaving} {full}");
}
