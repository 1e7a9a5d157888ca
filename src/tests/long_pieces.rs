//! What a clean-up of the piece table copies and what it leaves, under the real limits.

use crate::tuned::appended::{Appended, LONG_PIECE};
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

/// These lengths, and then so many single records that the pieces are not few.
fn with_many_pieces(lengths: &[u32]) -> Collection<Appended> {
    with_pieces(&[lengths, &[1; 20]].concat())
}

#[test]
fn only_the_short_pieces_are_copied() {
    let mut tuned = with_many_pieces(&[100, 5, LONG_PIECE, 3000, LONG_PIECE - 1]);
    let before = pieces(&tuned);
    let free = tuned.storage.records.half().end;
    clean_up(&mut tuned);
    let last = LONG_PIECE - 1 + 20;
    assert_eq!(pieces(&tuned), [(free, 105), before[2], before[3], (free + 105, last)]);
    assert_eq!(tuned.storage.records.half().end, free + 105 + last);
}

#[test]
fn mostly_short_pieces_or_only_a_few_get_a_full_clean_up() {
    for mut tuned in [with_many_pieces(&[2000, 3000, 2000]), with_pieces(&[3000, 1, 3000])] {
        let half = tuned.storage.records.half();
        clean_up(&mut tuned);
        assert!(tuned.playlists[0].is_slice() && tuned.storage.records.half().start != half.start);
    }
}

/// The playlist still has many pieces after each clean-up, which copies the short ones again.
#[test]
fn old_copies_bring_on_a_full_clean_up_long_before_the_half_is_full() {
    let mut tuned = with_pieces(&[LONG_PIECE, 100].repeat(9));
    let mut most_filled = 0;
    for _ in 0..100 {
        clean_up(&mut tuned);
        most_filled = most_filled.max(tuned.storage.records.half().len() as u32);
    }
    assert!(tuned.playlists[0].is_slice() && (SIZE..SIZE * 4 / 3).contains(&most_filled));
}

#[test]
fn long_pieces_that_are_only_read_become_a_slice() {
    let mut tuned = with_many_pieces(&[3000, 3000]);
    let mut answers = [0; 4000];
    tuned.apply(&[1, 1, 3001].repeat(4000), 4000, &mut answers);
    assert_eq!(answers, [3002; 4000]);
    assert!(tuned.playlists[0].is_slice());
}
