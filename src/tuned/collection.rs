//! Collection's checks and tag stack, which are the same under both merge rules.

use crate::tuned::cpu::{prefetch, Cpu};
use crate::tuned::solve::{index, Problem, Progress};

/// The storage of playlists under one merge rule. Records and positions count from 0, and no
/// playlist is empty. A playlist passed to `merge` or `split` is used up.
pub trait Rule: Sized {
    /// A small handle to a playlist's records. The default has none, and stands for a spare tag.
    type Playlist: Copy + Default;

    /// The storage, and a playlist for each record.
    fn new(size: u32) -> (Self, Vec<Self::Playlist>);
    fn len(playlist: Self::Playlist) -> u32;
    /// The record at a position below the length.
    fn get(&self, playlist: Self::Playlist, position: u32, cpu: Cpu) -> u32;
    fn merge(&mut self, a: Self::Playlist, b: Self::Playlist, cpu: Cpu) -> Self::Playlist;
    /// The first `count` records, and the rest.
    fn split(&mut self, playlist: Self::Playlist, count: u32, cpu: Cpu) -> [Self::Playlist; 2];
    /// A hint that this playlist is about to be used.
    fn prefetch(&self, _: Self::Playlist) {}
    /// Follows every merge and split, and may move any playlist.
    fn make_room(&mut self, _playlists: &mut [Self::Playlist], _: Cpu) {}
}

/// How many numbers ahead a playlist's handle is prefetched, and then its records. A position
/// is treated as a tag too, which costs less than telling them apart.
const LATER: usize = 3 * 12;
const SOON: usize = 3 * 4;

/// The playlist under each tag, and the stack of spare tags.
pub struct Collection<R: Rule> {
    rule: R,
    pub playlists: Vec<R::Playlist>,
    pub spare_tags: Vec<u32>,
    cpu: Cpu,
}

impl<R: Rule> Problem for Collection<R> {
    const LENGTHS: [usize; 3] = [3; 3];

    fn new(size: u32, cpu: Cpu) -> Self {
        let (rule, playlists) = R::new(size);
        Self { rule, playlists, spare_tags: Vec::with_capacity(size as usize), cpu }
    }

    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        self.cpu.run(
            #[inline(always)]
            |cpu| self.apply_all(&numbers[..3 * limit.min(numbers.len() / 3)], answers, cpu),
        )
    }
}

impl<R: Rule> Collection<R> {
    #[inline(always)]
    fn apply_all(&mut self, numbers: &[u32], answers: &mut [u32], cpu: Cpu) -> Progress {
        let (rule, playlists) = (&mut self.rule, &mut self.playlists[..]);
        let (mut rest, mut answered) = (numbers, 0);
        while let [kind, i, j, ref after @ ..] = *rest {
            if let Some(coming) = rest.first_chunk::<{ LATER + 3 }>() {
                for operand in [1, 2] {
                    prefetch(playlists.as_ptr().wrapping_add(index(coming[LATER + operand])));
                    if let Some(&playlist) = playlists.get(index(coming[SOON + operand])) {
                        rule.prefetch(playlist);
                    }
                }
            }
            let Some(&playlist) = playlists.get(index(i)) else { break };
            let exists =
                |tag: u32| playlists.get(index(tag)).is_some_and(|&found| R::len(found) > 0);
            match kind {
                1 if index(j) < R::len(playlist) as usize => {
                    answers[answered] = rule.get(playlist, j - 1, cpu) + 1;
                    answered += 1;
                }
                2 if exists(i) && exists(j) && i != j => {
                    let added = std::mem::take(&mut playlists[index(j)]);
                    playlists[index(i)] = rule.merge(playlist, added, cpu);
                    self.spare_tags.push(j);
                    rule.make_room(playlists, cpu);
                }
                3 if 0 < j && j < R::len(playlist) => {
                    // There are as many tags as records, and two records share this one.
                    let spare = self.spare_tags.pop().expect("a tag is spare");
                    [playlists[index(i)], playlists[index(spare)]] = rule.split(playlist, j, cpu);
                    rule.make_room(playlists, cpu);
                }
                _ => break,
            }
            rest = after;
        }
        let used = numbers.len() - rest.len();
        Progress { numbers: used, operations: used / 3, answers: answered }
    }
}
