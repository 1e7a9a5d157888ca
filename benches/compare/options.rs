//! What to measure.

use std::path::{Path, PathBuf};

use lexopt::prelude::*;

use crate::measure::Program;
use crate::Result;
use pigeon_collection::cases::Shape;
use pigeon_collection::problem::{MergeRule, Problem};

const HELP: &str = "\
Usage: cargo bench [-- OPTIONS]

  --mode MODE           Only this mode: pigeon_swap, collection or append. Repeatable.
  --shape SHAPE         Only this shape. Repeatable.
  --with MODE=COMMAND   Also verify and time an executable that reads standard input. Repeatable.
  --without-avx2        Also time the pasted file on its portable path.
  --without-huge-pages  Also time the pasted Pigeon Swap with HUGE_PAGES off.
  --runs N              Timed runs of each program on each shape (default 7).
  --scale N             N times the statement's size and operations, up to 10 (default 1).
  --seed N              The generators' seed (default 1).
  --write FILE          Write the input of one --mode and --shape to FILE, and time nothing.";

pub struct Mode {
    pub name: &'static str,
    pub path: &'static str,
    pub flags: &'static [&'static str],
    problem: Problem,
    /// How the judge calls rustc, or what its Cargo profile comes to.
    pub judge_flags: &'static [&'static str],
    /// The title and the file of each C++ solution.
    pub baselines: &'static [(&'static str, &'static str)],
}

const COLLECTION: Mode = Mode {
    name: "collection",
    path: env!("CARGO_BIN_EXE_collection"),
    flags: &[],
    problem: Problem::Collection(MergeRule::Sorted),
    judge_flags: &["-O", "--edition=2021"],
    baselines: &[("C++", "collection")],
};

const MODES: &[Mode] = &[
    Mode {
        name: "pigeon_swap",
        path: env!("CARGO_BIN_EXE_pigeon_swap"),
        flags: &[],
        problem: Problem::PigeonSwap,
        judge_flags: &["-Copt-level=3", "-Clto", "--edition=2021"],
        baselines: &[("C++", "pigeon_swap"), ("C++ fast I/O", "pigeon_swap_fast_io")],
    },
    COLLECTION,
    Mode {
        name: "append",
        flags: &["--append"],
        baselines: &[("C++", "collection_append")],
        ..COLLECTION
    },
];

#[derive(Default)]
pub struct Options {
    modes: Vec<&'static str>,
    shapes: Vec<String>,
    /// The mode, a short name and the program.
    others: Vec<(&'static str, String, Program)>,
    pub without_avx2: bool,
    pub without_huge_pages: bool,
    pub runs: usize,
    scale: u32,
    seed: u64,
    pub write: Option<PathBuf>,
}

impl Options {
    /// `None` if there is nothing to measure.
    pub fn parse() -> Result<Option<Self>> {
        let mut options = Self { runs: 7, scale: 1, seed: 1, ..Self::default() };
        // `cargo test --all-targets` runs this too, but without `--bench`.
        let mut is_bench = false;
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("bench") => is_bench = true,
                Long("mode") => options.modes.push(mode_name(&parser.value()?.string()?)?),
                Long("shape") => options.shapes.push(parser.value()?.string()?),
                Long("with") => options.others.push(other(&parser.value()?.string()?)?),
                Long("without-avx2") => options.without_avx2 = true,
                Long("without-huge-pages") => options.without_huge_pages = true,
                Long("runs") => options.runs = parser.value()?.parse()?,
                Long("scale") => options.scale = parser.value()?.parse()?,
                Long("seed") => options.seed = parser.value()?.parse()?,
                Long("write") => options.write = Some(parser.value()?.into()),
                Short('h') | Long("help") => {
                    print_help();
                    return Ok(None);
                }
                _ => return Err(argument.unexpected().into()),
            }
        }
        if options.runs == 0 || !(1..=10).contains(&options.scale) {
            return Err("--runs must be at least 1, and --scale from 1 to 10".into());
        }
        let chosen: Vec<&Shape> =
            options.cases().into_iter().flat_map(|(_, shapes)| shapes).collect();
        match options.shapes.iter().find(|name| chosen.iter().all(|shape| shape.name != *name)) {
            Some(name) => {
                Err(format!("no shape {name:?} in the chosen modes; --help lists them").into())
            }
            None => Ok(is_bench.then_some(options)),
        }
    }

    /// Each chosen mode that has a chosen shape, with those shapes.
    pub fn cases(&self) -> Vec<(&'static Mode, Vec<&'static Shape>)> {
        let wanted = |shape: &&Shape| {
            self.shapes.is_empty() || self.shapes.iter().any(|name| name == shape.name)
        };
        MODES
            .iter()
            .filter(|mode| self.modes.is_empty() || self.modes.contains(&mode.name))
            .map(|mode| (mode, Shape::all(mode.problem).iter().filter(wanted).collect::<Vec<_>>()))
            .filter(|(_, shapes)| !shapes.is_empty())
            .collect()
    }

    pub fn others<'a>(&'a self, mode: &'a Mode) -> impl Iterator<Item = (&'a str, &'a Program)> {
        let others = self.others.iter().filter(|other| other.0 == mode.name);
        others.map(|(_, name, program)| (name.as_str(), program))
    }

    pub fn header(&self, mode: &Mode) -> (u32, u32) {
        let (size, operations) = mode.problem.largest();
        (size * self.scale, operations * self.scale)
    }

    pub fn generate(&self, mode: &Mode, shape: &Shape) -> String {
        let (size, operations) = self.header(mode);
        shape.generate(mode.problem, size, operations, self.seed).to_string()
    }
}

fn mode_name(name: &str) -> Result<&'static str> {
    let mode = MODES.iter().find(|mode| mode.name == name);
    Ok(mode.ok_or(format!("no mode {name:?}; expected pigeon_swap, collection or append"))?.name)
}

/// The command is a path, or else a program and its arguments, divided at spaces.
fn other(value: &str) -> Result<(&'static str, String, Program)> {
    let (mode, command) = value.split_once('=').ok_or("--with takes MODE=COMMAND")?;
    let is_path = Path::new(command).is_file();
    let words: Vec<&str> =
        if is_path { vec![command] } else { command.split_whitespace().collect() };
    let (path, args) = words.split_first().ok_or("--with needs a command after the =")?;
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    Ok((mode_name(mode)?, name.into(), Program::new(path, args)))
}

fn print_help() {
    println!("{HELP}");
    for mode in &MODES[..2] {
        println!("\nShapes for {}:", mode.name);
        Shape::all(mode.problem)
            .iter()
            .for_each(|shape| println!("  {:12}{}", shape.name, shape.about));
    }
}
