//! What may have caused a fault, and what to try. A hint that is a guess says so, and one that
//! fits only some languages names them.
//!
//! Any hint may come first, so none refers to another. One that names an option of the tester
//! shows its place, since all that follows `--` goes to the program.

mod time_out;
mod undefined;

use self::time_out::Guesses;
use super::diagnosis::Diagnosis;
use super::evidence::Evidence;
use super::fault::Fault;
use super::judge::{Finding, Judge};
use super::search::Search;
use super::supervisor::processes::ending;
use super::supervisor::usage::{JUDGES_STACK, MB};
use super::supervisor::{Ending, Run};
use crate::problem::{MergeRule, Problem};

const SILENT: &str =
    "Nothing reached standard output. Does the program write to a file, or not flush?";
const UNREAD: &str =
    "The program seems never to have read its input. Does it fail before it reads, or open a file?";
const TEMPLATES_ON_ATCODER: &str = "\
Many C, C++ and Java templates open input.txt unless ONLINE_JUDGE is defined. Define it as AtCoder
does: build C or C++ with `-DONLINE_JUDGE`, and run Java as `java -DONLINE_JUDGE=true`.";
const TEMPLATES_ON_KATTIS: &str = "\
Many C, C++ and Java templates open input.txt unless ONLINE_JUDGE is defined.
Kattis is not known to define it, so take the file out of the program.";
/// Wide frames can fill the stack before it is seen, and the signal is the same as for a bad index.
const BAD_ACCESS: &str = "\
The crash may be a stack overflow, from deep or endless recursion.
In C or C++, it may also be a huge local array, or a bad pointer.";
const STACK_OVERFLOW: &str = "\
The crash's status stands for a stack overflow. Look for deep or endless recursion.
On Windows the stack is what the program was linked with, often 1 or 2 MB, and the judges allow
1 GiB or more. Link C or C++ with MinGW's `-Wl,--stack,1073741824` or MSVC's `/STACK:1073741824`.";
const MORE_STACK: &str = if cfg!(target_os = "macos") {
    "In C or C++, linking with `-Wl,-stack_size,0x20000000` gives 512 MB."
} else {
    "See `ulimit -Hs`, `-v` and `-d`."
};
const GREEDY: &str = "\
To find what fills the memory, look for endless recursion, a huge array, or something that is
never freed.";
/// A sanitizer names the line only once the stack's 1 GiB is full, which is past the default limit
/// on memory.
const RECURSION: &str = "\
A stack that keeps growing is probably endless recursion.
In C or C++, a huge local array can fill the stack too.
For a sanitizer to name the line in C or C++, allow 2 GB: --stress --memory-limit 2048 -- COMMAND";
const UNSTEADY: &str = "\
A failure that comes and goes is usually due to a random seed. With a fixed seed, it should repeat.
In C or C++, look for the clock or `random_device`, and then for memory that was never initialised.";
const NEEDS_LENGTH: &str = "The fault seems to need a long input.";
const LOWER_THRESHOLD: &str = "\
Lowering your program's own block size, threshold or buffer usually lets a short input show
the fault.";
const NEEDS_TIME: &str = "\
A short input may fail too. A lower block size in your program may let shrinking reach one.
In a compiled language, a faster build would give shrinking more runs.";
const APPENDS: &str = "\
Your program follows the other merge rule: it puts j's records after i's. The known
solutions keep each playlist sorted. To test the appending rule, add --append before the `--`:
  collection --stress --append -- COMMAND";
const SORTS: &str = "\
Your program follows the other merge rule: it keeps each playlist sorted, as the known
solutions do. To test the sorted rule, leave out --append before the `--`:
  collection --stress -- COMMAND";

const JAVA_STACK: &str = "\
The judge gives Java a larger stack. If the recursion is meant to be deep, run it with the
judge's flags:";
const NODE_ON_ATCODER: &str = "\
AtCoder gives Node a larger stack, with `--stack-size`. If the recursion is meant to be
deep, try `node --stack-size=65500`.";
const NODE_ON_KATTIS: &str = "\
Kattis gives Node no larger stack, so expect the same crash there. If the recursion is meant
to be deep, turn it into a loop.";

/// All that apply, in whole lines.
pub fn for_fault(search: &Search<'_>, diagnosis: &Diagnosis, evidence: &Evidence) -> String {
    let (_, run) = diagnosis.cause();
    let Guesses { slow, stuck } = time_out::guesses(&search.judge, diagnosis);
    let undefined = undefined::hint(&search.tally, diagnosis, evidence, stuck.is_some());
    let own_stack = for_own_stack(search.problem, evidence);
    let small_stack = for_small_stack(run, evidence);
    let mut hints: Vec<&str> = Vec::new();
    hints.extend(slow.as_deref());
    hints.extend(for_unread_input(search));
    hints.extend(stuck.as_deref());
    hints.extend(for_cause(&search.judge, diagnosis, evidence));
    hints.extend(undefined.as_deref());
    hints.extend(own_stack.as_deref());
    hints.extend(small_stack.as_deref());
    hints.extend(for_input(diagnosis, evidence));
    match diagnosis.other_rule {
        Some(MergeRule::Appended) => hints.push(APPENDS),
        Some(MergeRule::Sorted) => hints.push(SORTS),
        None => {}
    }
    hints.extend(time_out::for_unknown_limit(diagnosis.finding()));
    hints.into_iter().flat_map(|hint| [hint, "\n"]).collect()
}

/// A program that reads a missing file goes on with numbers that were never set, so it can show
/// any fault. Nothing that the tester sees tells it from one that fails before it reads.
fn for_unread_input(search: &Search<'_>) -> &'static [&'static str] {
    if search.judge.has_touched_input.get() {
        return &[];
    }
    match search.problem {
        Problem::PigeonSwap => &[UNREAD, TEMPLATES_ON_ATCODER],
        Problem::Collection(_) => &[UNREAD, TEMPLATES_ON_KATTIS],
    }
}

fn for_cause(
    judge: &Judge<'_>,
    diagnosis: &Diagnosis,
    evidence: &Evidence,
) -> Option<&'static str> {
    let (fault, run) = diagnosis.cause();
    // An unread input has a hint of its own, and a pass shows that the output does arrive.
    let may_lose_output = judge.has_touched_input.get() && !judge.has_passed();
    match (fault, ending(run.status)) {
        (Fault::Memory, _) => Some(GREEDY),
        (Fault::Recursion, _) => Some(RECURSION),
        (Fault::Crash, Ending::StackOverflow) => Some(STACK_OVERFLOW),
        // Where the program has named its own fault, a guess would only mislead.
        _ if evidence.has_alarm() => None,
        (Fault::WrongAnswer { .. }, _) if run.output.is_empty() && may_lose_output => Some(SILENT),
        // Windows has another status for a stack overflow.
        (Fault::Crash, Ending::BadAccess) if !cfg!(windows) => Some(BAD_ACCESS),
        _ => None,
    }
}

/// What to try when there is no short input that always fails.
fn for_input(diagnosis: &Diagnosis, evidence: &Evidence) -> &'static [&'static str] {
    if diagnosis.is_erratic() {
        return &[UNSTEADY];
    }
    let Finding { case, fault, .. } = diagnosis.finding();
    let is_explained = *fault == Fault::TimeOut || evidence.has_alarm();
    let is_confirmed = diagnosis.reruns.none_passed() && diagnosis.interruption.is_none();
    if case.is_short() || is_explained || !is_confirmed {
        return &[];
    }
    if diagnosis.is_unfinished {
        return &[NEEDS_TIME];
    }
    match fault {
        Fault::Memory | Fault::Recursion | Fault::Flood => &[NEEDS_LENGTH],
        _ => &[NEEDS_LENGTH, LOWER_THRESHOLD],
    }
}

/// Java and Node size their own stacks. This tells what the judge does for the one that ran out.
fn for_own_stack(problem: Problem, evidence: &Evidence) -> Option<String> {
    if evidence.mentions("StackOverflowError") {
        return Some(format!("{JAVA_STACK} `{}`.", java_command(problem)));
    }
    if !evidence.mentions("Maximum call stack size exceeded") {
        return None;
    }
    match problem {
        Problem::PigeonSwap => Some(NODE_ON_ATCODER.into()),
        Problem::Collection(_) => Some(NODE_ON_KATTIS.into()),
    }
}

/// How the problem's judge starts Java. docs/debugging.md says what the flags are for.
fn java_command(problem: Problem) -> &'static str {
    match problem {
        Problem::PigeonSwap => "java -Xss1024m -DONLINE_JUDGE=true",
        Problem::Collection(_) => "java -Xss64m -XX:+UseSerialGC",
    }
}

fn for_small_stack(run: &Run, evidence: &Evidence) -> Option<String> {
    // Rust and AddressSanitizer catch the bad access themselves, and end with another status.
    let was_caught = ["has overflowed its stack", "Sanitizer: stack-overflow"];
    if ending(run.status) != Ending::BadAccess && !was_caught.iter().any(|w| evidence.mentions(w)) {
        return None;
    }
    let megabytes = run.stack_allowed.filter(|&bytes| bytes < JUDGES_STACK)? / MB;
    Some(format!(
        "This system allowed only {megabytes} MB of stack, and the judges allow 1 GiB or more.\n\
         So deep recursion may crash here and not there.\n{MORE_STACK}"
    ))
}
