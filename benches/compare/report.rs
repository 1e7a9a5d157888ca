//! Prints the results as a Markdown table.

use crate::program::Program;

/// Each program's time in ms and peak memory in MB, the pasted file first.
pub struct Row {
    pub shape: &'static str,
    pub times: Vec<f64>,
    pub peaks: Vec<f64>,
}

impl Row {
    /// The pasted file's time, and then each other program's as a multiple of it.
    fn figure(&self, column: usize) -> f64 {
        self.times[column] / if column == 0 { 1.0 } else { self.times[0] }
    }
}

pub fn print(programs: &[Program], rows: &[Row]) {
    println!("The pasted file's time is in ms, and the others are multiples of it.\n");

    let width = |column: usize| programs[column].name.len().max(7);
    let line = |first: &str, cell: &dyn Fn(usize) -> String| {
        print!("| {first:14} |");
        (0..programs.len()).for_each(|column| print!(" {:>1$} |", cell(column), width(column)));
        println!();
    };
    let summary = |first: &str, sum_up: fn(Vec<f64>) -> f64, figure: fn(&Row, usize) -> f64| {
        line(first, &|column| {
            rounded(sum_up(rows.iter().map(|row| figure(row, column)).collect()))
        });
    };
    line("shape", &|column| programs[column].name.clone());
    line(&"-".repeat(14), &|column| "-".repeat(width(column) - 1) + ":");
    for row in rows {
        line(row.shape, &|column| rounded(row.figure(column)));
    }
    summary("geometric mean", mean, Row::figure);
    summary("least", |all| all.into_iter().fold(f64::NAN, f64::min), Row::figure);
    summary("greatest", greatest, Row::figure);
    summary("mean ms", mean, |row, column| row.times[column]);
    summary("slowest ms", greatest, |row, column| row.times[column]);
    summary("peak MB", greatest, |row, column| row.peaks[column]);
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
