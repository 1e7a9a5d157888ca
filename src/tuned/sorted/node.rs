//! The trie node, which divides a set sixteen ways. It is worked on a vector at a time.

use super::lanes::Lanes;
use super::set::{Place, Set, Span};
use crate::tuned::cpu::Cpu;

/// Up to this many records, counting divides a slice faster than searching does.
pub const COUNTED: usize = 64;

/// One end of a set.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Front,
    Back,
}

/// A set's children, one to a lane.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Node {
    /// Each child's place, or 0 where there is none.
    places: [u32; 16],
    /// How many records come before each child, and then how many there are in all.
    starts: [u32; 17],
    /// A bit for each lane that has a child. Asking the vectors would take several times as long.
    pub occupied: u32,
}

impl Node {
    /// A run of records, divided by arithmetic.
    #[inline(always)]
    pub fn from_run(run: Set, span: Span, cpu: Cpu) -> Self {
        let first = run.place.0 - 1 - span.first;
        let bits = span.child(0).bits;
        let zero = Lanes::all(0, cpu);
        let len = Lanes::all(run.len, cpu);
        let lower = Lanes::steps(1 << bits, cpu).minus(Lanes::all(first, cpu));
        let upper = lower.plus(Lanes::all(1 << bits, cpu));
        // The lanes from that of the first record to that of the last.
        let occupied = (2 << ((first + run.len - 1) >> bits)) - (1 << (first >> bits));
        Self::sharing(run, lower.max(zero).min(len), upper.max(zero).min(len), occupied)
    }

    /// A slice with these records, divided by counting or by searching.
    #[inline(always)]
    pub fn from_slice(slice: Set, records: &[u32], span: Span, cpu: Cpu) -> Self {
        let lower = Lanes::steps(1 << span.child(0).bits, cpu).plus(Lanes::all(span.first, cpu));
        let zero = Lanes::all(0, cpu);
        let mut starts = zero;
        if records.len() <= COUNTED {
            for &record in records {
                starts = starts.minus(lower.above(Lanes::all(record, cpu)));
            }
        } else {
            // Lanes up to that of the first record start at 0, and lanes after that of the last
            // start at the slice's end. Only the rest need a search.
            let (first, last) = (records[0], records[records.len() - 1]);
            let is_after = lower.minus(Lanes::all(last, cpu)).max(zero);
            starts = Lanes::all(slice.len, cpu).where_positive(is_after);
            for lane in span.lane(first) + 1..=span.lane(last) {
                let bound = lower.numbers[lane];
                starts.numbers[lane] = records.partition_point(|&record| record < bound) as u32;
            }
        }
        let mut ends = Lanes::all(slice.len, cpu);
        ends.numbers[..15].copy_from_slice(&starts.numbers[1..]);
        Self::sharing(slice, starts, ends, ends.above(starts).bits())
    }

    /// A node whose children are parts of one slice.
    #[inline(always)]
    fn sharing(slice: Set, starts: Lanes, ends: Lanes, occupied: u32) -> Self {
        let places = starts.plus(Lanes::all(slice.place.0, starts.cpu));
        Self::new(places.where_positive(ends.minus(starts)), starts, slice.len, occupied)
    }

    #[inline(always)]
    fn new(places: Lanes, starts: Lanes, len: u32, occupied: u32) -> Self {
        let mut node = Self { places: places.numbers, starts: [len; 17], occupied };
        node.starts[..16].copy_from_slice(&starts.numbers);
        node
    }

    /// The places and the starts.
    #[inline(always)]
    fn vectors(&self, cpu: Cpu) -> (Lanes, Lanes) {
        (Lanes::new(self.places, cpu), Lanes::new(*self.starts.first_chunk().unwrap(), cpu))
    }

    /// The lane that holds this position, and the position within that child.
    #[inline(always)]
    pub fn find(&self, position: u32) -> (usize, u32) {
        debug_assert!(position < self.starts[16]);
        // First the quarter and then the lane, without a branch.
        let reached = |lane: usize| usize::from(self.starts[lane] <= position);
        let quarter = 4 * (reached(4) + reached(8) + reached(12));
        let lane = quarter + reached(quarter + 1) + reached(quarter + 2) + reached(quarter + 3);
        (lane, position - self.starts[lane])
    }

    #[inline(always)]
    pub fn child(&self, lane: usize) -> Set {
        Set { place: Place(self.places[lane]), len: self.starts[lane + 1] - self.starts[lane] }
    }

    #[inline(always)]
    pub fn set_place(&mut self, lane: usize, place: Place) {
        self.places[lane] = place.0;
    }

    /// The lane of the first child, or of the last.
    #[inline(always)]
    pub fn lane_at(&self, end: End) -> usize {
        let lane = match end {
            End::Front => self.occupied.trailing_zeros(),
            End::Back => 31 - self.occupied.leading_zeros(),
        };
        lane as usize % 16
    }

    /// Changes the length of one child, which moves the start of each later one.
    #[inline(always)]
    pub fn recount(&mut self, lane: usize, change: i32, cpu: Cpu) {
        let (_, starts) = self.vectors(cpu);
        let lane = Lanes::all(lane as u32, cpu);
        let is_later = Lanes::steps(1, cpu).max(lane).minus(lane);
        let changes = Lanes::all(change as u32, cpu).where_positive(is_later);
        self.starts[..16].copy_from_slice(&starts.plus(changes).numbers);
        self.starts[16] = self.starts[16].wrapping_add_signed(change);
    }

    /// Gives an empty lane a child. Its records must have been counted.
    #[inline(always)]
    pub fn occupy(&mut self, lane: usize, place: Place) {
        self.places[lane] = place.0;
        self.occupied |= 1 << lane;
    }

    /// Forgets a child that has no record left.
    #[inline(always)]
    pub fn vacate(&mut self, lane: usize) {
        self.places[lane] = 0;
        self.occupied &= !(1 << lane);
    }

    /// A bit for each child that has a later place than this.
    #[inline(always)]
    pub fn later_than(&self, place: Place, cpu: Cpu) -> u32 {
        Lanes::new(self.places, cpu).above(Lanes::all(place.0, cpu)).bits()
    }

    /// Both nodes' records. The caller must set the places in the lanes that both occupy.
    #[inline(always)]
    pub fn plus(&self, other: &Self, cpu: Cpu) -> Self {
        let (places, starts) = self.vectors(cpu);
        let (more_places, more_starts) = other.vectors(cpu);
        let len = self.starts[16] + other.starts[16];
        let occupied = self.occupied | other.occupied;
        Self::new(places.plus(more_places), starts.plus(more_starts), len, occupied)
    }

    /// The first `count` records, and the rest. `find(count)` gives `lane` and `inside`. The
    /// caller must set the rest's place in that lane.
    #[inline(always)]
    pub fn divide(&self, count: u32, (lane, inside): (usize, u32), cpu: Cpu) -> [Self; 2] {
        let (places, starts) = self.vectors(cpu);
        let cut = Lanes::all(count, cpu);
        let head_starts = starts.min(cut);
        let head_places = places.where_positive(cut.minus(head_starts));
        let before = (1 << lane) - 1;
        let divided = u32::from(inside > 0) << lane;
        let rest = self.starts[16] - count;
        [
            Self::new(head_places, head_starts, count, self.occupied & (before | divided)),
            Self::new(
                places.minus(head_places),
                starts.minus(head_starts),
                rest,
                self.occupied & !before,
            ),
        ]
    }
}
