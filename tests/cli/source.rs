//! `--source` prints files that compile alone, however they are built, and are right.
//!
//! `JUDGE_RUSTC` chooses another compiler. `JUDGE_FLAGS` lists the ways to build, one to a line.

use std::path::{Path, PathBuf};
use std::{env, fs, sync::OnceLock};

use crate::common::{
    is_thorough, piped, places, run, samples, Mode, Run, PIGEON_SWAP, PLAIN, SORTED, TUNED,
};

fn source(mode: Mode) -> String {
    mode.run_with("--source", "").answers()
}

/// A Rust file that has compiled alone, and without a warning.
pub struct Program(pub PathBuf);

impl Program {
    /// Each program that is in use needs a name of its own.
    pub fn compile(name: &str, source: &str, flags: &str) -> Self {
        let folder = tempfile::tempdir_in(places::build_folder()).unwrap();
        // A browser's form may turn line ends into CRLF.
        let source = source.replace('\r', "").replace('\n', "\r\n");
        fs::write(folder.path().join("main.rs"), source).unwrap();
        let mut rustc = piped(env::var("JUDGE_RUSTC").unwrap_or("rustc".into()));
        rustc
            .current_dir(&folder)
            .args(flags.split_whitespace())
            .args(["main.rs", "-o", "main.exe"]);
        assert_eq!(run(&mut rustc, ""), Run::new(0, "", ""), "{flags}");
        let path = places::build_folder().join(format!("{name}.exe"));
        fs::rename(folder.path().join("main.exe"), &path).unwrap();
        Self(path)
    }

    pub fn run(&self, input: &str) -> Run {
        run(&mut piped(&self.0), input)
    }
}

/// A std-only file, built once as Kattis builds it.
pub fn pasted(mode: Mode) -> &'static Program {
    static BUILT: OnceLock<[OnceLock<Program>; 6]> = OnceLock::new();
    let index = TUNED.iter().chain(&PLAIN).position(|&other| other == mode).unwrap();
    let build = || Program::compile(&format!("pasted_{index}"), &source(mode), "-O --edition=2021");
    BUILT.get_or_init(Default::default)[index].get_or_init(build)
}

fn compile_alone_and_are_right(name: &str, modes: &[Mode]) {
    for &mode in modes {
        let large = mode.input("random", 30_000, 150_000);
        let untidy =
            format!("\r {}", large.replace(' ', " \t").replace('\n', " \r\n\n").trim_end());
        let expected = mode.run(&large).answers();
        let samples = samples::answered_by(mode);
        let check = |judge: &Program, flags: &str| {
            for sample in &samples {
                if let Err(reason) = sample.check(&judge.run(&sample.input.text)) {
                    let name = &sample.input.name;
                    panic!("{name} fails under `{mode} --source`, built with `{flags}`:\n{reason}");
                }
            }
            assert!([&large, &untidy].iter().all(|text| judge.run(text).answers() == expected));
            for bad in ["1 7 1\n", "1 x 1\n", "4 1 1\n", ""].iter().filter(|_| !mode.is_plain) {
                let run = judge.run(&format!("2 2\n{}{bad}", mode.query(2)));
                assert_eq!(run, Run::new(1, "2\n", "invalid input\n"));
            }
        };
        check(pasted(mode), "-O");
        // A thorough run also builds as editors' test runners do. CI tries many more ways.
        let unoptimised = if is_thorough() { "--crate-type bin" } else { "" };
        for flags in env::var("JUDGE_FLAGS").unwrap_or(unoptimised.into()).lines() {
            check(&Program::compile(name, &source(mode), flags), flags);
        }
    }
}

#[test]
fn the_tuned_files_compile_alone_and_are_right() {
    compile_alone_and_are_right("tuned", &TUNED);
}

#[test]
fn the_short_kattis_files_compile_alone_and_are_right() {
    compile_alone_and_are_right("short", &PLAIN[1..]);
}

/// The system call is preceded by an exit, to show whether it would have been made.
#[test]
fn one_constant_switches_huge_pages_off() {
    let [on, off] = [true, false].map(|value| format!("const HUGE_PAGES: bool = {value};"));
    let call = "_bytes: usize) {";
    let spied =
        source(PIGEON_SWAP).replace(call, &format!("{call} if true {{ std::process::exit(9) }}"));
    assert!(spied.lines().take(30).any(|line| line == on));
    for (constant, expected) in [(&on, Run::new(9, "", "")), (&off, Run::new(0, "1000000\n", ""))] {
        let judge = Program::compile("spied", &spied.replace(&on, constant), "");
        assert_eq!(judge.run("1000000 2\n2 1 1000000\n3 1\n"), expected);
    }
}

/// People edit a pasted file for a variant of the problem.
#[test]
fn an_edit_works_on_every_input_or_on_none() {
    let arm =
        "[4, a, b, c, ref rest @ ..] => { answers[answered] = a + b + c; answered += 1; rest }";
    let edited = source(PIGEON_SWAP).replace("[2, a, b,", &format!("{arm} [2, a, b,"));
    assert_eq!(Program::compile("variant", &edited, "").run("9 1 4 1 1 1").code, Some(1));
    let edited = edited.replace("[3, 3, 2]", "[3, 3, 2, 4]");
    let input = format!("9 100000\n{}", "4 10 200 3\n3 7\n".repeat(50_000));
    assert!(
        Program::compile("variant", &edited, "").run(&input).answers() == "213\n7\n".repeat(50_000)
    );

    let edited = source(SORTED.plain()).replace("q: u32 }", "q: u32, }");
    assert!(edited.contains("q: u32, }"), "the stand-in for proconio takes a trailing comma");
    assert_eq!(Program::compile("variant", &edited, "").run("2 1 1 2 1").answers(), "2\n");
}

#[test]
fn each_tuned_file_is_small_ascii_and_holds_one_solution() {
    let marks = ["enum PigeonSwap", "struct Sorted", "struct Appended"];
    for (mode, own) in TUNED.into_iter().zip(marks) {
        let source = source(mode);
        assert!(source.starts_with(if mode == PIGEON_SWAP {
            "//! Pigeon"
        } else {
            "//! Collection"
        }));
        assert!(source.is_ascii() && !source.contains('\r'));
        assert!(source.replace('\n', "\r\n").len() <= 128 * 1024, "{} bytes", source.len());
        assert!(marks.into_iter().filter(|mark| source.contains(mark)).eq([own]));
        for unwanted in ["cfg(test)", "#[test]", "proconio", "tuned::", "tool::"] {
            assert!(!source.contains(unwanted), "{unwanted}");
        }
        assert_eq!(source.contains("asm!"), mode == PIGEON_SWAP);
    }
}

/// The file of the module at this path, and those of the modules that it declares.
fn module_files(path: &Path) -> Vec<PathBuf> {
    let file = if path.is_dir() { path.join("mod.rs") } else { path.with_extension("rs") };
    let text = fs::read_to_string(&file).unwrap();
    let names = text
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    [file].into_iter().chain(names.flat_map(|name| module_files(&path.join(name)))).collect()
}

/// The modules are embedded from a list, which must be kept in step with them.
#[test]
fn every_tuned_module_is_in_a_pasted_file() {
    let pasted = TUNED.map(source).concat();
    let files = module_files(&places::in_checkout("src/tuned"));
    assert!(files.iter().any(|file| file.ends_with("sorted/trie.rs")), "{files:?}");
    // The first is src/tuned/mod.rs, which only names the others.
    for file in &files[1..] {
        let text = fs::read_to_string(file).unwrap();
        let header = text.lines().next().unwrap();
        assert!(pasted.lines().any(|line| line == header), "no --source has {}", file.display());
    }
}

#[test]
fn the_plain_files_are_short_and_differ_only_in_how_they_get_proconio() {
    let names = ["pigeon_swap", "collection_sorted", "collection_appended"];
    for (mode, name) in PLAIN.into_iter().zip(names) {
        let path = places::in_checkout(format!("src/plain/{name}.rs"));
        let file = fs::read_to_string(path).unwrap().replace('\r', "");
        let source = source(mode);
        let (before, rest) = file.split_once("use proconio").unwrap();
        assert!(source.starts_with(before) && source.ends_with(rest.split_once('\n').unwrap().1));
        assert_eq!(source == file, name == "pigeon_swap");
        assert!(source.lines().count() <= 140 && source.is_ascii() && !source.contains("unsafe"));
    }
}
