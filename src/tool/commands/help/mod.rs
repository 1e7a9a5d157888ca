//! `--help`.

use crate::cases::Shape;
use crate::problem::Problem;

pub fn text(problem: Problem) -> String {
    let page = match problem {
        Problem::PigeonSwap => include_str!("pigeon_swap.txt"),
        Problem::Collection(_) => include_str!("collection.txt"),
    };
    let line = |shape: &Shape| format!("  {:12}{}\n", shape.name, shape.about);
    let shapes: String = Shape::all(problem).iter().map(line).collect();
    let options = include_str!("options.txt").trim_end();
    page.replace("{options}", options).replace("{shapes}", shapes.trim_end())
}
