//! Collection in words.

use super::view::{list, View};
use crate::problem::operation::Operation::{self, LookUp, Merge, Split};
use crate::problem::{collection::PlaylistReferee, referee::Referee};
use crate::tool::solver::Solver;

/// The referee knows the tags and the lengths, and the solver the records.
impl View for PlaylistReferee {
    fn apply(&mut self, operation: Operation, solver: &mut Solver) -> (String, Vec<u32>) {
        let popped = self.next_tag();
        self.accept(operation).expect("the operation is valid");
        match (operation, solver.answer(operation), popped) {
            (LookUp { tag: i, position: j }, Some(record), _) => {
                (format!("What is at position {j} of playlist {i}? Answer: {record}"), vec![])
            }
            (Merge { into: i, from: j }, ..) => {
                (format!("Playlist {j} merges into playlist {i}. Tag {j} is pushed."), vec![i, j])
            }
            (Split { tag: i, kept: j }, _, Some(tag)) => {
                let rest = format!("The rest get tag {tag}, popped.");
                (format!("Playlist {i} splits after position {j}. {rest}"), vec![i, tag])
            }
            _ => unreachable!("a look-up has an answer, and a split a tag"),
        }
    }

    fn show(&self, tags: &[u32], solver: &mut Solver) -> Vec<String> {
        let mut cells: Vec<String> = Vec::new();
        for &tag in tags.iter().filter(|&&tag| self.len(tag) > 0) {
            let look_up = |index: usize| LookUp { tag, position: index as u32 + 1 };
            let record =
                |index: usize| solver.answer(look_up(index)).expect("a look-up has an answer");
            cells.push(format!("playlist {tag} {}", list(self.len(tag) as usize, record)));
        }
        if !tags.is_empty() {
            let stack = &self.spare_tags;
            let order = if stack.len() > 1 { ", top first" } else { "" };
            let tags = list(stack.len(), |index| stack[stack.len() - 1 - index]);
            cells.push(format!("stack{order} {tags}"));
        }
        cells
    }
}
