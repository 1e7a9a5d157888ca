//! The array of records, in four parts: all of them in order, the settled ones, and two halves.
//!
//! The first part never changes. Flattened playlists fill one half from its front, and a clean-up
//! copies what is still in use to the other half.

use std::ops::Range;

use super::pieces::Pieces;
use super::playlist::Playlist;

/// A short copy always takes this many records, so each half has as many to spare.
const SHORT_COPY: usize = 16;

pub struct Records {
    /// They count from 1, as the answers do.
    all: Vec<u32>,
    /// The first place of the settled part.
    pub settled: u32,
    /// The first place of the half that is in use, and of the other one.
    halves: [u32; 2],
    /// How many records fit in a half.
    room: u32,
    /// The next place to fill.
    end: u32,
}

impl Records {
    pub fn capacity(size: usize, active: usize, room: usize) -> usize {
        size + active + 2 * (room + SHORT_COPY)
    }

    pub fn new(size: u32, active: usize, room: usize) -> Self {
        let mut all = vec![0; Self::capacity(size as usize, active, room)];
        for (slot, record) in all[..size as usize].iter_mut().zip(1..) {
            *slot = record;
        }
        let end = size + active as u32;
        let halves = [end, end + (room + SHORT_COPY) as u32];
        Self { all, settled: size, halves, room: room as u32, end }
    }

    #[inline(always)]
    pub fn get(&self, place: u32) -> u32 {
        self.all[place as usize]
    }

    /// The places that have been filled in the half that is in use.
    pub fn half(&self) -> Range<u32> {
        self.halves[0]..self.end
    }

    #[inline(always)]
    pub fn has_room(&self, len: u32) -> bool {
        self.end + len <= self.halves[0] + self.room
    }

    pub fn change_halves(&mut self) {
        self.halves.reverse();
        self.end = self.halves[0];
    }

    /// Empties the half into the settled part.
    pub fn settle(&mut self) {
        self.all.copy_within(self.halves[0] as usize..self.end as usize, self.settled as usize);
        self.end = self.halves[0];
    }

    /// Copies the playlist's records side by side. There must be room for them.
    #[inline(always)]
    pub fn flatten(&mut self, list: Playlist, pieces: &Pieces) -> Playlist {
        debug_assert!(self.has_room(list.len));
        let flat = Playlist::slice(self.end, list.len);
        let all = &mut self.all[..];
        let mut to = self.end as usize;
        pieces.for_each(
            list,
            #[inline(always)]
            |place, len| {
                copy(all, place as usize, len as usize, to);
                to += len as usize;
            },
        );
        self.end += list.len;
        flat
    }
}

/// A copy of fixed length is a few instructions, and any other is a call with several branches.
#[inline(always)]
fn copy(all: &mut [u32], from: usize, len: usize, to: usize) {
    if len <= SHORT_COPY {
        let mut records = [0; SHORT_COPY];
        records.copy_from_slice(&all[from..][..SHORT_COPY]);
        all[to..][..SHORT_COPY].copy_from_slice(&records);
    } else {
        all.copy_within(from..from + len, to);
    }
}
