//! How `cargo test --test samples` finds samples, and what it says of them.

use std::fs;
use std::path::{Path, MAIN_SEPARATOR};

use crate::common::samples::report::{runs, Report};
use crate::common::{utf16, Mode, Run, APPENDED, PIGEON_SWAP, SORTED};

/// Its answer is 1 under the sorted rule, and 2 under the appending one.
const INPUT: &[u8] = b"2 2\n2 2 1\n1 2 1\n";
const PAIR: [(&str, &[u8]); 2] = [("collection/mine.in", INPUT), ("collection/mine.out", b"1\n")];

/// The report on a `samples` folder with these files.
fn report(files: &[(&str, &[u8])]) -> Report {
    with_folder(files, Report::on)
}

fn with_folder(files: &[(&str, &[u8])], report: impl Fn(&Path) -> Report) -> Report {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("samples");
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    report(&folder)
}

fn faults(files: &[(&str, &[u8])]) -> Vec<String> {
    report(files).faults.iter().map(|fault| fault.replace(MAIN_SEPARATOR, "/")).collect()
}

/// The modes that were run, on a folder that must pass.
#[track_caller]
fn passes(files: &[(&str, &[u8])]) -> Vec<Mode> {
    let report = report(files);
    assert_eq!(report.faults, [""; 0]);
    report.ran.iter().flat_map(|ran| ran.modes).copied().collect()
}

fn roll(files: &[(&str, &[u8])]) -> String {
    report(files).roll().replace(MAIN_SEPARATOR, "/")
}

#[test]
fn each_sample_that_ran_is_named() {
    assert_eq!(
        roll(&[PAIR[0], PAIR[1], ("1.in", INPUT), ("1.ans", b"7")]),
        "FAILED  samples/1.in\nok      samples/collection/mine.in\nSamples: 1 passed, 1 failed."
    );
    assert_eq!(faults(&[("notes.md", b"")]), ["No sample was run."]);
}

#[test]
fn a_backup_or_an_old_output_is_named_if_it_has_numbers() {
    let files = [
        PAIR[0],
        PAIR[1],
        ("collection/mine.ans", b"1"),
        ("collection/mine.in2", INPUT),
        ("collection/mine.in~", b""),
        ("collection/mine.out2", b"99"),
    ];
    assert_eq!(passes(&files), [SORTED]);
    assert_eq!(
        roll(&files),
        "ok      samples/collection/mine.in\n\
         ignored samples/collection/mine.in2\n\
         ignored samples/collection/mine.out\n\
         ignored samples/collection/mine.out2\n\
         Samples: 1 passed, 0 failed. Files ignored: 3."
    );
}

#[test]
fn each_file_that_could_not_be_run_is_named_and_counted() {
    let files = [
        ("1.in", INPUT),
        ("1.ans", b"\xa0"),
        ("lone.in", INPUT),
        ("test/a.in", INPUT),
        ("test/a.out", b"1"),
    ];
    assert_eq!(
        roll(&files),
        "NOT RUN samples/1.in\n\
         NOT RUN samples/1.ans\n\
         NOT RUN samples/lone.in\n\
         NOT RUN samples/test/a.in\n\
         NOT RUN samples/test/a.out\n\
         Samples: 0 passed, 0 failed. Files that could not be run: 5."
    );
}

#[test]
fn one_run_lists_every_fault_once() {
    let faults = faults(&[
        ("collection/a.in", INPUT),
        ("collection/a.out", b"7"),
        ("collection/b.in", b"\xa0"),
        ("collection/b.out", b"\xa0"),
        ("collection/notes.txt", b"1 2"),
        ("collection/official-1.in", b"2 1\n1 1 1\n"),
        ("collection/official-1.out", b"7"),
        ("pigeon_swap/c.in", b"1 1\n3 1\n"),
        ("pigeon_swap/c.out", b"7"),
        ("test/d.in", INPUT),
        ("test/d.out", b"1"),
    ]);
    let leads: Vec<&str> = faults.iter().map(|fault| fault.lines().next().unwrap()).collect();
    assert_eq!(
        leads,
        [
            "samples/collection/a.in fails under `collection`, `collection --plain`:",
            "samples/collection/official-1.in fails under `collection`, `collection --plain`, \
             `collection --append`, `collection --append --plain`:",
            "samples/pigeon_swap/c.in fails under `pigeon_swap`, `pigeon_swap --plain`:",
            "samples/test/d.in and samples/test/d.out are in no problem's folder.",
            "samples/collection/b.in, line 1: a byte is not valid text; save the file as UTF-8",
            "samples/collection/b.out, line 1: a byte is not valid text; save the file as UTF-8",
            "These files look like samples, but are not run:",
        ]
    );
    assert!(faults[..3].iter().all(|fault| fault.lines().count() == 2), "{faults:?}");
}

#[test]
fn a_failure_gives_the_file_the_line_and_the_command() {
    let refused = "`collection --append`:\ncollection: ";
    let wrong =
        "`collection --append`, `collection --append --plain`:\nsamples/collection/append/a.out";
    for (input, answers, lead, reason) in [
        ("2 2\n2 2 1\n1 1 1\n", "1", refused, "line 3: playlist 1 does not exist"),
        ("2 1\n1 1 1\n1 2 1\n", "1", refused, "warning: line 3: data left over"),
        ("2 2\n1 1 1\n1 2 1\n", "1\r\r7\r", wrong, ", line 3: expected 7, got 2"),
        ("2 1\n1 1 1\n", "1 2", wrong, ", line 1: expected 2, got no answer"),
        ("2 1\n1 1 1\n", "\x1b[2J", wrong, r#", line 1: expected "\u{1b}[2J", got 1"#),
        ("2 1\n1 1 1\n", "1\u{200b}", wrong, r#", line 1: expected "1\u{200b}", got 1"#),
        ("2 1\n1 1 1\n", "", wrong, " has no more answers, but the next was 1"),
    ] {
        let fault = &faults(&[
            ("collection/append/a.in", input.as_bytes()),
            ("collection/append/a.out", answers.as_bytes()),
        ])[0];
        let start = format!("samples/collection/append/a.in fails under {lead}{reason}");
        assert!(fault.starts_with(&start), "{fault}");
        assert_eq!(fault.matches("fails under").count(), 1, "{fault}");
    }
}

#[test]
fn what_is_invisible_in_a_solutions_output_is_shown_too() {
    for (output, ending) in [
        ("1\u{200b}\n", r#"expected 1, got "1\u{200b}""#),
        ("1 \n", r#"expected 1, got "1 ""#),
        ("1\n\n", r#"no more answers, but the next was """#),
    ] {
        let runner = |_: Mode, _: &Path| [Run::new(0, output, ""), Run::new(0, output, "")];
        let faults = with_folder(&PAIR, |folder| Report::with_runner(folder, &runner)).faults;
        assert!(faults.len() == 1 && faults[0].ends_with(ending), "{faults:?}");
    }
}

#[test]
fn a_sample_for_the_other_merge_rule_is_told_where_it_belongs() {
    let to_append =
        "`collection --append` gives all its answers, so it belongs in samples/collection/append/.";
    let to_sorted = "`collection` gives all its answers, so it belongs in samples/collection/.";
    let rename = "under a name that does not start with `official-`.";
    let twice = b"2 3\n2 2 1\n1 2 1\n1 2 2\n";
    for (name, answers, ending) in [
        ("collection/mine", "2 1", to_append),
        ("mine", "2 1", to_append),
        ("collection/official-9", "2 1", to_append),
        ("collection/append/mine", "1 2", to_sorted),
        ("collection/official-9", "1 2", rename),
        ("collection/append/official-9", "1 2", rename),
        // These fit neither rule all through.
        ("collection/mine", "2 2", "expected 2, got 1"),
        ("collection/mine", "2", "expected 2, got 1"),
        ("collection/append/mine", "1 1", "expected 1, got 2"),
        ("collection/append/mine", "1 2 1", "expected 1, got 2"),
    ] {
        let [input, output] = ["in", "ans"].map(|end| format!("{name}.{end}"));
        let faults = faults(&[(&input, twice), (&output, answers.as_bytes())]);
        assert!(faults.len() == 1 && faults[0].ends_with(ending), "{faults:?}");
    }
}

#[test]
fn a_sample_for_the_other_problem_is_told_where_it_belongs() {
    let pigeons = "2 2\n1 1 2\n3 1\n";
    let playlists = "2 2\n2 2 1\n1 2 1\n";
    let either_rule = "2 1\n1 2 1\n";
    for (name, end, input, answers, folder) in [
        ("collection/mine", "out", pigeons, "2", Some("pigeon_swap/")),
        ("collection/append/mine", "out", pigeons, "2", Some("pigeon_swap/")),
        ("collection/official-9", "out", pigeons, "2", Some("pigeon_swap/")),
        ("abc395_d/1", "ans", pigeons, "2", Some("pigeon_swap/")),
        ("abc395_d/1", "out", pigeons, "2", Some("pigeon_swap/")),
        ("pigeon_swap/mine", "out", playlists, "1", Some("collection/")),
        ("pigeon_swap/mine", "out", playlists, "2", Some("collection/append/")),
        ("pigeon_swap/official-9", "out", either_rule, "2", Some("collection/")),
        ("collection/mine", "out", pigeons, "1", None),
        // To Pigeon Swap these are moves, so it prints nothing.
        ("collection/mine", "out", either_rule, "\n", None),
    ] {
        let [input_file, answer_file] = ["in", end].map(|end| format!("{name}.{end}"));
        let fault =
            &faults(&[(&input_file, input.as_bytes()), (&answer_file, answers.as_bytes())])[0];
        let named = fault.split_once("so it belongs in samples/").map(|(_, rest)| rest);
        assert_eq!(named, folder.map(|folder| format!("{folder}.")).as_deref(), "{fault}");
    }
}

#[test]
fn a_broken_solution_is_not_blamed_on_the_samples_folder() {
    let either_rule = b"2 1\n1 2 1\n";
    for (name, solutions) in [
        ("collection/official-1", &[SORTED, APPENDED][..]),
        ("collection/mine", &[SORTED]),
        ("collection/append/mine", &[APPENDED]),
    ] {
        let [input, output] = ["in", "out"].map(|end| format!("{name}.{end}"));
        for broken in solutions.iter().flat_map(|&tuned| [tuned, tuned.plain()]) {
            let runner = |mode: Mode, path: &Path| {
                let wrong = [Run::new(0, "7\n", ""), Run::new(0, "7\n", "")];
                if mode == broken {
                    wrong
                } else {
                    runs(mode, path)
                }
            };
            let files = [(&input[..], &either_rule[..]), (&output, b"2")];
            let faults = with_folder(&files, |folder| Report::with_runner(folder, &runner)).faults;
            assert!(faults.len() == 1 && faults[0].ends_with("expected 2, got 7"), "{faults:?}");
        }
    }
}

#[test]
fn a_sample_must_pass_both_through_a_pipe_and_as_a_file() {
    for broken in 0..2 {
        let runner = |mode: Mode, path: &Path| {
            let mut runs = runs(mode, path);
            runs[broken] = Run::new(0, "7\n", "");
            runs
        };
        // The second answer is the other rule's, but that solution fails one run too.
        for answer in ["1", "2"] {
            let files = [PAIR[0], (PAIR[1].0, answer.as_bytes())];
            let faults = with_folder(&files, |folder| Report::with_runner(folder, &runner)).faults;
            assert!(faults.len() == 1 && !faults[0].contains("belongs in"), "{faults:?}");
            assert!(faults[0].contains(&format!("expected {answer}, got")), "{faults:?}");
        }
    }
}

/// This file holds the name of the program that opens it, which the complaint then quotes.
#[test]
#[cfg(target_os = "linux")]
fn the_first_run_is_piped_and_the_second_opens_the_file_itself() {
    let path = Path::new("/proc/self/comm");
    let own_name = fs::read_to_string(path).unwrap();
    let [piped, opened] = runs(SORTED, path);
    piped.says(1, &[&format!("found {:?}", own_name.trim_end())]);
    opened.says(1, &[r#"found "collection""#]);
}

#[test]
fn a_pair_in_no_problems_folder_is_told_where_it_could_go() {
    let folders = "samples/pigeon_swap/, samples/collection/ or samples/collection/append/";
    for name in ["a", "test/a"] {
        let [input, output] = ["in", "out"].map(|end| format!("{name}.{end}"));
        let lead = format!("samples/{input} and samples/{output} are in no problem's folder.");
        assert_eq!(
            faults(&[PAIR[0], PAIR[1], (&input, INPUT), (&output, b"7")]),
            [format!("{lead}\nMove both to {folders}.")]
        );
    }
}

#[test]
fn an_ans_file_wins_over_an_out_file() {
    for stale in [&b"7\n"[..], b"", b"\xa0"] {
        let litter = [("collection/mine.out", stale), ("collection/mine.out~", b"7")];
        let files = [PAIR[0], ("collection/mine.ANS", b"1"), litter[0], litter[1]];
        assert_eq!(passes(&files), [SORTED]);
    }
    let faults = faults(&[PAIR[0], PAIR[1], ("collection/mine.ans", b"7")]);
    assert!(faults.len() == 1 && faults[0].ends_with("mine.ans, line 1: expected 7, got 1"));
}

#[test]
fn a_samples_place_and_name_say_what_runs_it() {
    for (input, answers, modes) in [
        ("1.in", "1.ans", &[SORTED][..]),
        ("collection/b.c.IN", "collection/b.c.out", &[SORTED]),
        ("collection/official-1.in", "collection/official-1.out", &[SORTED, APPENDED]),
        ("collection/unofficial-1.in", "collection/unofficial-1.out", &[SORTED]),
        ("collection/official-ish/1.in", "collection/official-ish/1.out", &[SORTED]),
        ("collection/append/1.in", "collection/append/1.ans", &[APPENDED]),
        ("pigeon_swap/official-1.in", "pigeon_swap/official-1.out", &[PIGEON_SWAP]),
    ] {
        assert_eq!(passes(&[(input, b"1 0"), (answers, b"")]), modes, "{input}");
    }
}

#[test]
fn litter_is_ignored() {
    for litter in [
        ("collection/mine.in~", INPUT),
        ("collection/mine.in.bak", INPUT),
        ("collection/mine.out.orig", b"1\n"),
        ("collection/#mine.in#", INPUT),
        ("collection/.mine.in.swp", INPUT),
        ("collection/._mine.in", INPUT),
        ("collection/.ipynb_checkpoints/mine-checkpoint.in", INPUT),
        ("collection/notes.md", INPUT),
        ("collection/a.out", b"\x7fELF\0\n1 1\n"),
        ("collection/empty.ans", b"\n"),
        ("collection/gen_input.py", b"print(2, 2)\n"),
        ("expected.txt", b"Try 3 pigeons.\n"),
    ] {
        assert_eq!(passes(&[PAIR[0], PAIR[1], litter]), [SORTED], "{}", litter.0);
    }
}

#[test]
fn all_files_that_could_be_samples_are_listed_under_the_convention() {
    let notepad = utf16("\u{feff}1 1\r\n\x1a", u16::to_le_bytes);
    let strays = [
        ("collection/ansi.txt", &b"Entr\xe9e\n1 1\n"[..]),
        ("collection/in_1.txt", INPUT),
        ("collection/in_2.txt", b"Sample\r1 1\r3 1"),
        ("collection/lone.in", b""),
        ("collection/lone.in~", INPUT),
        ("collection/mine.txt", &notepad),
        ("collection/other.out", b"1\n"),
        ("mine.in.txt", INPUT),
    ];
    let list: String = strays.iter().map(|(name, _)| format!("\n  samples/{name}")).collect();
    let lead = "These files look like samples, but are not run:";
    let convention = "A sample is NAME.in beside NAME.out or NAME.ans. \
        To keep a note, end its name with .md or start it with a dot: such files are ignored.";
    assert_eq!(faults(&[&PAIR[..], &strays].concat()), [format!("{lead}{list}\n{convention}")]);
}

#[test]
fn samples_are_read_however_they_were_saved() {
    let savers: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for save in savers {
        for marks in ["\u{feff}", "\u{feff}\u{feff}"] {
            let input = save(&format!("{marks}2 2\r\n2 2 1\r\n1\u{a0}2 1\r\n"));
            let answers = save(&format!("{marks}1\u{a0}\r\n\x1a"));
            assert_eq!(passes(&[("1.in", &input), ("1.ans", &answers)]), [SORTED]);
        }
    }
}

#[test]
fn a_sample_that_is_not_text_fails_with_its_line() {
    for answers in [&b"1\n2\xa0\n"[..], b"1\r2\xa0\r"] {
        let fault = &faults(&[("1.in", INPUT), ("1.ans", answers)])[0];
        assert_eq!(
            fault,
            "samples/1.ans, line 2: a byte is not valid text; save the file as UTF-8"
        );
    }
}
