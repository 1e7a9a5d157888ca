//! `--source` prints files that compile alone, however they are built, and are right.
//!
//! `JUDGE_RUSTC` chooses another compiler. `JUDGE_FLAGS` lists the ways to build, one to a line.

use std::{env, fs};

use crate::common::{piped, run, samples, Mode, Run, APPENDED, PIGEON_SWAP, PLAIN, SORTED, TUNED};

/// As editors' test runners build, and as Kattis does. CI tries many more ways.
const FLAGS: &str = "--crate-type bin\n-O --crate-type bin --edition=2021";

fn source(mode: Mode) -> String {
    mode.run_with(&["--source"]).answers()
}

/// Compiles without a warning, and returns the program.
fn compile(source: &str, flags: &str) -> impl Fn(&str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    // A browser's form may turn line ends into CRLF.
    fs::write(folder.path().join("main.rs"), source.replace('\n', "\r\n")).unwrap();
    let mut rustc = piped(env::var("JUDGE_RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(&folder).args(flags.split_whitespace()).arg("main.rs");
    assert_eq!(run(&mut rustc, ""), Run::new(0, "", ""), "{flags}");
    move |input| run(&mut piped(folder.path().join("main")), input)
}

fn compiles_alone_and_is_right(mode: Mode) {
    let large = mode.input("random", 30_000, 150_000);
    let untidy = format!("\r {}", large.replace(' ', " \t").replace('\n', " \r\n\n").trim_end());
    let expected = mode.run(&large).answers();
    for flags in env::var("JUDGE_FLAGS").unwrap_or(FLAGS.into()).lines() {
        let judge = compile(&source(mode), flags);
        for sample in samples::for_mode(mode) {
            assert_eq!(judge(&sample.text).answers(), sample.output, "{:?} {flags}", sample.path);
        }
        assert!(judge(&large).answers() == expected && judge(&untidy).answers() == expected);
        if TUNED.contains(&mode) {
            for bad in ["1 7 1\n", "1 x 1\n", "4 1 1\n", ""] {
                let run = judge(&format!("2 2\n{}{bad}", mode.query(2)));
                assert_eq!(run, Run::new(1, "2\n", "invalid input\n"));
            }
        }
    }
}

#[test]
fn pigeon_swap_compiles_alone_and_is_right() {
    compiles_alone_and_is_right(PIGEON_SWAP);
}

#[test]
fn both_sorted_files_compile_alone_and_are_right() {
    compiles_alone_and_is_right(SORTED);
    compiles_alone_and_is_right(SORTED.plain());
}

#[test]
fn both_appended_files_compile_alone_and_are_right() {
    compiles_alone_and_is_right(APPENDED);
    compiles_alone_and_is_right(APPENDED.plain());
}

#[test]
fn one_constant_switches_huge_pages_off() {
    let [on, off] = [true, false].map(|value| format!("const HUGE_PAGES: bool = {value};"));
    let source = source(PIGEON_SWAP);
    assert!(source.lines().take(30).any(|line| line == on));
    let judge = compile(&source.replace(&on, &off), "");
    assert_eq!(judge("1000000 2\n2 1 1000000\n3 1\n").answers(), "1000000\n");
}

#[test]
fn each_tuned_file_is_small_ascii_and_holds_one_solution() {
    let marks = ["enum PigeonSwap", "struct Sorted", "struct Appended"];
    for ((mode, own), title) in
        TUNED.into_iter().zip(marks).zip(["Pigeon Swap", "Collection", "Collection"])
    {
        let source = source(mode);
        assert!(source.starts_with(&format!("//! {title}")));
        assert!(source.is_ascii() && !source.contains('\r'));
        assert!(source.replace('\n', "\r\n").len() <= 64 * 1024, "{} bytes", source.len());
        assert_eq!(
            marks.into_iter().filter(|mark| source.contains(mark)).collect::<Vec<_>>(),
            [own]
        );
        for unwanted in ["cfg(test)", "#[test]", "proconio", "tuned::", "tool::"] {
            assert!(!source.contains(unwanted), "{unwanted}");
        }
        assert_eq!(source.contains("asm!"), mode == PIGEON_SWAP);
    }
}

#[test]
fn the_plain_files_are_short_and_differ_only_in_how_they_get_proconio() {
    let names = ["pigeon_swap", "collection_sorted", "collection_appended"];
    for (mode, name) in PLAIN.into_iter().zip(names) {
        let path = format!("{}/src/plain/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let (file, source) = (fs::read_to_string(path).unwrap().replace('\r', ""), source(mode));
        let (before, rest) = file.split_once("use proconio").unwrap();
        assert!(source.starts_with(before) && source.ends_with(rest.split_once('\n').unwrap().1));
        assert_eq!(source == file, name == "pigeon_swap");
        assert!(source.lines().count() <= 140 && source.is_ascii() && !source.contains("unsafe"));
    }
}
