//! The text of each module under `src/tuned`.
//!
//! The files are listed one by one, so that what an editor leaves in that folder does not matter.

/// Pairs each path with the text of its file.
macro_rules! with_texts {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../tuned/", $path))),)*]
    };
}

const FILES: &[(&str, &str)] = with_texts![
    "appended/clean_up.rs",
    "appended/edits.rs",
    "appended/mod.rs",
    "appended/pieces.rs",
    "appended/playlist.rs",
    "appended/records.rs",
    "collection.rs",
    "cpu.rs",
    "io/mod.rs",
    "io/reader.rs",
    "io/scan.rs",
    "io/writer.rs",
    "pigeon_swap/mod.rs",
    "pigeon_swap/nests.rs",
    "pigeon_swap/table.rs",
    "solve.rs",
    "sorted/arena.rs",
    "sorted/bitonic.rs",
    "sorted/compact.rs",
    "sorted/lanes.rs",
    "sorted/merge.rs",
    "sorted/mod.rs",
    "sorted/node.rs",
    "sorted/piles.rs",
    "sorted/pool.rs",
    "sorted/set.rs",
    "sorted/short_paths.rs",
    "sorted/trie.rs",
    "tags.rs",
];

/// The text of a module such as `sorted/trie`. Panics if its file is not listed.
pub fn module(path: &str) -> &'static str {
    let names = [format!("{path}.rs"), format!("{path}/mod.rs")];
    match FILES.iter().find(|(name, _)| names.iter().any(|wanted| wanted == name)) {
        Some((_, text)) => text,
        None => panic!("the module {path:?} is not listed in {}", file!()),
    }
}
