//! A program that never started has no verdict, and one that started and crashed has.

use std::fs;

use crate::common::{piped, run, Run, PIGEON_SWAP};

fn stress(program: &[&str]) -> Run {
    let mut command = PIGEON_SWAP.command();
    run(
        command.args(["--stress", "--input=-", "--time-limit=60", "--"]).args(program),
        "1 1\n3 1\n",
    )
}

#[test]
fn a_script_saved_with_crlf_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("mine");
    for interpreter in ["/usr/bin/env sh", "/bin/sh", "/bin/sh -e"] {
        // A child writes it. A file that this process had open could be too busy to execute.
        let mut save = piped("sh");
        save.args(["-c", "cat >\"$0\"; chmod +x \"$0\""]).arg(&script);
        run(&mut save, format!("#!{interpreter}\r\necho 1\r\n")).answers();
        assert_eq!(stress(&[script.to_str().unwrap()]).says(2, &["CRLF"]), "");
        fs::remove_file(&script).unwrap();
    }
}

#[test]
fn a_launcher_that_gives_up_is_quoted_with_the_cause() {
    stress(&["sh", "-c", "./missing"]).says(2, &["./missing", "never started: a command"]);
    stress(&["sh", "-c", "/dev/null"]).says(2, &["/dev/null", "cannot be executed"]);
    stress(&["sh", "missing.sh"]).says(2, &["missing.sh", "never started"]);
    stress(&["sh", "-c", "if then"]).says(2, &["does not compile"]);
    for (words, cause) in [
        ("python3: can't open file 'mine.py'", "not found"),
        ("  File \"mine.py\", line 1", "does not compile"),
        ("Error: Could not find or load main class Main", "not found"),
        ("python3: No module named mine", "not found"),
        ("unknown option --fast", "options"),
        ("Main.java:3: error: ';' expected", "does not compile"),
        ("./a.out: version `GLIBCXX_3.4.32' not found (required by ./a.out)", "a library"),
    ] {
        stress(&["sh", "-c", "echo \"$0\" >&2; exit 1", words]).says(2, &[words, cause]);
    }
}

#[test]
fn a_program_that_started_has_crashed_whatever_its_status() {
    for script in [
        "echo IndexError >&2; exit 1",
        "exit 127",
        "read header; ./missing",
        "echo 1; ./missing",
        "read header; echo 'main: error: bad tag' >&2; exit 1",
    ] {
        stress(&["sh", "-c", script]).says(1, &["crash on"]);
    }
}
