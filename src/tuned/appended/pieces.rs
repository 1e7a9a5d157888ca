//! The table that holds every list of pieces. New lists go at its end, until a clean-up comes.

use super::playlist::Playlist;

/// Long lists are copied this many pieces at a time.
const CHUNK: usize = 16;
/// The first slot for a list. Slot 0 is the slices' piece, and the gap keeps them from growing.
pub const FIRST_SLOT: usize = 2;

/// From a mark on, the records are those from a place on. The next piece's mark is its end.
/// It is one word, with the mark on top, so that renumbering a list is a vector addition.
#[derive(Clone, Copy)]
pub struct Piece(u64);

impl Piece {
    #[inline(always)]
    pub fn new(mark: u32, place: u32) -> Self {
        Self((u64::from(mark) << 32) | u64::from(place))
    }

    #[inline(always)]
    pub fn mark(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The place of the record at that mark.
    #[inline(always)]
    pub fn place(self, mark: u32) -> u32 {
        (self.0 as u32).wrapping_add(mark.wrapping_sub(self.mark()))
    }
}

pub struct Pieces {
    /// Plain words, so that they come zeroed from the system and cost nothing until they are used.
    slots: Vec<u64>,
    /// No list has a slot from here on.
    pub end: usize,
    limit: usize,
}

impl Pieces {
    /// The edit that passes the limit may write a piece for each active record, with room on
    /// either side.
    pub fn capacity(room: usize, active: usize) -> usize {
        FIRST_SLOT + room + active + 2 * usize::from(u8::MAX) + CHUNK
    }

    pub fn new(room: usize, active: usize) -> Self {
        let slots = vec![0; Self::capacity(room, active)];
        Self { slots, end: FIRST_SLOT, limit: FIRST_SLOT + room }
    }

    /// Empties the table, and puts these pieces in it from `FIRST_SLOT` on.
    pub fn restart_with(&mut self, kept: &[Piece]) {
        self.end = FIRST_SLOT + kept.len();
        for (slot, piece) in self.slots[FIRST_SLOT..self.end].iter_mut().zip(kept) {
            *slot = piece.0;
        }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.end > self.limit
    }

    /// The index of the piece that holds the playlist's record at this position.
    #[inline(always)]
    pub fn find(&self, list: Playlist, position: u32) -> usize {
        let slots = &self.slots[list.first as usize..list.beyond()];
        let mut found: usize = 0;
        let mut count = slots.len();
        while count > 1 {
            let half = count / 2;
            let begins = Piece(slots[found + half]).mark().wrapping_sub(list.start);
            // All ones if `begins <= position`. A branch here would be mispredicted half the time.
            let is_reached = u64::from(begins).wrapping_sub(u64::from(position) + 1) >> 32;
            found += half & is_reached as usize;
            count -= half;
        }
        list.first as usize + found
    }

    /// The place of the playlist's first record.
    #[inline(always)]
    pub fn first_place(&self, list: Playlist) -> u32 {
        self.get(list.first as usize).place(list.start)
    }

    /// Calls `visit` with the place and the length of each part of the playlist, in order.
    #[inline(always)]
    pub fn for_each(&self, list: Playlist, mut visit: impl FnMut(u32, u32)) {
        if list.is_slice() {
            return visit(list.start, list.len);
        }
        let mut mark = list.start;
        let mut place = self.first_place(list);
        for &slot in &self.slots[list.first as usize + 1..list.beyond()] {
            let next = Piece(slot);
            visit(place, next.mark().wrapping_sub(mark));
            mark = next.mark();
            place = next.place(mark);
        }
        visit(place, list.end().wrapping_sub(mark));
    }

    /// How many of the playlist's records lie in pieces of `long_piece` records or more.
    #[inline(always)]
    pub fn records_in_long_pieces(&self, list: Playlist, long_piece: u32) -> u32 {
        let mut count: u32 = 0;
        if list.len >= long_piece {
            self.for_each(list, |_, len| count += if len >= long_piece { len } else { 0 });
        }
        count
    }

    /// Copies the playlist's pieces to the slots from `to` on, renumbered to begin at `mark`.
    #[inline(always)]
    pub fn copy(&mut self, list: Playlist, to: usize, mark: u32) {
        // The first piece may have begun before the playlist did.
        self.set(to, mark, self.first_place(list));
        for (from, to) in (list.first as usize..list.beyond()).zip(to..).skip(1) {
            self.slots[to] = self.slots[from].wrapping_add(shift(list, mark));
        }
    }

    /// The same, where no slot from `to` on is in use. It copies whole chunks, which saves
    /// mispredicted branches.
    #[inline(always)]
    pub fn copy_to_end(&mut self, list: Playlist, to: usize, mark: u32) {
        let place = self.first_place(list);
        let (used, free) = self.slots.split_at_mut(to);
        let copies = &mut free[..usize::from(list.count).next_multiple_of(CHUNK)];
        for (copy, piece) in copies.iter_mut().zip(&used[list.first as usize..]) {
            *copy = piece.wrapping_add(shift(list, mark));
        }
        self.set(to, mark, place);
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Piece {
        Piece(self.slots[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, mark: u32, place: u32) {
        self.slots[index] = Piece::new(mark, place).0;
    }
}

/// What to add to each of the playlist's slots, so that it begins at `mark`.
#[inline(always)]
fn shift(list: Playlist, mark: u32) -> u64 {
    u64::from(mark.wrapping_sub(list.start)) << 32
}
