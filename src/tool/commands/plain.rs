//! `--plain`: runs a plain solution, which trusts its input and panics when that trust is misplaced.

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::panic::{self, AssertUnwindSafe};

use crate::plain::{collection_appended, collection_sorted, pigeon_swap};
use crate::problem::{MergeRule, Problem};
use crate::tool::failure::{Failure, Outcome};
use crate::tool::memory;
use crate::tuned::solve::SIZES;

/// A token this long is taken to have no end.
const MAX_TOKEN: usize = 1 << 16;

pub fn run(problem: Problem, source: impl Read, output: impl Write) -> Outcome {
    let mut lines = ShortLines { source, token_len: 0, failure: None };
    let outcome = solve(problem, BufReader::new(&mut lines), output);
    // The solution trips over a failed read just as over a bad input.
    outcome.map_err(|failure| lines.failure.map_or(failure, Failure::Read))
}

/// After a panic, unwinding flushes the answers that the solution had.
fn solve(problem: Problem, mut input: impl BufRead, output: impl Write) -> Outcome {
    let size = first_number(&mut input).filter(|size| size <= SIZES.end());
    let size = size.ok_or(Failure::PlainTripped)?;
    memory::require(memory::plain(problem, size))?;
    let input = Cursor::new(format!("{size}\n")).chain(input);
    let solution = match problem {
        Problem::PigeonSwap => pigeon_swap::solve,
        Problem::Collection(MergeRule::Sorted) => collection_sorted::solve,
        Problem::Collection(MergeRule::Appended) => collection_appended::solve,
    };

    panic::set_hook(Box::new(|_| {}));
    match panic::catch_unwind(AssertUnwindSafe(|| solution(input, output))) {
        Ok(result) => result.map(|()| None).map_err(Failure::Write),
        Err(_) => Err(Failure::PlainTripped),
    }
}

fn first_number(input: impl BufRead) -> Option<u32> {
    let characters = input.bytes().map_while(Result::ok).map(char::from);
    let token = characters.skip_while(|c| c.is_whitespace()).take_while(|c| !c.is_whitespace());
    token.collect::<String>().parse().ok()
}

/// Turns the last whitespace of each read into LF. proconio gathers a whole line before it looks
/// at it, so a line without that end would keep it waiting, or fill the memory.
struct ShortLines<R> {
    source: R,
    token_len: usize,
    /// Why `source` could not be read.
    failure: Option<io::Error>,
}

impl<R: Read> Read for ShortLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer).map_err(|error| self.failure.insert(error).kind())?;
        self.token_len += count;
        if let Some(last) = buffer[..count].iter().rposition(u8::is_ascii_whitespace) {
            buffer[last] = b'\n';
            self.token_len = count - last - 1;
        }
        if self.token_len > MAX_TOKEN {
            return Err(io::Error::other("the token is too long"));
        }
        Ok(count)
    }
}
