//! `--source`: a solution as one file for a judge.

mod embedded;

use crate::problem::{MergeRule, Problem};

/// How one module of `tuned` names another.
const PREFIX: &str = "crate::tuned::";

/// The file as it is. For Kattis, a few lines of std replace the one that imports proconio.
pub fn plain(problem: Problem) -> String {
    let file = match problem {
        Problem::PigeonSwap => return include_str!("../../../plain/pigeon_swap.rs").into(),
        Problem::Collection(MergeRule::Sorted) => {
            include_str!("../../../plain/collection_sorted.rs")
        }
        Problem::Collection(MergeRule::Appended) => {
            include_str!("../../../plain/collection_appended.rs")
        }
    };
    // The stand-in's header and imports are only there so that it compiles as a module.
    let stand_in = include_str!("../../../plain/without_proconio.rs").lines();
    let stand_in: Vec<&str> = stand_in.skip_while(|line| !line.starts_with("// ")).collect();
    file.replace("use proconio::{input, source::line::LineSource};", &stand_in.join("\n"))
}

/// The solution's module becomes the top of the file. Each shared module that it names, directly
/// or through another, follows it.
pub fn tuned(problem: Problem) -> String {
    let mut file = inline(match problem {
        Problem::PigeonSwap => "pigeon_swap",
        Problem::Collection(MergeRule::Sorted) => "sorted",
        Problem::Collection(MergeRule::Appended) => "appended",
    });
    let mut added: Vec<String> = Vec::new();
    while let Some((before, after)) = file.split_once(PREFIX) {
        let name: String = after.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        file = format!("{before}crate::{after}");
        if !added.contains(&name) {
            file += &format!("\nmod {name} {{\n{}}} // mod {name}\n", inline(&name));
            added.push(name);
        }
    }
    file
}

/// The text of a module, with the body of each `mod name;` filled in. Those bodies go last, so
/// that a module begins with its own code. Panics if a file is missing.
fn inline(path: &str) -> String {
    let mut code = String::new();
    let mut modules = String::new();
    let mut attributes = String::new();
    for line in embedded::module(path).lines() {
        let declaration = line.strip_suffix(';').unwrap_or_default();
        if line.starts_with("#[cfg(") {
            attributes += &format!("{line}\n");
            continue;
        } else if let Some(name) = declaration.trim_start_matches("pub ").strip_prefix("mod ") {
            let body = inline(&format!("{path}/{name}"));
            modules += &format!("\n{attributes}{declaration} {{\n{body}}} // mod {name}\n");
        } else if !(line.is_empty() && code.ends_with("\n\n")) {
            code += &format!("{attributes}{line}\n");
        }
        attributes.clear();
    }
    code + &modules
}
