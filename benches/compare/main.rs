//! Times whole processes on seeded inputs. `cargo bench -- --help` lists the options.

mod measure;
mod options;
mod report;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use measure::{Program, Sample};
use options::{Mode, Options};
use report::{Row, Timing};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match measure::serve().unwrap_or_else(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let Some(options) = Options::parse()? else {
        return Ok(());
    };
    if let Some(path) = &options.write {
        return match options.cases()[..] {
            [(mode, ref shapes)] if shapes.len() == 1 => {
                fs::write(path, options.generate(mode, shapes[0]))
                    .map_err(|error| format!("{}: {error}", path.display()).into())
            }
            _ => Err("--write needs one --mode and one --shape".into()),
        };
    }
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");
    for (mode, shapes) in options.cases() {
        let mut rows: Vec<Row> = Vec::new();
        for (done, shape) in shapes.iter().enumerate() {
            eprintln!(
                "{} {}/{}: {} ({})",
                mode.name,
                done + 1,
                shapes.len(),
                shape.name,
                shape.about
            );
            fs::write(&input, options.generate(mode, shape))?;
            rows.push(compare(mode, shape.name, &input, &options)?);
        }
        report::print(mode, &options, &rows);
    }
    Ok(())
}

/// Verifies every program on one input, and then times them in turn, round after round.
fn compare(mode: &Mode, shape: &'static str, input: &Path, options: &Options) -> Result<Row> {
    let (ours, plain) = (
        Program::new(mode.path, mode.flags),
        Program::new(mode.path, &[mode.flags, &["--plain"]].concat()),
    );
    let others = options.others(mode).map(|(_, program)| program.clone());
    let mut programs: Vec<Program> = [ours, plain].into_iter().chain(others).collect();

    let expected = programs[1].answers(input)?;
    for (index, program) in programs.iter().enumerate() {
        if index != 1 && program.answers(input)? != expected {
            return Err(format!("{program} gives wrong answers on {} {shape}", mode.name).into());
        }
    }

    programs.push(Program::floor()?);
    let mut samples: Vec<Vec<Sample>> = vec![Vec::new(); programs.len()];
    for round in 0..options.runs {
        // Each round starts with another program, so that none always follows the same one.
        for turn in 0..programs.len() {
            let index = (round + turn) % programs.len();
            samples[index].push(programs[index].measure(input)?);
        }
    }
    let mut timings: Vec<Timing> = samples.into_iter().map(Timing::of).collect();
    let floor = timings.pop().expect("the floor was timed");
    let others = timings.split_off(2);
    Ok(Row { shape, ours: timings[0], plain: timings[1], floor, others })
}
