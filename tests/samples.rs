//! Every sample, through every solution.

mod common;

use std::fs;

use common::{samples, utf16, PLAIN, TUNED};

#[test]
fn every_solution_answers_every_sample() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        for sample in samples::for_mode(mode) {
            for run in [mode.run(&sample.input), mode.run_on(&sample.path)] {
                sample.assert_answered(&run.answers(), &format!("{mode:?}"));
            }
        }
    }
}

#[test]
fn a_missing_twin_or_an_unclear_problem_fails() {
    for (files, found) in [
        (&["collection/a.in"][..], None),
        (&["collection/a.in", "collection/a.out", "collection/b.ans"], None),
        (&["a.in", "a.out"], None),
        (&["1.in", "1.ans", "._1.in", "collection/b.c.IN", "collection/b.c.out", "x.txt"], Some(2)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("collection")).unwrap();
        files.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        assert_eq!(samples::in_folder(folder.path()).ok().map(|all| all.len()), found, "{files:?}");
    }
}

#[test]
fn answers_are_read_however_they_were_saved() {
    let marked = "\u{feff}12\u{a0}\r\n3\r\n\x1a";
    for saved in [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("1.in"), "").unwrap();
        fs::write(folder.path().join("1.ans"), saved).unwrap();
        assert_eq!(samples::in_folder(folder.path()).unwrap()[0].output, "12\n3\n");
    }
}

#[test]
fn a_sample_that_is_not_text_fails_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "").unwrap();
    fs::write(folder.path().join("1.ans"), b"1\n2\xa0\n").unwrap();
    let error = samples::in_folder(folder.path()).err().unwrap();
    assert!(error.contains("1.ans, line 2") && error.contains("UTF-8"), "{error}");
}

#[test]
fn a_file_that_could_be_a_sample_is_told_the_name_it_should_have() {
    for (name, text, wanted) in [
        ("mine.in.txt", "", Some("mine.in")),
        ("my-own.OUT.txt", "", Some("my-own.out")),
        ("1.ans (1)", "", Some("1.ans")),
        ("big_input.txt", "", Some("big.in")),
        ("output2", "", Some("NAME.out")),
        ("mine.txt", "Sample\r1 1\r3 1", Some("mine.in or mine.out")),
        ("mine.inp", "1 1\n", Some("mine.in or mine.out")),
        ("notes.txt", "Try 3 pigeons.\n", None),
        ("README.md", "1 1\n", None),
        (".mine.in.swp", "1 1\n", None),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        let advice = wanted.map(|name| format!("{} is not run; name it {name}", file.display()));
        assert_eq!(samples::in_folder(folder.path()).err(), advice);
    }
}

#[test]
fn a_difference_says_which_side_is_expected() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "").unwrap();
    fs::write(folder.path().join("1.ans"), "5 6").unwrap();
    let sample = &samples::in_folder(folder.path()).unwrap()[0];
    assert_eq!(sample.difference("5\n6\n"), None);
    for (answers, end) in [
        ("5\n7\n", "1.ans expected 6, but the solution gave 7"),
        ("5\n", "expected 6, but the solution gave no answer"),
        ("5\n6\n7\n", "expected no answer, but the solution gave 7"),
    ] {
        assert!(sample.difference(answers).unwrap().ends_with(end));
    }
}
