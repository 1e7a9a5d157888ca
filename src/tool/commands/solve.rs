//! No flag: print the answers, from the tuned solution.

use std::io::{Read, Write};

use crate::tool::failure::{Failure, Outcome};
use crate::tool::{input::feed::Feed, memory, solver::Solver};
use crate::tuned::{cpu::Cpu, io::MAX_NUMBERS};

pub fn run(mut feed: Feed<'_, impl Read, impl Write>, cpu: Cpu) -> Outcome {
    memory::require(memory::tuned(feed.problem, feed.size, feed.count))?;
    let mut solver = Solver::new(feed.problem, feed.size, feed.count, cpu);
    let mut answers = [0; MAX_NUMBERS / 2];
    while let Some(next) = feed.peek()? {
        let progress = solver.apply(feed.numbers.ready(), feed.left, &mut answers);
        if progress.operations == 0 {
            let refusal = solver.check(next).expect_err("the rules refuse what the solver does");
            return Err(feed.refuse(refusal));
        }
        feed.output.print(&answers[..progress.answers]).map_err(Failure::Write)?;
        feed.consume(progress.operations, progress.numbers);
    }
    feed.finish()
}
