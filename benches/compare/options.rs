//! What to measure.

use std::path::Path;

use lexopt::prelude::*;
use pigeon_collection::cases::Shape;
use pigeon_collection::problem::{MergeRule, Problem};

use crate::{program::Program, Result};

const HELP: &str = "\
Usage: cargo bench [-- OPTIONS]

  --mode MODE           Only this mode: pigeon_swap, collection or append. Repeatable.
  --shape SHAPE         Only this shape. Repeatable. A binary's `--generate --help` lists them.
  --with MODE=COMMAND   Also verify and time an executable that reads standard input. Repeatable.
  --without-avx2        Also time the pasted file on its portable path.
  --without-huge-pages  Also time the pasted Pigeon Swap with HUGE_PAGES off.
  --runs N              Timed runs of each program on each shape (default 7).
  --scale N             N times the statement's size and operations, up to 10 (default 1).
  --seed N              The generators' seed (default 1).";

const MODES: [(&str, Problem); 3] = [
    ("pigeon_swap", Problem::PigeonSwap),
    ("collection", Problem::Collection(MergeRule::Sorted)),
    ("append", Problem::Collection(MergeRule::Appended)),
];

#[derive(Default)]
pub struct Options {
    modes: Vec<Problem>,
    shapes: Vec<String>,
    pub others: Vec<(Problem, Program)>,
    pub without_avx2: bool,
    pub without_huge_pages: bool,
    pub runs: usize,
    pub scale: u32,
    pub seed: u64,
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
                Long("mode") => options.modes.push(mode(&parser.value()?.string()?)?),
                Long("shape") => options.shapes.push(parser.value()?.string()?),
                Long("with") => options.others.push(other(&parser.value()?.string()?)?),
                Long("without-avx2") => options.without_avx2 = true,
                Long("without-huge-pages") => options.without_huge_pages = true,
                Long("runs") => options.runs = parser.value()?.parse()?,
                Long("scale") => options.scale = parser.value()?.parse()?,
                Long("seed") => options.seed = parser.value()?.parse()?,
                Short('h') | Long("help") => {
                    println!("{HELP}");
                    return Ok(None);
                }
                _ => return Err(argument.unexpected().into()),
            }
        }
        if options.runs == 0 || !(1..=10).contains(&options.scale) {
            return Err("--runs must be at least 1, and --scale from 1 to 10".into());
        }
        let chosen: Vec<&Shape> = options.cases().flat_map(|(.., shapes)| shapes).collect();
        match options.shapes.iter().find(|name| chosen.iter().all(|shape| shape.name != *name)) {
            Some(name) => Err(format!("no shape {name:?} in the chosen modes").into()),
            None => Ok(is_bench.then_some(options)),
        }
    }

    /// Each chosen mode that has a chosen shape, with those shapes.
    pub fn cases(&self) -> impl Iterator<Item = (&str, Problem, Vec<&'static Shape>)> {
        let is_wanted =
            |shape: &&Shape| self.shapes.is_empty() || self.shapes.contains(&shape.name.into());
        let modes =
            MODES.into_iter().filter(|mode| self.modes.is_empty() || self.modes.contains(&mode.1));
        modes.filter_map(move |(mode, problem)| {
            let shapes: Vec<&Shape> = Shape::all(problem).iter().filter(is_wanted).collect();
            (!shapes.is_empty()).then_some((mode, problem, shapes))
        })
    }
}

fn mode(name: &str) -> Result<Problem> {
    let mode = MODES.iter().find(|mode| mode.0 == name);
    Ok(mode.ok_or(format!("no mode {name:?}; expected pigeon_swap, collection or append"))?.1)
}

/// The command is a path, or else a program and its arguments, divided at spaces.
fn other(value: &str) -> Result<(Problem, Program)> {
    let (name, command) = value.split_once('=').ok_or("--with takes MODE=COMMAND")?;
    let is_path = Path::new(command).is_file();
    let words: Vec<&str> =
        if is_path { vec![command] } else { command.split_whitespace().collect() };
    let (path, args) = words.split_first().ok_or("--with needs a command after the =")?;
    let title = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    Ok((mode(name)?, Program::new(&title, path, args)))
}
