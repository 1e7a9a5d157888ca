//! Why a program may have been late: a slow start, slow work, or a loop.

use super::java_command;
use crate::cases::Case;
use crate::problem::{MergeRule, Problem};
use crate::tool::commands::stress::diagnosis::Diagnosis;
use crate::tool::commands::stress::fault::Fault;
use crate::tool::commands::stress::judge::{Finding, Judge};
use crate::tool::commands::stress::supervisor::usage::MB;

const SLOW_START: &str = "\
A run was out of time before it touched its input, so the command may be slow to start.
If it compiles the program, it may still be compiling, so build that first.
For a longer limit, put the option before the `--`: --stress --time-limit SECONDS -- COMMAND";
const EARLY_LOOP: &str = "The program may also be in an endless loop before it reads.";
const LOOP: &str = "\
On so small an input, a time-out is probably an endless loop.
In C or C++, the compiler can also turn endless recursion into one.";
const STUCK: &str = "The program had to be stopped, so it may be stuck, and not only slow.";
const LOST_BALANCE: &str =
    "- A tree that has lost its balance, such as a treap whose priorities are not random.";
const SLOW_LINES: &str = "\
- Slow input or output, such as C++'s `endl`, Java's `Scanner` or Python's `input`.
  In Node, go through the input with an index, and not with `shift`.";
const SLOW_TOOLS: &str = "\
- A build that is not optimised, has the sanitizers, or prints debugging text.
- A slow interpreter, or Java without the judge's flags:";
const UNTRIED: &str = "Inputs that have not been tried yet may take far longer than this one.";
const KATTIS: &str = "\
Kattis's real limit for Collection is unknown.
To set another, put the option before the `--`: --stress --time-limit SECONDS -- COMMAND";

/// A small input that times out with more memory than this has probably been filling it.
const MUCH_MEMORY: u64 = 128 * MB;
/// With fewer operations than this, even slow input and output take next to no time.
const MANY_OPERATIONS: usize = 10_000;
/// Below this size, even a slow build or interpreter sets up its tables in next to no time.
const SLOW_SET_UP_SIZE: u32 = 10_000;

/// What the report may say of a time-out's cause.
#[derive(Default)]
pub struct Guesses {
    /// Why the program may be only slow.
    pub slow: Option<String>,
    /// That it may never end.
    pub stuck: Option<String>,
}

/// There are none unless the fault is a time-out.
pub fn guesses(judge: &Judge<'_>, diagnosis: &Diagnosis) -> Guesses {
    let mut guesses = Guesses::default();
    let Finding { case, fault: Fault::TimeOut, run, .. } = diagnosis.finding() else {
        return guesses;
    };
    let was_working = run.used.time > judge.limits.time;
    let may_be_stuck = !diagnosis.has_ended_late() && !diagnosis.is_at_a_limit();
    if !judge.has_passed() && diagnosis.was_late_before_reading() {
        guesses.slow = Some(SLOW_START.into());
        if may_be_stuck {
            guesses.stuck = Some(EARLY_LOOP.into());
        }
    } else if case.is_small() {
        if may_be_stuck && was_working {
            guesses.stuck = Some(endless_loop(run.used.memory));
        }
    } else if !diagnosis.is_erratic() {
        if was_working && run.has_touched_input {
            guesses.slow = usual_causes(case);
        }
        if may_be_stuck {
            guesses.stuck = Some(STUCK.into());
        }
    }
    guesses
}

/// A time-out in Collection may come from a limit that is lower than the judge's.
pub fn for_unknown_limit(Finding { case, fault, .. }: &Finding) -> Option<&'static str> {
    (*fault == Fault::TimeOut && case.problem != Problem::PigeonSwap).then_some(KATTIS)
}

fn endless_loop(peak: u64) -> String {
    if peak <= MUCH_MEMORY {
        return LOOP.into();
    }
    let megabytes = peak.div_ceil(MB);
    format!(
        "The program reached {megabytes} MB on a small input, so it may be in endless recursion,\n\
         or in a loop that allocates."
    )
}

/// Those that the input's size and count allow. Nothing else that the tester sees tells them apart.
fn usual_causes(case: &Case) -> Option<String> {
    let mut causes: Vec<String> = Vec::new();
    if makes_passes_costly(case) {
        causes.push(pass_in_each_operation(case.problem));
        if case.problem != Problem::PigeonSwap {
            causes.push(LOST_BALANCE.into());
        }
    }
    if case.operations.len() >= MANY_OPERATIONS {
        causes.push(SLOW_LINES.into());
    }
    // Where there is little work to do, a slow build or interpreter is no cause either.
    if causes.is_empty() && case.size < SLOW_SET_UP_SIZE {
        return None;
    }
    causes.push(format!("{SLOW_TOOLS} `{}`.", java_command(case.problem)));
    let causes = causes.join("\n");
    Some(format!(
        "On a large input, these are the usual causes of a time-out:\n{causes}\n{UNTRIED}"
    ))
}

/// Whether a pass in each operation could explain a time-out. Both the size and the number of
/// operations must play a part in that.
fn makes_passes_costly(case: &Case) -> bool {
    let size = u64::from(case.size);
    let count = case.operations.len() as u64;
    size >= 100 && count >= 10 && size * count >= 1_000_000
}

/// The mistake that both problems are set to catch.
fn pass_in_each_operation(problem: Problem) -> String {
    let items = match problem {
        Problem::PigeonSwap => "all the pigeons",
        Problem::Collection(_) => "a whole playlist",
    };
    let binary = problem.facts().binary;
    let rule = if problem == Problem::Collection(MergeRule::Appended) { " --append" } else { "" };
    format!(
        "- A pass over {items} in each operation. This prints the idea that avoids it:\n  \
         {binary}{rule} --plain --source"
    )
}
