//! The storage of sorted slices. A slice never changes, so the halves of a split share it.
//!
//! ```text
//! | 0, 1, ... n - 1 | old slices ... | gap | young slices ... | reserve |
//! ```
//!
//! A run of consecutive records is a slice of the opening list. Merges write young slices. When
//! those reach a limit, the ones still in use are copied into the gap, and so become old.
//! Old slices stay where they are, until so many have died that all are worth copying. That is why
//! records that no operation touches cost next to nothing.

use super::merge;
use super::set::{Place, Set};
use crate::tuned::cpu::Cpu;
use crate::tuned::solve::SIZES;

/// Copies move whole blocks, and so may pass the end of a slice.
const BLOCK: usize = 16;
/// How many [`part`]s of room there are. More would save compactions, but cost page faults.
const ROOM_PARTS: usize = 5;
/// The room stops growing where a part has this many records.
const MAX_ROOM_PART: usize = 1 << 21;
/// The reserve is enough to sort every pile, merge every record, and flatten the result.
const RESERVE_PARTS: usize = 3;
/// Old slices take up to two parts before all are copied, and the gap takes one.
const OLD_AND_GAP_PARTS: usize = 3;
/// Young slices are quickest while they fit in the cache, as this many records do.
const CACHED: usize = 1 << 19;
/// They may still take this many times what the last compaction had to copy.
const GROWTH: usize = 16;

/// The arena's unit of length: every record that may be in a slice, and a few blocks more.
const fn part(active: usize) -> usize {
    active + 4 * BLOCK
}

/// Room for young slices, and for dead old ones.
const fn room(part: usize) -> usize {
    ROOM_PARTS * if part < MAX_ROOM_PART { part } else { MAX_ROOM_PART }
}

pub const fn capacity(size: usize, active: usize) -> usize {
    1 + size + (OLD_AND_GAP_PARTS + RESERVE_PARTS) * part(active) + room(part(active))
}

const _: () = {
    let size = *SIZES.end() as usize;
    assert!(capacity(size, size) < Place::NODES.0 as usize, "no slice looks like a node");
};

pub struct Arena {
    pub records: Vec<u32>,
    pub size: u32,
    part: usize,
    old_end: usize,
    /// Where the next slice goes.
    top: usize,
    /// Beyond this, a compaction is due. It is never inside the reserve.
    limit: usize,
}

/// A compaction in progress.
#[derive(Clone, Copy)]
pub struct Compaction {
    /// Slices at later places are copied.
    pub last_fixed: Place,
    /// How far the copies will slide back, over old slices that they replace.
    slide: usize,
}

impl Compaction {
    pub fn moves_old_slices(self) -> bool {
        self.slide > 0
    }

    /// Where a copy will lie once the compaction has ended.
    pub fn final_place(self, copy: Place) -> Place {
        Place(copy.0 - self.slide as u32)
    }
}

impl Arena {
    /// At most `active` records may ever be in a slice that is not a run.
    pub fn new(size: u32, active: usize) -> Self {
        let records: Vec<u32> = vec![0; capacity(size as usize, active)];
        let part = part(active);
        let old_end = 1 + size as usize;
        let mut arena = Self { records, size, part, old_end, top: 0, limit: 0 };
        arena.begin_young_slices(0);
        arena.list_all_records();
        arena
    }

    /// Writes the opening list. Place 0 stays unused, since it marks an empty set.
    pub fn list_all_records(&mut self) {
        for (slot, record) in self.records[1..].iter_mut().zip(0..self.size) {
            *slot = record;
        }
    }

    pub fn is_run(&self, set: Set) -> bool {
        set.place.0 <= self.size
    }

    pub fn is_full(&self) -> bool {
        self.top > self.limit
    }

    /// Where the next slice goes. During a compaction, that is in the gap.
    pub fn next_place(&self) -> Place {
        Place(self.top as u32)
    }

    /// Sets a place aside for a slice.
    #[inline(always)]
    pub fn allocate(&mut self, len: u32) -> Place {
        let place = self.next_place();
        self.top += len as usize;
        debug_assert!(self.top + BLOCK <= self.records.len(), "the reserve is large enough");
        place
    }

    /// The place of a new copy of the slice.
    #[inline(always)]
    pub fn copy(&mut self, set: Set) -> Place {
        let from = set.place.index();
        let copy = self.allocate(set.len);
        let records = &mut *self.records;
        for offset in (0..set.len as usize).step_by(BLOCK) {
            records.copy_within(from + offset..from + offset + BLOCK, copy.index() + offset);
        }
        copy
    }

    /// Whether two slices lie side by side and in order, as the halves of a split do.
    #[inline(always)]
    pub fn are_one_slice(&self, a: Set, b: Set) -> bool {
        let seam = a.place.index().max(b.place.index());
        ((a.place.after(a.len) == b.place) | (b.place.after(b.len) == a.place))
            && self.records[seam - 1] < self.records[seam]
    }

    /// The place of the union of two slices. Unless they are one already, it costs their length.
    #[inline(always)]
    pub fn merge(&mut self, a: Set, b: Set, cpu: Cpu) -> Place {
        if self.are_one_slice(a, b) {
            return Place(a.place.0.min(b.place.0));
        }
        let out = self.allocate(a.len + b.len);
        merge::write(&mut self.records, a.cells(), b.cells(), out.index(), cpu);
        out
    }

    /// Replaces each place by its record, counted from 1. In a run, that is the place itself.
    pub fn fetch(&mut self, places: &mut [u32], cpu: Cpu) {
        if cpu.run(|_| places.iter().fold(0, |last, &place| last.max(place))) > self.size {
            for place in places {
                let record = self.records[*place as usize] + 1;
                *place = if *place <= self.size { *place } else { record };
            }
        }
    }

    /// Until [`Self::end_compaction`], pass [`Self::copy`] every slice in use that must move.
    pub fn begin_compaction(&mut self) -> Compaction {
        self.top = self.old_end;
        let old_start = 1 + self.size as usize;
        let many_died = self.old_end > old_start + self.part + room(self.part) / ROOM_PARTS;
        let fixed_end = if many_died { old_start } else { self.old_end };
        Compaction { last_fixed: Place(fixed_end as u32 - 1), slide: self.old_end - fixed_end }
    }

    pub fn end_compaction(&mut self, Compaction { slide, .. }: Compaction) {
        debug_assert!(self.top + BLOCK <= self.old_end + self.part, "the gap was large enough");
        if slide > 0 {
            self.records.copy_within(self.old_end..self.top, self.old_end - slide);
        }
        let copied = self.top - self.old_end;
        self.old_end = self.top - slide;
        self.begin_young_slices(copied);
    }

    /// They get at least half a part, which pays for a compaction's walk over the tries.
    fn begin_young_slices(&mut self, copied: usize) {
        let wanted = CACHED.max(self.part / 2).max(GROWTH * copied);
        let reserve = self.records.len() - RESERVE_PARTS * self.part;
        self.top = self.old_end + self.part;
        self.limit = reserve.min(self.top + wanted);
    }
}
