//! The handle to one playlist.
//!
//! A *place* is an index into the array of records. A *mark* is a distance along a list of pieces.
//! Marks need not begin at 0, so a list can lose its front, or gain one, without being renumbered.
//! They wrap around, and only their differences count.

/// A stretch of marks, and the pieces that cover it. The first and the last may reach beyond it.
#[derive(Clone, Copy, Default)]
pub struct Playlist {
    /// The mark of its first record.
    pub start: u32,
    pub len: u32,
    /// The index of its first piece, and how many it has.
    pub first: u32,
    pub count: u16,
    /// How many unused slots beside its pieces are its own, to grow into.
    pub room_before: u8,
    pub room_after: u8,
}

impl Playlist {
    /// Records that lie side by side. All slices share piece 0, in which each mark is its place.
    #[inline(always)]
    pub fn slice(place: u32, len: u32) -> Self {
        Self { start: place, len, first: 0, count: 1, room_before: 0, room_after: 0 }
    }

    #[inline(always)]
    pub fn is_slice(self) -> bool {
        self.first == 0
    }

    /// The mark after its last record.
    #[inline(always)]
    pub fn end(self) -> u32 {
        self.start.wrapping_add(self.len)
    }

    /// The index after its last piece.
    #[inline(always)]
    pub fn beyond(self) -> usize {
        self.first as usize + usize::from(self.count)
    }
}
