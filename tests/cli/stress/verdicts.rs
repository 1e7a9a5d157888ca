//! `--stress` gives the judge's verdict, names the cause, and behaves well as a process.

use std::{fs, thread};

use nix::sys::resource::Resource::RLIMIT_STACK;

use super::{faulty, inherited};
use crate::common::{eventually, few_or_all, piped, run, saved, Run, PIGEON_SWAP, SORTED};

fn signal(name: &str, id: u32) {
    run(piped("sh").args(["-c", &format!("kill -{name} {id}")]), "").answers();
}

/// Each script soon goes wrong, so the report shows how far it came.
/// In a script, `$0` is the faulty program.
#[test]
fn each_run_is_judged_as_the_judge_would() {
    let short = "--time-limit=0.1";
    let shorter = "--time-limit=0.03";
    let small = "--memory-limit=50";
    // A stack with a low cap may overflow before it is seen to grow.
    let recursion = if inherited(RLIMIT_STACK).1 < 1 << 30 { "stack" } else { "runaway stack" };
    let quick: &[(&str, &str, &[&str])] = &[
        (small, "cat >/dev/null; $0 - roomy", &["Nothing reached standard output"]),
        (small, "echo 7 >input.txt; cat <input.txt", &["never to have read its input"]),
        (small, "cat input.txt || kill -SEGV $$", &["crash on", "never to have read its input"]),
        (small, "echo 4$ATCODER", &["got 41"]),
        (small, r"printf '1\v2'", &["expected the end, got 2"]),
        (short, "sleep 0.2; echo 7", &["got 7"]),
        (shorter, "(while :; do :; done &); sleep 600", &["ran for over 0.03 s"]),
        (small, "$0 - hoards & $0 - hoards", &["memory limit exceeded"]),
        (
            small,
            "echo >>runs; [ $(wc -l <runs) -le 5 ] || echo 1",
            &["failed 4 of 10 reruns", "--generate"],
        ),
        (small, "echo a >&2; echo b >>/dev/stderr; echo c >&2", &[":\n  | a\n  | b\n  | c\n"]),
        (small, "echo lost >&2; echo b >/dev/stderr; echo c >&2", &[":\n  | b\n  | c\n"]),
        (small, "kill -SEGV $$", &["-fsanitize"]),
        (small, "sh -c 'kill -SEGV $$'; exit $?", &["-fsanitize"]),
        (small, "echo 'free(): invalid pointer' >&2; kill -ABRT $$", &["-fsanitize"]),
        (small, "sh -c 'kill -ABRT $$'; exit $?", &["-fsanitize"]),
    ];
    // It sleeps through the tiny stage's time on its first run, and goes wrong on its second.
    let sleeps_once = "[ -e slept ] || { touch slept; sleep 6; echo 1; }";
    let blocks_once = "[ -e slept ] || { touch slept; sleep 600; }; echo 7";
    // These take seconds, and the imitations cover the same ground.
    let slow: &[(&str, &str, &[&str])] = &[
        (
            short,
            blocks_once,
            &["time-out on", "It had still not ended", "failed too: wrong answer"],
        ),
        (
            short,
            "echo building >&2; (while :; do :; done) & wait",
            &["standard error:\n  | building"],
        ),
        (small, "$0 - runs-away; echo >&2 survived", &["and may use 50.\n"]),
        (small, "$0 - recurses", &[recursion]),
        (short, "sleep 600", &["slept or was blocked", "--size 1 --operations 1 "]),
        (short, "$0 pigeon_swap hangs", &["with the header `2 3`"]),
        (short, "$0 pigeon_swap floods-errors", &["  | 777"]),
        ("--time-limit=60", "$0 pigeon_swap buries", &["first words", "last words"]),
        ("--time-limit=60", sleeps_once, &["The tiny stage was cut short"]),
    ];
    thread::scope(|scope| {
        for &(option, script, mentions) in few_or_all(quick.len(), quick.iter().chain(slow)) {
            scope.spawn(move || {
                let (folder, mut command) = (tempfile::tempdir().unwrap(), PIGEON_SWAP.command());
                command.args(["--stress", option, "--", "sh", "-c", script, faulty()]);
                run(command.current_dir(&folder), "").says(1, mentions);
            });
        }
    });
}

/// The tester itself takes more than the limit. It also gets a signal that it was told to ignore.
#[test]
fn a_right_program_passes_under_nohup() {
    let large = saved(PIGEON_SWAP.input("widest", 1_000_000, 300_000));
    let own = ["--input", large.to_str().unwrap()];
    let cases = [
        (PIGEON_SWAP, &own[..], &[" passed, in ", " MB"]),
        (PIGEON_SWAP, &[], &["inputs passed", "peak memory"]),
        (SORTED, &[], &["inputs passed", "peak memory"]),
    ];
    for (mode, options, mentions) in few_or_all(1, cases) {
        let mut command = mode.after("trap '' HUP CHLD; export TESTER=$$");
        command.args(["--stress", "--time-limit=60", "--memory-limit=18"]).args(options);
        command.args(["--", "sh", "-c", "kill -HUP $TESTER && exec $0"]).args(mode.words());
        assert_eq!(run(&mut command, "").says(0, mentions), "");
    }
}

#[test]
fn what_is_not_the_programs_fault_exits_2_with_advice() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.out", "a;b", "mine.cpp", "mine.py"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for (setup, program, mention) in [
        (":", "./missing", "./missing: No such file"),
        (":", "a.out", "`./a.out`"),
        (":", "a;b", "`./NAME`"),
        (":", "mine.cpp", "compile it first"),
        (":", "./mine.py", "put `python3` before it"),
        (":", "python3 mine.py", "drop the quotes"),
        // A limit on the size of files makes writes fail, as a full folder does.
        ("export TMPDIR=.; trap '' XFSZ; ulimit -f 4", "true", "the temporary folder .:"),
    ] {
        let refused = run(SORTED.after(setup).args(["--stress", program]).current_dir(&folder), "");
        assert!(refused.complaint(2).contains(mention), "{refused:?}");
    }
}

/// A looping child that has left its process group holds a named pipe open, so the end of that
/// pipe shows that it is gone.
#[test]
fn nothing_runs_on_after_the_tester_is_suspended_or_killed() {
    for (name, limit) in [("STOP", "0.1"), ("TERM", "600"), ("KILL", "600")] {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), SORTED.command());
        run(piped("mkfifo").arg("pipe").current_dir(&folder), "").answers();
        command.args(["--stress", "--time-limit", limit, "--", "sh", "-c"]);
        command.arg("setsid sh -c 'while :; do :; done' >pipe & wait");
        let tester = command.current_dir(&folder).spawn().unwrap();
        eventually(move || {
            let pipe = fs::File::open(folder.path().join("pipe")).unwrap();
            signal(name, tester.id());
            assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
            signal("KILL", tester.id());
            assert_eq!(Run::of(tester).code, None);
        });
    }
}

/// Each script goes wrong in a way that shows a setting.
#[test]
fn the_program_inherits_settings_that_blame_nothing_innocent() {
    let core_limit = "grep -q 'core file size *[01] ' /proc/self/limits && echo 7";
    // glibc would give each thread a stack of this size, unless it is unlimited.
    let stack_limit = "[ $(ulimit -s) = unlimited ] || [ $(ulimit -s) -le 125000 ] && echo 7";
    for (setup, script, mention) in [
        ("unset ASAN_OPTIONS", "echo $ASAN_OPTIONS", "got \"detect_leaks=0:\""),
        ("export ASAN_OPTIONS=x=1", "echo $ASAN_OPTIONS", "got \"detect_leaks=0:x=1\""),
        ("export LD_PRELOAD=/missing.so", "echo 7", "got 7"),
        ("ulimit -s 1024", "kill -BUS $$", "only 1 MB of stack"),
        ("ulimit -v 1000000", stack_limit, "got 7"),
        ("ulimit -d 1000000", stack_limit, "got 7"),
        ("ulimit -Sc hard", core_limit, "got 7"),
    ] {
        let mut command = PIGEON_SWAP.after(setup);
        command.args(["--stress", "--memory-limit=50", "--", "sh", "-c", script, faulty()]);
        run(&mut command, "").says(1, &[mention]);
    }
}

#[test]
fn the_report_comes_even_if_the_failing_input_cannot_be_written() {
    let mut command = PIGEON_SWAP.after("exec >/dev/full");
    run(command.args(["--stress", "true"]), "").says(1, &["no answer", "cannot write the output"]);
}
