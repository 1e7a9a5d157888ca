//! Handles to sets, and the trie node that divides a set sixteen ways.

use super::lanes::Lanes;
use crate::tuned::cpu::Cpu;

/// Added to a node's index, to tell it from a place in the arena.
pub const NODE: u32 = 1 << 30;

/// A set of records. It is empty if `at` is 0, a slice of the arena from `at` on if that is below
/// `NODE`, and otherwise a node.
#[derive(Clone, Copy, Default)]
pub struct Set {
    pub at: u32,
    pub len: u32,
}

impl Set {
    /// Consecutive records, as a slice of the list of all records that opens the arena.
    pub fn run(first: u32, len: u32) -> Self {
        Self { at: first + 1, len }
    }

    pub fn is_slice(self) -> bool {
        self.at < NODE
    }
}

/// The record numbers that a set may hold: 2^`bits` of them, from `first` on.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub bits: u32,
}

impl Span {
    /// One sixteenth of the span.
    pub fn child(self, lane: usize) -> Self {
        let bits = self.bits - 4;
        let first = self.first + ((lane as u32) << bits);
        Self { first, bits }
    }

    /// Where each child's span begins and ends.
    #[inline(always)]
    fn bounds(self, cpu: Cpu) -> (Lanes, Lanes) {
        let width = Lanes::all(1 << self.child(0).bits, cpu);
        let offsets = Lanes(std::array::from_fn(|lane| lane as i32), cpu).times(width);
        let lower = offsets.plus(Lanes::all(self.first, cpu));
        (lower, lower.plus(width))
    }
}

/// A set's children, one to a lane. No method branches on a lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Node {
    /// How many records come before each child.
    starts: [i32; 16],
    /// Each child's `at`.
    children: [i32; 16],
}

impl Node {
    /// A run of records, divided by arithmetic. Computing the ends too is faster than shifting
    /// the starts, as `from_slice` must.
    #[inline(always)]
    pub fn from_run(run: Set, span: Span, cpu: Cpu) -> Self {
        let (zero, len) = (Lanes::all(0, cpu), Lanes::all(run.len, cpu));
        let (lower, upper) = span.bounds(cpu);
        let first = Lanes::all(run.at - 1, cpu);
        let starts = lower.minus(first).max(zero).min(len);
        Self::sharing(run.at, starts, upper.minus(first).max(zero).min(len))
    }

    /// The slice `records`, which starts at `at`, divided by counting.
    #[inline(always)]
    pub fn from_slice(at: u32, records: &[u32], span: Span, cpu: Cpu) -> Self {
        let (lower, mut starts) = (span.bounds(cpu).0, Lanes::all(0, cpu));
        for &record in records {
            starts = starts.minus(lower.above(Lanes::all(record, cpu)));
        }
        let mut ends = Lanes::all(records.len() as u32, cpu);
        ends.0[..15].copy_from_slice(&starts.0[1..]);
        Self::sharing(at, starts, ends)
    }

    /// A node whose children are parts of the slice at `at`.
    #[inline(always)]
    fn sharing(at: u32, starts: Lanes, ends: Lanes) -> Self {
        let children = starts.plus(Lanes::all(at, starts.1)).times_sign_of(ends.minus(starts));
        Self { starts: starts.0, children: children.0 }
    }

    /// The lane that holds this position, and the position within that child.
    #[inline(always)]
    pub fn find(&self, position: u32, cpu: Cpu) -> (usize, u32) {
        let later = Lanes(self.starts, cpu).above(Lanes::all(position, cpu));
        let lane = (15 - later.bits().count_ones() as usize) % 16;
        (lane, position - self.starts[lane] as u32)
    }

    pub fn child_at(&self, lane: usize) -> u32 {
        self.children[lane] as u32
    }

    pub fn set_child_at(&mut self, lane: usize, at: u32) {
        self.children[lane] = at as i32;
    }

    /// A child of a node that has `len` records.
    #[inline(always)]
    pub fn child(&self, lane: usize, len: u32) -> Set {
        // The last lane wraps around to the first start, which is 0.
        let end = self.starts[(lane + 1) % 16] as u32 + len * u32::from(lane == 15);
        Set { at: self.child_at(lane), len: end - self.starts[lane] as u32 }
    }

    /// The lanes in which both nodes have a child.
    #[inline(always)]
    pub fn shared(&self, other: &Self, cpu: Cpu) -> impl Iterator<Item = usize> {
        let lesser = Lanes(self.children, cpu).min(Lanes(other.children, cpu));
        lesser.above(Lanes::all(0, cpu)).indices()
    }

    /// The lanes whose children are nodes.
    #[inline(always)]
    pub fn deeper(self, cpu: Cpu) -> impl Iterator<Item = usize> {
        Lanes(self.children, cpu).above(Lanes::all(NODE - 1, cpu)).indices()
    }

    /// Both nodes' records. The caller must set the children in the shared lanes.
    #[inline(always)]
    pub fn sum(&self, other: &Self, cpu: Cpu) -> Self {
        Self {
            starts: Lanes(self.starts, cpu).plus(Lanes(other.starts, cpu)).0,
            children: Lanes(self.children, cpu).max(Lanes(other.children, cpu)).0,
        }
    }

    /// The first `count` records, and the rest. The caller must set the child that is cut.
    #[inline(always)]
    pub fn divide(&self, count: u32, cpu: Cpu) -> [Self; 2] {
        let (starts, children) = (Lanes(self.starts, cpu), Lanes(self.children, cpu));
        let count = Lanes::all(count, cpu);
        let kept_starts = starts.min(count);
        let kept = children.times_sign_of(count.minus(kept_starts));
        [
            Self { starts: kept_starts.0, children: kept.0 },
            Self { starts: starts.minus(kept_starts).0, children: children.minus(kept).0 },
        ]
    }
}
