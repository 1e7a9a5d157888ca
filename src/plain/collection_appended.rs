//! Collection (Kattis), read so that a merge appends: j's records follow i's.
//!
//! Each playlist is an implicit treap: a binary tree that reads as the playlist from left to
//! right, and is also a heap by random priority, so its expected depth is O(log n). It has no
//! keys: subtree sizes find a position. To join two trees, put the root with the higher priority
//! on top, and join the other tree to the side that faces it.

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
        Ordering::Equal => tree,
        Ordering::Greater => nth(nodes, right, position - own),
    }
}

/// The first `count` records, and the rest.
fn split(nodes: &mut [Node], tree: Tree, count: u32) -> (Tree, Tree) {
    let Node { left, right, .. } = nodes[tree as usize];
    let own = nodes[left as usize].size + 1;
    if tree == EMPTY {
        (EMPTY, EMPTY)
    } else if own <= count {
        let (front, back) = split(nodes, right, count - own);
        (attach(nodes, left, tree, front), back)
    } else {
        let (front, back) = split(nodes, left, count);
        (front, attach(nodes, back, tree, right))
    }
}

fn join(nodes: &mut [Node], front: Tree, back: Tree) -> Tree {
    let (a, b) = (nodes[front as usize], nodes[back as usize]);
    match (front, back) {
        (EMPTY, tree) | (tree, EMPTY) => tree,
        _ if a.priority > b.priority => {
            let right = join(nodes, a.right, back);
            attach(nodes, a.left, front, right)
        }
        _ => {
            let left = join(nodes, front, b.left);
            attach(nodes, left, back, b.right)
        }
    }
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
                playlists[i] = join(nodes, playlists[i], added);
                spare_tags.push(j as usize);
            }
            3 => {
                let tag = spare_tags.pop().expect("a tag is spare");
                (playlists[i], playlists[tag]) = split(nodes, playlists[i], j);
            }
            _ => unreachable!("there are three types of operation"),
        }
    }
    output.flush()
}

fn main() -> io::Result<()> {
    solve(io::stdin().lock(), io::stdout().lock())
}
