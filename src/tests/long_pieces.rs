//! What a clean-up of the piece table copies and what it leaves, under the real limits.

use crate::tuned::appended::{pieces::FIRST_SLOT, Appended, LONG_PIECE};
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::{cpu::Cpu, solve::Solution};

const SIZE: u32 = 20_000;

/// Playlist 1 gets one piece of each length, with a record left out between every two.
fn with_pieces(lengths: &[u32]) -> Collection<Appended> {
    let mut tuned = Collection::<Appended>::new(SIZE, 1_000_000, Cpu::detect());
    let mut first = 1;
    for len in lengths {
        let merges: Vec<u32> = (first + 1..first + len).flat_map(|tag| [2, first, tag]).collect();
        tuned.apply(&merges, merges.len(), &mut []);
        if first > 1 {
            tuned.apply(&[2, 1, first], 1, &mut []);
        }
        first += len + 1;
    }
    assert_eq!(usize::from(tuned.playlists[0].count), lengths.len());
    tuned
}

/// The place and the length of each piece of playlist 1.
fn pieces(tuned: &Collection<Appended>) -> Vec<(u32, u32)> {
    let mut pieces = Vec::new();
    tuned.storage.pieces.for_each(tuned.playlists[0], |place, len| pieces.push((place, len)));
    pieces
}

fn clean_up(tuned: &mut Collection<Appended>) {
    tuned.storage.make_room(&mut tuned.playlists, tuned.cpu);
}

#[test]
fn only_the_short_pieces_are_copied() {
    let mut tuned = with_pieces(&[100, 5, LONG_PIECE, 3000, LONG_PIECE - 1, 20]);
    let before = pieces(&tuned);
    let free = tuned.storage.records.half().end;
    clean_up(&mut tuned);
    let last = LONG_PIECE - 1 + 20;
    assert_eq!(pieces(&tuned), [(free, 105), before[2], before[3], (free + 105, last)]);
    assert_eq!(tuned.storage.records.half().end, free + 105 + last);
}

/// Otherwise enough such playlists would leave the table full.
#[test]
fn a_playlist_with_no_long_piece_keeps_no_slot_in_the_table() {
    let mut tuned = with_pieces(&[3000, 3000, 100, 100]);
    let tail = *tuned.spare_tags.last().unwrap() as usize - 1;
    tuned.apply(&[3, 1, 6000], 1, &mut []);
    assert_eq!(tuned.playlists[tail].count, 2);
    clean_up(&mut tuned);
    assert!(tuned.playlists[tail].is_slice());
    assert_eq!((tuned.playlists[0].count, tuned.storage.pieces.end), (2, FIRST_SLOT + 2));
}

#[test]
fn mostly_short_pieces_get_a_full_clean_up() {
    let mut tuned = with_pieces(&[2000, 3000, 2000]);
    let half = tuned.storage.records.half();
    clean_up(&mut tuned);
    assert!(tuned.playlists[0].is_slice() && tuned.storage.records.half().start != half.start);
}

/// The eighth is a full clean-up, or a light one if a full one would have many slices to copy.
#[test]
fn seven_clean_ups_leave_long_pieces_and_the_eighth_copies_them_though_nothing_piles_up() {
    for (waste, is_full) in [(0, true), (SIZE as usize, false)] {
        let mut tuned = with_pieces(&[LONG_PIECE; 6]);
        // The second time shows that the count starts again.
        for _ in 0..2 {
            tuned.storage.last_waste = waste;
            let half = tuned.storage.records.half();
            let before = pieces(&tuned);
            assert!(before.len() > 1);
            for _ in 0..7 {
                clean_up(&mut tuned);
                assert_eq!((&pieces(&tuned), &tuned.storage.records.half()), (&before, &half));
            }
            clean_up(&mut tuned);
            assert!(tuned.playlists[0].is_slice());
            assert_eq!(tuned.storage.records.half().start != half.start, is_full);

            // The middle third goes to the end.
            let [last, middle] = [1, 2].map(|nth| tuned.spare_tags[tuned.spare_tags.len() - nth]);
            let third = 2 * LONG_PIECE;
            let edits = [[3, 1, 2 * third], [3, 1, third], [2, 1, last], [2, 1, middle]];
            tuned.apply(&edits.concat(), edits.len(), &mut []);
        }
    }
}

#[test]
fn long_pieces_that_are_only_read_become_a_slice() {
    let mut tuned = with_pieces(&[3000, 3000]);
    let mut answers = [0; 4000];
    tuned.apply(&[1, 1, 3001].repeat(4000), 4000, &mut answers);
    assert_eq!(answers, [3002; 4000]);
    assert!(tuned.playlists[0].is_slice());
}
