//! What the user's command tells of the program.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Without their version numbers.
const RUNTIMES: [&str; 8] = ["python", "pypy", "py", "java", "node", "nodejs", "ruby", "perl"];
const EXTENSIONS: [&str; 5] = ["py", "js", "jar", "rb", "pl"];

/// Whether it is known to be in a language such as Python or Java, which has no pointers, no
/// linker and no sanitizers.
pub fn is_managed(command: &[OsString]) -> bool {
    let shebang = command.first().and_then(|program| shebang(program));
    // An argument may be a whole command, as after `sh -c`.
    let text = command.join(OsStr::new(" ")).to_string_lossy().to_lowercase();
    let mut words =
        text.split_whitespace().chain(shebang.iter().flat_map(|line| line.split_whitespace()));
    words.any(|word| {
        let path = Path::new(word.trim_end_matches(".exe"));
        let name = path.file_name().and_then(OsStr::to_str).unwrap_or_default();
        RUNTIMES.contains(&name.trim_end_matches(|c: char| c.is_numeric() || c == '.'))
            || EXTENSIONS.iter().any(|&known| path.extension() == Some(OsStr::new(known)))
    })
}

/// What follows the `#!` on a script's first line, with the CR if there is one.
pub fn shebang(program: &OsStr) -> Option<String> {
    let mut start: Vec<u8> = Vec::new();
    let file = Some(Path::new(program)).filter(|path| path.is_file())?;
    File::open(file).ok()?.take(256).read_to_end(&mut start).ok()?;
    String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next().map(String::from)
}
