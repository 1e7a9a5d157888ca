//! What may have caused a fault, and what to try. A hint that is a guess says so, and one that
//! fits only some languages names them.

use super::diagnosis::Diagnosis;
use super::evidence::Evidence;
use super::judge::{Fault, Finding, Judge, Overtime};
use super::supervisor::processes::ending;
use super::supervisor::usage::{JUDGES_STACK, MB};
use super::supervisor::{Ending, Run};
use crate::problem::{MergeRule, Problem};

const SILENT: &str = "Nothing reached standard output. Does it write to a file, or not flush?";
const UNREAD: &str = "\
It seems never to have read its input. Does it open a file, such as input.txt?
Many C and C++ templates do, unless they are built with `-DONLINE_JUDGE`, as on AtCoder.";
const SANITIZERS: &str = if cfg!(windows) {
    "To find a bad index, build C or C++ with `-g -fsanitize=address,undefined` under WSL, or with\n\
     MSVC's `/Zi /fsanitize=address`. MinGW's g++ lacks the sanitizers, so there try `-g` and gdb."
} else if cfg!(target_os = "macos") {
    "To find a bad index, build C or C++ with Clang and `-g -fsanitize=address,undefined`.\n\
     GCC may lack the sanitizers on a Mac."
} else {
    "To find a bad index, build C or C++ with `-g -fsanitize=address,undefined`."
};
/// Wide frames can fill the stack before it is seen, and the signal is the same as for a bad index.
const BAD_ACCESS: &str = "\
That may be a stack overflow, from deep or endless recursion.
In C or C++, it may also be a huge local array, or a bad index or pointer.";
const STACK_OVERFLOW: &str = "\
That status is a stack overflow. Look for deep or endless recursion.
On Windows the stack is what the program was linked with, often 1 or 2 MB, and the judges allow
1 GiB or more. Link C or C++ with MinGW's `-Wl,--stack,1073741824` or MSVC's `/STACK:1073741824`.";
const MORE_STACK: &str = if cfg!(target_os = "macos") {
    "In C or C++, linking with `-Wl,-stack_size,0x20000000` gives 512 MB."
} else {
    "See `ulimit -Hs`, `-v` and `-d`."
};
const GREEDY: &str = "Look for endless recursion, memory that is never freed, or a huge array.";
const RECURSION: &str =
    "That is probably endless recursion. In C or C++, a huge local array can fill the stack too.";
const LOOP: &str = "\
On so small an input, that is probably an endless loop.
In C or C++, the compiler can also turn endless recursion into one.";
/// A small input that times out with more memory than this has probably been filling it.
const MUCH_MEMORY: u64 = 128 * MB;
const FILLING: &str =
    "It took over 128 MB, so it may be endless recursion, or a loop that allocates.";
const SLOW_START: &str = "\
No input has passed yet, so the command may be slow to start. If so, raise --time-limit.
If it compiles the program, it may still be compiling, so build that first.";
const OR_LOOP: &str = "Otherwise, look for a loop that never ends.";
const UNSTEADY: &str = "\
The usual cause is a random seed. With a fixed seed, a failing input should fail every time.
In C or C++, look for the clock or `random_device`, and then for memory that was never initialised.";
const NEEDS_LENGTH: &str = "The fault seems to need a long input.";
const LOWER_THRESHOLD: &str =
    "Lowering your program's own block size, threshold or buffer usually lets a short one show it.";
const NEEDS_TIME: &str = "\
A short one may fail too. A lower block size may let shrinking reach it.
In a compiled language, a faster build would give shrinking more runs.";
const NEVER_ENDS: &str = "\
It may only be slow, or it may be stuck.
In C or C++, it can get stuck after overflowing an array, such as a pool of nodes.";
const KATTIS: &str = "Kattis's real limit for Collection is unknown. --time-limit sets another.";
const APPENDS: &str = "\
Your program follows the other merge rule: it puts j's records after i's. The known
solutions keep each playlist sorted. To test the appending rule, add --append.";
const SORTS: &str = "\
Your program follows the other merge rule: it keeps each playlist sorted, as the known
solutions do. To test the sorted rule, leave out --append.";

/// Runtimes that size their own stacks: what each says when that runs out, and what the judges do.
const OWN_STACKS: [(&str, &str); 2] = [
    (
        "StackOverflowError",
        "The judges give Java a larger stack, as with `java -Xss64m`. If the recursion is meant\n\
         to be deep, pass that too.",
    ),
    (
        "Maximum call stack size exceeded",
        "AtCoder gives Node a larger stack, with `--stack-size`. If the recursion is meant to be\n\
         deep, try `node --stack-size=65500`.",
    ),
];

/// All that apply, in whole lines.
pub fn for_fault(judge: &Judge<'_>, diagnosis: &Diagnosis, evidence: &Evidence) -> String {
    let Finding { case, fault, .. } = diagnosis.finding();
    let (_, run) = diagnosis.cause();
    let small_stack = for_small_stack(run, evidence);
    let mut hints = [for_cause(diagnosis, evidence), for_time_out(judge, diagnosis)].concat();
    if *fault == Fault::TimeOut && case.problem != Problem::PigeonSwap {
        hints.push(KATTIS);
    }
    let own_stacks = OWN_STACKS.iter().filter(|(complaint, _)| evidence.mentions(complaint));
    hints.extend(own_stacks.map(|&(_, hint)| hint));
    hints.extend(small_stack.as_deref());
    hints.extend(for_input(diagnosis, evidence));
    match diagnosis.other_rule {
        Some(MergeRule::Appended) => hints.push(APPENDS),
        Some(MergeRule::Sorted) => hints.push(SORTS),
        None => {}
    }
    hints.iter().flat_map(|hint| [hint, "\n"]).collect()
}

fn for_cause(diagnosis: &Diagnosis, evidence: &Evidence) -> &'static [&'static str] {
    let (fault, run) = diagnosis.cause();
    match (fault, ending(run.status)) {
        (Fault::Memory, _) => &[GREEDY],
        (Fault::Recursion, _) => &[RECURSION],
        (Fault::Crash, Ending::StackOverflow) => &[STACK_OVERFLOW],
        (Fault::WrongAnswer { .. } | Fault::ExtraOutput(_), _) if !run.has_touched_input => {
            &[UNREAD]
        }
        // Where the program has named its own fault, a guess would only mislead.
        _ if evidence.has_alarm() => &[],
        (Fault::WrongAnswer { .. }, _) if run.output.is_empty() => &[SILENT],
        // Windows has another status for a stack overflow.
        (Fault::Crash, Ending::BadAccess) if cfg!(windows) => &[SANITIZERS],
        (Fault::Crash, Ending::BadAccess) => &[BAD_ACCESS, SANITIZERS],
        _ => &[],
    }
}

/// What to try when there is no short input that always fails.
fn for_input(diagnosis: &Diagnosis, evidence: &Evidence) -> &'static [&'static str] {
    let Finding { case, fault, .. } = diagnosis.finding();
    let overtime = diagnosis.overtime();
    let is_steady = diagnosis.reruns.none_passed();
    match fault {
        _ if diagnosis.is_at_a_limit() && !is_steady => &[],
        _ if !is_steady => &[UNSTEADY],
        _ if *overtime == Overtime::Stopped && !case.is_small() => &[NEVER_ENDS, SANITIZERS],
        _ if *overtime != Overtime::Unused || case.is_short() || evidence.has_alarm() => &[],
        _ if diagnosis.interruption.is_some() => &[],
        _ if diagnosis.is_unfinished => &[NEEDS_TIME],
        Fault::TimeOut | Fault::Memory | Fault::Recursion | Fault::Flood => &[NEEDS_LENGTH],
        _ => &[NEEDS_LENGTH, LOWER_THRESHOLD],
    }
}

fn for_time_out(judge: &Judge<'_>, diagnosis: &Diagnosis) -> &'static [&'static str] {
    let Finding { case, run, fault: Fault::TimeOut, .. } = diagnosis.finding() else { return &[] };
    let may_be_stuck = !diagnosis.has_ended_late() && !diagnosis.is_at_a_limit();
    let is_looping = may_be_stuck && case.is_small() && run.used.time > judge.limits.time;
    match judge.has_passed() {
        false if may_be_stuck => &[SLOW_START, OR_LOOP],
        false => &[SLOW_START],
        true if is_looping && run.used.memory > MUCH_MEMORY => &[FILLING],
        true if is_looping => &[LOOP],
        true => &[],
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
