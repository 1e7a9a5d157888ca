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

/// If a sanitizer's complaint begins here, the words that name it in any run.
///
/// For UndefinedBehaviorSanitizer that is the place, as in `main.cpp:9:5: runtime error`. For the
/// others it is the kind of fault, as in `Sanitizer: heap-buffer-overflow`.
pub fn complaint_name(line: &str) -> Option<String> {
    if let Some((before, _)) = line.split_once(": runtime error: ") {
        return last_place(before).map(|place| format!("{place}: runtime error"));
    }
    let is_announced = line.contains("ERROR: ") || line.contains("WARNING: ");
    let (_, kind) = line.split_once("Sanitizer: ").filter(|_| is_announced)?;
    Some(format!("Sanitizer: {}", kind.split(' ').next()?))
}

/// The `file:line:column` at the end of the text, without its folders. On a very long line there is
/// no column, and code without a source has `<unknown>`.
fn last_place(text: &str) -> Option<&str> {
    // Debugging output with no line end may have left numbers before the file's name.
    let place = text.rsplit([' ', '/', '\\']).next()?.trim_start_matches(char::is_numeric);
    let file = place.trim_end_matches(|c: char| c.is_numeric() || c == ':');
    let numbers = place[file.len()..].strip_prefix(':').map(|numbers| numbers.split(':').count());
    let is_place = match numbers {
        // A time of day has the same numbers, but no name before them.
        Some(2) => !file.is_empty(),
        // Go's logs have `file:line` before its own run-time errors.
        Some(1) => ends_in_extension(file) && !file.ends_with(".go"),
        _ => file.ends_with("<unknown>"),
    };
    is_place.then_some(place)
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
