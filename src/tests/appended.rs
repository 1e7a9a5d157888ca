//! The piece table against plain vectors, with so little room that it is always cleaning up.

use std::ops::Range;

use super::replay::{churn, replay, script};
use crate::cases::shapes::script::Script;
use crate::tuned::appended::{pieces::Pieces, playlist::Playlist, Appended};
use crate::tuned::appended::{LONG_PIECE, MOST_LEFT_IN_A_ROW, RAGGED};
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::{cpu::Cpu, solve::Solution};

/// How often the audits saw each thing.
#[derive(Debug, Default)]
struct Reached {
    light_clean_ups: usize,
    /// These are exact only with one operation to a batch.
    clean_ups_that_kept_a_list: usize,
    clean_ups_that_kept_several: usize,
    clean_ups_that_ended_a_row: usize,
    full_clean_ups: usize,
    short_settlings: usize,
    settlings_of_all: usize,
    full_settled_parts: usize,
    shared_pieces: usize,
    rooms: usize,
    wrapped_marks: usize,
}

/// The playlist's records. Its pieces must be in order, not empty, and in a part that is in use.
fn records_of(table: &Appended, list: Playlist) -> Vec<u32> {
    let mut records = Vec::new();
    table.pieces.for_each(list, |place, len| {
        assert!((1..=list.len).contains(&len));
        let (half, settled) = (table.records.half(), &table.records.settled);
        assert!((place..place + len).all(|place| place < settled.end || half.contains(&place)));
        records.extend((place..place + len).map(|place| table.records.get(place)));
    });
    records
}

fn audit(tuned: &Collection<Appended>, expected: &[Vec<u32>], reached: &mut Reached) {
    let (table, size) = (&tuned.storage, expected.len() as u32);
    assert!(table.last_waste <= table.waste, "it is a share of the whole");
    // How many lists have a piece in each slot, and how many count it as their room.
    let mut claims = vec![(0, 0); table.pieces.end];
    let mut inner_slots = Vec::new();
    for (&list, expected) in tuned.playlists.iter().zip(expected) {
        assert_eq!(list.len as usize, expected.len());
        assert!(list.len == 0 || records_of(table, list) == *expected);
        if !list.is_slice() {
            assert!(list.count > 1 && u32::from(list.count).pow(2) <= RAGGED * size);
            let (first, beyond) = (list.first as usize, list.beyond());
            (first..beyond).for_each(|slot| claims[slot].0 += 1);
            let before = first - usize::from(list.room_before)..first;
            let after = beyond..beyond + usize::from(list.room_after);
            before.chain(after).for_each(|slot| claims[slot].1 += 1);
            inner_slots.extend(first + 1..beyond - 1);
            reached.wrapped_marks += usize::from(list.end() < list.start);
        }
    }
    assert!(claims.iter().all(|claim| matches!(claim, (_, 0) | (0, 1))), "room has one owner");
    assert!(inner_slots.iter().all(|&slot| claims[slot].0 == 1), "only an end is shared");
    reached.shared_pieces += usize::from(claims.iter().any(|&(lists, _)| lists > 1));
    reached.rooms += usize::from(claims.contains(&(0, 1)));
}

/// Renumbers all lists alike, so that the marks wrap around in the middle of one. That must
/// change nothing, and a real input would need billions of records' worth of edits to get there.
fn wrap_marks(tuned: &mut Collection<Appended>) {
    let Some(list) = tuned.playlists.iter().find(|list| !list.is_slice()) else { return };
    let shift = list.start.wrapping_add(list.len / 2);
    let pieces = &mut tuned.storage.pieces;
    for index in 1..pieces.end {
        let piece = pieces.get(index);
        pieces.set(index, piece.mark().wrapping_sub(shift), piece.place(piece.mark()));
    }
    for list in tuned.playlists.iter_mut().filter(|list| !list.is_slice()) {
        list.start = list.start.wrapping_sub(shift);
    }
}

fn replay_audited(
    room: (usize, usize),
    long_piece: u32,
    (script, batch): (Script, usize),
    reached: &mut Reached,
) {
    let size = script.size;
    let start = Appended::with_limits(size, size as usize, room, long_piece);
    let mut last = Levels::of(&start.0);
    replay(start, (false, Cpu::detect()), (script, batch), |tuned, expected| {
        audit(tuned, expected, reached);
        wrap_marks(tuned);
        let now = Levels::of(&tuned.storage);
        // Two full clean-ups in a batch would end in the same half too, but not at the same cost.
        let is_same_half = now.half == last.half && now.waste == last.waste;
        reached.light_clean_ups += usize::from(is_same_half && now.pieces < last.pieces);
        if now.pieces < last.pieces {
            let lists = tuned.playlists.iter().filter(|list| !list.is_slice()).count();
            reached.clean_ups_that_kept_a_list += usize::from(lists > 0);
            reached.clean_ups_that_kept_several += usize::from(lists > 1);
        }
        reached.clean_ups_that_ended_a_row +=
            usize::from((last.left_in_a_row, now.left_in_a_row) == (MOST_LEFT_IN_A_ROW, 0));
        reached.full_clean_ups += usize::from(now.half != last.half);
        reached.short_settlings +=
            usize::from(now.settled > last.settled && now.waste >= last.waste);
        reached.settlings_of_all += usize::from(now.waste < last.waste);
        reached.full_settled_parts += usize::from(!tuned.storage.records.can_settle(2));
        last = now;
    });
}

/// What tells the kinds of clean-up apart.
struct Levels {
    half: u32,
    settled: u32,
    pieces: usize,
    waste: usize,
    left_in_a_row: u32,
}

impl Levels {
    fn of(table: &Appended) -> Self {
        let (half, settled) = (table.records.half().start, table.records.settled.end);
        let Appended { waste, left_in_a_row, .. } = *table;
        Self { half, settled, pieces: table.pieces.end, waste, left_in_a_row }
    }
}

#[test]
fn random_edits_match_vectors() {
    let mut reached = Reached::default();
    for size in [1, 2, 3, 10, 100, 1000, 20_000] {
        replay_audited((size as usize, 10), u32::MAX, churn(size), &mut reached);
        replay_audited((3 * size as usize, 100), 1 + size / 30, churn(size), &mut reached);
    }
    assert!(reached.full_clean_ups > 1000 && reached.settlings_of_all > 100, "{reached:?}");
    assert!(reached.short_settlings > 100 && reached.full_settled_parts > 100, "{reached:?}");
    assert!(reached.shared_pieces > 100, "{reached:?}");
}

/// A few long playlists trade records at their ends, and now and then are cut anywhere.
fn trade_ends(size: u32) -> Script {
    let mut script = script(size, 40_000);
    while script.left > 0 {
        while script.live.len() > 4 {
            script.merge_any();
        }
        let index = script.below(script.live.len());
        let len = script.len(index);
        if len > 1 {
            let few = script.rng.u32(1..len.min(12));
            let any = script.rng.u32(1..len);
            let kept = [few, len - few, few, len - few, any][script.below(5)];
            script.split(index, kept);
        }
        script.look_up();
    }
    script
}

#[test]
fn edits_at_the_ends_of_long_lists_match_vectors() {
    let mut reached = Reached::default();
    for (size, pieces) in [(200, 300), (1000, 1000), (1000, 20_000)] {
        replay_audited(
            (2 * size as usize, pieces),
            LONG_PIECE,
            (trade_ends(size), 2),
            &mut reached,
        );
    }
    assert!(reached.full_clean_ups > 100 && reached.settlings_of_all > 2, "{reached:?}");
    assert!(reached.rooms > 1000 && reached.wrapped_marks > 1000, "{reached:?}");
}

/// Cuts the first playlist in three, and turns the order of the parts round.
fn shuffle_first(script: &mut Script) {
    let last = script.live.len();
    let half = script.len(0) / 2;
    let [first, second] = [(); 2].map(|()| script.rng.u32(1..half));
    script.split(0, first + second);
    script.split(0, first);
    script.merge(last + 1, 0);
    script.merge(last, 0);
}

/// One playlist keeps filling the table, while others of all lengths are edited now and then.
fn straggle(size: u32) -> Script {
    let mut script = script(size, 20_000);
    (1..size / 10).for_each(|_| script.merge(0, script.live.len() - 1));
    while script.left > 0 {
        let others = script.live.len() - 1;
        let [a, b] = [(); 2].map(|()| 1 + script.below(others));
        if a != b {
            script.merge(a, b);
        }
        if others < 15 {
            shuffle_first(&mut script);
            let index = 1 + script.below(script.live.len() - 1);
            let kept = script.below(script.len(index) as usize) as u32;
            if kept > 0 {
                script.split(index, kept);
            }
            script.look_up();
        }
    }
    script
}

#[test]
fn a_busy_list_among_idle_ones_matches_vectors() {
    let mut reached = Reached::default();
    for (size, room) in [(1000, (1200, 30)), (1000, (3000, 50)), (3000, (7000, 200))] {
        replay_audited(room, LONG_PIECE, (straggle(size), 3), &mut reached);
    }
    assert!(reached.light_clean_ups > 200 && reached.full_clean_ups > 500, "{reached:?}");
}

/// The table has just the room that the kept pieces may need, or a little more.
#[test]
fn clean_ups_that_leave_long_pieces_match_vectors() {
    let mut reached = Reached::default();
    for (long_piece, records, spare_slots) in
        [(8, 1200, 0), (16, 2000, 0), (30, 3000, 0), (40, 3000, 40)]
    {
        let room = (records, Appended::most_kept(1000, long_piece) + spare_slots);
        for script in [trade_ends(1000), straggle(1000)] {
            replay_audited(room, long_piece, (script, 1), &mut reached);
        }
    }
    assert!(reached.clean_ups_that_kept_a_list > 200, "{reached:?}");
    assert!(reached.clean_ups_that_kept_several > 100, "{reached:?}");
    assert!(reached.clean_ups_that_ended_a_row > 50, "{reached:?}");
    assert!(reached.full_clean_ups > 500 && reached.shared_pieces > 1000, "{reached:?}");
}

/// Two lists that are both as ragged as they may be, when the records have no room to flatten them.
#[test]
fn a_ragged_merge_with_no_room_is_cleaned_up_at_once() {
    let mut script = script(1000, 2000);
    for last in (2..1000).rev() {
        script.merge(last % 2, last);
    }
    script.merge(0, 1);
    let mut reached = Reached::default();
    replay_audited((1000, 100_000), LONG_PIECE, (script, 1), &mut reached);
    assert!(reached.full_clean_ups > 0, "{reached:?}");
}

#[test]
fn a_list_that_is_only_read_becomes_a_slice() {
    let mut tuned = Collection::<Appended>::new(200, 10_000, Cpu::detect());
    let merges: Vec<u32> = (2..=70).rev().flat_map(|tag| [2, 1, tag]).collect();
    let mut answers = [0; 2000];
    tuned.apply(&merges, 10_000, &mut answers);
    assert!(!tuned.playlists[0].is_slice() && Appended::len(tuned.playlists[0]) == 70);
    tuned.apply(&[1, 1, 2].repeat(2000), 10_000, &mut answers);
    assert!(tuned.playlists[0].is_slice() && answers == [70; 2000]);
}

/// One playlist keeps filling the table. Beside it, a short and a long one were edited once.
#[test]
fn a_clean_up_leaves_alone_the_slices_that_free_nothing() {
    let mut script = script(1000, 1300);
    for (index, len) in [(0, 300), (1, 10), (2, 200)] {
        (1..len).for_each(|_| script.merge(index, script.live.len() - 1));
    }
    let [short, long] = [1, 2].map(|index| script.live[index] as usize - 1);
    while script.left > 0 {
        shuffle_first(&mut script);
    }
    let mut places = Vec::new();
    let mut last_end = 0;
    let start = Appended::with_limits(1000, 1000, (4000, 50), LONG_PIECE);
    replay(start, (false, Cpu::detect()), (script, 1), |tuned, _| {
        let is_built = tuned.playlists[long].len == 200;
        if is_built && tuned.storage.pieces.end < last_end {
            places.push([short, long].map(|tag| tuned.playlists[tag].start));
        }
        last_end = tuned.storage.pieces.end;
    });
    let moves = |list: usize| places.windows(2).filter(|two| two[0][list] != two[1][list]).count();
    assert!(places.len() > 20 && moves(0) <= 1 && moves(1) <= places.len() / 5, "{places:?}");
}

/// After 100 records in order come 12 pairs, each a piece. So cuts fall in pieces and between them.
#[test]
fn a_split_that_is_undone_copies_nothing() {
    let mut tuned = Collection::<Appended>::new(200, 1000, Cpu::detect());
    let pairs = (0..12).rev().flat_map(|pair| [101 + 2 * pair, 102 + 2 * pair]);
    let merges: Vec<u32> = (2..=100).chain(pairs).flat_map(|tag| [2, 1, tag]).collect();
    tuned.apply(&merges, 1000, &mut []);
    let spare = *tuned.spare_tags.last().unwrap();
    let state = |tuned: &Collection<Appended>| {
        let (table, list) = (&tuned.storage, tuned.playlists[0]);
        (records_of(table, list), list.first, list.count, table.pieces.end)
    };
    let before = state(&tuned);
    assert_eq!((before.0.len(), before.2), (124, 13));
    for kept in 108..116 {
        tuned.apply(&[3, 1, kept, 2, 1, spare], 2, &mut []);
        assert_eq!(state(&tuned), before);
    }
}

/// The last 100 records are a piece each. Three at a time go from the back to the front, and each
/// such tail is the last list in the table when it is merged.
#[test]
fn a_list_that_is_rotated_is_seldom_copied() {
    let mut tuned = Collection::<Appended>::new(5000, 10_000, Cpu::detect());
    let tags = (2..=4900).chain((4901..=5000).rev());
    tuned.apply(&tags.flat_map(|tag| [2, 1, tag]).collect::<Vec<u32>>(), 10_000, &mut []);
    let mut tag = 1;
    let mut copies = 0;
    for _ in 0..20 {
        let (spare, end) = (*tuned.spare_tags.last().unwrap(), tuned.storage.pieces.end);
        tuned.apply(&[3, tag, 4997, 2, spare, tag], 2, &mut []);
        copies += usize::from(tuned.storage.pieces.end >= end + 100);
        tag = spare;
    }
    let records = records_of(&tuned.storage, tuned.playlists[tag as usize - 1]);
    assert_eq!((copies, &records[58..62]), (2, &[4902, 4901, 1, 2][..]));
}

/// The most that one edit can write: with the table at its limit, a short list that lies last is
/// moved, and joined by one with a piece for each other record.
#[test]
fn the_table_holds_the_largest_merge() {
    let size = 3000;
    let mut pieces = Pieces::new(2 * size, size);
    let mut list = |records: Range<u32>, end: usize| {
        let (len, first) = (records.len() as u32, end - records.len());
        records
            .rev()
            .zip(0..)
            .for_each(|(place, mark)| pieces.set(first + mark as usize, mark, place));
        Playlist { len, first: first as u32, count: len as u16, ..Playlist::default() }
    };
    let limit = 2 + 2 * size;
    let (long, short) = (list(0..2998, 4000), list(2998..3000, limit));
    pieces.end = limit;
    assert!(!pieces.is_full());
    let mut places = Vec::new();
    let all = pieces.merge(short, long);
    pieces.for_each(all, |place, _| places.push(place));
    assert_eq!((pieces.end - limit, places), (size + 2 * 255, (0..3000).rev().collect()));
}
