//! Random edits, on a structure and on plain vectors alike.

use fastrand::Rng;

use super::Playlists;
use crate::cpu::Cpu;

/// Steers the number of playlists to each target in turn, and churns there. `rule` orders a
/// merged vector, and `audit` checks the invariants and returns every playlist's records.
pub fn stress<P: Playlists>(
    mut playlists: P,
    size: u32,
    cpu: Cpu,
    rule: fn(&mut [u32]),
    audit: fn(&P) -> Vec<Vec<u32>>,
) {
    let mut rng = Rng::with_seed(size.into());
    let mut naive: Vec<Vec<u32>> = (0..size).map(|record| vec![record]).collect();
    let (mut live, mut spare): (Vec<usize>, Vec<usize>) = ((0..naive.len()).collect(), Vec::new());
    let check_all =
        |playlists: &P, naive: &[Vec<u32>]| assert!(audit(playlists)[..naive.len()] == *naive);

    for target in [size / 700, 3, size / 5, size / 100, 1, size / 1500, size / 2] {
        let target = target.clamp(1, size) as usize;
        let mut churn = 600;
        while churn > 0 {
            let index = rng.usize(..live.len());
            let tag = live[index];
            let len = naive[tag].len() as u32;
            if live.len() > target {
                live.swap_remove(index);
                let into = *rng.choice(&live).unwrap();
                playlists.merge(into, tag, cpu);
                let added = std::mem::take(&mut naive[tag]);
                naive[into].extend(added);
                rule(&mut naive[into]);
                spare.push(tag);
            } else if len > 1 {
                let keep = match rng.u8(..10) {
                    0 => 1,
                    1 => len - 1,
                    2 => (rng.u32(1..len) & !31).max(1),
                    _ => rng.u32(1..len),
                };
                let new = spare.pop().unwrap();
                playlists.split_off(tag, keep, new, cpu);
                naive[new] = naive[tag].split_off(keep as usize);
                live.push(new);
            }
            let tag = *rng.choice(&live).unwrap();
            let position = rng.usize(..naive[tag].len());
            assert_eq!(playlists.len(tag) as usize, naive[tag].len());
            assert_eq!(playlists.get(tag, position as u32, cpu), naive[tag][position]);
            if live.len() == target {
                churn -= 1;
                if size < 2000 || churn % 200 == 0 {
                    check_all(&playlists, &naive);
                }
            }
        }
    }
}
