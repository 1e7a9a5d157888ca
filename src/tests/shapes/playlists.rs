//! Collection solutions that give the right answers, but on some inputs take too many steps.

use crate::cases::Case;
use crate::problem::operation::Operation::{LookUp, Merge, Split};
use crate::tests::naive::{Naive, NaivePlaylists};
use crate::tool::commands::stress::answers::answers;

/// Sorted playlists as linked runs of consecutive records. A split walks from the nearer end.
pub fn steps_through_runs(case: &Case) -> usize {
    let gaps = |records: &[u32]| records.windows(2).filter(|pair| pair[0] + 1 < pair[1]).count();
    let mut naive = NaivePlaylists::new(case.size, true);
    let mut steps = 0;
    for &operation in &case.operations {
        if let Split { tag, kept } = operation {
            let (head, tail) = naive.playlists[tag as usize].split_at(kept as usize);
            steps += gaps(head).min(gaps(tail));
        }
        naive.apply(&Vec::from_iter(operation.numbers())).unwrap();
    }
    steps
}

/// A way to save some splaying.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// A look-up lifts its record by single rotations. One this far from the last follows a link.
    RotatesSinglyUnlessStepIs(isize),
    /// A look-up does not splay. It walks along from the last one, if that is the shorter way.
    WalksFromLastLookUp,
    /// A record is splayed only once a look-up asks for another.
    SplaysOnLeaving,
    /// Taking off the first record does not splay.
    SplitsWithoutSplayAtFront,
    /// Taking off the last record does not splay.
    SplitsWithoutSplayAtBack,
}

/// The nodes that a splay tree for the appending rule visits.
pub fn splay_steps(case: &Case, flaw: Flaw) -> usize {
    let mut nodes = vec![Node { children: [0, 0], size: 1 }; case.size as usize + 1];
    nodes[0].size = 0;
    let mut forest = Forest { nodes, steps: 0 };
    let mut roots: Vec<usize> = (0..=case.size as usize).collect();
    let mut spare_tags = Vec::new();
    let mut last_position = 1;
    let mut found = Vec::new();
    for &operation in &case.operations {
        match operation {
            LookUp { tag, position } => {
                let position = position as usize;
                let root = &mut roots[tag as usize];
                found.push(forest.look_up(root, position, last_position, flaw) as u32);
                last_position = position;
            }
            Merge { into, from } => {
                let first = roots[into as usize];
                let root = forest.splay(first, forest.nodes[first].size);
                roots[into as usize] = forest.hang(root, RIGHT, roots[from as usize]);
                spare_tags.push(from as usize);
            }
            Split { tag, kept } => {
                let [head, tail] = forest.split(roots[tag as usize], kept as usize, flaw);
                roots[tag as usize] = head;
                roots[spare_tags.pop().unwrap()] = tail;
            }
            _ => unreachable!(),
        }
    }
    assert!(answers(case).iter().map(|answer| answer.number).eq(found));
    forest.steps
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    children: [usize; 2],
    size: usize,
}

/// Node k holds record k, and 0 is the empty tree. Positions count from 1.
struct Forest {
    nodes: Vec<Node>,
    steps: usize,
}

/// A step towards a position: the side, the child there, and the position within that child.
type Way = (usize, usize, usize);

impl Forest {
    fn look_up(&mut self, root: &mut usize, position: usize, last: usize, flaw: Flaw) -> usize {
        let before = self.steps;
        let record = self.find(*root, position);
        match flaw {
            Flaw::RotatesSinglyUnlessStepIs(step) if last as isize + step == position as isize => {
                self.steps = before + 1;
            }
            Flaw::RotatesSinglyUnlessStepIs(_) => *root = self.lift(*root, position),
            Flaw::WalksFromLastLookUp => {
                self.steps = self.steps.min(before + position.abs_diff(last))
            }
            Flaw::SplaysOnLeaving if position == last => {}
            Flaw::SplaysOnLeaving => *root = self.splay(*root, last.min(self.nodes[*root].size)),
            _ => *root = self.splay(*root, position),
        }
        record
    }

    fn split(&mut self, mut root: usize, kept: usize, flaw: Flaw) -> [usize; 2] {
        let skips_splay = match flaw {
            Flaw::SplitsWithoutSplayAtFront => kept == 1,
            Flaw::SplitsWithoutSplayAtBack => kept == self.nodes[root].size - 1,
            _ => false,
        };
        if !skips_splay {
            root = self.splay(root, kept);
        }
        self.cut(root, kept)
    }

    /// `None` if the position is the root's own.
    fn way(&mut self, root: usize, position: usize) -> Option<Way> {
        self.steps += 1;
        let [left, right] = self.nodes[root].children;
        match position.checked_sub(self.nodes[left].size + 1) {
            None => Some((LEFT, left, position)),
            Some(0) => None,
            Some(inside) => Some((RIGHT, right, inside)),
        }
    }

    fn find(&mut self, mut root: usize, mut position: usize) -> usize {
        while let Some((_, child, inside)) = self.way(root, position) {
            root = child;
            position = inside;
        }
        root
    }

    fn hang(&mut self, root: usize, side: usize, child: usize) -> usize {
        self.nodes[root].children[side] = child;
        let [left, right] = self.nodes[root].children;
        self.nodes[root].size = self.nodes[left].size + 1 + self.nodes[right].size;
        root
    }

    /// Puts `child`, which belongs on this side of `root`, on top.
    fn rotate(&mut self, root: usize, side: usize, child: usize) -> usize {
        self.hang(root, side, self.nodes[child].children[1 - side]);
        self.hang(child, 1 - side, root)
    }

    fn lift(&mut self, root: usize, position: usize) -> usize {
        let Some((side, child, inside)) = self.way(root, position) else { return root };
        let child = self.lift(child, inside);
        self.rotate(root, side, child)
    }

    fn splay(&mut self, root: usize, position: usize) -> usize {
        let Some((side, child, inside)) = self.way(root, position) else { return root };
        let Some((next_side, grandchild, inside)) = self.way(child, inside) else {
            return self.rotate(root, side, child);
        };
        let wanted = self.splay(grandchild, inside);
        if side == next_side {
            let child = self.rotate(root, side, child);
            self.rotate(child, side, wanted)
        } else {
            let wanted = self.rotate(child, next_side, wanted);
            self.rotate(root, side, wanted)
        }
    }

    fn cut(&mut self, root: usize, kept: usize) -> [usize; 2] {
        match self.way(root, kept) {
            None => {
                let tail = self.nodes[root].children[RIGHT];
                [self.hang(root, RIGHT, 0), tail]
            }
            Some((side, child, inside)) => {
                let mut parts = self.cut(child, inside);
                parts[1 - side] = self.hang(root, side, parts[1 - side]);
                parts
            }
        }
    }
}
