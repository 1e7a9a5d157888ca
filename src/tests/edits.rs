//! Turns arbitrary bytes into valid merges, splits and look-ups, for the `edits` fuzz target.
//! Mutated text rarely stays valid for long enough to build a trie.

use super::replay::{replay, script};
use crate::cases::shapes::script::Script;
use crate::tuned::{appended::Appended, sorted::Sorted};

const MAX_EDITS: usize = 500;

/// Panics unless a storage gives the naive model's records. The first two bytes choose the
/// storage, the processor and the size, and each further four command a burst of operations.
pub fn check_edits(data: &[u8]) {
    let [choice, size, ref commands @ ..] = *data else { return };
    let size = 2 + 3 * u32::from(size) / 2;
    let cpu = super::cpus()[usize::from(choice % 2)];
    let script = (edits(size, commands), MAX_EDITS);
    // Short slices let a few hundred records make deep tries and many compactions.
    match [16, 32, 512].get(usize::from(choice / 2 % 4)) {
        Some(&max_slice) => replay(
            Sorted::with_limits(size, size as usize, max_slice),
            (true, cpu),
            script,
            |_, _| {},
        ),
        None => {
            // Little room makes for many clean-ups of every kind.
            let room = (size as usize * usize::from(1 + choice / 8 % 3), 8 * usize::from(choice));
            replay(Appended::with_room(size, size as usize, room), (false, cpu), script, |_, _| {})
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
