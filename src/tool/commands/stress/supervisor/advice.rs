//! Says what to do about a command that cannot start.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

const COMPILED: [&str; 12] =
    ["c", "cc", "cpp", "cxx", "cs", "d", "go", "hs", "java", "kt", "pas", "rs"];
const INTERPRETERS: [(&str, &str); 6] = [
    ("py", if cfg!(windows) { "py" } else { "python3" }),
    ("js", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("sh", "sh"),
    ("jar", "java -jar"),
];

pub fn cannot_start(program: &OsStr, error: &io::Error) -> io::Error {
    let path = Path::new(program);
    let name = program.to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let advice = if !path.is_file() {
        let quotes = "; if that is a command with arguments, drop the quotes";
        format!("{error}{}", if name.contains(' ') { quotes } else { "" })
    } else if let Some(interpreter) = missing_interpreter(path) {
        if interpreter.ends_with('\r') {
            "its `#!` line ends in CRLF; save it with LF line ends".into()
        } else {
            format!("its `#!` line names {interpreter}, which the system cannot find")
        }
    } else if COMPILED.contains(&extension.as_str()) {
        "it is source code; compile it first, and name the program that results".into()
    } else if let Some((_, interpreter)) = INTERPRETERS.iter().find(|(of, _)| *of == extension) {
        format!("it needs an interpreter; put `{interpreter}` before it")
    } else if path.parent() == Some(Path::new("")) {
        // An odd name would need quoting, so it is left out of the command to type.
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        let name = if is_plain { &name } else { "NAME" };
        format!("a bare name is looked for on the PATH; write `./{name}` for the file here")
    } else if error.kind() == ErrorKind::PermissionDenied {
        format!("{error}; it must be an executable program, or a script with a `#!` line")
    } else {
        error.to_string()
    };
    io::Error::new(error.kind(), format!("cannot run {name}: {advice}"))
}

/// What a script's `#!` line names, if there is no such file. As for the system, a CR is part of
/// the name. Windows ignores that line.
fn missing_interpreter(script: &Path) -> Option<String> {
    let mut start: Vec<u8> = Vec::new();
    File::open(script).ok()?.take(256).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    let line = start.strip_prefix("#!")?.split('\n').next()?;
    let name = line.split([' ', '\t']).find(|word| !word.is_empty())?;
    (cfg!(unix) && !Path::new(name).exists()).then(|| name.into())
}
