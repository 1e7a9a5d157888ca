//! `--help`. The shapes are many, so only `--generate --help` lists them.

use crate::cases::Shape;
use crate::problem::Problem;

pub fn text(problem: Problem, lists_shapes: bool) -> String {
    let page = match problem {
        Problem::PigeonSwap => include_str!("pigeon_swap.txt"),
        Problem::Collection(_) => include_str!("collection.txt"),
    };
    let line = |shape: &Shape| format!("  {:14}{}\n", shape.name, shape.about);
    let shapes: String = Shape::all(problem).iter().map(line).collect();
    let shapes = if lists_shapes { format!("\nShapes:\n{shapes}") } else { String::new() };
    let details = include_str!("details.txt").replace("{binary}", problem.facts().binary);
    page.replace("{options}", include_str!("options.txt")) + &details + &shapes
}
