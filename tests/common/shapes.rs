//! Seeded generators of valid input, shared by the tests and the benchmark.

use std::fmt::Write;

use fastrand::Rng;

/// A family of inputs that stresses a solution in one way.
pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    /// Adds at least one operation. It is called until the input is long enough.
    extend: fn(&mut Script),
}

impl Shape {
    /// The input with this header. The same arguments always give the same text.
    pub fn generate(&self, size: u32, operations: usize, seed: u64) -> String {
        let mut script = Script {
            rng: Rng::with_seed(seed),
            size,
            text: format!("{size} {operations}\n"),
            left: operations,
            live: (1..=size).map(|tag| Playlist { tag, len: 1 }).collect(),
            spare_tags: Vec::new(),
        };
        while script.left > 0 {
            (self.extend)(&mut script);
        }
        script.text
    }
}

const fn shape(name: &'static str, about: &'static str, extend: fn(&mut Script)) -> Shape {
    Shape { name, about, extend }
}

/// The largest N and Q of Pigeon Swap's statement.
pub const PIGEON_SWAP_FULL: (u32, usize) = (1_000_000, 300_000);

/// Shapes for Pigeon Swap. They need two nests or more.
#[rustfmt::skip]
pub const PIGEON_SWAP: &[Shape] = &[
    shape("random", "the three types equally likely", |s| s.pigeon_mix([1, 1, 1])),
    shape("moves", "95% moves", |s| s.pigeon_mix([38, 1, 1])),
    shape("swaps", "95% swaps", |s| s.pigeon_mix([1, 38, 1])),
    shape("reports", "95% reports", |s| s.pigeon_mix([1, 1, 38])),
    shape("chase", "move a pigeon, swap its new nest, report it", Script::chase),
    shape("ragged", "random, with operands of every length", Script::ragged),
];

/// The largest n and q of Collection's statement.
pub const COLLECTION_FULL: (u32, usize) = (100_000, 1_000_000);

/// Shapes for Collection, valid under both merge rules. They need three records or more.
#[rustfmt::skip]
pub const COLLECTION: &[Shape] = &[
    shape("random", "a uniform type on a uniform playlist", Script::random),
    shape("few", "look-ups, merges and splits among 4 playlists", |s| s.churn(4)),
    shape("hundreds", "the same among 300 playlists", |s| s.churn(300)),
    shape("thousands", "the same among 5,000 playlists", |s| s.churn(5000)),
    shape("lookups", "one playlist, only look-ups", Script::lookups),
    shape("ends", "a record or two split off an end and merged back", Script::ends),
    shape("shatter", "split down to single records, merge back, repeat", Script::shatter),
    shape("pairs", "look-ups, merges and splits among 50,000 playlists", |s| s.churn(50_000)),
    shape("dozens", "look-ups, merges and splits among 40 playlists", |s| s.churn(40)),
    shape("borderline", "the same among 1,200 playlists", |s| s.churn(1200)),
    shape("excerpts", "up to 1,000 records cut from the middle and merged back", Script::excerpts),
    shape("trade", "two playlists of 500 pass their last record back and forth", Script::trade),
    shape("zipper", "every merge interleaves its playlists completely", Script::zipper),
];

#[derive(Clone, Copy)]
struct Playlist {
    tag: u32,
    len: u32,
}

/// An input being written, and enough of Collection's state to keep it valid.
struct Script {
    rng: Rng,
    size: u32,
    text: String,
    left: usize,
    live: Vec<Playlist>,
    spare_tags: Vec<u32>,
}

impl Script {
    /// Writes an operation, unless the input is complete.
    fn emit(&mut self, kind: u32, operands: &[u32]) {
        if self.left > 0 {
            self.left -= 1;
            write!(self.text, "{kind}").unwrap();
            for operand in operands {
                write!(self.text, " {operand}").unwrap();
            }
            self.text.push('\n');
        }
    }

    /// Draws from `u32`, since `usize` would give other inputs on a 32-bit machine.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}

/// Pigeon Swap.
impl Script {
    fn pigeon_operation(&mut self, kind: u32, a: u32, b: u32) {
        match kind {
            1 => self.emit(1, &[a, b]),
            2 => {
                let b = if a == b { b % self.size + 1 } else { b };
                self.emit(2, &[a.min(b), a.max(b)]);
            }
            _ => self.emit(3, &[a]),
        }
    }

    fn pigeon_mix(&mut self, [moves, swaps, reports]: [u32; 3]) {
        let draw = self.rng.u32(..moves + swaps + reports);
        let kind = 1 + u32::from(draw >= moves) + u32::from(draw >= moves + swaps);
        let [a, b] = [(); 2].map(|()| self.rng.u32(1..=self.size));
        self.pigeon_operation(kind, a, b);
    }

    fn chase(&mut self) {
        let [pigeon, nest, other] = [(); 3].map(|()| self.rng.u32(1..=self.size));
        self.pigeon_operation(1, pigeon, nest);
        self.pigeon_operation(2, nest, other);
        self.pigeon_operation(3, pigeon, 0);
    }

    fn ragged(&mut self) {
        let kind = self.rng.u32(1..=3);
        let [a, b] = [(); 2].map(|()| {
            let digits = self.rng.u32(1..=self.size.ilog10().max(1));
            self.rng.u32(1..=self.size.min(10_u32.pow(digits)))
        });
        self.pigeon_operation(kind, a, b);
    }
}

/// Collection. Playlists are named by their index in `live`.
impl Script {
    fn look_up(&mut self) {
        let index = self.below(self.live.len());
        let Playlist { tag, len } = self.live[index];
        let position = self.rng.u32(1..=len);
        self.emit(1, &[tag, position]);
    }

    /// The last playlist takes over the index `from`.
    fn merge(&mut self, into: usize, from: usize) {
        self.emit(2, &[self.live[into].tag, self.live[from].tag]);
        self.live[into].len += self.live[from].len;
        self.spare_tags.push(self.live.swap_remove(from).tag);
    }

    /// The new playlist goes last.
    fn split(&mut self, index: usize, keep: u32) {
        let Playlist { tag, len } = self.live[index];
        self.emit(3, &[tag, keep]);
        self.live[index].len = keep;
        let tag = self.spare_tags.pop().unwrap();
        self.live.push(Playlist { tag, len: len - keep });
    }

    fn merge_any(&mut self) {
        let count = self.live.len();
        let into = self.below(count);
        let from = (into + 1 + self.below(count - 1)) % count;
        self.merge(into, from);
    }

    fn merge_down_to(&mut self, count: usize) {
        while self.live.len() > count {
            self.merge_any();
        }
    }

    /// Splits the playlist at a uniform position, if it has two records or more.
    fn try_split(&mut self, index: usize) -> bool {
        let len = self.live[index].len;
        if len > 1 {
            let keep = self.rng.u32(1..len);
            self.split(index, keep);
        }
        len > 1
    }

    fn random(&mut self) {
        let index = self.below(self.live.len());
        match self.below(3) {
            0 if self.live.len() > 1 => self.merge_any(),
            1 if self.try_split(index) => {}
            _ => self.look_up(),
        }
    }

    /// Keeps the number of playlists within two of `target`, in no predictable order.
    fn churn(&mut self, target: usize) {
        let target = target.min(self.size as usize / 2);
        self.merge_down_to(target + 2);
        let count = self.live.len();
        let must_merge = count == target + 2 || count == self.size as usize;
        let may_merge = count > 1 && count + 2 > target;
        if self.below(3) == 0 {
            self.look_up();
        } else if must_merge || may_merge && self.rng.bool() {
            self.merge_any();
        } else {
            let mut index = self.below(count);
            while !self.try_split(index) {
                index = self.below(count);
            }
        }
    }

    fn lookups(&mut self) {
        self.merge_down_to(1);
        self.look_up();
    }

    fn ends(&mut self) {
        self.merge_down_to(1);
        let few = self.rng.u32(1..=2);
        let keep = if self.rng.bool() { few } else { self.size - few };
        self.split(0, keep);
        self.merge(0, 1);
        self.look_up();
    }

    fn shatter(&mut self) {
        self.merge_down_to(1);
        self.look_up();
        let mut splittable: Vec<usize> = vec![0];
        while !splittable.is_empty() {
            let pick = self.below(splittable.len());
            if self.try_split(splittable[pick]) {
                splittable.push(self.live.len() - 1);
            } else {
                splittable.swap_remove(pick);
            }
            if self.below(32) == 0 {
                self.look_up();
            }
        }
    }

    fn excerpts(&mut self) {
        self.merge_down_to(1);
        let len = self.rng.u32(1..=(self.size - 2).min(1000));
        let before = self.rng.u32(1..self.size - len);
        self.split(0, before);
        self.split(1, len);
        self.merge(0, 2);
        self.look_up();
        self.merge(0, 1);
    }

    /// The two playlists begin as the odd and the even records up to 1,000.
    fn trade(&mut self) {
        while self.live[0].len + self.live[1].len < self.size.min(1000) {
            let next = self
                .live
                .iter()
                .position(|playlist| playlist.tag == self.spare_tags.len() as u32 + 3);
            self.merge(self.spare_tags.len() % 2, next.unwrap());
        }
        let from = usize::from(self.live[1].len > self.live[0].len);
        self.split(from, self.live[from].len - 1);
        self.merge(1 - from, self.live.len() - 1);
        let position = self.rng.u32(1..=self.live[from].len);
        self.emit(1, &[self.live[from].tag, position]);
    }

    /// Under the sorted rule, `live[k]` starts as record k + 1. Each round merges the upper
    /// half of `live` into the lower, so playlists hold the records of one residue each.
    fn zipper(&mut self) {
        while self.live.len() > 1 {
            let half = self.live.len().next_power_of_two() / 2;
            for from in (half..self.live.len()).rev() {
                self.merge(from - half, from);
            }
            self.look_up();
        }
        for last in 0..self.size as usize - 1 {
            self.split(last, 1);
        }
    }
}
