//! `--trace`: each operation in words, with its answer and the state after it.

mod nests;
mod playlists;

use std::io::Write;

use self::{nests::Nests, playlists::Playlists};
use super::solve;
use crate::cases::Operation;
use crate::tool::failure::{Failure, Outcome};
use crate::tool::input::Source;
use crate::tool::memory;
use crate::tool::task::{State, Task};
use crate::tuned::cpu::Cpu;

/// Up to this size the whole state is shown. Beyond it, only what an operation changed.
const SMALL: u32 = 12;
/// How many items are shown at each end of a list that is longer than `SMALL`.
const ENDS: usize = 4;
const WIDTH: usize = 100;

/// Knows how to put one problem into words.
trait View {
    /// Applies an operation. Returns a sentence, and the nests or playlists that changed.
    fn apply(&mut self, operation: Operation, state: &mut dyn State) -> (String, Vec<u32>);
    /// The given nests or playlists, each as a short text.
    fn show(&self, names: &[u32], state: &mut dyn State) -> Vec<String>;
}

pub fn trace(task: Task, source: impl Source, sink: impl Write) -> Outcome {
    let mut started: Option<Tracer> = None;
    solve::run(task, source, sink, Cpu::detect(), |writer, batch| {
        let mut print =
            |text: String| writer.sink.write_all(text.as_bytes()).map_err(Failure::Write);
        let tracer = match &mut started {
            Some(tracer) => tracer,
            None => {
                let tracer = started.insert(Tracer::new(task, batch.size, batch.promised)?);
                print(tracer.start())?;
                tracer
            }
        };
        let mut rest = batch.numbers;
        while let [kind, ..] = *rest {
            let (mut operation, length) = ([0; 3], task.lengths()[kind as usize - 1]);
            operation[..length].copy_from_slice(&rest[..length]);
            print(tracer.step(operation))?;
            rest = &rest[length..];
        }
        Ok(())
    })
}

/// Follows one input, on a solver of its own that it is free to ask extra questions.
pub struct Tracer {
    state: Box<dyn State>,
    view: Box<dyn View>,
    size: u32,
    done: usize,
    /// The widths of the first two columns: the operation's number, and its line of input.
    widths: (usize, usize),
    opening: &'static str,
}

impl Tracer {
    pub fn new(task: Task, size: u32, count: usize) -> Result<Self, Failure> {
        let state = task.start(size, count, Cpu::detect())?;
        memory::require(memory::trace(task, size as usize, count))?;
        let (view, opening): (Box<dyn View>, &str) = match task {
            Task::PigeonSwap => (Box::<Nests>::default(), "Pigeon k starts in nest k."),
            Task::Sorted => {
                (Box::new(Playlists::new(size)), "Playlist k starts with record k. A merge sorts.")
            }
            Task::Appended => (
                Box::new(Playlists::new(size)),
                "Playlist k starts with record k. A merge appends.",
            ),
        };
        let widths = (count.to_string().len() + 1, 2 * size.to_string().len() + 3);
        Ok(Self { state, view, size, done: 0, widths, opening })
    }

    pub fn start(&mut self) -> String {
        self.entry("", "start", self.opening, &[])
    }

    /// Applies a valid operation, and describes it.
    pub fn step(&mut self, operation: Operation) -> String {
        self.done += 1;
        let (sentence, changed) = self.view.apply(operation, &mut *self.state);
        let numbers: Vec<String> =
            operation.iter().filter(|&&n| n > 0).map(u32::to_string).collect();
        self.entry(&format!("#{}", self.done), &numbers.join(" "), &sentence, &changed)
    }

    /// A heading, and under it the state, wrapped to the width of the page.
    fn entry(&mut self, number: &str, input: &str, sentence: &str, changed: &[u32]) -> String {
        let (first, second) = self.widths;
        let mut text = format!("{number:>first$}  {input:second$}  {sentence}");
        let names: Vec<u32> =
            if self.size <= SMALL { (1..=self.size).collect() } else { changed.into() };
        let (indent, mut column) = (first + second + 6, WIDTH);
        for cell in self.view.show(&names, &mut *self.state) {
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

/// `[1 2 3]`, or the two ends of a long list and its length. `item` counts from 0.
fn list(len: usize, mut item: impl FnMut(usize) -> u32) -> String {
    let mut words = |from: usize, to: usize| {
        (from..to).map(|index| item(index).to_string()).collect::<Vec<String>>().join(" ")
    };
    if len <= SMALL as usize {
        return format!("[{}]", words(0, len));
    }
    format!("[{} ... {}] ({len} in all)", words(0, ENDS), words(len - ENDS, len))
}
