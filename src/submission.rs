//! `--source`: the modules that the binaries run, wrapped into one file for a judge.

/// The path under `src/` and the text of each file.
type Files = &'static [(&'static str, &'static str)];

macro_rules! files {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

const SHARED: Files = files![
    "solve.rs",
    "cpu.rs",
    "io/mod.rs",
    "io/reader/mod.rs",
    "io/reader/scan.rs",
    "io/writer.rs",
];

/// A solution that uses std alone.
pub struct Submission {
    /// The type that implements `Problem`.
    problem: &'static str,
    /// The first file's header comment opens the submission.
    files: Files,
}

pub const PIGEON_SWAP: Submission = Submission {
    problem: "pigeon_swap::PigeonSwap",
    files: files!["pigeon_swap/mod.rs", "pigeon_swap/nests.rs", "table.rs"],
};

pub const SORTED: Submission = Submission {
    problem: "collection::Collection<collection::sorted::Sorted>",
    files: files![
        "collection/sorted/mod.rs",
        "collection/sorted/arena.rs",
        "collection/sorted/bitonic.rs",
        "collection/sorted/compact.rs",
        "collection/sorted/lanes.rs",
        "collection/sorted/node.rs",
        "collection/sorted/pool.rs",
        "collection/mod.rs",
        "table.rs",
    ],
};

pub const APPENDED: Submission = Submission {
    problem: "collection::Collection<collection::appended::Appended>",
    files: files!["collection/appended/mod.rs", "collection/mod.rs"],
};

pub const PLAIN_PIGEON_SWAP: &str = include_str!("pigeon_swap/plain.rs");
pub const PLAIN_COLLECTION: &str = include_str!("collection/plain.rs");

const ROOT: &str = r#"
fn main() -> std::process::ExitCode {
    type Solution = PROBLEM;
    let cpu = cpu::Cpu::detect();
    let mut solver = solve::Solver::new(std::io::stdin(), std::io::stdout(), cpu);
    let result = solver.header(solve::SIZES).and_then(|size| {
        let mut left = solver.header(0..=u32::MAX)?;
        solver.run(&mut <Solution as solve::Problem>::new(size, cpu), &mut left)
    });
    match result {
        Ok(()) => return 0.into(),
        Err(io::Error::Input) => eprintln!("line {}: invalid input", solver.reader.line_of(0)),
        Err(io::Error::Read(error) | io::Error::Write(error)) => eprintln!("{error}"),
    }
    1.into()
}

mod pigeon_swap;
mod collection;
mod solve;
mod io;
mod cpu;
mod table;
"#;

impl Submission {
    /// The whole file, with LF line ends. Tabs indent it, which makes it an eighth smaller.
    pub fn source(&self) -> String {
        let (idea, _) = split_header(self.files[0].1);
        let root = format!("{idea}{}", ROOT.replace("PROBLEM", self.problem));
        let with_tabs = |line: &str| {
            let tabs = (line.len() - line.trim_start_matches(' ').len()) / 4;
            "\t".repeat(tabs) + &line[4 * tabs..] + "\n"
        };
        self.inline(&root, "").lines().map(with_tabs).collect()
    }

    /// Replaces each `mod name;` by that module's text, or drops it if this solution has no such
    /// file, as with tests. Modules go last, so that each begins with its own code.
    fn inline(&self, text: &str, folder: &str) -> String {
        let (mut code, mut modules) = (String::new(), String::new());
        let mut attributes = String::new();
        for line in text.lines() {
            let declaration = line.strip_suffix(';').unwrap_or_default();
            if line.starts_with("#[cfg(") {
                attributes += &format!("{line}\n");
                continue;
            } else if let Some(name) = declaration.trim_start_matches("pub ").strip_prefix("mod ") {
                let path = format!("{folder}{name}");
                if let Some(text) = self.module(&path) {
                    let body = self.inline(text, &format!("{path}/"));
                    modules += &format!("\n{attributes}{declaration} {{\n{body}}} // mod {name}\n");
                }
            } else if !(line.is_empty() && (code.is_empty() || code.ends_with("\n\n"))) {
                code += &format!("{attributes}{line}\n");
            }
            attributes.clear();
        }
        format!("{}\n{modules}", code.trim_end())
    }

    fn module(&self, path: &str) -> Option<&'static str> {
        let names = [format!("{path}.rs"), format!("{path}/mod.rs")];
        let mut files = self.files.iter().chain(SHARED);
        let &(name, text) = files.find(|(name, _)| names.iter().any(|wanted| wanted == name))?;
        Some(if name == self.files[0].0 { split_header(text).1 } else { text })
    }
}

/// A file's opening `//!` comment, and the rest.
fn split_header(text: &str) -> (&str, &str) {
    let header = text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    text.split_at(header.map(str::len).sum())
}
