//! Flags to a command.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use lexopt::{prelude::*, Error, Parser};

use super::commands::generate::Recipe;
use super::commands::stress;
use crate::problem::{MergeRule, Problem};

pub struct Command {
    pub action: Action,
    pub problem: Problem,
    /// `None` for standard input.
    pub file: Option<PathBuf>,
}

pub enum Action {
    Solve { plain: bool },
    Source { plain: bool },
    Check,
    Trace,
    Generate(Recipe),
    Stress(stress::Options),
    Help,
    Version,
}

/// The flags that choose an action, each with the options that it takes. Solving has no flag.
const ACTIONS: [(&str, &[&str]); 6] = [
    ("", &["plain"]),
    ("source", &["plain"]),
    ("check", &[]),
    ("trace", &[]),
    ("generate", &["shape", "size", "operations", "seed"]),
    ("stress", &["seed", "rounds", "time-limit"]),
];

/// The flags as they were typed.
#[derive(Default)]
struct Flags {
    action: &'static str,
    /// Each option's name, and its value if it takes one.
    options: Vec<(&'static str, String)>,
    /// The file, or the program and its arguments.
    words: Vec<OsString>,
}

/// Parses this process's arguments. `problem` is the binary's own, which `--append` may change.
pub fn parse(mut problem: Problem) -> Result<Command, Error> {
    let (mut flags, mut information) = (Flags::default(), None::<Action>);
    let mut parser = Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => information = Some(Action::Help),
            Short('V') | Long("version") => information = Some(Action::Version),
            Long("append") if problem != Problem::PigeonSwap => {
                problem = Problem::Collection(MergeRule::Appended)
            }
            Long(name) => flags.add(&String::from(name), &mut parser)?,
            Value(program) if flags.action == "stress" => {
                flags.words.push(program);
                flags.words.extend(parser.raw_args()?);
            }
            Value(path) if flags.words.is_empty() => flags.words.push(path),
            _ => return Err(argument.unexpected()),
        }
    }
    let action = information.map_or_else(|| flags.action(problem), Ok)?;
    let file = flags.words.pop().filter(|path| path != "-").map(PathBuf::from);
    Ok(Command { action, problem, file })
}

impl Flags {
    fn add(&mut self, name: &str, parser: &mut Parser) -> Result<(), Error> {
        let mut options = ACTIONS.iter().flat_map(|(_, options)| *options);
        if let Some(&(action, _)) = ACTIONS[1..].iter().find(|(action, _)| *action == name) {
            if !self.action.is_empty() && self.action != action {
                return Err(format!("--{} and --{action} cannot go together", self.action).into());
            }
            self.action = action;
        } else if let Some(&option) = options.find(|&&option| option == name) {
            let value = if option == "plain" { String::new() } else { parser.value()?.string()? };
            self.options.push((option, value));
        } else {
            return Err(Long(name).unexpected());
        }
        Ok(())
    }

    fn action(&self, problem: Problem) -> Result<Action, Error> {
        for (option, _) in &self.options {
            let takers = ACTIONS.iter().filter(|(_, options)| options.contains(option));
            if takers.clone().all(|&(action, _)| action != self.action) {
                let takers: Vec<&str> = takers.map(|&(action, _)| action).collect();
                return Err(match self.action {
                    "" => format!("--{option} needs --{}", takers.join(" or --")).into(),
                    action => format!("--{action} does not take --{option}").into(),
                });
            }
        }
        let plain = self.value("plain").is_some();
        Ok(match self.action {
            "source" | "generate" if !self.words.is_empty() => {
                return Err(format!("--{} reads no input, so it takes no FILE", self.action).into())
            }
            "source" => Action::Source { plain },
            "check" => Action::Check,
            "trace" => Action::Trace,
            "generate" => Action::Generate(self.recipe(problem)?),
            "stress" => Action::Stress(self.stress()?),
            _ => Action::Solve { plain },
        })
    }

    fn recipe(&self, problem: Problem) -> Result<Recipe, Error> {
        let (facts, name) = (problem.facts(), self.value("shape").unwrap_or("random"));
        let shape = crate::cases::Shape::all(problem).iter().find(|shape| shape.name == name);
        Ok(Recipe {
            problem,
            shape: shape.ok_or(format!("there is no shape {name:?}"))?,
            size: self.number("size", facts.sizes.clone(), 5)?,
            operations: self.number("operations", facts.counts.clone(), 10)?,
            seed: self.number("seed", 0..=u64::MAX, 1)?,
        })
    }

    fn stress(&self) -> Result<stress::Options, Error> {
        if self.words.is_empty() {
            return Err("--stress needs a program to run: --stress -- COMMAND [ARGS]".into());
        }
        Ok(stress::Options {
            command: self.words.clone(),
            time_limit: Duration::from_secs_f64(self.number(
                "time-limit",
                0.001..=86_400.0,
                2.0,
            )?),
            rounds: self.number("rounds", 1..=u32::MAX, 1)?,
            seed: self.number("seed", 0..=u64::MAX, 1)?,
        })
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(option, _)| *option == name).map(|(_, value)| value.as_str())
    }

    fn number<T>(&self, name: &str, allowed: RangeInclusive<T>, default: T) -> Result<T, Error>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        let Some(value) = self.value(name) else { return Ok(default) };
        value.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (min, max) = allowed.into_inner();
            format!("--{name} takes a number from {min} to {max}, not {value:?}").into()
        })
    }
}
