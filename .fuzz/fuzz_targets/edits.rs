//! Valid Collection inputs on thousands of records. Mutated text rarely stays valid for long
//! enough to build a trie, so here each four bytes command a burst of operations.

#![no_main]

use pigeon_collection::tests::check_solvers;

/// The tag and the length of a playlist.
type Playlist = (usize, usize);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [size, ref commands @ ..] = *data else { return };
    let size = 2 + usize::from(size).pow(2) / 7;
    let mut live: Vec<Playlist> = (1..=size).map(|tag| (tag, 1)).collect();
    let mut spare_tags: Vec<usize> = Vec::new();
    let mut lines: Vec<String> = Vec::new();
    for command in commands.chunks_exact(4).take(24) {
        let [kind, repeats, start, stride] = [0, 1, 2, 3].map(|at| usize::from(command[at]));
        for step in 0..=repeats.pow(2) / 64 {
            let at = (start + step * (kind / 3 % 4)) % live.len();
            let other = (at + 1 + step * stride) % live.len();
            let (tag, len) = live[at];
            let position = 1 + (stride * len / 256 + step * (kind / 12)) % len;
            match kind % 3 {
                0 if at != other => {
                    live[at].1 += live[other].1;
                    let (from, _) = live.swap_remove(other);
                    spare_tags.push(from);
                    lines.push(format!("2 {tag} {from}"));
                }
                1 if position < len => {
                    live[at].1 = position;
                    live.push((spare_tags.pop().unwrap(), len - position));
                    lines.push(format!("3 {tag} {position}"));
                }
                _ => lines.push(format!("1 {tag} {position}")),
            }
        }
    }
    for (tag, len) in live {
        lines.extend((1..=len).map(|position| format!("1 {tag} {position}")));
    }
    check_solvers(format!("{size} {}\n{}", lines.len(), lines.join("\n")).as_bytes(), &[]);
});
