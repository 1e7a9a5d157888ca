//! Collection without its records. Tags and lengths are the same under both merge rules, and they
//! alone decide whether an operation is legal.

use super::Operation;

pub struct Ledger {
    /// The length of the playlist under each tag. It is 0 for a spare tag, and for tag 0.
    lens: Vec<u32>,
    pub spare_tags: Vec<u32>,
}

impl Ledger {
    pub fn new(size: u32) -> Self {
        let lens = (0..=size).map(|tag| tag.min(1)).collect();
        Self { lens, spare_tags: Vec::with_capacity(size as usize) }
    }

    pub fn len(&self, tag: u32) -> u32 {
        self.lens.get(tag as usize).map_or(0, |&len| len)
    }

    /// Applies a legal operation, and returns the tag that it pushes or pops, or 0 for a look-up.
    pub fn apply(&mut self, [kind, i, j]: Operation) -> Option<u32> {
        let len = self.len(i);
        match kind {
            1 if (1..=len).contains(&j) => Some(0),
            2 if len > 0 && self.len(j) > 0 && i != j => {
                self.lens[i as usize] += std::mem::take(&mut self.lens[j as usize]);
                self.spare_tags.push(j);
                Some(j)
            }
            3 if (1..len).contains(&j) => {
                let tag = self.spare_tags.pop()?;
                (self.lens[i as usize], self.lens[tag as usize]) = (j, len - j);
                Some(tag)
            }
            _ => None,
        }
    }
}
