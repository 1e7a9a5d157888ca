//! Collection (Kattis), read so that a playlist is always sorted by record number.
//!
//! Each playlist is a treap: a search tree by record that is also a heap by random priority,
//! and so has expected depth O(log n). Subtree sizes find the j-th record. To merge two trees,
//! put the root with the higher priority on top, split the other tree at that record, and merge
//! the two parts into the root's two sides.

use std::cmp::Ordering;
use std::collections::hash_map::DefaultHasher;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::io::{self, BufRead, BufWriter, Write};

use proconio::{input, source::line::LineSource};

type Tree = Option<Box<Node>>;

struct Node {
    record: u32,
    priority: u64,
    size: usize,
    left: Tree,
    right: Tree,
}

fn size(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| node.size)
}

fn recount(mut node: Box<Node>) -> Tree {
    node.size = size(&node.left) + 1 + size(&node.right);
    Some(node)
}

/// The record at a position, counted from 1.
fn nth(tree: &Tree, position: usize) -> u32 {
    let node = tree.as_ref().expect("the position exists");
    let own = size(&node.left) + 1;
    match position.cmp(&own) {
        Ordering::Less => nth(&node.left, position),
        Ordering::Equal => node.record,
        Ordering::Greater => nth(&node.right, position - own),
    }
}

/// The records up to `last`, and those after it.
fn split(tree: Tree, last: u32) -> (Tree, Tree) {
    let Some(mut node) = tree else {
        return (None, None);
    };
    if node.record <= last {
        let (low, high) = split(node.right.take(), last);
        node.right = low;
        (recount(node), high)
    } else {
        let (low, high) = split(node.left.take(), last);
        node.left = high;
        (low, recount(node))
    }
}

fn union(a: Tree, b: Tree) -> Tree {
    let (mut top, other) = match (a, b) {
        (None, tree) | (tree, None) => return tree,
        (Some(a), Some(b)) if a.priority > b.priority => (a, b),
        (Some(a), Some(b)) => (b, a),
    };
    let (low, high) = split(Some(other), top.record);
    top.left = union(top.left.take(), low);
    top.right = union(top.right.take(), high);
    recount(top)
}

pub fn solve(input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut source = LineSource::new(input);
    let mut output = BufWriter::new(output);
    input! { from &mut source, n: u32, q: u32 }

    // An address differs from run to run, so no input can be built to defeat the priorities.
    let (hasher, seed) = (BuildHasherDefault::<DefaultHasher>::default(), &n as *const u32);
    let single = |record: u32| {
        let priority = hasher.hash_one((seed, record));
        Some(Box::new(Node { record, priority, size: 1, left: None, right: None }))
    };
    let mut playlists: Vec<Tree> = (0..=n).map(single).collect();
    playlists[0] = None; // Tags count from 1.
    let mut spare_tags: Vec<usize> = Vec::new();
    for _ in 0..q {
        input! { from &mut source, kind: u8, i: usize, j: usize }
        match kind {
            1 => writeln!(output, "{}", nth(&playlists[i], j))?,
            2 => {
                playlists[i] = union(playlists[i].take(), playlists[j].take());
                spare_tags.push(j);
            }
            3 => {
                let last = nth(&playlists[i], j);
                let tag = spare_tags.pop().expect("a tag is spare");
                (playlists[i], playlists[tag]) = split(playlists[i].take(), last);
            }
            _ => unreachable!("there are three types of operation"),
        }
    }
    output.flush()
}

fn main() -> io::Result<()> {
    solve(io::stdin().lock(), io::stdout().lock())
}
