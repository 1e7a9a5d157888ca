//! `--stress --input FILE`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::faulty;
use crate::common::{run, saved, utf16, Run, PIGEON_SWAP};

fn command(file: &Path, fault: &str) -> Command {
    let mut command = PIGEON_SWAP.command();
    command.args(["--stress", "--time-limit=60", "--input"]).arg(file);
    command.args(["--", faulty(), "pigeon_swap", fault]);
    command
}

fn stress(file: &Path, fault: &str, stdin: &str) -> Run {
    run(&mut command(file, fault), stdin)
}

#[test]
fn a_large_file_is_shrunk_however_it_was_saved() {
    let clean = PIGEON_SWAP.input("random", 3000, 20_000);
    let untidy = format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n"));
    let found = stress(&saved(&clean), "ignores-labels", "");
    assert_eq!(found.says(1, &["What should happen"]), "2 3\n2 1 2\n1 1 1\n3 1\n");
    assert_eq!(stress(&saved(utf16(&untidy, u16::to_le_bytes)), "ignores-labels", ""), found);
    assert_eq!(stress(Path::new("-"), "ignores-labels", &clean), found);
}

#[test]
fn the_file_is_named_where_a_command_would_be() {
    let file = saved(format!("1 501\n{}", "3 1\n".repeat(501)));
    let text = fs::read_to_string(&file).unwrap();
    for (fault, code, mention, printed) in
        [("none", 0, " passed, in ", ""), ("tires", 1, "Operation #501", &text)]
    {
        let run = stress(&file, fault, "");
        assert_eq!(run.says(code, &[mention, file.to_str().unwrap()]), printed);
        assert!(!run.stderr.contains("--generate"));
    }
}

#[test]
fn a_file_that_check_refuses_is_named_with_its_message_and_exit_2() {
    let files =
        ["\n", "3 1\n3 01\n", "3 2\n2 2 1\n3 1\n", "3 1\n1 1 2\n", "3 1\n3 1\n3"].map(saved);
    for file in files.iter().map(|file| &**file).chain([Path::new("missing.in"), Path::new(".")]) {
        let checked = run(PIGEON_SWAP.command().arg("--check").arg(file), "");
        let name = format!("{}: ", file.display());
        let named = checked.complaint(1).replacen("line", &format!("cannot use {name}line"), 1);
        assert_eq!(stress(file, "none", "").complaint(2), named);
        assert!(named.contains(&name));
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    for file in ["", "\u{feff}"].map(saved) {
        stress(&file, "none", "")
            .says(2, &[&format!("cannot use {}: it is empty", file.display())]);
    }
    stress(Path::new("-"), "none", "").says(2, &["cannot use standard input: it is empty"]);
}

#[test]
#[cfg(unix)]
fn control_characters_in_its_name_do_not_reach_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a\n\x1b[2J.in");
    for (text, code) in [("1 1\n3 1\n", 0), ("x", 2)] {
        fs::write(&file, text).unwrap();
        stress(&file, "none", "").says(code, &["a??[2J.in"]);
    }
}

#[test]
fn a_pass_says_that_the_program_was_given_a_clean_copy() {
    let notepad = saved(utf16("\u{feff}1\t1 \r\n\r\n3\u{a0}1\x1a", u16::to_le_bytes));
    let sentence = "The program was given a clean ASCII copy, with LF line ends and single spaces.";
    stress(&notepad, "wants-clean-text", "").says(0, &["passed", sentence]);
}

#[test]
fn a_long_failing_input_goes_to_a_file_or_a_pipe() {
    let input = saved(format!("1 600\n{}", "3 1\n".repeat(600)));
    let shrunk = format!("1 501\n{}", "3 1\n".repeat(501));
    assert_eq!(stress(&input, "tires", "").says(1, &["with the header `1 501`"]), shrunk);

    let output = saved("");
    let found = run(command(&input, "tires").stdout(File::create(&output).unwrap()), "");
    found.says(1, &["with the header `1 501`"]);
    assert_eq!(fs::read_to_string(output).unwrap(), shrunk);
}

#[test]
#[cfg(unix)]
fn a_long_failing_input_does_not_go_to_a_terminal() {
    use std::io::{BufRead, BufReader, Write};

    let input = saved(format!("1 600\n{}", "3 1\n".repeat(600)));
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut screen = File::from(terminal.slave);
    run(command(&input, "tires").stdout(screen.try_clone().unwrap()), "")
        .says(1, &["got to the header `1 501`", "too long for a terminal"]);
    writeln!(screen, "prompt").unwrap();
    let first_line = BufReader::new(File::from(terminal.master)).lines().next().unwrap();
    assert_eq!(first_line.unwrap(), "prompt");
}

/// Only the first run loops. Whatever the others do on a busy machine, that one has to be stopped.
#[test]
#[cfg(target_os = "linux")]
fn a_single_hang_is_no_cold_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = PIGEON_SWAP.command();
    command.args(["--stress", "--time-limit=0.05", "--input=-", "--", "sh", "-c"]);
    command.arg("[ -e hung ] || { : >hung; while :; do :; done; }; echo 1").current_dir(&folder);
    run(&mut command, "1 1\n3 1\n").says(1, &["time-out on"]);
}

/// The program's second run removes the folder.
#[test]
#[cfg(unix)]
fn a_fault_is_reported_though_the_temporary_folder_goes() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = PIGEON_SWAP.after("mkdir scratch; export TMPDIR=scratch");
    command.args(["--stress", "--time-limit=60", "--input=-", "--", "sh", "-c"]);
    command.arg("[ -e ran ] && rmdir scratch; : >ran; cat >/dev/null; echo 7").current_dir(&folder);
    let mentions = ["expected 2, got 7", "no more runs", "the temporary folder scratch"];
    assert_eq!(run(&mut command, "2 1\n3 2\n").says(1, &mentions), "2 1\n3 2\n");
}
