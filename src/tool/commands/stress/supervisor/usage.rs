//! What one run has used, or the most that it may use.

use std::fmt;

/// The judges' megabyte.
pub const MB: f64 = (1 << 20) as f64;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Seconds of CPU time, over all of the program's processes.
    pub time: f64,
    /// Seconds of wall time that went to sleeping or being blocked, as far as that can be told.
    pub idle_time: f64,
    /// Bytes in use at the peak, or 0 where the system does not tell.
    pub memory: f64,
    /// Bytes printed.
    pub output: f64,
}

/// Which limit a run has broken.
pub enum Excess {
    Output,
    Memory,
    Time,
}

impl Usage {
    pub fn excess(&self, limits: &Self) -> Option<Excess> {
        if self.output > limits.output {
            Some(Excess::Output)
        } else if self.memory > limits.memory {
            Some(Excess::Memory)
        } else {
            (self.time > limits.time || self.idle_time > limits.idle_time).then_some(Excess::Time)
        }
    }

    /// A program that is filling the memory gets a second more, so that the report can name that.
    pub fn must_stop(&self, limits: &Self) -> bool {
        let grace = if self.memory > limits.memory / 2.0 { 1.0 } else { 0.0 };
        self.excess(&Self { time: limits.time + grace, ..*limits }).is_some()
    }

    /// Reads what `Display` writes, which is how the figures pass between processes.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<f64> = text.split(' ').flat_map(str::parse).collect();
        let [time, idle_time, memory, output] = numbers.try_into().ok()?;
        Some(Self { time, idle_time, memory, output })
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.time, self.idle_time, self.memory, self.output)
    }
}
