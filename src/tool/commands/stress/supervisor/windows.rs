//! On Windows std sees only the program itself, and has no figures for it. Wall time stands in.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use super::usage::Usage;

pub struct Processes {
    pub first: Child,
    start: Instant,
}

impl Processes {
    pub fn start(command: &mut Command, _time_limit: f64) -> io::Result<Self> {
        command.spawn().map(|first| Self { first, start: Instant::now() })
    }

    pub fn is_abandoned(&self) -> bool {
        false
    }

    pub fn measure(&self, used: &mut Usage) {
        used.time = self.start.elapsed().as_secs_f64();
    }

    pub fn end(mut self, used: &mut Usage) -> io::Result<ExitStatus> {
        self.measure(used);
        self.first.kill().and(self.first.wait())
    }
}
