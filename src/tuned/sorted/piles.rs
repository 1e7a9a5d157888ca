//! Single records that have been merged, but not yet sorted.
//!
//! Every long playlist is built up from single records. Sorting it once, when its order is first
//! needed or at a compaction, costs less than keeping it sorted through all those merges. Until
//! then it is a *pile*: a ring in which each record names the next.
//!
//! The rings need no storage of their own. In the arena's list of all records, each record's cell
//! holds that record, which is a ring of one. No run includes a record that is in a pile.

use super::arena::Arena;
use super::set::{Place, Set};

impl Arena {
    /// Whether each set is a pile, or a run of one record.
    #[inline(always)]
    pub fn can_pile_up(&self, a: Set, b: Set) -> bool {
        let is_ring = |set: Set| set.place.is_pile() | ((set.len == 1) & self.is_run(set));
        is_ring(a) & is_ring(b)
    }

    /// Joins two rings into one, by exchanging one link of each. O(1).
    #[inline(always)]
    pub fn pile_up(&mut self, a: Set, b: Set) -> Place {
        debug_assert!(self.can_pile_up(a, b));
        self.records.swap(cell(a), cell(b));
        Place(Place::PILES.0 | a.place.0)
    }

    /// Turns a pile into a slice. Any other set is sorted already.
    #[inline(always)]
    pub fn sorted(&mut self, set: Set) -> Set {
        Set { place: if set.place.is_pile() { self.sort(set) } else { set.place }, ..set }
    }

    #[inline(never)]
    fn sort(&mut self, pile: Set) -> Place {
        if pile.len == self.size {
            self.list_all_records();
            return Set::run(0, pile.len).place;
        }
        let place = self.allocate(pile.len);
        let mut cell = cell(pile);
        let (cells, records) = self.records.split_at_mut(place.index());
        let records = &mut records[..pile.len as usize];
        // Walk the ring, and give each cell its own record back.
        for record in records.iter_mut() {
            *record = cell as u32 - 1;
            cell = std::mem::replace(&mut cells[cell], *record) as usize + 1;
        }
        records.sort_unstable();
        place
    }
}

/// The cell of one record in the ring. A pile's place is that cell, plus `PILES`.
fn cell(ring: Set) -> usize {
    (ring.place.0 % Place::PILES.0) as usize
}
