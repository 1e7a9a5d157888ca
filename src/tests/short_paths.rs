//! Small edits to long sorted playlists, against plain vectors.

use fastrand::Rng;

use super::cpus;
use super::sorted::{audit, merge, split};
use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::set::{Set, MAX_SLICE};
use crate::tuned::sorted::short_paths::FEW;
use crate::tuned::sorted::Sorted;

/// How often each thing happened. All but the first are on a short path.
#[derive(Debug, Default)]
struct Reached {
    parts_in_two_slices: usize,
    fronts: usize,
    backs: usize,
    emptied_nodes: usize,
    merges_into_tries: usize,
    merges_into_slices: usize,
    merges_into_two_children: usize,
    merges_into_empty_children: usize,
    filled_spans: usize,
}

/// One long playlist, which comes first, and the short ones that were split off it.
struct Bench {
    tries: Sorted,
    sets: Vec<Set>,
    expected: Vec<Vec<u32>>,
    cpu: Cpu,
}

impl Bench {
    /// The long playlist has these records, counted from 1.
    fn new(size: u32, records: Vec<u32>, max_slice: u32, cpu: Cpu) -> Self {
        let (mut tries, singles) = Sorted::with_limits(size, size as usize, max_slice);
        let sets = records.iter().map(|&record| singles[record as usize - 1]);
        let pile = sets.reduce(|pile, single| merge(&mut tries, pile, single, cpu)).unwrap();
        let long = tries.arena.sorted(pile);
        Self { tries, sets: vec![long], expected: vec![records], cpu }
    }

    /// The second part goes last.
    fn split(&mut self, index: usize, count: u32, reached: &mut Reached) {
        let set = self.tries.arena.sorted(self.sets[index]);
        let allowance = self.tries.nodes.allowance;
        let [head, tail] = split(&mut self.tries, set, count, self.cpu);
        if !set.place.is_slice() && set.len > 256 && head.len.min(tail.len) <= FEW {
            // Any other split of a trie makes two tries, and frees no node.
            reached.fronts += usize::from(head.place.is_slice());
            reached.backs += usize::from(tail.place.is_slice());
            reached.parts_in_two_slices += usize::from(head.are_nodes(tail));
            reached.emptied_nodes += usize::from(self.tries.nodes.allowance > allowance);
        }
        self.sets[index] = head;
        self.sets.push(tail);
        let rest = self.expected[index].split_off(count as usize);
        self.expected.push(rest);
        self.tidy();
    }

    /// The last playlist takes over the index `from`, which is after `into`.
    fn merge(&mut self, into: usize, from: usize, reached: &mut Reached) {
        let a = self.tries.arena.sorted(self.sets[into]);
        let b = self.tries.arena.sorted(self.sets.swap_remove(from));
        let added = self.expected.swap_remove(from);
        let root = self.tries.root;
        let lane = |record: &u32| root.lane(record - 1);
        let allowance = self.tries.nodes.allowance;
        if let Some(place) = self.tries.merge_few(a, b, self.cpu) {
            let is_new = self.expected[into].iter().all(|old| lane(old) != lane(&added[0]));
            reached.merges_into_tries += usize::from(!a.place.is_slice());
            reached.merges_into_slices += usize::from(a.place.is_slice());
            reached.merges_into_two_children +=
                usize::from(added.first().map(lane) != added.last().map(lane));
            reached.merges_into_empty_children += usize::from(is_new);
            reached.filled_spans += usize::from(self.tries.nodes.allowance > allowance);
            self.sets[into] = Set { place, len: a.len + b.len };
        } else {
            self.sets[into] = merge(&mut self.tries, a, b, self.cpu);
        }
        self.expected[into].extend(added);
        self.expected[into].sort();
        self.tidy();
    }

    /// Puts the longest playlist first, and makes room if that is due.
    fn tidy(&mut self) {
        let longest = (0..self.sets.len()).max_by_key(|&index| self.sets[index].len).unwrap();
        self.sets.swap(0, longest);
        self.expected.swap(0, longest);
        if self.tries.needs_room() {
            self.compact();
        }
    }

    fn compact(&mut self) {
        (0..self.sets.len()).for_each(|tag| self.tries.note_edit(tag));
        self.tries.make_room(&mut self.sets, self.cpu);
    }

    fn edit_at_random(&mut self, rng: &mut Rng, reached: &mut Reached) {
        let len = self.sets[0].len;
        let count = self.sets.len();
        let most = [1, 3, FEW + 2][rng.usize(..3)];
        let few = rng.u32(1..=most);
        match rng.u32(if count < 8 { 0..10 } else { 5..10 }) {
            0 | 1 => self.split(0, few, reached),
            2 | 3 => self.split(0, len - few, reached),
            4 => {
                // Takes the few from the back of the first half, and closes the gap.
                self.split(0, rng.u32(len / 2 + 1..len), reached);
                self.split(0, self.sets[0].len - few, reached);
                self.merge(0, count, reached);
            }
            5 if count > 2 => self.merge(1, rng.usize(2..count), reached),
            6 => self.compact(),
            _ if count > 1 => self.merge(0, rng.usize(1..count), reached),
            _ => {}
        }
    }
}

/// The long playlist has a share of the last stretch of records, and a few strays before that.
#[test]
fn small_edits_match_sorted_vectors() {
    let mut rng = Rng::with_seed(1);
    let mut reached = Reached::default();
    for (size, stretch, share) in [
        (700, 700, 1.0),
        (9000, 1100, 0.995),
        (9000, 1100, 0.4),
        (4096, 4096, 0.2),
        (9000, 9000, 0.05),
    ] {
        for (cpu, max_slice) in cpus().into_iter().flat_map(|cpu| [(cpu, 16), (cpu, MAX_SLICE)]) {
            let chance = |record| if record > size - stretch { share } else { 0.001 };
            let records = (1..=size).filter(|&record| rng.f64() < chance(record)).collect();
            let mut bench = Bench::new(size, records, max_slice, cpu);
            for _ in 0..3000 {
                bench.edit_at_random(&mut rng, &mut reached);
                assert!(audit(&mut bench.tries, &bench.sets, max_slice) == bench.expected);
            }
        }
    }
    let counts = [
        reached.parts_in_two_slices,
        reached.fronts,
        reached.backs,
        reached.emptied_nodes,
        reached.merges_into_tries,
        reached.merges_into_slices,
        reached.merges_into_two_children,
        reached.merges_into_empty_children,
        reached.filled_spans,
    ];
    assert!(counts.iter().all(|&count| count > 30), "{reached:?}");
}

/// Two slices of this length are merged by copying, unless one is a few records.
#[test]
fn a_long_slice_is_not_copied_to_add_a_record() {
    let cpu = Cpu::detect();
    let odd = (1..1000).step_by(2).collect();
    let Bench { mut tries, sets, .. } = Bench::new(1000, odd, MAX_SLICE, cpu);
    let start = tries.arena.next_place().0;
    let all = merge(&mut tries, Set::run(501, 1), sets[0], cpu);
    assert_eq!(tries.arena.next_place().0 - start, 33, "only one child of 32 was copied");
    assert_eq!(audit(&mut tries, &[all], MAX_SLICE)[0][250..253], [501, 502, 503]);
}
