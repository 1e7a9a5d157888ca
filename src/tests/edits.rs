//! Turns arbitrary bytes into valid merges, splits and look-ups, for the `edits` fuzz target.
//! Mutated text rarely stays valid for long enough to build a trie.

use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;
use crate::tuned::{appended::Appended, sorted::Sorted};

/// Panics unless a rule gives the records that vectors do. The first two bytes choose the rule,
/// the processor and the size, and each further four command a burst of operations.
pub fn check_edits(data: &[u8]) {
    let [choice, size, ref commands @ ..] = *data else { return };
    let (size, cpu) = (2 + 3 * u32::from(size) / 2, super::cpus()[usize::from(choice % 2)]);
    match choice / 2 % 4 {
        0 => replay(Appended::with_seed(size, choice.into()), cpu, commands, false),
        // Short slices let a few hundred records make deep tries and many compactions.
        level => {
            let max_slice = [16, 32, 512][usize::from(level) - 1];
            replay(Sorted::with_limits(size, size as usize, max_slice), cpu, commands, true)
        }
    }
}

fn replay<S: Storage>(
    (mut storage, mut live): (S, Vec<S::Playlist>),
    cpu: Cpu,
    commands: &[u8],
    sorts: bool,
) {
    const MAX_OPERATIONS: usize = 500;
    let mut naive: Vec<Vec<u32>> = (1..=live.len() as u32).map(|record| vec![record]).collect();
    let (mut located, mut expected) = (Vec::<u32>::new(), Vec::<u32>::new());
    let check = |storage: &mut S, located: &mut Vec<u32>, expected: &mut Vec<u32>| {
        storage.fetch(located, cpu);
        assert_eq!(std::mem::take(located), std::mem::take(expected));
    };
    let steps = commands.chunks_exact(4).flat_map(|command| {
        let [kind, repeats, start, stride] = [0, 1, 2, 3].map(|at| usize::from(command[at]));
        (0..=repeats.pow(2) / 512).map(move |step| (kind, start, stride, step))
    });
    for (kind, start, stride, step) in steps.take(MAX_OPERATIONS) {
        let at = (start + step * (kind / 3 % 4)) % live.len();
        let (other, len) = ((at + 1 + step * stride) % live.len(), naive[at].len());
        let position = (stride * len / 256 + step * (kind / 12)) % len;
        if kind % 3 == 0 && at != other {
            live[at] = storage.merge(live[at], live[other], cpu);
            let added = std::mem::take(&mut naive[other]);
            naive[at].extend(added);
            live.swap_remove(other);
            naive.swap_remove(other);
        } else {
            // The vectors are sorted only when their order matters, which saves most of the time.
            if sorts {
                naive[at].sort();
            }
            if kind % 3 == 1 && position > 0 {
                let [head, tail] = storage.split(live[at], position as u32, cpu);
                let rest = naive[at].split_off(position);
                live[at] = head;
                live.push(tail);
                naive.push(rest);
            } else {
                located.push(storage.locate(&mut live[at], position as u32, cpu));
                expected.push(naive[at][position]);
            }
        }
        if storage.needs_room() {
            check(&mut storage, &mut located, &mut expected);
            storage.make_room(&mut live, cpu);
        }
    }
    for (playlist, mut records) in live.iter_mut().zip(naive) {
        located
            .extend((0..S::len(*playlist)).map(|position| storage.locate(playlist, position, cpu)));
        if sorts {
            records.sort();
        }
        expected.extend(records);
    }
    check(&mut storage, &mut located, &mut expected);
}

#[test]
fn random_bursts_match_vectors() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        check_edits(&(0..rng.usize(..200)).map(|_| rng.u8(..)).collect::<Vec<u8>>());
    }
}
