//! How a set of records is referred to.

use std::ops::Range;

/// The most records that a merge of two slices copies. With twice as many, some large inputs take
/// ten times as long, probably because glibc copies over 2 KB in another way.
pub const MAX_SLICE: u32 = 512;

/// Where a set is stored, which also tells its form:
///
/// | place | form |
/// |---|---|
/// | 0 | empty |
/// | 1 to n | a run: a slice of the list of all records that opens the arena |
/// | below `NODES` | any other slice of the arena |
/// | below `PILES` | a node of the pool |
/// | from `PILES` on | a pile, which only a whole playlist can be |
///
/// It is a number, and not an enum, so that a node can compute with sixteen of them at once.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Place(pub u32);

impl Place {
    pub const NODES: Self = Self(1 << 30);
    pub const PILES: Self = Self(1 << 31);

    pub fn is_slice(self) -> bool {
        self < Self::NODES
    }

    pub fn is_pile(self) -> bool {
        self >= Self::PILES
    }

    /// The place of the slice that starts `count` records later.
    pub fn after(self, count: u32) -> Self {
        Self(self.0 + count)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A playlist, or the part of one that lies in a span.
#[derive(Clone, Copy, Default)]
pub struct Set {
    pub place: Place,
    pub len: u32,
}

impl Set {
    pub fn run(first: u32, len: u32) -> Self {
        Self { place: Place(first + 1), len }
    }

    /// The cells of the arena that a slice takes up.
    pub fn cells(self) -> Range<usize> {
        self.place.index()..self.place.index() + self.len as usize
    }

    /// Whether both sets are slices, in one test.
    pub fn are_slices(self, other: Self) -> bool {
        Place(self.place.0 | other.place.0).is_slice()
    }

    /// Whether both sets are nodes, in one test.
    pub fn are_nodes(self, other: Self) -> bool {
        (self.place.0 & other.place.0 & Place::NODES.0) != 0
    }
}

/// The record numbers that a set may hold: 2^`bits` of them, from `first` on.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub bits: u32,
}

impl Span {
    /// The lane of the child that may hold this record.
    pub fn lane(self, record: u32) -> usize {
        (record >> (self.bits - 4)) as usize % 16
    }

    /// One sixteenth of the span.
    pub fn child(self, lane: usize) -> Self {
        let bits = self.bits - 4;
        Self { first: self.first + ((lane as u32) << bits), bits }
    }
}
