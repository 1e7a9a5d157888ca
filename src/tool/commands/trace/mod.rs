//! `--trace`: each operation in words, with its answer and the state after it.

mod nests;
mod playlists;
mod view;

use std::io::{Read, Write};

use self::{
    nests::NestView,
    view::{View, SMALL},
};
use crate::problem::collection::PlaylistReferee;
use crate::problem::{operation::Operation, referee::Refusal, MergeRule, Problem};
use crate::tool::failure::{Failure, Outcome};
use crate::tool::{input::feed::Feed, memory, solver::Solver};
use crate::tuned::cpu::Cpu;

const WIDTH: usize = 100;

pub fn run(mut feed: Feed<'_, impl Read, impl Write>) -> Outcome {
    memory::require(memory::trace(feed.problem, feed.size, feed.count))?;
    let (mut tracer, start) = Tracer::start(feed.problem, feed.size, feed.count);
    feed.output.sink.write_all(start.as_bytes()).map_err(Failure::Write)?;
    while let Some(operation) = feed.peek()? {
        let step = tracer.step(operation).map_err(|refusal| feed.refuse(refusal))?;
        feed.output.sink.write_all(step.as_bytes()).map_err(Failure::Write)?;
        feed.consume(1, operation.numbers().count());
    }
    feed.finish()
}

/// Follows one input, and asks its solver extra questions to show the state.
pub struct Tracer {
    solver: Solver,
    view: Box<dyn View>,
    size: u32,
    done: usize,
    /// The widths of the first two columns: the operation's number, and its line of input.
    widths: (usize, usize),
}

impl Tracer {
    /// A tracer for an input with this header, and its description of the start.
    pub fn start(problem: Problem, size: u32, count: usize) -> (Self, String) {
        let opening = match problem {
            Problem::PigeonSwap => "Pigeon k starts in nest k.",
            Problem::Collection(MergeRule::Sorted) => {
                "Playlist k starts with record k. A merge sorts."
            }
            Problem::Collection(_) => "Playlist k starts with record k. A merge appends.",
        };
        let view: Box<dyn View> = match problem {
            Problem::PigeonSwap => Box::<NestView>::default(),
            Problem::Collection(_) => Box::new(PlaylistReferee::new(size)),
        };
        let solver = Solver::new(problem, size, count, Cpu::detect());
        let widths = (count.to_string().len() + 1, 2 * size.to_string().len() + 3);
        let mut tracer = Self { solver, view, size, done: 0, widths };
        let start = tracer.entry("", "start", opening, &[]);
        (tracer, start)
    }

    /// Applies an operation, and describes it.
    pub fn step(&mut self, operation: Operation) -> Result<String, Refusal> {
        self.solver.check(operation)?;
        self.done += 1;
        let (sentence, changed) = self.view.apply(operation, &mut self.solver);
        Ok(self.entry(&format!("#{}", self.done), &operation.to_string(), &sentence, &changed))
    }

    /// A heading, and under it the state, wrapped to the width of the page.
    fn entry(&mut self, number: &str, input: &str, sentence: &str, changed: &[u32]) -> String {
        let (first, second) = self.widths;
        let mut text = format!("{number:>first$}  {input:second$}  {sentence}");
        let names: Vec<u32> =
            if self.size <= SMALL { (1..=self.size).collect() } else { changed.into() };
        let indent = first + second + 6;
        let mut column = WIDTH;
        for cell in self.view.show(&names, &mut self.solver) {
            if column + 3 + cell.len() > WIDTH {
                text += &format!("\n{:indent$}{cell}", "");
                column = indent + cell.len();
            } else {
                text += &format!("   {cell}");
                column += 3 + cell.len();
            }
        }
        text + "\n"
    }
}
