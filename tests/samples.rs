//! Every sample, through every solution.

mod common;

use std::fs;

use common::{samples, utf16, PLAIN, TUNED};

#[test]
fn every_solution_answers_every_sample() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        for sample in samples::for_mode(mode) {
            for run in [mode.run(&sample.input), mode.run_on(&sample.path)] {
                assert_eq!(run.answers(), sample.output, "{:?} {mode:?}", sample.path);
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
