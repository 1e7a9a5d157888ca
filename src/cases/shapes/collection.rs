//! Inputs for Collection.

use super::adverse::Idle;
use super::script::{Order, Script};
use super::{searched, shape, specialised, Shape};

#[rustfmt::skip]
pub const SHAPES: &[Shape] = &[
    shape("random", "a uniform type on a uniform playlist", Script::random),
    shape("few", "look-ups, merges and splits among 4 playlists", |s| s.churn(4)),
    shape("hundreds", "the same among 300 playlists", |s| s.churn(300)),
    shape("thousands", "the same among 5,000 playlists", |s| s.churn(5000)),
    shape("lookups", "one playlist, only look-ups", Script::lookups),
    shape("ends", "a record or two split off an end and merged back", Script::ends),
    shape("shatter", "split down to single records, merge back, repeat", Script::shatter),
    specialised("pairs", "look-ups, merges and splits among 50,000 playlists", |s| s.churn(50_000)),
    specialised("dozens", "look-ups, merges and splits among 40 playlists", |s| s.churn(40)),
    specialised("borderline", "the same among 1,200 playlists", |s| s.churn(1200)),
    specialised("remix", "two of 140 playlists are merged and split again, with next to no look-ups", |s| s.remix(140)),
    shape("excerpts", "up to 1,000 records cut from the middle and merged back", Script::excerpts),
    specialised("trade", "two playlists of 500 pass their last record back and forth", |s| s.trade(1000)),
    shape("volley", "the same between two playlists of half the records each", |s| s.trade(u32::MAX)),
    shape("zipper", "every merge interleaves its playlists completely", Script::zipper),
    specialised("dust", "most records are moved and left alone; two playlists pass their first", |s| s.relay(511, Idle::Moved)),
    specialised("crumbs", "the same, with the idle records left in pairs", |s| s.relay(511, Idle::Paired)),
    specialised("relay", "the same between playlists of 1,100, with the rest untouched", |s| s.relay(1100, Idle::Untouched)),
    specialised("nibble", "a dense playlist loses its first two records, and gets them back", Script::nibble),
    specialised("pluck", "single records are taken from all over one playlist, and go back in groups", Script::pluck_and_return),
    specialised("shuffle", "one playlist is cut in three, and its outer parts change places", Script::shuffle),
    specialised("flip", "two long playlists pass single records from front to front", |s| s.flip(1)),
    specialised("flip-three", "the same with three records at a time", |s| s.flip(3)),
    specialised("litter", "single records between playlists of 1,000, with the rest left in pairs", |s| s.litter(2000, |s| s.flip(1))),
    specialised("carousel", "a playlist of 64 moves its last record to its front; the rest are in pairs", |s| s.litter(64, Script::rotate)),
    specialised("splinters", "one playlist is shuffled in bursts, and read at random in between", Script::splinters),
    specialised("straggle", "a long playlist is rotated, while thousands of short ones are edited in turn", |s| s.straggle(s.size / 3, 100, 30)),
    specialised("whirl", "the same, with a rotating playlist of 60", |s| s.straggle(60, 1400, 400)),
    specialised("fringe", "one playlist is cut and reordered among its last few hundred records", Script::fringe),
    specialised("rotor", "one playlist is rotated, with its front always among the same few hundred records", Script::rotor),
    specialised("tide", "random merges leave 4 playlists, and random splits make 3,000, in turn", Script::tide),
    specialised("recut", "a playlist of 341 is cut into the same six pieces, and merged out of order", |s| s.recut(&searched::SHORT)),
    specialised("recut-long", "the same near the ends of one playlist of all the records", |s| s.recut(&searched::LONG)),
    specialised("recut-trie", "the same with five pieces of a playlist of 662", |s| s.recut(&searched::TRIE)),
    specialised("recut-ends", "the same with four pieces of all the records, cut within three of an end", |s| s.recut(&searched::ENDS)),
    shape("widest", "the most bytes of input: the last position under the last tag", Script::widest),
    shape("loudest", "the most look-ups and the most output: only the last record", Script::loudest),
    shape("most-merges", "one playlist is cut near the middle, and its parts change places", Script::most_merges),
    shape("most-splits", "the last two records are merged and split, again and again", Script::most_splits),
    shape("read-front", "one playlist, built upwards and read from the front", |s| s.read(Order::FromFront)),
    shape("read-back", "one playlist, built downwards and read from the back", |s| s.read(Order::FromBack)),
    shape("read-random", "one playlist, built upwards and read at random", |s| s.read(Order::Random)),
    shape("read-same", "one playlist, built in order; its first, middle and last, each many times", Script::read_same),
    shape("empty-front", "built upwards and downwards in turn, and emptied from the front", |s| s.build_and_empty(Order::FromFront)),
    shape("empty-back", "the same, emptied from the back", |s| s.build_and_empty(Order::FromBack)),
    shape("empty-random", "the same, emptied at random", |s| s.build_and_empty(Order::Random)),
];

impl Script {
    pub fn merge_any(&mut self) {
        let (into, from) = self.any_two();
        self.merge(into, from);
    }

    /// Two different playlists, chosen uniformly.
    pub(super) fn any_two(&mut self) -> (usize, usize) {
        let count = self.live.len();
        let one = self.below(count);
        (one, (one + 1 + self.below(count - 1)) % count)
    }

    pub(super) fn merge_down_to(&mut self, count: usize) {
        while self.live.len() > count {
            self.merge_any();
        }
    }

    /// Deals all the other playlists to the first two in turn.
    pub(super) fn merge_into_two(&mut self) {
        for last in (2..self.live.len()).rev() {
            self.merge(last % 2, last);
        }
    }

    /// Splits the playlist at a uniform position, if it has two records or more.
    pub(super) fn try_split(&mut self, index: usize) -> bool {
        let len = self.len(index);
        if len > 1 {
            let kept = self.rng.u32(1..len);
            self.split(index, kept);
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
        } else if must_merge || (may_merge && self.rng.bool()) {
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
        let kept = if self.rng.bool() { few } else { self.size - few };
        self.split(0, kept);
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

    fn loudest(&mut self) {
        self.look_at(self.live.len() - 1, 1);
    }

    /// Too slow for a solution that copies either part, even the shorter one.
    fn most_merges(&mut self) {
        self.merge_down_to(1);
        let margin = self.size.div_ceil(3);
        let kept = self.rng.u32(margin..=self.size - margin);
        self.split(0, kept);
        self.merge(1, 0);
    }

    /// In a tree over all record numbers, parting two neighbours copies a whole path.
    fn most_splits(&mut self) {
        let last = self.live.len() - 1;
        self.merge(last - 1, last);
        self.split(last - 1, 1);
    }
}
