//! Small changes to a case. The result need not be legal.

use std::collections::BTreeSet;

use crate::cases::Case;
use crate::problem::operation::Operation::{self, LookUp, Merge, Move, Report, Split, Swap};
use crate::problem::{collection::PlaylistReferee, pigeon_swap, referee::Referee, Problem};

impl Case {
    /// Keeps the operations whose index passes the test.
    pub(super) fn retain_as_written(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let kept = (0..self.operations.len()).filter(|&at| is_kept(at));
        self.with(kept.map(|at| self.operations[at]))
    }

    /// The same, but mends what follows.
    ///
    /// In Collection, later splits then pop other tags, and playlists have other lengths. So each
    /// later operation is rewritten to follow its playlist to the tag that it has now, with a
    /// position that still exists. One that can no longer be done is dropped too.
    pub(crate) fn retain(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        if self.problem == Problem::PigeonSwap {
            return self.retain_as_written(is_kept);
        }
        let mut old = PlaylistReferee::new(self.size);
        let mut new = PlaylistReferee::new(self.size);
        // For each tag of the old case, the tag that its playlist has in the new one.
        let mut new_tag: Vec<u32> = (0..=self.size).collect();
        let mut operations: Vec<Operation> = Vec::with_capacity(self.operations.len());
        for (at, &operation) in self.operations.iter().enumerate() {
            let rewritten = fitted(renamed(operation, |tag| new_tag[tag as usize]), &new);
            let old_popped = old.next_tag();
            let new_popped = new.next_tag();
            old.accept(operation).expect("the old case is legal");
            let is_done = is_kept(at) && new.accept(rewritten).is_ok();
            if is_done {
                operations.push(rewritten);
            }
            if let (Split { tag, .. }, Some(old_popped)) = (rewritten, old_popped) {
                new_tag[old_popped as usize] = match new_popped {
                    Some(popped) if is_done => popped,
                    // Without the split, the records of its second part are still under `tag`.
                    _ => tag,
                };
            }
        }
        Self { operations, ..*self }
    }

    /// Keeps the operations that can be done.
    pub(super) fn without_refused(&self) -> Self {
        let mut referee = self.problem.referee(self.size);
        self.with(self.operations.iter().copied().filter(|&next| referee.accept(next).is_ok()))
    }

    /// The pigeons, nests or tags that the case mentions, in increasing order.
    pub(super) fn names(&self) -> Vec<u32> {
        let mut names: BTreeSet<u32> = BTreeSet::new();
        for &operation in &self.operations {
            match operation {
                Move { pigeon, nest } => names.extend([pigeon, nest]),
                Swap { a, b } => names.extend([a, b]),
                Report { pigeon } => names.extend([pigeon]),
                Merge { into, from } => names.extend([into, from]),
                LookUp { tag, .. } | Split { tag, .. } => names.extend([tag]),
            }
        }
        names.into_iter().collect()
    }

    /// The same operations on other pigeons, nests or tags, with another size.
    pub(super) fn rename(&self, size: u32, new_name: impl Fn(u32) -> u32) -> Self {
        Self { size, ..self.with(self.operations.iter().map(|&old| renamed(old, &new_name))) }
    }

    /// The same case with one operand, 1 or 2, changed in one operation.
    pub(super) fn with_operand(&self, at: usize, operand: usize, value: u32) -> Self {
        let mut case = self.clone();
        let mut numbers: Vec<u32> = self.operations[at].numbers().collect();
        numbers[operand] = value;
        if let Ok(Some(changed)) = self.problem.operation(&numbers) {
            case.operations[at] = changed;
        }
        case
    }

    /// Queries that could follow the case, and that show all that it has touched: each pigeon with
    /// a number that it mentions, or each position of the playlists under such tags. The first few
    /// and the last are asked about too. There are at most `room`.
    pub(super) fn telling_queries(&self, room: usize) -> Vec<Operation> {
        let mut names: BTreeSet<u32> = self.names().into_iter().collect();
        names.extend((1..self.size.min(16)).chain([self.size]));
        if self.problem == Problem::PigeonSwap {
            return names.into_iter().map(|pigeon| Report { pigeon }).take(room).collect();
        }
        let mut playlists = PlaylistReferee::new(self.size);
        for &operation in &self.operations {
            playlists.accept(operation).expect("every operation can be done");
        }
        let look_ups =
            |tag: u32| (1..=playlists.len(tag)).map(move |position| LookUp { tag, position });
        names.into_iter().flat_map(look_ups).take(room).collect()
    }

    /// The case with these queries at its end, in place of any one query that ends it now.
    pub(super) fn ending_with(&self, queries: &[Operation]) -> Self {
        let kept = match &self.operations[..] {
            [earlier @ .., last] if last.is_query() => earlier,
            all => all,
        };
        self.with(kept.iter().chain(queries).copied())
    }

    fn with(&self, operations: impl Iterator<Item = Operation>) -> Self {
        Self { operations: operations.collect(), ..*self }
    }
}

/// The operation with its position lowered, if its playlist is now too short for it.
fn fitted(operation: Operation, playlists: &PlaylistReferee) -> Operation {
    match operation {
        LookUp { tag, position } => LookUp { tag, position: position.min(playlists.len(tag)) },
        Split { tag, kept } => Split { tag, kept: kept.min(playlists.len(tag).saturating_sub(1)) },
        merge => merge,
    }
}

/// The operation with each pigeon, nest or tag replaced. Positions stay.
fn renamed(operation: Operation, new: impl Fn(u32) -> u32) -> Operation {
    match operation {
        Move { pigeon, nest } => Move { pigeon: new(pigeon), nest: new(nest) },
        Swap { a, b } => pigeon_swap::swap(new(a), new(b)),
        Report { pigeon } => Report { pigeon: new(pigeon) },
        LookUp { tag, position } => LookUp { tag: new(tag), position },
        Merge { into, from } => Merge { into: new(into), from: new(from) },
        Split { tag, kept } => Split { tag: new(tag), kept },
    }
}
