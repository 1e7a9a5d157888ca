//! An input that is being written.

use fastrand::Rng;

use crate::problem::operation::Operation::{self, LookUp, Merge, Move, Report, Split, Swap};
use crate::problem::{collection::PlaylistReferee, referee::Referee, Problem};

/// The order in which a shape reads or empties a nest or a playlist.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    FromFront,
    FromBack,
    Random,
}

pub struct Script {
    pub rng: Rng,
    pub size: u32,
    operations: Vec<Operation>,
    /// How many more operations are wanted.
    pub left: u32,
    /// For Collection, the tags in play. The methods below name a playlist by its index here.
    pub live: Vec<u32>,
    referee: PlaylistReferee,
}

impl Script {
    pub fn new(problem: Problem, size: u32, count: u32, seed: u64) -> Self {
        let playlists = if problem == Problem::PigeonSwap { 0 } else { size };
        let live = (1..=playlists).collect();
        let referee = PlaylistReferee::new(playlists);
        let operations = Vec::with_capacity(count as usize);
        Self { rng: Rng::with_seed(seed), size, operations, left: count, live, referee }
    }

    /// The operations. If none is a query, the last one becomes one.
    pub fn finish(mut self) -> Vec<Operation> {
        let has_query = self.operations.iter().any(|operation| operation.is_query());
        if let Some(last) = self.operations.last_mut().filter(|_| !has_query) {
            *last = match *last {
                Move { pigeon, .. } | Swap { a: pigeon, .. } => Report { pigeon },
                Merge { into: tag, .. } | Split { tag, .. } => LookUp { tag, position: 1 },
                query => query,
            };
        }
        self.operations
    }

    /// Writes an operation, unless the input is complete.
    pub fn emit(&mut self, operation: Operation) {
        if self.left > 0 {
            self.left -= 1;
            self.operations.push(operation);
        }
    }

    /// Draws from `u32`, since `usize` would give other inputs on a 32-bit machine.
    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }

    pub fn len(&self, index: usize) -> u32 {
        self.referee.len(self.live[index])
    }

    /// At a uniform position of a uniform playlist.
    pub fn look_up(&mut self) {
        let index = self.below(self.live.len());
        let position = self.rng.u32(1..=self.len(index));
        self.look_at(index, position);
    }

    /// A look-up, one time in 256.
    pub(super) fn look_up_rarely(&mut self) {
        if self.below(256) == 0 {
            self.look_up();
        }
    }

    /// Fills the input with the same edits, and a rare look-up.
    pub(super) fn repeat(&mut self, edit: impl Fn(&mut Self)) {
        while self.left > 0 {
            edit(self);
            self.look_up_rarely();
        }
    }

    pub fn look_at(&mut self, index: usize, position: u32) {
        self.play(LookUp { tag: self.live[index], position });
    }

    /// The last playlist takes over the index `from`.
    pub fn merge(&mut self, into: usize, from: usize) {
        self.play(Merge { into: self.live[into], from: self.live[from] });
        self.live.swap_remove(from);
    }

    /// Merges every later playlist into this one, starting with the last.
    pub(super) fn merge_rest_into(&mut self, into: usize) {
        for last in (into + 1..self.live.len()).rev() {
            self.merge(into, last);
        }
    }

    /// The new playlist goes last.
    pub fn split(&mut self, index: usize, kept: u32) {
        self.live.extend(self.referee.next_tag());
        self.play(Split { tag: self.live[index], kept });
    }

    fn play(&mut self, operation: Operation) {
        self.referee.accept(operation).expect("a shape's operations are legal");
        self.emit(operation);
    }
}
