//! Pigeon Swap with a list for each nest, and what each slow way of using the lists would cost.

use crate::cases::Case;
use crate::problem::operation::Operation::{Move, Report, Swap};

#[derive(Default)]
pub struct Steps {
    /// To find the pigeon that a move takes out of its list.
    pub searching_from_front: usize,
    pub searching_from_back: usize,
    pub searching_from_both_ends: usize,
    /// To tell the pigeons of a swap's smaller nest where they are now.
    pub moving_the_smaller_side: usize,
    /// To answer a report by going through the swaps that the pigeon was in since it last moved.
    pub following_swaps: usize,
}

pub fn steps(case: &Case) -> Steps {
    let mut nest_of: Vec<usize> = (0..=case.size as usize).collect();
    let mut lists: Vec<Vec<usize>> = nest_of.iter().map(|&pigeon| vec![pigeon]).collect();
    let mut swaps_since_move = vec![0; nest_of.len()];
    let mut steps = Steps::default();
    for &operation in &case.operations {
        match operation {
            Move { pigeon, nest } => {
                let pigeon = pigeon as usize;
                let list = &mut lists[nest_of[pigeon]];
                let before = list.iter().position(|&other| other == pigeon).unwrap();
                list.remove(before);
                let after = list.len() - before;
                steps.searching_from_front += before;
                steps.searching_from_back += after;
                steps.searching_from_both_ends += before.min(after);
                lists[nest as usize].push(pigeon);
                nest_of[pigeon] = nest as usize;
                swaps_since_move[pigeon] = 0;
            }
            Swap { a, b } => {
                let (a, b) = (a as usize, b as usize);
                steps.moving_the_smaller_side += lists[a].len().min(lists[b].len());
                lists.swap(a, b);
                for nest in [a, b] {
                    for &pigeon in &lists[nest] {
                        nest_of[pigeon] = nest;
                        swaps_since_move[pigeon] += 1;
                    }
                }
            }
            Report { pigeon } => steps.following_swaps += swaps_since_move[pigeon as usize],
            _ => unreachable!(),
        }
    }
    steps
}
