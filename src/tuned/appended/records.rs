//! The array of records, in four parts: all of them in order, the settled ones, and two halves.
//!
//! The first part never changes. Flattened playlists fill one half from its front, and a full
//! clean-up copies what is still in use to the settled part or to the other half.

use std::ops::Range;

use super::pieces::{Piece, Pieces};
use super::playlist::Playlist;

/// A short copy always takes this many records, so each part has as many to spare.
const SHORT_COPY: usize = 16;

pub struct Records {
    /// They count from 1, as the answers do.
    all: Vec<u32>,
    /// The places that have been filled in the settled part.
    pub settled: Range<u32>,
    /// The first place of the half that is in use, and of the other one.
    halves: [u32; 2],
    /// How many records fit in a half.
    room: u32,
    /// The next place to fill.
    end: u32,
}

impl Records {
    /// The settled part is as large as a half. That must be enough for every active record.
    pub fn capacity(size: usize, room: usize) -> usize {
        size + 3 * (room + SHORT_COPY)
    }

    pub fn new(size: u32, room: usize) -> Self {
        let mut all = vec![0; Self::capacity(size as usize, room)];
        for (slot, record) in all[..size as usize].iter_mut().zip(1..) {
            *slot = record;
        }
        let part = (room + SHORT_COPY) as u32;
        let halves = [size + part, size + 2 * part];
        Self { all, settled: size..size, halves, room: room as u32, end: halves[0] }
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

    #[inline(always)]
    pub fn can_settle(&self, len: u32) -> bool {
        self.settled.end + len <= self.settled.start + self.room
    }

    /// Copies a slice to the settled part. There must be room for it.
    #[inline(always)]
    pub fn settle(&mut self, slice: Playlist) -> Playlist {
        debug_assert!(slice.is_slice() && self.can_settle(slice.len));
        let place = self.settled.end;
        copy(&mut self.all, slice.start as usize, slice.len as usize, place as usize);
        self.settled.end += slice.len;
        Playlist::slice(place, slice.len)
    }

    /// Empties the half into the settled part, in place of all that was there.
    pub fn settle_half(&mut self) {
        let Range { start, end } = self.half();
        self.all.copy_within(start as usize..end as usize, self.settled.start as usize);
        self.settled.end = self.settled.start + (end - start);
        self.end = start;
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

    /// Makes one piece of each stretch of short pieces, and leaves the long ones where they are.
    /// Adds the resulting list to `kept`, with marks from 0. There must be room for the copies.
    pub fn flatten_short_pieces(
        &mut self,
        list: Playlist,
        pieces: &Pieces,
        long_piece: u32,
        kept: &mut Vec<Piece>,
    ) {
        let mut mark: u32 = 0;
        let mut is_in_stretch = false;
        pieces.for_each(
            list,
            #[inline(always)]
            |place, len| {
                if len >= long_piece {
                    kept.push(Piece::new(mark, place));
                    is_in_stretch = false;
                } else {
                    let copied = self.flatten(Playlist::slice(place, len), pieces);
                    if !is_in_stretch {
                        kept.push(Piece::new(mark, copied.start));
                        is_in_stretch = true;
                    }
                }
                mark += len;
            },
        );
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
