//! The statements' largest inputs, and larger.

use crate::common::{Mode, APPENDED, PIGEON_SWAP, SORTED};

fn agrees_with_plain(mode: Mode) {
    let (shapes, (size, operations)) = (mode.shapes(), mode.problem.largest());
    for shape in shapes {
        let input = shape.generate(mode.problem, size, operations, 7).to_string();
        let answers = mode.run(&input).answers();
        assert!(
            !answers.is_empty() && answers == mode.plain().run(&input).answers(),
            "{}",
            shape.name
        );
    }
}

#[test]
fn pigeon_swap_agrees_with_plain() {
    agrees_with_plain(PIGEON_SWAP);
}

#[test]
fn collection_agrees_with_plain() {
    agrees_with_plain(SORTED);
}

#[test]
fn append_agrees_with_plain() {
    agrees_with_plain(APPENDED);
}

#[test]
fn ten_times_the_size_agrees_with_plain() {
    for (mode, operations) in [(PIGEON_SWAP, 300_000), (SORTED, 1_500_000)] {
        let (shapes, (size, _)) = (mode.shapes(), mode.problem.largest());
        let shape =
            shapes.iter().find(|shape| ["chase", "hundreds"].contains(&shape.name)).unwrap();
        let input = shape.generate(mode.problem, 10 * size, operations, 7).to_string();
        assert!(mode.run(&input).answers() == mode.plain().run(&input).answers());
    }
}

/// Each playlist is appended to the one with the next tag, so the records end up reversed.
#[test]
fn a_million_appended_records_keep_their_order() {
    let size = 1_000_000;
    let mut input = format!("{size} {}\n", size + 3);
    input.extend((1..size).map(|tag| format!("2 {} {tag}\n", tag + 1)));
    input += "1 1000000 1\n3 1000000 400000\n1 999999 1\n1 999999 600000\n";
    assert_eq!(APPENDED.run(&input).answers(), "1000000\n600000\n1\n");
    assert_eq!(SORTED.run(&input).answers(), "1\n400001\n1000000\n");
}

#[test]
fn the_largest_size_is_accepted() {
    let input = "10000000 2\n2 1 10000000\n";
    assert_eq!(PIGEON_SWAP.run(format!("{input}3 1\n")).answers(), "10000000\n");
    for mode in [SORTED, APPENDED] {
        assert_eq!(mode.run(format!("{input}1 1 2\n")).answers(), "10000000\n");
    }
}
