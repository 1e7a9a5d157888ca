//! When the shrinker drops a merge or a split, later operations follow their playlists.

use super::SORTED;
use crate::cases::Case;

fn case(operations: &[[u32; 3]]) -> Case {
    let operations = operations.iter().map(|numbers| SORTED.operation(numbers).unwrap().unwrap());
    Case { problem: SORTED, size: 4, operations: operations.collect() }
}

#[test]
fn a_split_that_pops_another_tag_renames_its_playlist() {
    let old = case(&[[2, 1, 2], [2, 3, 4], [3, 1, 1], [1, 4, 1]]);
    assert_eq!(old.retain(|at| at != 1), case(&[[2, 1, 2], [3, 1, 1], [1, 2, 1]]));
}

#[test]
fn without_a_split_its_second_part_keeps_the_old_tag() {
    let old = case(&[[2, 1, 2], [3, 1, 1], [1, 2, 1]]);
    assert_eq!(old.retain(|at| at != 1), case(&[[2, 1, 2], [1, 1, 1]]));
}

#[test]
fn positions_are_lowered_to_fit_a_shorter_playlist() {
    let old = case(&[[2, 1, 2], [2, 1, 3], [3, 1, 2], [1, 1, 2]]);
    assert_eq!(old.retain(|at| at != 0), case(&[[2, 1, 3], [3, 1, 1], [1, 1, 1]]));
}
