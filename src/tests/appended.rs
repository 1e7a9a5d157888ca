use super::replay::{churn, replay, script};
use crate::tuned::appended::treap::{LEFT, RIGHT};
use crate::tuned::appended::Appended;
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

/// Runs of every length up to 12, on two playlists, between edits that move what they ask for.
#[test]
fn look_ups_that_wait_see_the_playlists_as_they_were() {
    for batch in [1, 7, 1000] {
        let mut script = script(500, 20_000);
        while script.live.len() > 1 {
            script.merge_any();
        }
        while script.left > 0 {
            let kept = script.rng.u32(1..500);
            script.split(0, kept);
            (0..script.below(13)).for_each(|_| script.look_up());
            script.merge(1, 0);
            (0..script.below(13)).for_each(|_| script.look_up());
        }
        replay(Appended::with_seed(500, 1), (false, Cpu::detect()), (script, batch), |_, _| {});
    }
}

/// Each ticket has a slot, so memory would otherwise grow with every look-up.
#[test]
fn tickets_are_used_again_after_a_fetch() {
    let (mut treaps, mut trees) = Appended::with_seed(2, 1);
    let [first, second] = [0, 1].map(|tag| {
        let ticket = treaps.locate(&mut trees[tag], 0);
        treaps.fetch(&mut [ticket], Cpu::detect());
        ticket
    });
    assert_eq!(first, second);
}
