//! The statements' largest inputs, and larger.

use crate::common::{few_or_all, is_thorough, Mode, APPENDED, PIGEON_SWAP, SORTED, TUNED};
use crate::source::pasted;

/// The binary and the pasted file, which have a batch loop each, against the plain solution.
fn assert_agree(mode: Mode, shape: &str, size: u32, count: u32) {
    let input = mode.input(shape, size, count);
    let expected = mode.plain().run(&input).answers();
    assert!(!expected.is_empty() && mode.run(&input).answers() == expected, "{mode} {shape}");
    assert!(pasted(mode).run(&input).answers() == expected, "pasted {mode} {shape}");
}

/// A quick run has a quarter of the operations.
#[test]
fn the_largest_inputs_get_the_plain_answers() {
    for mode in TUNED {
        let (size, count) = mode.problem.largest();
        let count = if is_thorough() { count } else { count / 4 };
        few_or_all(1, mode.shapes()).for_each(|shape| assert_agree(mode, shape.name, size, count));
    }
}

#[test]
fn ten_times_as_many_pigeons_or_records_get_the_plain_answers() {
    let cases = [
        (PIGEON_SWAP, "chase", 300_000),
        (SORTED, "zipper", 300_000),
        (SORTED, "hundreds", 1_500_000),
    ];
    for (mode, shape, count) in few_or_all(1, cases) {
        assert_agree(mode, shape, 10 * mode.problem.largest().0, count);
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
