//! Which pigeon is in which nest.
//!
//! Pigeons sit in fixed *places*, and each place wears one nest's *label*. Swapping two nests
//! exchanges two labels and disturbs no pigeon. That takes three tables: pigeon to place, label
//! to place, and place to label.
//!
//! The time goes to cache misses and page faults, so the tables are laid out to save those:
//!
//! - An entry is stored XOR its index. Zeroed memory is then the starting state.
//! - Row k holds entry k of all three tables. Until pigeon or label k moves, its place is k,
//!   and the second look-up finds the row that the first one loaded.
//! - Up to 2^21 nests, a row fits in one `u64`.

#[derive(Clone, Copy)]
pub enum Column {
    PlaceOfPigeon,
    PlaceOfLabel,
    LabelOfPlace,
}
use self::Column::{LabelOfPlace, PlaceOfLabel, PlaceOfPigeon};

/// Three numbers below `CAPACITY`, all zero by default.
pub trait Row: Copy + Default {
    const CAPACITY: u32;
    fn get(&self, column: Column) -> usize;
    fn xor(&mut self, column: Column, change: usize);
}

impl Row for u64 {
    const CAPACITY: u32 = 1 << 21;

    fn get(&self, column: Column) -> usize {
        (self >> (21 * column as u32)) as usize % Self::CAPACITY as usize
    }

    fn xor(&mut self, column: Column, change: usize) {
        *self ^= (change as u64) << (21 * column as u32);
    }
}

impl Row for [u32; 3] {
    const CAPACITY: u32 = u32::MAX;

    fn get(&self, column: Column) -> usize {
        self[column as usize] as usize
    }

    fn xor(&mut self, column: Column, change: usize) {
        self[column as usize] ^= change as u32;
    }
}

/// A view of the rows. Pigeons and nests count from 0, and each operation is O(1).
pub struct Nests<'a, R>(pub &'a mut [R]);

impl<R: Row> Nests<'_, R> {
    #[inline(always)]
    pub fn move_pigeon(&mut self, pigeon: usize, nest: usize) {
        let change = self.get(PlaceOfPigeon, pigeon) ^ self.get(PlaceOfLabel, nest);
        self.0[pigeon].xor(PlaceOfPigeon, change);
    }

    /// XOR with `x ^ y` turns `x` into `y` and `y` into `x`.
    #[inline(always)]
    pub fn swap(&mut self, a: usize, b: usize) {
        let (place_a, place_b) = (self.get(PlaceOfLabel, a), self.get(PlaceOfLabel, b));
        self.0[a].xor(PlaceOfLabel, place_a ^ place_b);
        self.0[b].xor(PlaceOfLabel, place_a ^ place_b);
        self.0[place_a].xor(LabelOfPlace, a ^ b);
        self.0[place_b].xor(LabelOfPlace, a ^ b);
    }

    #[inline(always)]
    pub fn nest_of(&self, pigeon: usize) -> usize {
        self.get(LabelOfPlace, self.get(PlaceOfPigeon, pigeon))
    }

    fn get(&self, column: Column, index: usize) -> usize {
        self.0[index].get(column) ^ index
    }
}
