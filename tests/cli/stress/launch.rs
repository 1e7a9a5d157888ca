//! A command that never got going has no verdict, and a program that crashed has.

use crate::common::{piped, run, Run, PIGEON_SWAP};

fn stress(program: &[&str]) -> Run {
    let mut command = PIGEON_SWAP.command();
    run(
        command.args(["--stress", "--input=-", "--time-limit=60", "--"]).args(program),
        "1 1\n3 1\n",
    )
}

#[test]
fn a_command_that_gives_up_is_quoted_and_gets_no_verdict() {
    let facts = "no verdict: no input has passed yet, the command ended with exit status: ";
    for (program, words) in [
        (&["false"][..], ""),
        (&["sh", "-c", "./missing"], "./missing"),
        (&["sh", "-c", "echo no runtime >&2; exit 131"], "no runtime"),
        (&["sh", "missing.sh"], "missing.sh"),
        (&["sh", "-c", "rustc missing.rs && ./missing"], "missing.rs"),
        (&["sh", "-c", "echo Fehler; exit 255"], "standard output:\n  | Fehler\n"),
    ] {
        let refused = stress(program);
        assert_eq!(refused.says(2, &[words, facts]), "");
        assert!(refused.stderr.ends_with("it never touched its input\n"), "{refused:?}");
    }
}

#[test]
fn a_program_that_read_or_got_a_signal_has_crashed_whatever_it_says() {
    for script in [
        "read header; ./missing",
        "read header; echo 'main: error: bad tag' >&2; exit 1",
        "kill -ABRT $$",
        "kill -TERM $$",
        "sh -c 'kill -ABRT $$'; exit $?",
    ] {
        stress(&["sh", "-c", script]).says(1, &["crash on"]);
    }
}

/// A seek sets no access time, so only the offset shows it, as for any read under `noatime`.
#[test]
fn a_program_that_moves_its_inputs_offset_has_touched_it() {
    stress(&[super::faulty(), "pigeon_swap", "seeks"]).says(1, &["crash on", "exit status: 3"]);
}

/// Where the temporary folder keeps no access times, these get no verdict.
#[test]
#[cfg(target_os = "linux")]
fn a_program_that_reopens_or_maps_its_input_has_touched_it() {
    use nix::sys::statvfs::{statvfs, FsFlags};

    let flags = statvfs(&std::env::temp_dir()).unwrap().flags();
    let code = if flags.contains(FsFlags::ST_NOATIME) { 2 } else { 1 };
    stress(&["sh", "-c", "cat /dev/stdin; echo 'a: error: b' >&2; exit 1"])
        .says(code, &["a: error: b"]);
    stress(&[super::faulty(), "pigeon_swap", "maps"]).says(code, &["exit status: 3"]);
}

#[test]
fn a_first_line_that_names_no_file_is_blamed_before_anything_else() {
    let folder = tempfile::tempdir().unwrap();
    for (program, mode, first_line, advice) in [
        ("./mine.sh", "755", "#!/bin/sh\r", "ends in CRLF"),
        ("./mine.sh", "644", "#!/bin/sh\r", "ends in CRLF"),
        ("mine.sh", "755", "#!/bin/sh\r", "ends in CRLF"),
        ("./mine", "755", "#!/bin/sh\r", "ends in CRLF"),
        ("./mine.py", "755", "#! /missing/python3 -u", "`#!` line names /missing/python3,"),
        ("./mine.sh", "644", "#!/bin/sh -e", "put `sh` before it"),
    ] {
        // A child writes it. A file that this process had open could be too busy to execute.
        let mut save = piped("sh");
        save.args(["-c", "cat >\"$0\"; chmod $1 \"$0\"", program, mode]).current_dir(&folder);
        run(&mut save, format!("{first_line}\necho 1\n")).answers();
        let refused =
            run(PIGEON_SWAP.command().args(["--stress", program]).current_dir(&folder), "");
        assert!(refused.complaint(2).contains(advice), "{refused:?}");
    }
}
