//! A command that never got going has no verdict. Any other failure has one.

use super::*;
use crate::tool::failure::Failure;

/// Exit codes, as the numbers that stand for their statuses.
const EXITS: [u32; 5] = if cfg!(windows) {
    [1, 9009, u32::MAX, 0xc000_0135, 0xc000_007b]
} else {
    [1 << 8, 127 << 8, 128 << 8, 193 << 8, 255 << 8]
};
/// On Unix these are signals, and the exit codes by which a shell passes signals on.
const CRASHES: [u32; 5] = if cfg!(windows) {
    [0xc000_0005, 0xc000_00fd, 0xc000_0409, 0x8000_0003, 0xe06d_7363]
} else {
    [6, 11, (128 + 1) << 8, (128 + 11) << 8, (128 + 31) << 8]
};

fn untouched(status: u32) -> Run {
    Run { status: status_from_number(status), errors: "its words".into(), ..Run::default() }
}

#[track_caller]
fn assert_no_verdict(program: impl Fn(&Case, &Limits) -> Run) {
    let program = |case: &Case, limits: &Limits| Ok(program(case, limits));
    let failure = test(PIGEON_SWAP, &options(), &program, &|| Duration::ZERO).err().unwrap();
    assert!(
        matches!(&failure, Failure::NeverGotGoing { words, .. } if words.contains("its words"))
    );
    assert_eq!(failure.exit_code(true), 2);
}

#[test]
fn an_exit_code_before_any_pass_with_the_input_untouched_is_no_verdict() {
    for status in EXITS {
        assert_no_verdict(|_, _| untouched(status));
    }
}

#[test]
fn so_is_that_of_a_compiler_that_was_slow_or_large() {
    let is_first = Cell::new(true);
    assert_no_verdict(|case, limits| {
        if is_first.replace(false) {
            return endless(case, limits);
        }
        untouched(EXITS[0])
    });
    let mut large = untouched(EXITS[0]);
    large.used.memory = 2000 * MB;
    assert_no_verdict(|_, _| large.clone());
}

#[test]
fn a_program_that_touched_its_input_has_crashed() {
    for status in EXITS {
        let run = Run { has_touched_input: true, ..untouched(status) };
        stress(&options(), |_, _| run.clone()).says(&["crash on", "its words"]);
    }
}

#[test]
fn any_failure_after_a_pass_is_a_crash() {
    let told = stress(&options(), on_two_swaps(|_, _| untouched(EXITS[0])));
    assert_eq!(told.says(&["crash on"]).input, TWO_SWAPS);
}

#[test]
fn a_signal_is_always_a_crash() {
    for status in CRASHES {
        stress(&options(), |_, _| untouched(status)).says(&["crash on"]);
    }
}

#[test]
fn a_program_that_succeeds_without_reading_has_a_wrong_answer() {
    stress(&options(), |_, _| untouched(0)).says(&["wrong answer on"]);
}
