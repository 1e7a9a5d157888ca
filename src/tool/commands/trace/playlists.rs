//! Collection in words.

use super::{list, View};
use crate::cases::{ledger::Ledger, Operation};
use crate::tool::task::State;

pub struct Playlists(Ledger);

impl Playlists {
    pub fn new(size: u32) -> Self {
        Self(Ledger::new(size))
    }
}

impl View for Playlists {
    fn apply(&mut self, [kind, i, j]: Operation, state: &mut dyn State) -> (String, Vec<u32>) {
        let tag = self.0.apply([kind, i, j]).expect("the operation is valid");
        let sentence = match state.answer(&[kind, i, j]) {
            Some(record) => {
                return (
                    format!("What is at position {j} of playlist {i}? Answer: {record}"),
                    Vec::new(),
                )
            }
            None if kind == 2 => {
                format!("Playlist {j} merges into playlist {i}. Tag {j} is pushed.")
            }
            None => {
                format!("Playlist {i} splits after position {j}. The rest get tag {tag}, popped.")
            }
        };
        (sentence, vec![i, tag])
    }

    fn show(&self, tags: &[u32], state: &mut dyn State) -> Vec<String> {
        let mut cells: Vec<String> = Vec::new();
        for &tag in tags.iter().filter(|&&tag| self.0.len(tag) > 0) {
            let record = |index: usize| state.answer(&[1, tag, index as u32 + 1]).unwrap_or(0);
            cells.push(format!("playlist {tag} {}", list(self.0.len(tag) as usize, record)));
        }
        if !tags.is_empty() {
            let stack = &self.0.spare_tags;
            let order = if stack.len() > 1 { ", top first" } else { "" };
            let tags = list(stack.len(), |index| stack[stack.len() - 1 - index]);
            cells.push(format!("stack{order} {tags}"));
        }
        cells
    }
}
