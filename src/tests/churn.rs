//! Random edits, on a structure and on plain vectors alike.

use fastrand::Rng;

use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;

/// Steers the number of playlists to each target in turn, and churns there. `order` orders a
/// merged vector, and `audit` checks the invariants and returns every playlist's records.
pub fn churn<S: Storage>(
    (mut storage, mut playlists): (S, Vec<S::Playlist>),
    cpu: Cpu,
    order: fn(&mut [u32]),
    audit: impl Fn(&mut S, &[S::Playlist]) -> Vec<Vec<u32>>,
) {
    let size = playlists.len() as u32;
    let mut rng = Rng::with_seed(size.into());
    let mut naive: Vec<Vec<u32>> = (0..size).map(|record| vec![record]).collect();

    for target in [size / 700, 3, size / 5, size / 100, 1, size / 1500, size / 2] {
        let target = target.clamp(1, size) as usize;
        let mut churn = 600;
        while churn > 0 {
            let index = rng.usize(..playlists.len());
            let len = S::len(playlists[index]);
            if playlists.len() > target {
                let (handle, records) = (playlists.swap_remove(index), naive.swap_remove(index));
                let into = rng.usize(..playlists.len());
                playlists[into] = storage.merge(playlists[into], handle, cpu);
                naive[into].extend(records);
                order(&mut naive[into]);
            } else if len > 1 {
                let count = match rng.u8(..10) {
                    0 => 1,
                    1 => len - 1,
                    2 => (rng.u32(1..len) & !31).max(1),
                    _ => rng.u32(1..len),
                };
                let [mut kept, mut rest] = storage.split(playlists[index], count, cpu);
                if rng.u8(..4) == 0 {
                    let whole = storage.merge(kept, rest, cpu);
                    [kept, rest] = storage.split(whole, count, cpu);
                }
                playlists[index] = kept;
                playlists.push(rest);
                let rest = naive[index].split_off(count as usize);
                naive.push(rest);
            }
            if storage.needs_room() {
                storage.make_room(&mut playlists, cpu);
            }

            // Asking only now and then leaves piles and pending merges in place.
            if rng.u8(..8) == 0 {
                let index = rng.usize(..playlists.len());
                let position = rng.usize(..naive[index].len());
                let mut found = [storage.locate(&mut playlists[index], position as u32, cpu)];
                storage.fetch(&mut found, cpu);
                assert_eq!(found, [naive[index][position] + 1]);
            }
            if playlists.len() == target {
                churn -= 1;
                if churn % if size < 2000 { 5 } else { 200 } == 0 {
                    assert!(audit(&mut storage, &playlists) == naive);
                }
            }
        }
    }
}
