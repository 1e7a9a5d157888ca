//! Both problems, done exactly as their statements say. Everything counts from 1.

use super::tokens::Tokens;

/// The output, and then the line that a warning names, if any, or the line that the error names.
pub type Outcome = (String, Result<Option<u64>, u64>);

pub trait Naive {
    fn operands(kind: u32) -> usize;
    /// Any answer, or else which operand is invalid.
    fn apply(&mut self, operation: &[u32]) -> Result<Option<u32>, usize>;
}

pub fn solve<N: Naive>(tokens: &Tokens, new: impl Fn(u32) -> N) -> Outcome {
    let numbers: Vec<u32> = tokens.numbers.iter().map(|&(number, _)| number).collect();
    let last_line = tokens.numbers.last().map_or(1, |&(_, line)| line);
    let end = if tokens.is_bad { tokens.last_line } else { last_line };
    let line = |at: usize| tokens.numbers.get(at).map_or(end, |&(_, line)| line);
    let mut output = String::new();
    // Returns how many numbers were used, or the line of the fault.
    let mut run = || -> Result<usize, u64> {
        let size =
            numbers.first().filter(|size| (1..=10_000_000).contains(*size)).ok_or(line(0))?;
        let mut state = new(*size);
        let mut at = 2;
        for _ in 0..*numbers.get(1).ok_or(end)? {
            let kind = numbers.get(at).filter(|kind| (1..=3).contains(*kind)).ok_or(line(at))?;
            let operation = numbers.get(at..=at + N::operands(*kind)).ok_or(end)?;
            if let Some(answer) = state.apply(operation).map_err(|operand| line(at + operand))? {
                output += &format!("{answer}\n");
            }
            at += operation.len();
        }
        Ok(at)
    };
    let typo_up_to = |last: u64, goes_wrong: bool| {
        tokens.first_typo(N::operands, goes_wrong).filter(|&typo| typo <= last)
    };
    let verdict = match run() {
        Err(fault) => Err(typo_up_to(fault, true).unwrap_or(fault)),
        Ok(used) => {
            let leftover = (used < numbers.len() || tokens.is_bad).then(|| line(used));
            Ok(typo_up_to(line(used - 1), leftover.is_some()).or(leftover))
        }
    };
    (output, verdict)
}

/// The nest of each pigeon. Index 0 is unused.
pub struct NaiveNests(Vec<u32>);

impl NaiveNests {
    pub fn new(size: u32) -> Self {
        Self((0..=size).collect())
    }
}

impl Naive for NaiveNests {
    fn operands(kind: u32) -> usize {
        2 - usize::from(kind == 3)
    }

    fn apply(&mut self, operation: &[u32]) -> Result<Option<u32>, usize> {
        let exists = |number: u32| (1..self.0.len()).contains(&(number as usize));
        if let Some(operand) = (1..operation.len()).find(|&operand| !exists(operation[operand])) {
            return Err(operand);
        }
        match *operation {
            [1, pigeon, nest] => self.0[pigeon as usize] = nest,
            [2, a, b] => {
                for nest in self.0.iter_mut().filter(|nest| [a, b].contains(nest)) {
                    *nest = a + b - *nest;
                }
            }
            _ => return Ok(Some(self.0[operation[1] as usize])),
        }
        Ok(None)
    }
}

pub struct NaivePlaylists {
    /// The records under each tag. Empty for a spare tag, and for 0.
    pub playlists: Vec<Vec<u32>>,
    spare_tags: Vec<u32>,
    sorts: bool,
}

impl NaivePlaylists {
    pub fn new(size: u32, sorts: bool) -> Self {
        let mut playlists: Vec<Vec<u32>> = (0..=size).map(|record| vec![record]).collect();
        playlists[0].clear();
        Self { playlists, spare_tags: Vec::new(), sorts }
    }
}

impl Naive for NaivePlaylists {
    fn operands(_: u32) -> usize {
        2
    }

    fn apply(&mut self, operation: &[u32]) -> Result<Option<u32>, usize> {
        let (i, j) = (operation[1] as usize, operation[2] as usize);
        let len = |tag: usize| self.playlists.get(tag).map_or(0, Vec::len);
        match operation[0] {
            _ if len(i) == 0 => return Err(1),
            1 if (1..=len(i)).contains(&j) => return Ok(Some(self.playlists[i][j - 1])),
            2 if len(j) > 0 && i != j => {
                let added = std::mem::take(&mut self.playlists[j]);
                self.playlists[i].extend(added);
                if self.sorts {
                    self.playlists[i].sort();
                }
                self.spare_tags.push(j as u32);
            }
            3 if (1..len(i)).contains(&j) => {
                let tag = self.spare_tags.pop().unwrap();
                self.playlists[tag as usize] = self.playlists[i].split_off(j);
            }
            _ => return Err(2),
        }
        Ok(None)
    }
}
