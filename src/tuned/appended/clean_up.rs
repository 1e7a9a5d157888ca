//! Makes room, in the table of pieces or in the array of records.
//!
//! A *light* clean-up only makes room in the table, so it visits only the playlists that have pieces.
//! It copies their pieces side by side. If most of their records lie in long pieces, it leaves those
//! where they are, and copies only the short ones.
//!
//! A *full* one turns every playlist into a slice. It also empties the half of the records that is in
//! use, so it copies the slices there too. To keep those few, it *settles* the short ones: it moves
//! them to where clean-ups leave them alone. Now and then it settles every playlist.

use super::pieces::{Piece, FIRST_SLOT};
use super::playlist::Playlist;
use super::records::Records;
use super::{Appended, MOST_LEFT_IN_A_ROW, SHORT};

/// Reaching a playlist misses the cache, which takes about as long as copying this many records.
const PLAYLIST_COST: usize = 256;
/// A waste is small if it is this many times less than copying every record.
const SMALL_WASTE: usize = 8;
/// All playlists are settled once the waste is as much as copying every record so many times.
const SETTLE_AFTER: usize = 100;

/// So many searches cost about as much as flattening every record.
pub fn patience(size: usize) -> isize {
    size as isize / 8 + 1000
}

/// Totals over the playlists that have pieces.
#[derive(Default)]
struct Survey {
    records: u32,
    records_in_long_pieces: u32,
}

impl Appended {
    pub(super) fn clean_up(&mut self, playlists: &mut [Playlist]) {
        let survey = self.survey(playlists);
        let leaves_long_pieces = self.should_leave_long_pieces(&survey);
        let mut to_copy = survey.records;
        let mut long_piece = u32::MAX;
        if leaves_long_pieces {
            to_copy -= survey.records_in_long_pieces;
            long_piece = self.long_piece;
        }

        // Unless a light clean-up saves much copying, a full one is better. It starts again at the
        // front of a half, which is still in the cache.
        let has_many_slices = self.last_waste > playlists.len() / SMALL_WASTE;
        if (leaves_long_pieces || has_many_slices) && self.records.has_room(to_copy) {
            self.clean_up_lightly(playlists, long_piece);
            self.left_in_a_row = if leaves_long_pieces { self.left_in_a_row + 1 } else { 0 };
        } else {
            self.clean_up_fully(playlists);
            self.left_in_a_row = 0;
        }
        self.patience = patience(playlists.len());
    }

    /// Also adds the recent tags to the edited ones, and keeps only those that have pieces as recent.
    fn survey(&mut self, playlists: &[Playlist]) -> Survey {
        let Self { pieces, recent, edited, long_piece, .. } = self;
        let mut survey = Survey::default();
        recent.retain(|tag| {
            edited.insert(tag);
            let list = playlists[tag];
            if list.is_slice() {
                return false;
            }
            survey.records += list.len;
            survey.records_in_long_pieces += pieces.records_in_long_pieces(list, *long_piece);
            true
        });
        survey
    }

    fn should_leave_long_pieces(&self, survey: &Survey) -> bool {
        let saves_most = survey.records_in_long_pieces > survey.records / 2;
        saves_most && self.patience >= 0 && self.left_in_a_row < MOST_LEFT_IN_A_ROW
    }

    /// Leaves in place the pieces that have `long_piece` records or more.
    fn clean_up_lightly(&mut self, playlists: &mut [Playlist], long_piece: u32) {
        let Self { records, pieces, recent, .. } = self;
        // The new lists wait here until the old ones have all been read.
        let mut kept: Vec<Piece> = Vec::new();
        recent.retain(|tag| {
            let list = &mut playlists[tag];
            let first = kept.len();
            records.flatten_short_pieces(*list, pieces, long_piece, &mut kept);
            if let [only] = kept[first..] {
                *list = Playlist::slice(only.place(0), list.len);
                kept.pop();
                return false;
            }
            let (first, count) = ((FIRST_SLOT + first) as u32, (kept.len() - first) as u16);
            *list = Playlist { len: list.len, first, count, ..Playlist::default() };
            true
        });
        pieces.restart_with(&kept);
    }

    fn clean_up_fully(&mut self, playlists: &mut [Playlist]) {
        self.records.change_halves();
        if self.waste / SETTLE_AFTER < playlists.len() {
            self.move_edited(playlists);
        } else {
            self.settle_all(playlists);
        }
        self.recent.clear();
        self.pieces.restart_with(&[]);
    }

    /// The usual full clean-up. Only the playlists that go to the other half still count as edited.
    fn move_edited(&mut self, playlists: &mut [Playlist]) {
        let Self { records, pieces, edited, .. } = self;
        let mut waste: usize = 0;
        edited.retain(|tag| {
            let list = &mut playlists[tag];
            if list.len <= 1 {
                send_back(list, records);
                return false;
            }
            if list.is_slice() {
                if list.len <= SHORT && records.can_settle(list.len) {
                    *list = records.settle(*list);
                    return false;
                }
                waste += PLAYLIST_COST + list.len as usize;
            }
            *list = records.flatten(*list, pieces);
            true
        });
        self.waste += waste;
        self.last_waste = waste;
    }

    /// The playlists are copied to the empty half, and from there to the front of the settled part.
    fn settle_all(&mut self, playlists: &mut [Playlist]) {
        let distance = self.records.half().start - self.records.settled.start;
        for list in playlists {
            if list.len <= 1 {
                send_back(list, &self.records);
            } else {
                *list = self.records.flatten(*list, &self.pieces);
                list.start -= distance;
            }
        }
        self.records.settle_half();
        self.edited.clear();
        self.waste = 0;
        self.last_waste = 0;
    }
}

/// A single record needs no copy, since it also lies where it started. A spare tag has no record.
#[inline(always)]
fn send_back(list: &mut Playlist, records: &Records) {
    if list.len == 1 {
        *list = Playlist::slice(records.get(list.start) - 1, 1);
    }
}
