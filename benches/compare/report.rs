//! Prints the results as a Markdown table.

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

pub struct Row {
    pub shape: &'static str,
    pub ours: Timing,
    pub plain: Timing,
    pub floor: Timing,
    pub others: Vec<Timing>,
}

impl Row {
    fn figures(&self) -> Vec<f64> {
        let ours = self.ours.milliseconds;
        let mut figures = vec![
            ours,
            self.ours.megabytes,
            ours / self.floor.milliseconds,
            self.plain.milliseconds / ours,
        ];
        for other in &self.others {
            figures.extend([other.milliseconds, other.megabytes, other.milliseconds / ours]);
        }
        figures
    }
}

pub fn print(mode: &Mode, options: &Options, rows: &[Row]) {
    let mut titles: Vec<String> =
        ["shape", "ms", "MB", "ours / floor", "plain / ours"].map(String::from).into();
    for (name, _) in options.others(mode) {
        titles.extend([format!("{name} ms"), "MB".into(), format!("{name} / ours")]);
    }
    let widths: Vec<usize> = titles.iter().map(|title| title.len().max(7)).collect();
    let line = |first: &str, cells: &[String]| {
        print!("| {first:14} |");
        cells.iter().zip(&widths[1..]).for_each(|(cell, width)| print!(" {cell:>width$} |"));
        println!();
    };
    let figures_line = |first: &str, figures: &[f64]| {
        line(first, &figures.iter().map(|figure| format!("{figure:.1}")).collect::<Vec<_>>());
    };

    let (size, operations) = options.header(mode);
    println!(
        "\n{}: size {size}, {operations} operations, medians of {} runs\n",
        mode.name, options.runs
    );
    line(&titles[0], &titles[1..]);
    line(
        &"-".repeat(14),
        &widths[1..].iter().map(|width| "-".repeat(width - 1) + ":").collect::<Vec<_>>(),
    );
    let table: Vec<Vec<f64>> = rows.iter().map(Row::figures).collect();
    for (row, figures) in rows.iter().zip(&table) {
        figures_line(row.shape, figures);
    }
    let mean = |column: usize| {
        (table.iter().map(|row| row[column].ln()).sum::<f64>() / table.len() as f64).exp()
    };
    figures_line("geometric mean", &(0..table[0].len()).map(mean).collect::<Vec<_>>());
    println!();
}
