//! What `/proc` tells of the supervisor's descendants. Only Linux has it, so elsewhere none is found.

use std::fs;
use std::time::Duration;

use nix::unistd::Pid;

/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub id: Pid,
    parent: Pid,
    /// Its CPU time, with that of its children that have ended.
    pub time: Duration,
    footprint: Footprint,
}

#[derive(PartialEq)]
struct Footprint {
    address_space: u64,
    resident_pages: u64,
}

impl Process {
    /// `None` if the entry of `/proc` is no process, or if the process has gone.
    fn read(entry: fs::DirEntry) -> Option<Self> {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        Self::parse(id, &stat)
    }

    pub fn parse(id: Pid, stat: &[u8]) -> Option<Self> {
        // The fields follow a name in brackets, which may hold any bytes.
        let fields = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = fields.split_whitespace().collect();
        let parent = Pid::from_raw(fields.get(1)?.parse().ok()?);
        let ticks: u32 = fields.get(11..15)?.iter().flat_map(|field| field.parse::<u32>()).sum();
        let footprint = Footprint {
            address_space: fields.get(20)?.parse().ok()?,
            resident_pages: fields.get(21)?.parse().ok()?,
        };
        Some(Self { id, parent, time: ticks * TICK, footprint })
    }

    /// A child that `vfork` or `system` has just started runs in its parent's memory, and `/proc`
    /// shows all of that under both. The child of a `fork` starts with fewer resident pages.
    pub fn borrows_memory(&self, all: &[Self]) -> bool {
        all.iter().any(|other| other.id == self.parent && other.footprint == self.footprint)
    }

    /// The bytes that it really occupies. A page that several processes share is divided among them.
    pub fn memory(&self) -> Option<u64> {
        self.bytes("smaps_rollup", "\nPss:").or_else(|| self.bytes("status", "\nVmRSS:"))
    }

    /// The bytes that the stack of its main thread spans.
    pub fn stack(&self) -> Option<u64> {
        self.bytes("status", "\nVmStk:")
    }

    /// The size that follows a label in one of the process's files, which give it in KiB.
    fn bytes(&self, file: &str, label: &str) -> Option<u64> {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.id)).ok()?;
        let (_, rest) = text.split_once(label)?;
        let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
        Some(1024 * kibibytes)
    }
}

pub fn descendants() -> Vec<Process> {
    let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
    let mut others: Vec<Process> = entries.flatten().filter_map(Process::read).collect();
    let mut found: Vec<Process> = Vec::new();
    let mut family: Vec<Pid> = vec![Pid::this()];
    while let Some(index) = others.iter().position(|other| family.contains(&other.parent)) {
        family.push(others[index].id);
        found.push(others.swap_remove(index));
    }
    found
}
