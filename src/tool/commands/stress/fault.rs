//! The kinds of fault that a run can show.

/// What a program did wrong.
#[derive(PartialEq)]
pub enum Fault {
    /// The first answer that differs. It belongs to this operation, counting from 0.
    WrongAnswer { operation: usize, expected: u32, got: String },
    /// What came after the last answer.
    ExtraOutput(String),
    /// It printed far more than the answers need, and was stopped.
    Flood,
    /// It ended with a signal, or with an exit code other than 0.
    Crash,
    /// It took too long.
    TimeOut,
    /// It took too much memory.
    Memory,
    /// Its stack grew until the time, the memory or the stack ran out. Which of those comes first
    /// depends on the machine, so they are one fault.
    Recursion,
}

impl Fault {
    /// Whether the faults are of one kind. Shrinking keeps to the kind that it began with, except
    /// that one runaway may turn into another.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether the program ran into a limit. Such a run is slow to fail.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::TimeOut | Self::Memory | Self::Recursion)
    }
}
