//! A command that never got going has no verdict. Any other failure has one.

use super::*;
use crate::tool::commands::stress::supervisor::{windows_status, Ending};
use crate::tool::failure::Failure;

/// Exit codes of shells, of the loader and of .NET's launcher, and -1.
const WINDOWS_EXITS: &[u32] = &[
    1,
    9009,
    0xc000_0135,
    0xc000_0138,
    0xc000_0139,
    0xc000_007b,
    0xc000_0142,
    0x8000_8081,
    0x8000_80a5,
    u32::MAX,
];
const WINDOWS_CRASHES: &[u32] = &[0xc000_0005, 0xc000_00fd, 0xc000_0409, 0x8000_0003, 0xe06d_7363];

/// The numbers that stand for the statuses of ordinary exit codes. .NET's are among them.
fn exits() -> Vec<u32> {
    if cfg!(windows) {
        return WINDOWS_EXITS.into();
    }
    [1, 127, 128, 129, 131, 143, 150, 154, 155, 193, 255].map(|code| code << 8).into()
}

/// On Unix these are signals, and the exit codes by which a shell passes on those of a fault.
fn crashes() -> Vec<u32> {
    if cfg!(windows) {
        return WINDOWS_CRASHES.into();
    }
    let bus = if cfg!(target_os = "linux") { 7 } else { 10 };
    let passed_on = [4, 5, 6, bus, 8, 9, 11].map(|signal| (128 + signal) << 8);
    [&[3, 6, 11, 15][..], &passed_on].concat()
}

#[test]
fn on_windows_only_an_exception_is_a_crash() {
    let is_exit = |&status: &u32| windows_status::ending(status) == Ending::Exited;
    assert!(WINDOWS_EXITS.iter().all(is_exit) && !WINDOWS_CRASHES.iter().any(is_exit));
}

#[test]
fn on_windows_a_damaged_heap_or_frame_is_an_abort() {
    assert!([0xc000_0374, 0xc000_0409].map(windows_status::ending) == [Ending::Abort; 2]);
}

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
    for status in exits() {
        assert_no_verdict(|_, _| untouched(status));
    }
}

#[test]
fn a_compiler_that_gives_up_is_no_verdict_even_if_it_was_slow_or_large() {
    let is_first = Cell::new(true);
    assert_no_verdict(|case, limits| {
        if is_first.replace(false) {
            return endless_before_reading(case, limits);
        }
        untouched(exits()[0])
    });
    let mut large = untouched(exits()[0]);
    large.used.memory = 2000 * MB;
    assert_no_verdict(|_, _| large.clone());
}

#[test]
fn a_program_that_touched_its_input_has_crashed() {
    for status in exits() {
        let run = Run { has_touched_input: true, ..untouched(status) };
        stress(&options(), |_, _| run.clone()).says(&["crash on", "its words"]);
    }
}

#[test]
fn any_failure_after_a_pass_is_a_crash() {
    let told = stress(&options(), on_two_swaps(|_, _| untouched(exits()[0])));
    assert_eq!(told.says(&["crash on"]).input, TWO_SWAPS);
}

#[test]
fn a_signal_is_always_a_crash() {
    for status in crashes() {
        stress(&options(), |_, _| untouched(status)).says(&["crash on"]);
    }
}

#[test]
fn a_program_that_succeeds_without_reading_has_a_wrong_answer() {
    stress(&options(), |_, _| untouched(0)).says(&["wrong answer on"]);
}

/// No run passes. The first shows a fault, and every later one exits before it reads.
#[test]
fn a_fault_is_not_dropped_for_a_later_run_that_gives_up() {
    let (options, _file) = own("5 2\n3 1\n3 2\n");
    let faults: [(Imitation, &str); 4] = [
        (|case, _| wrong(case), "wrong answer on"),
        (|_, _| untouched(0), "wrong answer on"),
        (|_, _| untouched(crashes()[0]), "crash on"),
        (endless, "time-out on"),
    ];
    for (fault, title) in faults {
        let is_first = Cell::new(true);
        let told = stress(&options, |case, limits| match is_first.replace(false) {
            true => fault(case, limits),
            false => untouched(exits()[0]),
        });
        assert!(!told.says(&[title]).has_passed);
    }
}

/// Where the system has to stop a loop, a shell passes SIGXCPU on as an ordinary exit code.
#[test]
fn a_run_that_had_to_be_stopped_has_not_given_up() {
    let stopped = |case: &Case, limits: &Limits| Run {
        used: endless(case, limits).used,
        ..untouched(exits()[0])
    };
    stress(&options(), stopped).says(&["time-out on"]);
}
