//! Collection's rules. Tags and lengths alone decide what is legal, so the merge rule plays no part.

use super::operation::Operation::{self, LookUp, Merge, Split};
use super::referee::{Referee, Refusal, Ruling};

/// Whether the operation can be done. `len` gives the length under each tag from 1 to `size`,
/// and 0 for a tag on the stack.
pub fn check(operation: Operation, size: u32, len: impl Fn(u32) -> u32) -> Ruling {
    let len_of_playlist = |operand: usize, tag: u32| {
        Refusal::check_range(operand, "playlist", tag, size)?;
        match len(tag) {
            0 => Err(Refusal::SpareTag { operand, tag }),
            len => Ok(len),
        }
    };
    match operation {
        LookUp { tag, position } => {
            let len = len_of_playlist(1, tag)?;
            if !(1..=len).contains(&position) {
                return Err(Refusal::NoSuchPosition { tag, position, len });
            }
        }
        Merge { into, from } => {
            len_of_playlist(1, into)?;
            len_of_playlist(2, from)?;
            if into == from {
                return Err(Refusal::SelfMerge { tag: into });
            }
        }
        Split { tag, kept } => {
            let len = len_of_playlist(1, tag)?;
            if !(1..len).contains(&kept) {
                return Err(Refusal::EmptySide { tag, kept, len });
            }
        }
        _ => unreachable!("{operation:?} belongs to Pigeon Swap"),
    }
    Ok(())
}

/// Collection without its records.
pub struct PlaylistReferee {
    lens: Vec<u32>,
    /// The stack, with its top last.
    pub spare_tags: Vec<u32>,
}

impl PlaylistReferee {
    pub fn new(size: u32) -> Self {
        Self { lens: vec![1; size as usize], spare_tags: Vec::with_capacity(size as usize) }
    }

    /// The length of the playlist under a tag, or 0 if the tag is on the stack.
    pub fn len(&self, tag: u32) -> u32 {
        self.lens[tag as usize - 1]
    }

    /// The tag that a split would pop, if there is one.
    pub fn next_tag(&self) -> Option<u32> {
        self.spare_tags.last().copied()
    }
}

impl Referee for PlaylistReferee {
    fn accept(&mut self, operation: Operation) -> Ruling {
        check(operation, self.lens.len() as u32, |tag| self.len(tag))?;
        if let Merge { into, from } = operation {
            self.lens[into as usize - 1] += std::mem::take(&mut self.lens[from as usize - 1]);
            self.spare_tags.push(from);
        } else if let Split { tag, kept } = operation {
            // There are as many tags as records, and two records share this one.
            let popped = self.spare_tags.pop().expect("a tag is spare");
            self.lens[popped as usize - 1] = self.len(tag) - kept;
            self.lens[tag as usize - 1] = kept;
        }
        Ok(())
    }
}
