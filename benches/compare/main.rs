//! Times whole processes on seeded inputs. `cargo bench -- --help` lists the options.

mod build;
mod measure;
mod options;
mod report;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use build::Entry;
use measure::Sample;
use options::Options;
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
        let entries = build::entries(mode, &options, folder.path())?;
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
            let timings = compare(&entries, &input, options.runs);
            let timings =
                timings.map_err(|error| format!("{} {}: {error}", mode.name, shape.name))?;
            rows.push(Row { shape: shape.name, timings });
        }
        report::print(mode, &options, &entries, &rows);
    }
    Ok(())
}

/// Verifies every program on one input, and then times them in turn, round after round.
fn compare(entries: &[Entry], input: &Path, runs: usize) -> Result<Vec<Timing>> {
    let expected = entries[1].program.answers(input)?;
    for Entry { program, .. } in entries.iter().filter(|entry| entry.solves) {
        if program.answers(input)? != expected {
            return Err(format!(
                "{program} gives wrong answers; --stress finds a small input that shows it"
            )
            .into());
        }
    }
    let mut samples: Vec<Vec<Sample>> = vec![Vec::new(); entries.len()];
    let mut order: Vec<usize> = (0..entries.len()).collect();
    for _ in 0..runs {
        // A program's time depends on which one ran before it.
        fastrand::shuffle(&mut order);
        for &index in &order {
            samples[index].push(entries[index].program.measure(input)?);
        }
    }
    Ok(samples.into_iter().map(Timing::of).collect())
}
