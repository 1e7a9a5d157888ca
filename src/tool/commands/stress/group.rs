//! Ends a program together with every process that it started.
//!
//! On Unix each run gets a process group of its own. Ctrl-C does not reach such a group, so this
//! process catches the signal, kills the group, and only then lets the signal take its course.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;

pub struct Groups {
    /// The signal that has asked this process to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Groups {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::<AtomicUsize>::default();
        #[cfg(unix)]
        for &number in
            signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }
        Ok(Self { signal })
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    /// Errors are ignored, since the usual one is that nothing is left to kill.
    pub fn kill(&self, mut child: Child) {
        #[cfg(unix)]
        {
            use nix::{sys::signal, unistd::Pid};
            let _ = signal::killpg(Pid::from_raw(child.id() as i32), signal::SIGKILL);
        }
        let _ = child.kill().and_then(|()| child.wait());
        #[cfg(unix)]
        if self.is_interrupted() {
            let signal = self.signal.load(Ordering::Relaxed);
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}
