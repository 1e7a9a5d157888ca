//! Under a cap on memory, a command works or says how much it needs. It never aborts.
//!
//! Each figure in `src/tool/memory.rs` has a case here, with or without `THOROUGH`.

#![cfg(target_os = "linux")]

use crate::common::{few_or_all, is_thorough, run, Mode, Run, PIGEON_SWAP, PLAIN, SORTED, TUNED};

/// Caps are in KiB, and are found to within this.
const STEP: u32 = 256;
/// Far more than a binary needs only to start.
const AMPLE: u32 = 64 * 1024;

fn capped(mode: Mode, cap: u32, flags: &str, input: &str) -> Run {
    let mut command = mode.after(&format!("ulimit -v {cap}; exec >/dev/null"));
    run(command.args(flags.split_whitespace()), input)
}

fn least_cap_to_start(mode: Mode) -> u32 {
    let start = |cap: u32| capped(mode, cap, "--version", "");
    let mut caps = (STEP..AMPLE).step_by(STEP as usize);
    caps.find(|&cap| start(cap).code == Some(0))
        .unwrap_or_else(|| panic!("`{mode}` does not start: {:?}", start(AMPLE)))
}

/// Closes in on the least cap under which a command succeeds. If it asked for less memory than it
/// needs, it would abort just above that cap.
fn assert_names_its_need(mode: Mode, flags: &str, input: &str) {
    let base = least_cap_to_start(mode);
    // Under `--stress`, 1 would say that the user's program has failed.
    let code = if flags.starts_with("--stress") { 2 } else { 1 };
    let refusal = capped(mode, base + 3 * STEP, flags, input);
    let megabytes: u32 = refusal.complaint(code).rsplit(' ').nth(1).unwrap().parse().unwrap();
    let expected = base + megabytes * 1_000_000 / 1024;

    let caps = expected - 4096..expected + 1024;
    let mut refused = caps.start;
    let mut accepted = caps.end;
    while accepted - refused > STEP {
        let cap = (refused + accepted) / 2;
        match capped(mode, cap, flags, input) {
            Run { code: Some(0), .. } => accepted = cap,
            run if run.complaint(code).contains("not enough memory") => refused = cap,
            run => panic!("{run:?}"),
        }
    }
    assert!(caps.start < refused && accepted < caps.end, "both outcomes were seen in {caps:?}");
}

#[test]
fn solving_names_its_need() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        assert_names_its_need(mode, "", if mode.is_plain { "1000000 0" } else { "10000000 0" });
        let count = if is_thorough() { 200_000 } else { 40_000 };
        assert_names_its_need(mode, "", &mode.input("random", 200_000, count));
    }
}

#[test]
fn tracing_names_its_need() {
    for mode in TUNED {
        assert_names_its_need(mode, "--trace", &mode.input("random", 200_000, 20_000));
    }
}

#[test]
fn generating_and_stress_name_their_need() {
    for mode in [PIGEON_SWAP, SORTED] {
        let (size, count) = mode.problem.largest();
        let generate = format!("--generate --size {size} --operations {}", count / 4);
        assert_names_its_need(mode, &generate, "");
        // The program under test is the binary itself.
        let stress = "--stress --time-limit=60 --input - /proc/self/exe";
        assert_names_its_need(mode, stress, &mode.input("widest", size / 10, count / 5));
    }
}

/// Each byte that is not text takes three once it is decoded, and no figure foresees that.
#[test]
fn stress_has_no_verdict_if_the_programs_words_fill_its_memory() {
    let script = r"read header; head -c 17000000 /dev/zero | tr '\0' '\377' >&2; exit 3";
    for cap in few_or_all(1, [30_000, 80_000]) {
        let mut command = PIGEON_SWAP.after(&format!("ulimit -v {cap}"));
        command.args(["--stress", "--time-limit=60", "--input=-", "--", "sh", "-c", script]);
        run(&mut command, "1 1\n3 1\n").says(2, &["memory"]);
    }
}
