//! Makes room, by turning every playlist into a slice.
//!
//! Usually only the playlists that were edited are flattened. But one that is then left alone would
//! be copied again at every clean-up. So now and then all are *settled*, and count as unedited.

use super::pieces::Pieces;
use super::playlist::Playlist;
use super::records::Records;
use super::Appended;

/// Flattening a playlist takes about as long as copying this many more records.
const PLAYLIST_COST: usize = 32;
/// Playlists are settled once clean-ups have cost as much as copying every record so many times.
const SETTLE_AFTER: usize = 100;

/// So many searches cost about as much as flattening every record.
pub fn patience(size: usize) -> isize {
    size as isize / 8 + 1000
}

impl Appended {
    pub(super) fn clean_up(&mut self, playlists: &mut [Playlist]) {
        self.records.change_halves();
        if self.spent / SETTLE_AFTER < playlists.len() {
            self.flatten_edited(playlists);
        } else {
            self.settle(playlists);
        }
        self.pieces.clear();
        self.patience = patience(playlists.len());
    }

    fn flatten_edited(&mut self, playlists: &mut [Playlist]) {
        let Self { records, pieces, edited, spent, .. } = self;
        edited.retain(|tag| {
            let is_copied = rescue(&mut playlists[tag], records, pieces);
            if is_copied {
                *spent += PLAYLIST_COST + playlists[tag].len as usize;
            }
            is_copied
        });
    }

    /// The playlists are copied to the empty half, and from there to the settled part.
    fn settle(&mut self, playlists: &mut [Playlist]) {
        let distance = self.records.half().start - self.records.settled;
        for list in playlists {
            if rescue(list, &mut self.records, &self.pieces) {
                list.start -= distance;
            }
        }
        self.records.settle();
        self.edited.retain(|_| false);
        self.spent = 0;
    }
}

/// Moves a playlist out of the space that is about to be reused. Returns whether that took a copy.
#[inline(always)]
fn rescue(list: &mut Playlist, records: &mut Records, pieces: &Pieces) -> bool {
    match list.len {
        0 => {}
        // A single record goes back to where it started.
        1 => *list = Playlist::slice(records.get(list.start) - 1, 1),
        _ => *list = records.flatten(*list, pieces),
    }
    list.len > 1
}
