//! Makes room, in the table of pieces or in the array of records.
//!
//! A *light* clean-up only makes room in the table, so it visits only the playlists that have pieces.
//! It flattens them. If most of their records lie in long pieces, it leaves those where they are,
//! and copies only the short ones.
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

/// How many records the playlists that have pieces hold, in pieces of each kind.
#[derive(Clone, Copy, Default)]
struct Survey {
    in_short_pieces: u32,
    in_long_pieces: u32,
}

impl Appended {
    pub(super) fn clean_up(&mut self, playlists: &mut [Playlist]) {
        self.update_tags(playlists);
        let survey = self.survey(playlists);
        if self.should_leave_long_pieces(survey) {
            self.flatten_around_long_pieces(playlists);
            self.left_in_a_row += 1;
        } else {
            if self.should_leave_slices(survey, playlists.len()) {
                self.flatten_recent(playlists);
            } else {
                self.clean_up_fully(playlists);
            }
            self.left_in_a_row = 0;
        }
        self.patience = patience(playlists.len());
    }

    /// Every kind of clean-up relies on this step. After it, `edited` has each playlist that may
    /// lie in a half, and `recent` has only those with pieces.
    fn update_tags(&mut self, playlists: &[Playlist]) {
        let Self { recent, edited, .. } = self;
        recent.retain(|tag| {
            edited.insert(tag);
            !playlists[tag].is_slice()
        });
    }

    /// This only counts: it retains every tag.
    fn survey(&mut self, playlists: &[Playlist]) -> Survey {
        let Self { pieces, recent, long_piece, .. } = self;
        let mut survey = Survey::default();
        recent.retain(|tag| {
            let list = playlists[tag];
            let in_long_pieces = pieces.records_in_long_pieces(list, *long_piece);
            survey.in_long_pieces += in_long_pieces;
            survey.in_short_pieces += list.len - in_long_pieces;
            true
        });
        survey
    }

    fn should_leave_long_pieces(&self, survey: Survey) -> bool {
        let is_allowed = !self.needs_slices() && self.left_in_a_row < MOST_LEFT_IN_A_ROW;
        let saves_most = survey.in_long_pieces > survey.in_short_pieces;
        is_allowed && saves_most && self.records.has_room(survey.in_short_pieces)
    }

    /// Unless it has many slices to copy, a full clean-up is better than a light one. It starts
    /// again at the front of a half, which is still in the cache.
    fn should_leave_slices(&self, survey: Survey, size: usize) -> bool {
        let has_many_slices = self.last_waste > size / SMALL_WASTE;
        has_many_slices && self.records.has_room(survey.in_short_pieces + survey.in_long_pieces)
    }

    /// The light clean-up that leaves long pieces where they are.
    fn flatten_around_long_pieces(&mut self, playlists: &mut [Playlist]) {
        let Self { records, pieces, recent, long_piece, .. } = self;
        // The new lists wait here until the old ones have all been read.
        let mut kept: Vec<Piece> = Vec::new();
        recent.retain(|tag| {
            let list = &mut playlists[tag];
            let first = kept.len();
            records.flatten_short_pieces(*list, pieces, *long_piece, &mut kept);
            // A playlist with no long piece is now a slice, which needs no slot in the table.
            if let [only] = kept[first..] {
                *list = Playlist::slice(only.place(0), list.len);
                kept.pop();
                return false;
            }
            let count = (kept.len() - first) as u16;
            let first = (FIRST_SLOT + first) as u32;
            *list = Playlist { len: list.len, first, count, ..Playlist::default() };
            true
        });
        pieces.restart_with(&kept);
    }

    /// The light clean-up that leaves no piece.
    fn flatten_recent(&mut self, playlists: &mut [Playlist]) {
        let Self { records, pieces, recent, .. } = self;
        recent.retain(|tag| {
            playlists[tag] = records.flatten(playlists[tag], pieces);
            false
        });
        pieces.restart_with(&[]);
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
