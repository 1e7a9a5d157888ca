//! Collection's checks and tag stack, which are the same under both merge rules.

use crate::tuned::cpu::{prefetch, Cpu};
use crate::tuned::solve::{index, Progress, Solution};

/// The storage of playlists under one merge rule. Records and positions count from 0, and no
/// playlist is empty. A playlist passed to `merge` or `split` is used up.
pub trait Storage: Sized {
    /// A small handle to a playlist's records. The default has none, and stands for a spare tag.
    type Playlist: Copy + Default;

    /// The storage for `count` operations, and a playlist for each record.
    fn new(size: u32, count: usize) -> (Self, Vec<Self::Playlist>);
    fn len(playlist: Self::Playlist) -> u32;
    /// A number from which `fetch` can get the record that is now at this position, which must be
    /// below the length.
    fn locate(&mut self, playlist: &mut Self::Playlist, position: u32) -> u32;
    /// Replaces each result of `locate` by its record, counted from 1. It must be given all that
    /// came since the last call. Many loads at once overlap their cache misses.
    fn fetch(&mut self, located: &mut [u32], cpu: Cpu);
    fn merge(&mut self, a: Self::Playlist, b: Self::Playlist, cpu: Cpu) -> Self::Playlist;
    /// The first `count` records, and the rest.
    fn split(&mut self, playlist: Self::Playlist, count: u32, cpu: Cpu) -> [Self::Playlist; 2];
    /// Called with the index of each tag that a merge or a split has given another playlist, but
    /// for the tag that keeps the first part of a split.
    fn note_edit(&mut self, tag: usize);
    /// Whether `make_room` must come before the next merge or split.
    fn needs_room(&self) -> bool;
    /// May move any record, so all that were located must have been fetched.
    fn make_room(&mut self, playlists: &mut [Self::Playlist], cpu: Cpu);
}

/// How many records can be *active*, which is to have taken part in a merge. Any other is still
/// alone, and needs no storage. A merge brings in two at most.
pub fn active(size: u32, count: usize) -> usize {
    count.saturating_mul(2).min(size as usize)
}

/// How many numbers ahead a playlist's handle is prefetched.
const LOOKAHEAD: usize = 3 * 10;
/// Up to this many handles stay in the cache, and are not worth prefetching.
const MANY: usize = 1000;

/// The playlist under each tag, and the stack of spare tags.
pub struct Collection<S: Storage> {
    pub storage: S,
    pub playlists: Vec<S::Playlist>,
    pub spare_tags: Vec<u32>,
    pub cpu: Cpu,
}

impl<S: Storage> Solution for Collection<S> {
    fn length(_: u32) -> usize {
        3
    }

    fn new(size: u32, count: usize, cpu: Cpu) -> Self {
        let (storage, playlists) = S::new(size, count);
        Self { storage, playlists, spare_tags: Vec::with_capacity(count.min(size as usize)), cpu }
    }

    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        let cpu = self.cpu;
        let end = 3 * limit.min(numbers.len() / 3);
        let mut used = 0;
        let mut answered = 0;
        loop {
            let numbers = &numbers[used..end];
            let answers = &mut answers[answered..];
            let (taken, located) = cpu.run(
                #[inline(always)]
                |cpu| self.apply_some(numbers, answers, cpu),
            );
            self.storage.fetch(&mut answers[..located], cpu);
            used += taken;
            answered += located;
            if !self.storage.needs_room() {
                return Progress { numbers: used, operations: used / 3, answers: answered };
            }
            self.storage.make_room(&mut self.playlists, cpu);
        }
    }
}

impl<S: Storage> Collection<S> {
    /// Stops at an invalid operation, or when room is needed. Returns how many numbers it took,
    /// and how many records it located.
    #[inline(always)]
    fn apply_some(&mut self, numbers: &[u32], located: &mut [u32], cpu: Cpu) -> (usize, usize) {
        let storage = &mut self.storage;
        let playlists = &mut self.playlists[..];
        let mut count = 0;
        let are_many = playlists.len() - self.spare_tags.len() > MANY;
        let mut rest = numbers;
        while let [kind, i, j, ref after @ ..] = *rest {
            // A position is prefetched like a tag, which costs less than telling them apart.
            if let (true, Some(&[.., i, j])) = (are_many, rest.first_chunk::<LOOKAHEAD>()) {
                prefetch(playlists.as_ptr().wrapping_add(index(i)));
                prefetch(playlists.as_ptr().wrapping_add(index(j)));
            }
            let Some(playlist) = playlists.get_mut(index(i)) else { break };
            let len = S::len(*playlist);
            match kind {
                1 if index(j) < len as usize => {
                    located[count] = storage.locate(playlist, j - 1);
                    rest = after;
                    count += 1;
                    continue;
                }
                2 if len > 0 && i != j => {
                    let playlist = *playlist;
                    let added = playlists.get_mut(index(j)).map(std::mem::take);
                    let Some(added) = added.filter(|&added| S::len(added) > 0) else { break };
                    self.spare_tags.push(j);
                    playlists[index(i)] = storage.merge(playlist, added, cpu);
                    storage.note_edit(index(i));
                }
                3 if 0 < j && j < len => {
                    // There are as many tags as records, and two records share this one.
                    let spare = self.spare_tags.pop().expect("a tag is spare");
                    let [head, tail] = storage.split(*playlist, j, cpu);
                    *playlist = head;
                    playlists[index(spare)] = tail;
                    storage.note_edit(index(spare));
                }
                _ => break,
            }
            rest = after;
            if storage.needs_room() {
                break;
            }
        }
        (numbers.len() - rest.len(), count)
    }
}
