//! Builds the programs to compare: the pasted files as the judges do, and the C++ baselines.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::measure::Program;
use crate::options::{Mode, Options};
use crate::Result;

/// A program, and the title of its column.
pub struct Entry {
    pub name: String,
    pub program: Program,
    /// False for the floor, which prints nothing.
    pub solves: bool,
}

/// The pasted file comes first, and the short solution, which is the oracle, second.
pub fn entries(mode: &Mode, options: &Options, folder: &Path) -> Result<Vec<Entry>> {
    let entry = |name: &str, program: Program| Entry { name: name.into(), program, solves: true };
    let plain_flags = [mode.flags, &["--plain"]].concat();
    let rust = |name: &str, source: String| -> Result<Entry> {
        let path = folder.join(format!("{}_{}", mode.name, name.replace(' ', "_")));
        fs::write(path.with_extension("rs"), source)?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(mode.judge_flags).args(["-A", "warnings"]).arg(path.with_extension("rs"));
        Ok(entry(name, compile(&mut rustc, &path)?))
    };

    let pasted = source(mode.path, mode.flags)?;
    let mut entries = vec![rust("pasted", pasted.clone())?];
    entries.push(match source(mode.path, &plain_flags)? {
        // `rustc` alone cannot build a file that needs a crate. The binary runs the same code.
        short if short.contains("use proconio") => {
            entry("short", Program::new(mode.path, &plain_flags))
        }
        short => rust("short", short)?,
    });
    entries.push(entry("binary", Program::new(mode.path, mode.flags)));
    for (is_wanted, name, old, new) in [
        (options.without_avx2, "no AVX2", r#"is_x86_feature_detected!("avx2")"#, "false"),
        (
            options.without_huge_pages,
            "no huge pages",
            "HUGE_PAGES: bool = true",
            "HUGE_PAGES: bool = false",
        ),
    ] {
        if is_wanted && pasted.contains(old) {
            entries.push(rust(name, pasted.replace(old, new))?);
        }
    }

    let compiler = env::var_os("CXX").unwrap_or("c++".into());
    if Command::new(&compiler).arg("--version").output().is_ok() {
        for &(name, file) in mode.baselines.iter().chain(&[("floor", "floor")]) {
            let source = format!("{}/benches/baselines/{file}.cpp", env!("CARGO_MANIFEST_DIR"));
            let program =
                compile(Command::new(&compiler).args(["-O2", &source]), &folder.join(file))?;
            entries.push(Entry { solves: name != "floor", ..entry(name, program) });
        }
    } else {
        eprintln!("There is no C++ compiler {compiler:?}, so the baselines are left out. CXX names another.");
    }
    entries.extend(options.others(mode).map(|(name, program)| entry(name, program.clone())));
    Ok(entries)
}

fn source(binary: &str, flags: &[&str]) -> Result<String> {
    Ok(String::from_utf8(Command::new(binary).args(flags).arg("--source").output()?.stdout)?)
}

fn compile(compiler: &mut Command, path: &Path) -> Result<Program> {
    let path = path.with_extension(env::consts::EXE_EXTENSION);
    match compiler.arg("-o").arg(&path).status() {
        Ok(status) if status.success() => Ok(Program::new(path, &[])),
        Ok(status) => Err(format!("{compiler:?} failed ({status})").into()),
        Err(error) => Err(format!("cannot run {compiler:?}: {error}").into()),
    }
}
