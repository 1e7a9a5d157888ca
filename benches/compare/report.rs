//! Prints the results as a Markdown table.

use crate::build::Entry;
use crate::measure::Sample;
use crate::options::{Mode, Options};

/// The median time and the highest peak of several runs.
#[derive(Clone, Copy)]
pub struct Timing {
    milliseconds: f64,
    megabytes: f64,
}

impl Timing {
    pub fn of(mut samples: Vec<Sample>) -> Self {
        samples.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let middle =
            [(samples.len() - 1) / 2, samples.len() / 2].map(|index| samples[index].seconds);
        let peak = samples.iter().map(|sample| sample.peak_bytes).fold(f64::NAN, f64::max);
        Self { milliseconds: (middle[0] + middle[1]) / 2.0 * 1e3, megabytes: peak / 1e6 }
    }
}

/// One timing for each program, the pasted file first.
pub struct Row {
    pub shape: &'static str,
    pub timings: Vec<Timing>,
}

impl Row {
    /// The pasted file's time, and then each other program's as a multiple of it.
    fn figure(&self, column: usize) -> f64 {
        let unit = if column == 0 { 1.0 } else { self.timings[0].milliseconds };
        self.timings[column].milliseconds / unit
    }
}

pub fn print(mode: &Mode, options: &Options, entries: &[Entry], rows: &[Row]) {
    let (size, operations) = options.header(mode);
    println!(
        "\n{}: size {size}, {operations} operations, medians of {} runs.",
        mode.name, options.runs
    );
    println!("The pasted file's time is in ms, and the others are multiples of it.\n");

    let width = |column: usize| entries[column].name.len().max(7);
    let line = |first: &str, cell: &dyn Fn(usize) -> String| {
        print!("| {first:14} |");
        (0..entries.len()).for_each(|column| print!(" {:>1$} |", cell(column), width(column)));
        println!();
    };
    let summary = |first: &str, sum_up: fn(Vec<f64>) -> f64, figure: fn(&Row, usize) -> f64| {
        line(first, &|column| {
            rounded(sum_up(rows.iter().map(|row| figure(row, column)).collect()))
        });
    };
    line("shape", &|column| entries[column].name.clone());
    line(&"-".repeat(14), &|column| "-".repeat(width(column) - 1) + ":");
    for row in rows {
        line(row.shape, &|column| rounded(row.figure(column)));
    }
    summary("geometric mean", mean, Row::figure);
    summary("least", |all| all.into_iter().fold(f64::NAN, f64::min), Row::figure);
    summary("greatest", greatest, Row::figure);
    summary("mean ms", mean, |row, column| row.timings[column].milliseconds);
    summary("peak MB", greatest, |row, column| row.timings[column].megabytes);
    println!();
}

fn mean(figures: Vec<f64>) -> f64 {
    (figures.iter().map(|figure| figure.ln()).sum::<f64>() / figures.len() as f64).exp()
}

fn greatest(figures: Vec<f64>) -> f64 {
    figures.into_iter().fold(f64::NAN, f64::max)
}

/// About three significant digits.
fn rounded(figure: f64) -> String {
    format!("{figure:.*}", usize::from(figure < 100.0) + usize::from(figure < 10.0))
}
