//! Every sample, through every solution.

mod common;

use std::fs;

use common::{samples, PLAIN, TUNED};

#[test]
fn every_solution_answers_every_sample() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        for sample in samples::for_mode(mode) {
            let path = sample.path.to_str().unwrap();
            for run in [mode.run(&sample.input), mode.run_with(&[path])] {
                assert_eq!(run.answers(), sample.output, "{path} {:?}", mode.flags);
            }
        }
    }
}

#[test]
fn an_empty_folder_or_a_missing_twin_fails() {
    for (files, found) in [
        (&[][..], None),
        (&["a.in"], None),
        (&["a.in", "a.out", "b.out"], None),
        (&["a.in", "a.out", "b.c.in", "b.c.out", "notes.txt"], Some(2)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        assert_eq!(samples::in_folder(folder.path()).ok().map(|all| all.len()), found, "{files:?}");
    }
}
