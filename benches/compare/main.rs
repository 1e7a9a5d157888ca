//! Times whole processes on seeded inputs. `cargo bench -- --help` lists the options.

mod build;
mod options;
#[path = "../../tests/common/places.rs"]
mod places;
mod program;
mod report;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use self::{options::Options, program::Program, report::Row};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    if let Some(code) = pigeon_collection::supervisor::serve() {
        return code;
    }
    if let Err(error) = Options::parse().and_then(|options| options.map_or(Ok(()), run)) {
        eprintln!("\nerror: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(options: Options) -> Result<()> {
    for (mode, problem, shapes) in options.cases() {
        let (size, count) = problem.largest();
        let (size, count) = (size * options.scale, count * options.scale);
        let folder = tempfile::tempdir()?;
        let programs = build::programs(problem, &options, folder.path())?;
        let mut rows: Vec<Row> = Vec::new();
        for shape in &shapes {
            eprintln!("{mode} {}/{}: {}", rows.len() + 1, shapes.len(), shape.name);
            let input = shape.generate(problem, size, count, options.seed).to_string();
            let file = folder.path().join("input");
            fs::write(&file, &input)?;
            let peaks = verify(&programs, &input)?;
            let times = time(&programs, &file, options.runs)?;
            rows.push(Row { shape: shape.name, times, peaks });
        }
        println!("\n{mode}: size {size}, {count} operations, medians of {} runs.", options.runs);
        report::print(&programs, &rows);
    }
    Ok(())
}

/// Checks each program's answers, and returns its peak memory.
fn verify(programs: &[Program], input: &str) -> Result<Vec<f64>> {
    let (expected, _) = programs[1].answers(input)?;
    let check = |program: &Program| match program.answers(input)? {
        (answers, peak) if answers == expected || program.name == build::FLOOR => Ok(peak),
        _ => Err(format!("{} gives wrong answers; --stress shows where", program.name).into()),
    };
    programs.iter().map(check).collect()
}

/// Each program's median time. They run in turn, round after round.
fn time(programs: &[Program], input: &Path, runs: usize) -> Result<Vec<f64>> {
    let mut times: Vec<Vec<f64>> = vec![Vec::new(); programs.len()];
    let mut order: Vec<usize> = (0..programs.len()).collect();
    for _ in 0..runs {
        // A program's time depends on which one ran before it.
        fastrand::shuffle(&mut order);
        for &index in &order {
            times[index].push(programs[index].time(input)?);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(times.iter().map(|times| (times[(runs - 1) / 2] + times[runs / 2]) / 2.0).collect())
}
