//! Collection (Kattis), read so that a merge appends: j's records follow i's.
//!
//! This is a piece table, as in a text editor. The records lie in one array, and a playlist is a
//! list of pieces of it. A split finds its piece by binary search, and a merge joins two lists.
//! Neither moves a record.
//!
//! Each split makes one more piece, so lists grow and merges slow down. Now and then a playlist is
//! therefore *flattened*: its records are copied side by side, to make one piece again. Doing that
//! at about sqrt(n) pieces makes every operation amortised O(sqrt(n)). It still beats a tree's
//! O(log n), because the work is plain copying, with no chain of pointers to follow.
//!
//! Read the modules in this order: `playlist`, `pieces` and `edits`; then `records` and `clean_up`.

mod clean_up;
mod edits;
pub mod pieces;
pub mod playlist;
pub mod records;

use self::pieces::Pieces;
use self::playlist::Playlist;
use self::records::Records;
use crate::tuned::collection::{active, Collection, Storage};
use crate::tuned::cpu::Cpu;
use crate::tuned::solve::SIZES;
use crate::tuned::tags::Tags;

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<Collection<Appended>>()
}

/// A merge flattens a playlist that has up to this many records, and a clean-up settles it.
const SHORT: u32 = 64;
/// A merge also flattens one whose number of pieces, squared, is over this many times its length.
pub const RAGGED: u32 = 8;
const _: () = assert!(
    4 * RAGGED as u64 * (*SIZES.end() as u64) < 1 << 32,
    "the pieces of two lists can be counted in a u16, and that count squared in a u32"
);
/// A light clean-up need not copy a piece that has at least this many records.
pub const LONG_PIECE: u32 = 2048;
/// At most this many clean-ups in a row leave long pieces, and the next copies them. None may stay
/// for ever, since merges are slower while a playlist is in pieces.
pub const MOST_LEFT_IN_A_ROW: u32 = 7;

/// Playlists in order of appending.
pub struct Appended {
    pub records: Records,
    pub pieces: Pieces,
    /// The tags that were edited since the last clean-up, and those that it left with pieces.
    /// No other playlist has pieces.
    recent: Tags,
    /// Those that were edited before it. A playlist that is in neither set has no record in a half.
    edited: Tags,
    /// What it has cost to copy slices from half to half since all playlists were settled, counted
    /// in records, and the last full clean-up's share of that.
    pub waste: usize,
    pub last_waste: usize,
    /// Each look-up that has to search lowers this. A merge that has no room to flatten its result
    /// uses it all up. See `needs_slices`.
    patience: isize,
    /// `LONG_PIECE`, unless a test has chosen another length.
    long_piece: u32,
    /// How many clean-ups in a row have left long pieces in place.
    pub left_in_a_row: u32,
}

impl Appended {
    /// How many records fit in a half, and how many pieces in the table.
    pub fn room(active: usize) -> (usize, usize) {
        (2 * active + 1000, active / 2 + 1000)
    }

    /// The most pieces that a light clean-up keeps: each long one, and a stretch on either side.
    pub fn most_kept(active: usize, long_piece: u32) -> usize {
        3 * (active / long_piece as usize)
    }

    /// Tests choose little room, to get many clean-ups, and let short pieces count as long.
    pub fn with_limits(
        size: u32,
        active: usize,
        (records, pieces): (usize, usize),
        long_piece: u32,
    ) -> (Self, Vec<Playlist>) {
        assert!(records >= active, "a clean-up has room for every active record");
        assert!(pieces >= Self::most_kept(active, long_piece), "no clean-up leaves the table full");
        let appended = Self {
            records: Records::new(size, records),
            pieces: Pieces::new(pieces, active),
            edited: Tags::new(size as usize),
            recent: Tags::new(size as usize),
            waste: 0,
            last_waste: 0,
            patience: clean_up::patience(size as usize),
            long_piece,
            left_in_a_row: 0,
        };
        (appended, (0..size).map(|record| Playlist::slice(record, 1)).collect())
    }

    /// Whether patience has run out. A clean-up is then due, and it must leave no piece in place.
    #[inline(always)]
    fn needs_slices(&self) -> bool {
        self.patience < 0
    }
}

impl Storage for Appended {
    type Playlist = Playlist;

    fn new(size: u32, count: usize) -> (Self, Vec<Playlist>) {
        let active = active(size, count);
        Self::with_limits(size, active, Self::room(active), LONG_PIECE)
    }

    fn len(list: Playlist) -> u32 {
        list.len
    }

    #[inline(always)]
    fn locate(&mut self, list: &mut Playlist, position: u32) -> u32 {
        if list.is_slice() {
            return list.start + position;
        }
        self.patience -= 1;
        let piece = self.pieces.get(self.pieces.find(*list, position));
        piece.place(list.start.wrapping_add(position))
    }

    fn fetch(&mut self, located: &mut [u32], _: Cpu) {
        for place in located {
            *place = self.records.get(*place);
        }
    }

    #[inline(always)]
    fn merge(&mut self, a: Playlist, b: Playlist, _: Cpu) -> Playlist {
        let len = a.len + b.len;
        if self.pieces.is_continued_by(a, b) {
            return Playlist { len, ..a };
        }
        let count = u32::from(a.count + b.count);
        if len <= SHORT || count * count > RAGGED * len {
            if self.records.has_room(len) {
                // The second copy comes straight after the first.
                let head = self.records.flatten(a, &self.pieces);
                self.records.flatten(b, &self.pieces);
                return Playlist { len, ..head };
            }
            // With no room here, a clean-up has to flatten it before the next edit.
            self.patience = -1;
        }
        self.pieces.merge(a, b)
    }

    #[inline(always)]
    fn split(&mut self, list: Playlist, kept: u32, _: Cpu) -> [Playlist; 2] {
        debug_assert!(0 < kept && kept < list.len, "neither part is empty");
        if list.is_slice() {
            let rest = Playlist::slice(list.start + kept, list.len - kept);
            return [Playlist::slice(list.start, kept), rest];
        }
        self.pieces.split(list, kept)
    }

    #[inline(always)]
    fn note_edit(&mut self, tag: usize) {
        self.recent.insert(tag);
    }

    #[inline(always)]
    fn needs_room(&self) -> bool {
        self.pieces.is_full() || self.needs_slices()
    }

    fn make_room(&mut self, playlists: &mut [Playlist], _: Cpu) {
        self.clean_up(playlists);
        debug_assert!(!self.needs_room(), "the clean-up made room");
    }
}
