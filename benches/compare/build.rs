//! Builds the programs to compare: the pasted files as the judges do, and the C++ baselines.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use pigeon_collection::problem::{MergeRule, Problem};

use crate::{options::Options, places, program::Program, Result};

/// The baseline that only reads its input.
pub const FLOOR: &str = "floor";

/// The pasted file comes first, and the short solution, which is the oracle, second.
pub fn programs(problem: Problem, options: &Options, folder: &Path) -> Result<Vec<Program>> {
    // The binary's flags, and the title and the file of each C++ solution.
    let (flags, baselines): (&[&str], &[(&str, &str)]) = match problem {
        Problem::PigeonSwap => {
            (&[], &[("C++", "pigeon_swap"), ("C++ fast I/O", "pigeon_swap_fast_io")])
        }
        Problem::Collection(MergeRule::Sorted) => (&[], &[("C++", "collection")]),
        Problem::Collection(_) => (&["--append"], &[("C++", "collection_append")]),
    };
    let is_atcoder = problem == Problem::PigeonSwap;
    let rust = |name: &str, source: String| -> Result<Program> {
        let file = folder.join("main.rs");
        fs::write(&file, source)?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(if is_atcoder { &["-Copt-level=3", "-Clto"][..] } else { &["-O"] });
        compile(name, rustc.args(["--edition=2021", "-Awarnings"]).arg(file), folder)
    };

    let path = places::binary(problem);
    let binary = Program::new("binary", &path, flags);
    let plain = Program::new("binary --plain", path, &[flags, &["--plain"]].concat());
    let pasted = source(&binary)?;
    // AtCoder's short file needs proconio, which `rustc` alone does not have.
    let short = if is_atcoder { plain } else { rust("short", source(&plain)?)? };
    let mut programs = vec![rust("pasted", pasted.clone())?, short, binary];
    if options.without_avx2 {
        let portable = patched(&pasted, r#"is_x86_feature_detected!("avx2")"#, "false")?;
        programs.push(rust("no AVX2", portable)?);
    }
    if options.without_huge_pages && is_atcoder {
        let small_pages = patched(&pasted, "PAGES: bool = true", "PAGES: bool = false")?;
        programs.push(rust("no huge pages", small_pages)?);
    }

    let compiler = env::var_os("CXX").unwrap_or("c++".into());
    if Command::new(&compiler).arg("--version").output().is_ok() {
        for &(name, file) in baselines.iter().chain(&[(FLOOR, FLOOR)]) {
            let source = places::in_checkout(format!("benches/baselines/{file}.cpp"));
            programs.push(compile(name, Command::new(&compiler).arg("-O2").arg(source), folder)?);
        }
    } else {
        eprintln!("There is no C++ compiler {compiler:?}, so the baselines are left out. CXX names another.");
    }
    let others = options.others.iter().filter(|other| other.0 == problem);
    Ok(programs.into_iter().chain(others.map(|other| other.1.clone())).collect())
}

fn source(binary: &Program) -> Result<String> {
    Ok(String::from_utf8(binary.command().arg("--source").output()?.stdout)?)
}

/// Fails if `old` is not there, since the unchanged file would then be timed under another name.
fn patched(source: &str, old: &str, new: &str) -> Result<String> {
    if !source.contains(old) {
        return Err(
            format!("the pasted file no longer has `{old}`, so it cannot be replaced").into()
        );
    }
    Ok(source.replace(old, new))
}

fn compile(name: &str, compiler: &mut Command, folder: &Path) -> Result<Program> {
    let path = folder.join(name.replace([' ', '/'], "_") + env::consts::EXE_SUFFIX);
    match compiler.arg("-o").arg(&path).status() {
        Ok(status) if status.success() => Ok(Program::new(name, path, &[])),
        Ok(status) => Err(format!("{compiler:?} failed ({status})").into()),
        Err(error) => Err(format!("cannot run {compiler:?}: {error}").into()),
    }
}
