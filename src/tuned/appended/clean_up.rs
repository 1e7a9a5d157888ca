//! Makes room, by turning every playlist into a slice.
//!
//! A *light* clean-up only empties the table of pieces, so it copies only the playlists that have
//! pieces. A *full* one also empties the half of the records that is in use, so it copies the slices
//! there too. To keep those few, it *settles* the short ones: it moves them to where clean-ups leave
//! them alone. Now and then it settles every playlist.

use super::playlist::Playlist;
use super::records::Records;
use super::{Appended, SHORT};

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

impl Appended {
    pub(super) fn clean_up(&mut self, playlists: &mut [Playlist]) {
        // With few slices to copy, a full clean-up is the better one. It starts again at the front
        // of a half, which is still in the cache.
        let has_many_slices = self.last_waste > playlists.len() / SMALL_WASTE;
        if has_many_slices && self.records.has_room(SHORT) {
            self.clean_up_lightly(playlists);
        } else {
            self.clean_up_fully(playlists);
        }
        self.pieces.clear();
        self.patience = patience(playlists.len());
    }

    /// If the half runs out of room on the way, a full clean-up follows.
    fn clean_up_lightly(&mut self, playlists: &mut [Playlist]) {
        let Self { records, pieces, recent, edited, .. } = self;
        let mut all_fit = true;
        recent.drain(|tag| {
            edited.insert(tag);
            let list = &mut playlists[tag];
            if !list.is_slice() {
                all_fit &= records.has_room(list.len);
                if all_fit {
                    *list = records.flatten(*list, pieces);
                }
            }
        });
        if !all_fit {
            self.clean_up_fully(playlists);
        }
    }

    fn clean_up_fully(&mut self, playlists: &mut [Playlist]) {
        let Self { recent, edited, .. } = self;
        recent.drain(|tag| edited.insert(tag));
        self.records.change_halves();
        if self.waste / SETTLE_AFTER < playlists.len() {
            self.move_edited(playlists);
        } else {
            self.settle_all(playlists);
        }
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
