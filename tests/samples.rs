//! Every sample, through every solution. The other tests here are of how samples are found.

mod common;

use std::fs;
use std::path::MAIN_SEPARATOR;

use common::samples::{self, Sample};
use common::{utf16, Mode, APPENDED, PIGEON_SWAP, PLAIN, SORTED, TUNED};

#[test]
fn every_solution_answers_every_sample() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        for sample in samples::for_mode(mode) {
            try_sample(mode, &sample).unwrap_or_else(|failure| panic!("{failure}"));
        }
    }
}

/// Gives the input through a pipe, and then as a file.
fn try_sample(mode: Mode, sample: &Sample) -> Result<(), String> {
    let command = format!("`{mode}`");
    sample.check(&mode.run(fs::read(&sample.path).unwrap()), &command)?;
    sample.check(&mode.run_on(&sample.path), &command)
}

const INPUT: &[u8] = b"2 2\n2 2 1\n1 2 1\n";
const PAIR: [(&str, &[u8]); 2] = [("collection/mine.in", INPUT), ("collection/mine.out", b"1\n")];

/// Tests a folder with these files. Returns the modes that were run, or the failure with its
/// paths made relative.
fn try_folder(files: &[(&str, &[u8])]) -> Result<Vec<Mode>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let root = format!("{}{MAIN_SEPARATOR}", folder.path().display());
    let relative = |failure: String| failure.replace(&root, "").replace(MAIN_SEPARATOR, "/");
    let mut modes = Vec::new();
    for sample in samples::in_folder(folder.path()).map_err(relative)? {
        for &mode in sample.modes {
            try_sample(mode, &sample).map_err(relative)?;
            modes.push(mode);
        }
    }
    Ok(modes)
}

#[test]
fn a_failure_gives_the_file_the_line_and_the_command() {
    let lead = "collection/append/a.in fails under `collection --append`:\n";
    for (input, answers, reason) in [
        ("2 2\n2 2 1\n1 1 1\n", "1", "collection: line 3: playlist 1 does not exist"),
        ("2 1\n1 1 1\n1 2 1\n", "1", "collection: warning: line 3: data left over"),
        ("2 2\n1 1 1\n1 2 1\n", "1\r\r7\r", "collection/append/a.out, line 3: expected 7, got 2"),
        ("2 1\n1 1 1\n", "1 2", "collection/append/a.out, line 1: expected 2, got no answer"),
        ("2 1\n1 1 1\n", "", "collection/append/a.out has no more answers, but the next was 1"),
    ] {
        let failure = try_folder(&[
            ("collection/append/a.in", input.as_bytes()),
            ("collection/append/a.out", answers.as_bytes()),
        ]);
        assert!(failure.as_ref().unwrap_err().starts_with(&[lead, reason].concat()), "{failure:?}");
    }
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
        assert_eq!(try_folder(&[(input, b"1 0"), (answers, b"")]).as_deref(), Ok(modes), "{input}");
    }
    let unclear = try_folder(&[("a.in", INPUT), ("a.out", b"1")]);
    assert_eq!(unclear.unwrap_err(), "move a.out into its problem's folder");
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
        assert_eq!(try_folder(&[PAIR[0], PAIR[1], litter]), Ok(vec![SORTED]), "{}", litter.0);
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
    let list: String = strays.iter().map(|(name, _)| format!("\n  {name}")).collect();
    let convention = "A sample is NAME.in beside NAME.out or NAME.ans. These are not run:";
    assert_eq!(try_folder(&[&PAIR[..], &strays].concat()), Err(format!("{convention}{list}")));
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
            assert_eq!(try_folder(&[("1.in", &input), ("1.ans", &answers)]), Ok(vec![SORTED]));
        }
    }
}

#[test]
fn a_sample_that_is_not_text_fails_with_its_line() {
    for answers in [&b"1\n2\xa0\n"[..], b"1\r2\xa0\r"] {
        let failure = try_folder(&[("1.in", INPUT), ("1.ans", answers)]).unwrap_err();
        assert_eq!(failure, "1.ans, line 2: a byte is not valid text; save the file as UTF-8");
    }
}
