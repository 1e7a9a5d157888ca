//! What one run has used, and the most that it may use. All sizes are in bytes.

use std::time::Duration;

/// A megabyte, as `--memory-limit` counts it.
pub const MB: u64 = 1 << 20;
/// The stack that AtCoder gives. Kattis sets no limit.
pub const JUDGES_STACK: u64 = 1024 * MB;
/// A run that gets overtime is stopped only at this many times the limit.
const OVERTIME: u32 = 5;
/// One part in this many is a good part of a time limit, since a busy machine can triple a time.
const GOOD_PART: u32 = 4;

/// What a run was measured to use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// CPU time, over all of the program's processes.
    pub time: Duration,
    /// Wall time that went to sleeping or being blocked, as far as that can be told.
    pub idle_time: Duration,
    /// The CPU time that showed only when the run was over. Without `/proc` that is all of it.
    pub unseen_time: Duration,
    /// The peak, or 0 where the system does not tell.
    pub memory: u64,
    /// The length of standard output.
    pub output: u64,
    /// The largest stack that a main thread was seen to have, or 0 where the system does not tell.
    pub stack: u64,
    /// The CPU time at which that stack was last seen to grow.
    pub stack_grew_at: Duration,
}

impl Usage {
    /// Keeps the greater of each time, and of the memory.
    pub fn raise_to(&mut self, other: &Self) {
        self.time = self.time.max(other.time);
        self.idle_time = self.idle_time.max(other.idle_time);
        self.memory = self.memory.max(other.memory);
    }

    /// Takes in the exact CPU time of the whole run, which goes on past the last look at it.
    /// A stack that was still growing at that look counts as having grown to the end.
    pub fn set_final_time(&mut self, time: Duration) {
        let was_growing = self.stack_grew_at == self.time;
        self.unseen_time = time.saturating_sub(self.time);
        self.time += self.unseen_time;
        if was_growing {
            self.stack_grew_at = self.time;
        }
    }

    /// How long the program really waited. Work that could not be seen looked idle at the time.
    pub fn waiting_time(&self) -> Duration {
        self.idle_time.saturating_sub(self.unseen_time)
    }
}

/// The most that a run may use. Each figure limits the one of the same name in [`Usage`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub idle_time: Duration,
    pub memory: u64,
    pub output: u64,
}

/// Which limit a run has broken.
#[derive(Debug, PartialEq)]
pub enum Excess {
    Output,
    /// More than [`JUDGES_STACK`], which only happens where the stack had to be left unlimited.
    Stack,
    Memory,
    Time,
}

impl Limits {
    /// Limits on CPU time and memory, with ample time to sleep and no limit on output.
    pub fn new(time: Duration, memory: u64) -> Self {
        Self { time, idle_time: 3 * time + Duration::from_secs(2), memory, output: u64::MAX }
    }

    /// The limits at which a run that is too slow is stopped after all.
    pub fn with_overtime(self) -> Self {
        let time = OVERTIME * self.time;
        Self { time, idle_time: self.idle_time.max(time), ..self }
    }

    pub fn broken_by(&self, used: &Usage) -> Option<Excess> {
        if used.output > self.output {
            Some(Excess::Output)
        } else if used.stack > JUDGES_STACK {
            Some(Excess::Stack)
        } else if used.memory > self.memory {
            Some(Excess::Memory)
        } else if self.is_too_slow(used) {
            Some(Excess::Time)
        } else {
            None
        }
    }

    pub fn is_too_slow(&self, used: &Usage) -> bool {
        used.time > self.time || used.idle_time > self.idle_time
    }

    /// Whether the run took a good part of the time that it may take.
    pub fn is_near(&self, used: &Usage) -> bool {
        used.time > self.time / GOOD_PART || used.idle_time > self.idle_time / GOOD_PART
    }

    /// Whether a run that timed out had used next to no CPU time. Windows does not tell, so there
    /// any time-out counts.
    pub fn is_stall(&self, used: &Usage) -> bool {
        cfg!(windows) || used.time <= self.time / GOOD_PART
    }
}
