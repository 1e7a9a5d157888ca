use super::replay::{churn, replay};
use crate::tuned::appended::{Appended, LEFT, RIGHT};
use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;

/// Lists a subtree in order, checking the heap and the sizes, and returns its height.
fn walk(treaps: &Appended, at: u32, parent: u32, records: &mut Vec<u32>) -> u32 {
    if at == 0 {
        return 0;
    }
    assert!(at < parent, "a parent has the higher priority");
    let node = treaps.nodes[at as usize];
    let start = records.len();
    let left = walk(treaps, node.children[LEFT], at, records);
    assert_eq!(node.before as usize, records.len() - start);
    records.push(treaps.records[at as usize]);
    1 + left.max(walk(treaps, node.children[RIGHT], at, records))
}

#[test]
fn treaps_match_vectors() {
    for size in [1, 2, 3, 10, 100, 1000, 20_000] {
        let start = Appended::with_seed(size, size.into());
        replay(start, (false, Cpu::detect()), churn(size), |tuned, expected| {
            for (tree, expected) in tuned.playlists.iter().zip(expected) {
                let mut records = Vec::new();
                walk(&tuned.storage, tree.root, u32::MAX, &mut records);
                assert!(records == *expected && records.len() == tree.len as usize);
            }
        });
    }
}

#[test]
fn appending_in_order_stays_shallow() {
    let (mut treaps, trees) = Appended::with_seed(100_000, 1);
    let all = trees.into_iter().reduce(|a, b| treaps.merge(a, b, Cpu::detect())).unwrap();
    assert!(walk(&treaps, all.root, u32::MAX, &mut Vec::new()) < 60);
}
