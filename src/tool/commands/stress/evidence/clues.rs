//! What a single line seems to be.

/// Words that announce a fault, in lower case.
const ALARMS: [&str; 9] = [
    "error",
    "exception",
    "traceback",
    "panic",
    "fatal",
    "assert",
    "abort",
    "terminate",
    "stack overflow",
];
/// Parts of a path or a name that show it to be a library's.
const LIBRARIES: [&str; 7] =
    ["/usr/", "/lib/", "/include/", "/rustc/", "../../", "java.base/", "__libc_"];

pub fn is_alarm(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ALARMS.iter().any(|alarm| text.contains(alarm))
}

/// Whether the line has a place such as `main.cpp:30` or `line 30`, and no library's path.
pub fn names_own_source(line: &str) -> bool {
    let names_place = line.match_indices(|c: char| c.is_ascii_digit()).any(|(start, _)| {
        let before = &line[..start];
        before.ends_with("line ") || before.strip_suffix(':').is_some_and(ends_in_extension)
    });
    names_place && !LIBRARIES.iter().any(|library| line.contains(library))
}

fn ends_in_extension(text: &str) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    stem.len() < text.len() && stem.ends_with('.')
}
