//! Collection's checks and tag stack, which are the same under both merge rules.

pub mod appended;
mod explain;
pub mod sorted;

#[cfg(test)]
mod stress;

use crate::cpu::Cpu;
use crate::solve::{index, Problem, Progress};

/// Playlists under some merge rule. Tags, records and positions count from 0.
pub trait Playlists {
    /// Playlist k holds record k alone.
    fn new(size: u32) -> Self;
    /// Zero for a tag that is spare or out of range.
    fn len(&self, tag: usize) -> u32;
    /// The record at a position below `len(tag)`.
    fn get(&self, tag: usize, position: u32, cpu: Cpu) -> u32;
    /// Empties playlist `from` into a different playlist, `into`.
    fn merge(&mut self, into: usize, from: usize, cpu: Cpu);
    /// Keeps some of a playlist's records, from its start, and gives the rest to a spare tag.
    fn split_off(&mut self, tag: usize, keep: u32, spare: usize, cpu: Cpu);
    /// A hint that this tag, which may be out of range, will be used soon.
    fn prefetch(&self, tag: usize);
}

/// How many numbers ahead to prefetch: a whole number of operations.
const LOOKAHEAD: usize = 3 * 12;

/// The playlists and the stack of spare tags.
pub struct Collection<P> {
    playlists: P,
    spare_tags: Vec<u32>,
    size: u32,
    cpu: Cpu,
}

impl<P: Playlists> Problem for Collection<P> {
    const LENGTHS: [usize; 3] = [3; 3];

    fn new(size: u32, cpu: Cpu) -> Self {
        Self { playlists: P::new(size), spare_tags: Vec::with_capacity(size as usize), size, cpu }
    }

    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        self.cpu.run(
            #[inline(always)]
            |cpu| self.apply_all(&numbers[..3 * limit.min(numbers.len() / 3)], answers, cpu),
        )
    }
}

impl<P: Playlists> Collection<P> {
    #[inline(always)]
    fn apply_all(&mut self, numbers: &[u32], answers: &mut [u32], cpu: Cpu) -> Progress {
        let playlists = &mut self.playlists;
        let (mut rest, mut answered) = (numbers, 0);
        while let [kind, i, j, ref after @ ..] = *rest {
            if let Some(&[_, i, j]) = rest.get(LOOKAHEAD..LOOKAHEAD + 3) {
                playlists.prefetch(index(i));
                playlists.prefetch(index(j));
            }
            let len = playlists.len(index(i));
            match kind {
                1 if index(j) < len as usize => {
                    answers[answered] = playlists.get(index(i), j - 1, cpu) + 1;
                    answered += 1;
                }
                2 if len > 0 && playlists.len(index(j)) > 0 && i != j => {
                    playlists.merge(index(i), index(j), cpu);
                    self.spare_tags.push(j);
                    debug_assert!(self.spare_tags.len() < self.size as usize);
                }
                3 if 0 < j && j < len => {
                    // There are as many tags as records, and two records share this one.
                    let spare = self.spare_tags.pop().expect("a tag is spare");
                    playlists.split_off(index(i), j, index(spare), cpu);
                }
                _ => break,
            }
            rest = after;
        }
        let used = numbers.len() - rest.len();
        Progress { numbers: used, operations: used / 3, answers: answered }
    }
}
