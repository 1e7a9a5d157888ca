//! Every flag, with its type, its range and its default.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use lexopt::{prelude::*, Error, Parser};

use super::commands::stress::{self, origin::Origin, Inputs};
use super::commands::{Action, Command};
use crate::cases::{Recipe, Shape};
use crate::problem::{MergeRule, Problem};

/// The flags that choose a command. Solving has none.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Source,
    Check,
    Trace,
    Generate,
    Stress,
}

/// An option's last value, if it was given. For a bad one, the error says what was wanted.
type Given<T> = Option<Result<T, String>>;

#[derive(Default)]
struct Flags {
    verb: Option<Verb>,
    plain: bool,
    shape: Given<&'static Shape>,
    size: Given<u32>,
    operations: Given<u32>,
    seed: Given<u64>,
    rounds: Given<u32>,
    time_limit: Given<f64>,
    memory_limit: Given<u32>,
    input: Option<OsString>,
    /// The file, or the program and its arguments.
    words: Vec<OsString>,
}

/// Parses this process's arguments. `problem` is the binary's own, which `--append` may change.
pub fn parse(mut problem: Problem) -> Result<Command, Error> {
    let mut flags = Flags::default();
    let mut information: Option<Action> = None;
    let mut parser = Parser::from_env();
    let facts = problem.facts();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => information = Some(Action::Help { lists_shapes: false }),
            Short('V') | Long("version") => information = Some(Action::Version),
            Long("append") if problem != Problem::PigeonSwap => {
                problem = Problem::Collection(MergeRule::Appended);
            }
            Long("source") => flags.choose(Verb::Source)?,
            Long("check") => flags.choose(Verb::Check)?,
            Long("trace") => flags.choose(Verb::Trace)?,
            Long("generate") => flags.choose(Verb::Generate)?,
            Long("stress") => flags.choose(Verb::Stress)?,
            Long("plain") => flags.plain = true,
            Long("shape") => flags.shape = Some(shape(problem, &parser.value()?.string()?)),
            Long("size") => flags.size = number(&mut parser, facts.sizes.clone())?,
            Long("operations") => flags.operations = number(&mut parser, facts.counts.clone())?,
            Long("seed") => flags.seed = number(&mut parser, 0..=u64::MAX)?,
            Long("rounds") => flags.rounds = number(&mut parser, 1..=u32::MAX)?,
            Long("time-limit") => flags.time_limit = number(&mut parser, 0.001..=86_400.0)?,
            Long("memory-limit") => flags.memory_limit = number(&mut parser, 1..=u32::MAX)?,
            Long("input") => flags.input = Some(parser.value()?),
            Value(program) if flags.verb == Some(Verb::Stress) => {
                flags.words.push(program);
                flags.words.extend(parser.raw_args()?);
            }
            Value(path) if flags.words.is_empty() => flags.words.push(path),
            _ => return Err(argument.unexpected()),
        }
    }
    if let Some(Action::Help { lists_shapes }) = &mut information {
        *lists_shapes = flags.verb == Some(Verb::Generate);
    }
    let file = flags.file();
    let action = information.map_or_else(|| flags.action(problem), Ok)?;
    Ok(Command { action, problem, file })
}

impl Flags {
    fn choose(&mut self, verb: Verb) -> Result<(), Error> {
        match self.verb.replace(verb) {
            Some(other) if other != verb => {
                Err(format!("--{other:?} and --{verb:?} cannot go together").to_lowercase().into())
            }
            _ => Ok(()),
        }
    }

    /// The file to read, unless that is standard input.
    fn file(&self) -> Option<PathBuf> {
        let path = self.input.as_ref().or(self.words.last());
        path.filter(|&path| path != "-").map(PathBuf::from)
    }

    fn action(self, problem: Problem) -> Result<Action, Error> {
        let [source, generate, stress] =
            [Verb::Source, Verb::Generate, Verb::Stress].map(|verb| self.verb == Some(verb));
        for (flag, is_given, is_taken, takers) in [
            ("--plain", self.plain, source || self.verb.is_none(), "solving or --source"),
            ("--shape", self.shape.is_some(), generate, "--generate"),
            ("--size", self.size.is_some(), generate, "--generate"),
            ("--operations", self.operations.is_some(), generate, "--generate"),
            ("--seed", self.seed.is_some(), generate || stress, "--generate or --stress"),
            ("--rounds", self.rounds.is_some(), stress, "--stress"),
            ("--time-limit", self.time_limit.is_some(), stress, "--stress"),
            ("--memory-limit", self.memory_limit.is_some(), stress, "--stress"),
            ("--input", self.input.is_some(), stress, "--stress"),
            ("a FILE", !self.words.is_empty(), !source && !generate, "a command that reads input"),
        ] {
            if is_given && !is_taken {
                return Err(format!("{flag} goes only with {takers}").into());
            }
        }
        Ok(match self.verb {
            None => Action::Solve { plain: self.plain },
            Some(Verb::Source) => Action::Source { plain: self.plain },
            Some(Verb::Check) => Action::Check,
            Some(Verb::Trace) => Action::Trace,
            Some(Verb::Generate) => Action::Generate(Recipe {
                problem,
                shape: or_default("--shape", self.shape, &Shape::all(problem)[0])?,
                size: or_default("--size", self.size, 5)?,
                operations: or_default("--operations", self.operations, 10)?,
                seed: or_default("--seed", self.seed, 1)?,
            }),
            Some(Verb::Stress) => Action::Stress(self.stress_options()?),
        })
    }

    fn stress_options(self) -> Result<stress::Options, Error> {
        if self.words.is_empty() {
            return Err("--stress needs a program to run: --stress -- COMMAND [ARGS]".into());
        }
        let inputs = if self.input.is_none() {
            Inputs::Generated {
                rounds: or_default("--rounds", self.rounds, 1)?,
                seed: or_default("--seed", self.seed, 1)?,
            }
        } else if self.rounds.is_some() || self.seed.is_some() {
            return Err("--rounds and --seed do not go with --input".into());
        } else {
            Inputs::Own(self.file().map_or(Origin::StandardInput, Origin::File))
        };
        Ok(stress::Options {
            command: self.words,
            seconds: or_default("--time-limit", self.time_limit, 2.0)?,
            megabytes: or_default("--memory-limit", self.memory_limit, 1024)?,
            inputs,
            prints_any_length: !io::stdout().is_terminal(),
        })
    }
}

fn or_default<T>(flag: &str, given: Given<T>, default: T) -> Result<T, Error> {
    given.unwrap_or(Ok(default)).map_err(|wanted| format!("{flag} takes {wanted}").into())
}

fn shape(problem: Problem, name: &str) -> Result<&'static Shape, String> {
    let names: Vec<&str> = Shape::all(problem).iter().map(|shape| shape.name).collect();
    let shape = Shape::all(problem).iter().find(|shape| shape.name == name);
    shape.ok_or(format!("one of {}, not {name:?}", names.join(", ")))
}

fn number<T>(parser: &mut Parser, allowed: RangeInclusive<T>) -> Result<Given<T>, Error>
where
    T: FromStr + PartialOrd + Display,
{
    let value = parser.value()?.string()?;
    let (min, max) = (allowed.start(), allowed.end());
    let number = value.parse().ok().filter(|number| allowed.contains(number));
    Ok(Some(number.ok_or(format!("a number from {min} to {max}, not {value:?}"))))
}
