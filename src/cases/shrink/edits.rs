//! Small changes to a case, and whether the judge could send the result.

use std::collections::BTreeSet;

use crate::cases::ledger::Ledger;
use crate::cases::{Case, Operation, Statement};

impl Case {
    pub(crate) fn is_legal(&self) -> bool {
        let (statement, all) = (self.statement, &self.operations);
        if !statement.sizes().contains(&self.size)
            || !statement.counts().contains(&(all.len() as u32))
        {
            return false;
        } else if statement == Statement::Collection {
            let mut ledger = Ledger::new(self.size);
            return all.iter().all(|&operation| ledger.apply(operation).is_some());
        }
        all.iter().all(|&[kind, a, b]| a.max(b) <= self.size && (kind != 2 || a < b))
            && all.iter().any(|operation| statement.is_query(operation))
    }

    /// Keeps the operations whose index passes the test.
    ///
    /// In Collection, later splits then pop other tags, and playlists have other lengths. So each
    /// later operation is rewritten to follow its playlist to the tag that it has now, with a
    /// position that still exists. One that can no longer be done is dropped too.
    pub(super) fn retain(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let all = self.operations.iter().copied().enumerate();
        if self.statement == Statement::PigeonSwap {
            return self.with(all.filter(|&(index, _)| is_kept(index)).map(|(_, kept)| kept));
        }
        let (mut old, mut new) = (Ledger::new(self.size), Ledger::new(self.size));
        let mut new_tag: Vec<u32> = (0..=self.size).collect();
        self.with(all.filter_map(|(index, [kind, i, j])| {
            let tag = new_tag[i as usize];
            let operand = match kind {
                1 => j.min(new.len(tag)),
                2 => new_tag[j as usize],
                _ => j.min(new.len(tag).saturating_sub(1)),
            };
            let rewritten = [kind, tag, operand];
            let popped = old.apply([kind, i, j])?;
            let done = if is_kept(index) { new.apply(rewritten) } else { None };
            if kind == 3 {
                // Without the split, the records of its second part are still under `tag`.
                new_tag[popped as usize] = done.unwrap_or(tag);
            }
            done.map(|_| rewritten)
        }))
    }

    /// The pigeons, nests or tags that the case mentions, in increasing order.
    pub(super) fn names(&self) -> Vec<u32> {
        let names =
            self.operations.iter().flat_map(|operation| &operation[1..=self.last_name(operation)]);
        names.copied().collect::<BTreeSet<u32>>().into_iter().collect()
    }

    /// The same operations on other pigeons, nests or tags, with another size.
    pub(super) fn rename(&self, size: u32, new_name: impl Fn(u32) -> u32) -> Self {
        let renamed = self.operations.iter().map(|&(mut operation)| {
            for operand in 1..=self.last_name(&operation) {
                operation[operand] = new_name(operation[operand]);
            }
            if self.statement == Statement::PigeonSwap && operation[0] == 2 {
                operation[1..].sort_unstable();
            }
            operation
        });
        Self { size, ..self.with(renamed) }
    }

    /// The case with each query in turn as its last operation. Only for a small size.
    pub(super) fn other_last_queries(&self) -> impl Iterator<Item = Self> + '_ {
        let (kind, seconds) = match self.statement {
            Statement::PigeonSwap => (3, 0..=0),
            Statement::Collection => (1, 1..=self.size),
        };
        let edits = self.operations.iter().filter(|operation| !self.statement.is_query(operation));
        let queries = (1..=self.size).flat_map(move |a| seconds.clone().map(move |b| [kind, a, b]));
        queries.map(move |query| self.with(edits.clone().copied().chain([query])))
    }

    /// The last operand that is a name and not a position: 1 or 2.
    fn last_name(&self, operation: &Operation) -> usize {
        match (self.statement, operation[0]) {
            (Statement::PigeonSwap, 1 | 2) | (Statement::Collection, 2) => 2,
            _ => 1,
        }
    }

    fn with(&self, operations: impl Iterator<Item = Operation>) -> Self {
        Self { operations: operations.collect(), ..*self }
    }
}
