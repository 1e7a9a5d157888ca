//! Collection (Kattis), read so that a merge appends: j's records follow i's.
//!
//! Each playlist is an implicit treap: a binary tree that reads as the playlist from left to
//! right, and is also a heap by random priority, so its expected depth is O(log n). It has no
//! keys: subtree sizes find a position. To join two trees, put the root with the higher priority
//! on top, and join the other tree to the side that faces it.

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

/// The first `count` records, and the rest.
fn split(tree: Tree, count: usize) -> (Tree, Tree) {
    let Some(mut node) = tree else {
        return (None, None);
    };
    let own = size(&node.left) + 1;
    if own <= count {
        let (front, back) = split(node.right.take(), count - own);
        node.right = front;
        (recount(node), back)
    } else {
        let (front, back) = split(node.left.take(), count);
        node.left = back;
        (front, recount(node))
    }
}

fn join(front: Tree, back: Tree) -> Tree {
    match (front, back) {
        (None, tree) | (tree, None) => tree,
        (Some(mut front), Some(back)) if front.priority > back.priority => {
            front.right = join(front.right.take(), Some(back));
            recount(front)
        }
        (front, Some(mut back)) => {
            back.left = join(front, back.left.take());
            recount(back)
        }
    }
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
                playlists[i] = join(playlists[i].take(), playlists[j].take());
                spare_tags.push(j);
            }
            3 => {
                let tag = spare_tags.pop().expect("a tag is spare");
                (playlists[i], playlists[tag]) = split(playlists[i].take(), j);
            }
            _ => unreachable!("there are three types of operation"),
        }
    }
    output.flush()
}

fn main() -> io::Result<()> {
    solve(io::stdin().lock(), io::stdout().lock())
}
