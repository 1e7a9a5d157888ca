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
/// Parts of a path or a name that suggest a library's. The user's own files may well be under
/// `/usr/src` or in a folder called `lib` or `include`, so those alone are not enough.
const LIBRARIES: [&str; 14] = [
    "/usr/include/",
    "/usr/lib/",
    "/usr/lib64/",
    "/usr/local/include/",
    "/usr/local/lib/",
    "/include/c++/",
    "/lib/gcc/",
    "/lib/python",
    "/libsanitizer/",
    "/compiler-rt/",
    "/sysdeps/",
    "__libc_",
    "/rustc/",
    "java.base/",
];

pub fn is_alarm(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ALARMS.iter().any(|alarm| text.contains(alarm))
}

/// Whether a sanitizer's complaint begins here. The first form is UndefinedBehaviorSanitizer's.
pub fn is_sanitizers(line: &str) -> bool {
    let is_announced = line.contains("ERROR: ") || line.contains("WARNING: ");
    line.contains(": runtime error: ") || (is_announced && line.contains("Sanitizer: "))
}

/// A quicker test, which also holds for such a line while it still has its colours.
pub fn may_be_sanitizers(line: &str) -> bool {
    line.contains("runtime error") || line.contains("Sanitizer")
}

/// Whether the line is a sanitizer's frame, or has a place such as `main.cpp:30` or `line 30`.
pub fn is_frame(line: &str) -> bool {
    is_numbered_frame(line) || names_place(line)
}

/// Whether the line has a place that seems to be in the user's own source.
pub fn is_own_frame(line: &str) -> bool {
    names_place(line) && !LIBRARIES.iter().any(|library| line.contains(library))
}

/// As in `#3 0x55d0 in main`, which has no place unless the program was built with `-g`.
pub fn is_numbered_frame(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let number = words.next().and_then(|word| word.strip_prefix('#'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn names_place(line: &str) -> bool {
    line.match_indices(|c: char| c.is_ascii_digit()).any(|(start, _)| {
        let before = &line[..start];
        before.ends_with("line ") || before.strip_suffix(':').is_some_and(ends_in_extension)
    })
}

fn ends_in_extension(text: &str) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    stem.len() < text.len() && stem.ends_with('.')
}
