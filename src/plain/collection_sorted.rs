//! Collection (Kattis), read so that a playlist is always sorted by record number.
//!
//! Each playlist is a treap: a search tree by record that is also a heap by random priority,
//! and so has expected depth O(log n). Subtree sizes find the j-th record. To merge two trees,
//! put the root with the higher priority on top, split the other tree at that record, and merge
//! the two parts into the root's two sides.

use std::cmp::Ordering;
use std::io::{self, BufRead, BufWriter, Write};

use proconio::{input, source::line::LineSource};

/// All the nodes are in one `Vec`, where node k holds record k. A tree is the index of its root.
type Tree = u32;
const EMPTY: Tree = 0;

#[derive(Clone, Copy)]
struct Node {
    priority: u32,
    size: u32,
    left: Tree,
    right: Tree,
}

/// The next of a sequence of numbers that look random. The state must not be 0.
fn xorshift(state: &mut u32) -> u32 {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    *state
}

/// Gives a node two children, and returns the tree that they make.
fn attach(nodes: &mut [Node], left: Tree, root: Tree, right: Tree) -> Tree {
    let size = nodes[left as usize].size + 1 + nodes[right as usize].size;
    nodes[root as usize] = Node { size, left, right, ..nodes[root as usize] };
    root
}

/// The record at a position, counted from 1.
fn nth(nodes: &[Node], tree: Tree, position: u32) -> u32 {
    assert!(tree != EMPTY, "the position exists");
    let Node { left, right, .. } = nodes[tree as usize];
    let own = nodes[left as usize].size + 1;
    match position.cmp(&own) {
        Ordering::Less => nth(nodes, left, position),
        // A tree's index is also its root's record. `split` and `union` rely on that too.
        Ordering::Equal => tree,
        Ordering::Greater => nth(nodes, right, position - own),
    }
}

/// The records up to `last`, and those after it.
fn split(nodes: &mut [Node], tree: Tree, last: u32) -> (Tree, Tree) {
    let Node { left, right, .. } = nodes[tree as usize];
    if tree == EMPTY {
        (EMPTY, EMPTY)
    } else if tree <= last {
        let (low, high) = split(nodes, right, last);
        (attach(nodes, left, tree, low), high)
    } else {
        let (low, high) = split(nodes, left, last);
        (low, attach(nodes, high, tree, right))
    }
}

fn union(nodes: &mut [Node], a: Tree, b: Tree) -> Tree {
    let (top, other) = match (a, b) {
        (EMPTY, tree) | (tree, EMPTY) => return tree,
        _ if nodes[a as usize].priority > nodes[b as usize].priority => (a, b),
        _ => (b, a),
    };
    let Node { left, right, .. } = nodes[top as usize];
    let (low, high) = split(nodes, other, top);
    let (left, right) = (union(nodes, left, low), union(nodes, right, high));
    attach(nodes, left, top, right)
}

pub fn solve(input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut source = LineSource::new(input);
    let mut output = BufWriter::new(output);
    input! { from &mut source, n: u32, q: u32 }

    let mut seed: u32 = 0x9e37_79b9;
    let single = |record: u32| {
        let priority = xorshift(&mut seed);
        Node { priority, size: u32::from(record != EMPTY), left: EMPTY, right: EMPTY }
    };
    let nodes: &mut Vec<Node> = &mut (0..=n).map(single).collect();
    let mut playlists: Vec<Tree> = (0..=n).collect();
    let mut spare_tags: Vec<usize> = Vec::new();
    for _ in 0..q {
        input! { from &mut source, kind: u8, i: usize, j: u32 }
        match kind {
            1 => writeln!(output, "{}", nth(nodes, playlists[i], j))?,
            2 => {
                let added = std::mem::replace(&mut playlists[j as usize], EMPTY);
                playlists[i] = union(nodes, playlists[i], added);
                spare_tags.push(j as usize);
            }
            3 => {
                let last = nth(nodes, playlists[i], j);
                let tag = spare_tags.pop().expect("a tag is spare");
                (playlists[i], playlists[tag]) = split(nodes, playlists[i], last);
            }
            _ => unreachable!("there are three types of operation"),
        }
    }
    output.flush()
}

fn main() -> io::Result<()> {
    solve(io::stdin().lock(), io::stdout().lock())
}
