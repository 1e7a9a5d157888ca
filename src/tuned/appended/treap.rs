//! A tree's nodes, and how two trees are joined and parted.
//!
//! The path through a treap is a series of coin flips, which no branch predictor can guess. So the
//! main loops choose sides by arithmetic. But where one part is far shorter than the other, the
//! path begins with a long stretch of one edge. No link changes there, and a plain loop is quicker.

/// One playlist.
#[derive(Clone, Copy, Default)]
pub struct Treap {
    pub root: u32,
    pub len: u32,
}

/// Node 0 stands for no node. Its links are where new roots are hung.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub children: [u32; 2],
    /// The size of the left subtree.
    pub before: u32,
}

impl Node {
    /// A shift picks the side, so that the load need not wait for the comparison.
    #[inline(always)]
    pub fn child(self, side: usize) -> u32 {
        let both = u64::from(self.children[LEFT]) | (u64::from(self.children[RIGHT]) << 32);
        (both >> (32 * side)) as u32
    }
}

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// Zips the right edge of the first tree with the left edge of the second.
#[inline(always)]
pub fn merge(nodes: &mut [Node], first: Treap, second: Treap) -> Treap {
    let (mut a, mut b) = (first.root, second.root);
    let mut a_len = first.len;
    // The link that the next node is hung from.
    let mut parent: usize = 0;
    let mut side = LEFT;
    // First pass the nodes of the longer tree's edge that outrank all of the shorter tree.
    if is_far_shorter(second.len, first.len) {
        side = RIGHT;
        while a > b {
            parent = a as usize;
            a_len -= nodes[parent].before + 1;
            a = nodes[parent].children[RIGHT];
        }
    } else if is_far_shorter(first.len, second.len) {
        while b > a {
            parent = b as usize;
            nodes[parent].before += a_len;
            b = nodes[parent].children[LEFT];
        }
    }
    while a != 0 && b != 0 {
        let (x, y) = (nodes[a as usize], nodes[b as usize]);
        nodes[parent].children[side] = a.max(b);
        parent = a.max(b) as usize;
        side = usize::from(a > b);
        // Either a goes on top and we follow its right link, or all of a goes left of b.
        let a_on_top = u32::from(a > b).wrapping_neg();
        nodes[b as usize].before += a_len & !a_on_top;
        a_len -= (x.before + 1) & a_on_top;
        a ^= (a ^ x.children[RIGHT]) & a_on_top;
        b ^= (b ^ y.children[LEFT]) & !a_on_top;
    }
    nodes[parent].children[side] = a | b;
    Treap { root: first.root.max(second.root), len: first.len + second.len }
}

/// Unzips the path to the cut after `count` records. A node where the path turns right is kept, as
/// the right child of the last such node. Those where it turns left form the rest in the same way.
#[inline(always)]
pub fn split(nodes: &mut [Node], tree: Treap, count: u32) -> [Treap; 2] {
    debug_assert!(0 < count && count < tree.len, "neither part is empty");
    let mut at = tree.root;
    let mut wanted = count;
    // The last node at which the path turned to each side.
    let mut last: [usize; 2] = [0; 2];
    // A cut near an end follows that edge until its first turn.
    if is_far_shorter(tree.len - count, count) {
        nodes[0].children[RIGHT] = at;
        while wanted > nodes[at as usize].before {
            last[RIGHT] = at as usize;
            wanted -= nodes[at as usize].before + 1;
            at = nodes[at as usize].children[RIGHT];
        }
    } else if is_far_shorter(count, tree.len - count) {
        nodes[0].children[LEFT] = at;
        while wanted <= nodes[at as usize].before {
            last[LEFT] = at as usize;
            nodes[at as usize].before -= wanted;
            at = nodes[at as usize].children[LEFT];
        }
    }
    while at != 0 {
        let node = nodes[at as usize];
        let side = usize::from(wanted > node.before);
        nodes[at as usize].before = skip(node.before, wanted);
        wanted = skip(wanted, node.before + 1);
        nodes[last[side]].children[side] = at;
        last[side] = at as usize;
        at = node.child(side);
    }
    nodes[last[LEFT]].children[LEFT] = 0;
    nodes[last[RIGHT]].children[RIGHT] = 0;
    let [rest, kept] = nodes[0].children;
    [Treap { root: kept, len: count }, Treap { root: rest, len: tree.len - count }]
}

#[inline(always)]
fn is_far_shorter(len: u32, other_len: u32) -> bool {
    len < other_len / 128
}

/// `count - skipped`, or `count` if that would be negative.
#[inline(always)]
pub fn skip(count: u32, skipped: u32) -> u32 {
    count.min(count.wrapping_sub(skipped))
}
