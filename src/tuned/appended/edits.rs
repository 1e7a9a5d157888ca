//! How two lists of pieces are joined, and how one is parted.
//!
//! In general a merge copies both lists, and the parts of a split share theirs. But many edits only
//! touch one end of a long list. So a list keeps some room on each side, as a deque does.

use super::pieces::Pieces;
use super::playlist::Playlist;

/// The usual room on each side of a list is this many times smaller than the list.
/// A part of a split that is so much smaller is moved out.
const SMALLER: u16 = 8;

impl Pieces {
    /// Whether `b` is one piece whose records lie straight after `a`'s last.
    #[inline(always)]
    pub fn is_continued_by(&self, a: Playlist, b: Playlist) -> bool {
        if a.is_slice() & b.is_slice() {
            return a.end() == b.start;
        }
        (b.count == 1) & (self.get(a.beyond() - 1).place(a.end()) == self.first_place(b))
    }

    #[inline(always)]
    pub fn merge(&mut self, mut a: Playlist, b: Playlist) -> Playlist {
        if let Some(whole) = self.rejoin(a, b) {
            return whole;
        }
        let (len, count) = (a.len + b.len, a.count + b.count);
        if b.count <= u16::from(a.room_after) {
            self.copy(b, a.beyond(), a.end());
            return Playlist { len, count, room_after: a.room_after - b.count as u8, ..a };
        }
        if a.count <= u16::from(b.room_before) {
            let first = b.first - u32::from(a.count);
            let start = b.start.wrapping_sub(a.len);
            self.copy(a, first as usize, start);
            // This piece is no longer the first, so its mark must be exact.
            self.set(b.first as usize, b.start, self.first_place(b));
            let room_before = b.room_before - a.count as u8;
            return Playlist { start, len, first, count, room_before, ..b };
        }
        let room = capped(count / SMALLER);
        if a.count < u16::from(room) {
            // More short lists may follow this one to the front, so they get ample room there.
            a = self.move_to_end(a, capped(count / 2));
        } else if a.beyond() + usize::from(a.room_after) != self.end {
            // Only the last list in the table can grow where it is.
            a = self.move_to_end(a, room);
        }
        self.copy_to_end(b, a.beyond(), a.end());
        self.end = a.beyond() + usize::from(b.count) + usize::from(room);
        Playlist { len, count, room_after: room, ..a }
    }

    /// Undoes a split without a copy, if its parts still lie in the table as it left them.
    #[inline(always)]
    fn rejoin(&self, a: Playlist, b: Playlist) -> Option<Playlist> {
        if a.end() != b.start {
            return None;
        }
        let shared = u16::from(self.get(b.first as usize).mark() != b.start);
        if a.beyond() != b.first as usize + usize::from(shared) {
            return None;
        }
        let count = a.count + b.count - shared;
        Some(Playlist { len: a.len + b.len, count, room_after: b.room_after, ..a })
    }

    /// The first `kept` records, and the rest. A piece that is cut in two belongs to both.
    #[inline(always)]
    pub fn split(&mut self, list: Playlist, kept: u32) -> [Playlist; 2] {
        let piece = self.find(list, kept);
        let start = list.start.wrapping_add(kept);
        let before = (piece - list.first as usize) as u16;
        let is_cut = self.get(piece).mark() != start;
        let mut head =
            Playlist { len: kept, count: before + u16::from(is_cut), room_after: 0, ..list };
        let mut tail = Playlist {
            start,
            len: list.len - kept,
            first: piece as u32,
            count: list.count - before,
            room_before: 0,
            ..list
        };
        if head.count <= list.count / SMALLER {
            tail.room_before = inherited(list.room_before, list.count - tail.count);
            head = self.move_out(head);
        } else if tail.count <= list.count / SMALLER {
            head.room_after = inherited(list.room_after, list.count - head.count);
            tail = self.move_out(tail);
        }
        [self.as_slice_if_whole(head), self.as_slice_if_whole(tail)]
    }

    /// Leaves the playlist's slots free for the other part of its split.
    #[inline(always)]
    fn move_out(&mut self, list: Playlist) -> Playlist {
        if list.count == 1 {
            list
        } else {
            self.move_to_end(list, 0)
        }
    }

    /// No list may have only one piece. A neighbour that shares it could then grow past it, and
    /// later take its slot for room.
    #[inline(always)]
    fn as_slice_if_whole(&self, list: Playlist) -> Playlist {
        if list.count == 1 {
            Playlist::slice(self.first_place(list), list.len)
        } else {
            list
        }
    }

    #[inline(always)]
    fn move_to_end(&mut self, list: Playlist, room_before: u8) -> Playlist {
        let first = self.end + usize::from(room_before);
        self.copy_to_end(list, first, list.start);
        self.end = first + usize::from(list.count);
        Playlist { first: first as u32, room_before, room_after: 0, ..list }
    }
}

/// The room that is left when a part moves out: its own, and the slots that it frees.
/// The outermost is given up, since an earlier split may have shared it with another playlist.
#[inline(always)]
fn inherited(room: u8, freed: u16) -> u8 {
    capped((u16::from(room) + freed).saturating_sub(1))
}

#[inline(always)]
fn capped(room: u16) -> u8 {
    room.min(u16::from(u8::MAX)) as u8
}
