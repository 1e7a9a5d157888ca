//! Small changes to a case. The result need not be legal.

use std::collections::BTreeSet;

use crate::cases::Case;
use crate::problem::operation::Operation::{self, LookUp, Merge, Move, Report, Split, Swap};
use crate::problem::{collection::PlaylistReferee, pigeon_swap, referee::Referee, Problem};

impl Case {
    /// Keeps the operations whose index passes the test.
    pub(super) fn retain_as_written(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        self.with(
            (0..self.operations.len()).filter(|&at| is_kept(at)).map(|at| self.operations[at]),
        )
    }

    /// The same, but mends what follows.
    ///
    /// In Collection, later splits then pop other tags, and playlists have other lengths. So each
    /// later operation is rewritten to follow its playlist to the tag that it has now, with a
    /// position that still exists. One that can no longer be done is dropped too.
    pub(super) fn retain(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        if self.problem == Problem::PigeonSwap {
            return self.retain_as_written(is_kept);
        }
        let [mut old, mut new] = [self.size; 2].map(PlaylistReferee::new);
        let mut new_tag: Vec<u32> = (0..=self.size).collect();
        self.with(self.operations.iter().enumerate().filter_map(|(index, &operation)| {
            let rewritten = match renamed(operation, |tag| new_tag[tag as usize]) {
                LookUp { tag, position } => LookUp { tag, position: position.min(new.len(tag)) },
                Split { tag, kept } => Split { tag, kept: kept.min(new.len(tag).max(1) - 1) },
                merge => merge,
            };
            let (old_popped, new_popped) = (old.next_tag(), new.next_tag());
            old.accept(operation).ok()?;
            let is_done = is_kept(index) && new.accept(rewritten).is_ok();
            if let Split { tag, .. } = rewritten {
                // Without the split, the records of its second part are still under `tag`.
                new_tag[old_popped? as usize] = if is_done { new_popped? } else { tag };
            }
            is_done.then_some(rewritten)
        }))
    }

    /// The pigeons, nests or tags that the case mentions, in increasing order.
    pub(super) fn names(&self) -> Vec<u32> {
        let mut names: BTreeSet<u32> = BTreeSet::new();
        for &operation in &self.operations {
            renamed(operation, |name| names.replace(name).unwrap_or(name));
        }
        names.into_iter().collect()
    }

    /// The same operations on other pigeons, nests or tags, with another size.
    pub(super) fn rename(&self, size: u32, new_name: impl Fn(u32) -> u32) -> Self {
        Self { size, ..self.with(self.operations.iter().map(|&old| renamed(old, &new_name))) }
    }

    /// The same case with one operand, 1 or 2, changed in one operation.
    pub(super) fn with_operand(&self, at: usize, operand: usize, value: u32) -> Self {
        let (mut case, mut numbers) = (self.clone(), self.operations[at].numbers());
        numbers[operand] = value;
        case.operations.splice(at..=at, self.problem.operation(&numbers).ok().flatten());
        case
    }

    /// The case with each query in turn as its only one, at the end. Queries name the first
    /// few pigeons, tags and positions, and the last.
    pub(super) fn other_last_queries(&self) -> impl Iterator<Item = Self> + '_ {
        let numbers = || (1..self.size.min(16)).chain([self.size]);
        let queries = numbers().flat_map(move |name| match self.problem {
            Problem::PigeonSwap => vec![Report { pigeon: name }],
            _ => numbers().map(|position| LookUp { tag: name, position }).collect(),
        });
        let edits = self.operations.iter().copied().filter(|operation| !operation.is_query());
        queries.map(move |query| self.with(edits.clone().chain([query])))
    }

    fn with(&self, operations: impl Iterator<Item = Operation>) -> Self {
        Self { operations: operations.collect(), ..*self }
    }
}

/// The operation with each pigeon, nest or tag replaced. Positions stay.
fn renamed(operation: Operation, mut new: impl FnMut(u32) -> u32) -> Operation {
    match operation {
        Move { pigeon, nest } => Move { pigeon: new(pigeon), nest: new(nest) },
        Swap { a, b } => pigeon_swap::swap(new(a), new(b)),
        Report { pigeon } => Report { pigeon: new(pigeon) },
        LookUp { tag, position } => LookUp { tag: new(tag), position },
        Merge { into, from } => Merge { into: new(into), from: new(from) },
        Split { tag, kept } => Split { tag: new(tag), kept },
    }
}
