//! Which inputs a round has.

use std::collections::BTreeSet;

use crate::cases::Shape;
use crate::tests::{PIGEON_SWAP, SORTED};
use crate::tool::commands::stress::plan::{medium_sizes, Planner};

#[test]
fn tiny_inputs_begin_with_the_smallest_and_have_every_size_up_to_8() {
    for problem in [PIGEON_SWAP, SORTED] {
        let [tiny, ..] = Planner::new(problem, 1).round();
        let least = *problem.facts().sizes.start();
        assert_eq!(tiny.recipes.len(), 1000);
        assert_eq!((tiny.recipes[0].size, tiny.recipes[0].operations), (least, least));
        let sizes: BTreeSet<u32> = tiny.recipes.iter().map(|recipe| recipe.size).collect();
        assert_eq!(sizes, (least..=8).collect());
        assert_eq!(tiny.recipes.iter().map(|recipe| recipe.operations).max(), Some(60));
    }
}

#[test]
fn medium_inputs_grow_to_thousands_in_every_shape() {
    for problem in [PIGEON_SWAP, SORTED] {
        let [_, medium, ..] = Planner::new(problem, 1).round();
        for shape in Shape::all(problem) {
            let own = medium.recipes.iter().filter(|recipe| recipe.shape.name == shape.name);
            let sizes: Vec<u32> = own.map(|recipe| recipe.size).collect();
            assert!(sizes.len() >= 4 && sizes[0] < 60 && sizes[sizes.len() - 1] > 1200);
        }
    }
}

/// Some faults show only once each pigeon or record has been handled several times.
#[test]
fn medium_inputs_have_from_one_to_five_times_as_many_operations_as_their_size() {
    for problem in [PIGEON_SWAP, SORTED] {
        let [_, medium, ..] = Planner::new(problem, 1).round();
        let multiples = medium.recipes.iter().map(|recipe| recipe.operations / recipe.size);
        assert_eq!(BTreeSet::from_iter(multiples), BTreeSet::from([1, 2, 3, 4]));
    }
}

#[test]
fn any_number_of_shapes_get_a_small_first_turn_and_a_large_fourth() {
    for shapes in 1..=500 {
        let sizes: Vec<u32> = medium_sizes(shapes).collect();
        let turns: Vec<&[u32]> = sizes.chunks_exact(shapes).collect();
        assert!(turns[0].iter().all(|size| (10..60).contains(size)), "{sizes:?}");
        assert!(turns[3].iter().all(|size| (1201..4000).contains(size)), "{sizes:?}");
    }
}

#[test]
fn the_last_stage_has_the_extreme_shapes_at_full_size_and_is_never_cut_short() {
    for (problem, left_out) in [(PIGEON_SWAP, "chase"), (SORTED, "nibble")] {
        let [.., full] = Planner::new(problem, 1).round();
        let largest =
            full.recipes.iter().filter(|one| (one.size, one.operations) == problem.largest());
        let names: Vec<&str> = largest.map(|recipe| recipe.shape.name).collect();
        assert!(["random", "widest", "empty-random"].iter().all(|name| names.contains(name)));
        assert!(!names.contains(&left_out) && full.time.as_secs() > 1_000_000);
    }
}

#[test]
fn every_full_size_shape_is_first_tried_at_a_few_thousand() {
    for problem in [PIGEON_SWAP, SORTED] {
        let [.., large, full] = Planner::new(problem, 1).round();
        let [large_shapes, full_shapes] = [&large, &full]
            .map(|stage| BTreeSet::from_iter(stage.recipes.iter().map(|one| one.shape.name)));
        assert_eq!(large_shapes, full_shapes);
        assert!(large.recipes.iter().all(|recipe| (3000..10_000).contains(&recipe.size)));
    }
}
