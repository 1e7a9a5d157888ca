//! `--source` prints files that compile alone, as a judge compiles them, and are right.
//!
//! `JUDGE_RUSTC` and `JUDGE_EDITION` choose another compiler or edition for them.

mod common;

use std::{env, fs};

use common::{piped, run, samples, Mode, Run, APPENDED, PIGEON_SWAP, PLAIN, SORTED, TUNED};

fn source(mode: Mode) -> String {
    mode.run_with(&["--source"]).answers()
}

fn compiles_alone_and_is_right(mode: Mode) {
    let folder = tempfile::tempdir().unwrap();
    // A browser's form may turn line ends into CRLF.
    fs::write(folder.path().join("main.rs"), source(mode).replace('\n', "\r\n")).unwrap();
    let mut rustc = piped(env::var("JUDGE_RUSTC").unwrap_or("rustc".into()));
    let edition = env::var("JUDGE_EDITION").unwrap_or("2021".into());
    rustc.current_dir(&folder).args([
        "-O",
        "--crate-type",
        "bin",
        "--edition",
        &edition,
        "main.rs",
    ]);
    assert_eq!(run(&mut rustc, ""), Run::new(0, "", ""));

    let judge = |input: &[u8]| run(&mut piped(folder.path().join("main")), input);
    for sample in samples::for_mode(mode) {
        assert_eq!(judge(sample.text.as_bytes()).answers(), sample.output, "{:?}", sample.path);
    }
    let (shapes, (size, operations)) = mode.shapes();
    let large = shapes[0].generate(size, operations, 3);
    let expected = mode.run(&large).answers();
    let untidy = format!("\r {}", large.replace(' ', " \t").replace('\n', " \r\n\n").trim_end());
    assert!(
        judge(large.as_bytes()).answers() == expected
            && judge(untidy.as_bytes()).answers() == expected
    );
    assert_eq!(judge(b"2 1\n\n1 7 1\n"), Run::new(1, "", "invalid input\n"));
}

#[test]
fn pigeon_swap_compiles_alone_and_is_right() {
    compiles_alone_and_is_right(PIGEON_SWAP);
}

#[test]
fn sorted_compiles_alone_and_is_right() {
    compiles_alone_and_is_right(SORTED);
}

#[test]
fn appended_compiles_alone_and_is_right() {
    compiles_alone_and_is_right(APPENDED);
}

#[test]
fn each_file_is_small_ascii_and_holds_one_solution() {
    let marks = ["enum PigeonSwap", "struct Sorted", "struct Appended"];
    for ((mode, own), title) in
        TUNED.into_iter().zip(marks).zip(["Pigeon Swap", "Collection", "Collection"])
    {
        let source = source(mode);
        assert!(source.starts_with(&format!("//! {title}")));
        assert!(source.is_ascii() && !source.contains('\r'));
        assert!(source.len() + source.lines().count() <= 64 * 1024, "{} bytes", source.len());
        assert_eq!(
            marks.into_iter().filter(|mark| source.contains(mark)).collect::<Vec<_>>(),
            [own]
        );
        for unwanted in ["cfg(test)", "#[test]", "proconio", "lexopt", "tuned::", "tool::"] {
            assert!(!source.contains(unwanted), "{unwanted}");
        }
    }
}

#[test]
fn the_plain_files_are_printed_unchanged() {
    for (mode, file) in PLAIN.into_iter().zip(["pigeon_swap", "collection_sorted"]) {
        let path = format!("{}/src/plain/{file}.rs", env!("CARGO_MANIFEST_DIR"));
        let run = mode.run_with(&["--source"]);
        assert_eq!(
            (run.code, run.stdout),
            (Some(0), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))
        );
    }
}
