//! Merges two sorted slices. Long ones seldom interleave from end to end, so whatever lies before
//! or after the overlap is simply copied.

use std::ops::Range;

use super::lanes::Lanes;
use crate::tuned::cpu::Cpu;

/// Above this many records, it pays to search for where the overlap begins and ends.
const SEARCHED: usize = 128;

/// Writes the union of two slices from `out` on, which lies after both, and up to 15 more numbers.
#[inline(always)]
pub fn write(
    records: &mut [u32],
    mut a: Range<usize>,
    mut b: Range<usize>,
    mut out: usize,
    cpu: Cpu,
) {
    let end = out + a.len() + b.len();
    if end - out <= SEARCHED {
        if a.len().min(b.len()) == 1 {
            let (slice, single) = if a.len() == 1 { (b, a) } else { (a, b) };
            return insert(records, slice, records[single.start], out, cpu);
        }
        return interleave(records, a, b, out, cpu);
    }

    // Let `a` be the slice that starts first.
    if records[b.start] < records[a.start] {
        (a, b) = (b, a);
    }
    if overlap(records, &a, &b) {
        // Copy what comes before `b`, which is then the one that starts first.
        let head = a.start..first_above(records, a.clone(), b.start);
        records.copy_within(head.clone(), out);
        out += head.len();
        (a, b) = (b, head.end..a.end);
    }
    if !overlap(records, &a, &b) {
        return concatenate(records, a, b, out);
    }

    // Now let `a` be the one that ends last, and copy what comes after `b`.
    if records[b.end - 1] > records[a.end - 1] {
        (a, b) = (b, a);
    }
    let tail = first_above(records, a.clone(), b.end - 1)..a.end;
    a.end = tail.start;
    if overlap(records, &a, &b) {
        interleave(records, a, b, out, cpu);
    } else {
        concatenate(records, a, b, out);
    }
    // The tail goes last, since `interleave` may write past its own end.
    records.copy_within(tail.clone(), end - tail.len());
}

/// Whether `a` reaches past the first record of `b`. If not, all of `a` comes before `b`.
#[inline(always)]
fn overlap(records: &[u32], a: &Range<usize>, b: &Range<usize>) -> bool {
    records[a.end - 1] > records[b.start]
}

#[inline(always)]
fn concatenate(records: &mut [u32], a: Range<usize>, b: Range<usize>, out: usize) {
    records.copy_within(a.clone(), out);
    records.copy_within(b, out + a.len());
}

/// Merges one record into a slice, without a search. Each cell of the result is that record,
/// clamped between two neighbours in the slice. So the lesser ones stay, and the greater move up.
#[inline(always)]
fn insert(records: &mut [u32], slice: Range<usize>, record: u32, out: usize, cpu: Cpu) {
    for offset in (0..slice.len() - 1).step_by(16) {
        let block: &[u32; 17] = records[slice.start + offset..].first_chunk().unwrap();
        let lower = Lanes::new(*block.first_chunk().unwrap(), cpu);
        let upper = Lanes::new(*block.last_chunk().unwrap(), cpu);
        let clamped = Lanes::all(record, cpu).max(lower).min(upper);
        records[out + 1 + offset..][..16].copy_from_slice(&clamped.numbers);
    }
    // The first and the last cell have only one neighbour.
    records[out] = record.min(records[slice.start]);
    records[out + slice.len()] = record.max(records[slice.end - 1]);
}

/// Where the slice's records start to exceed the one at `other`.
#[inline(always)]
fn first_above(records: &[u32], slice: Range<usize>, other: usize) -> usize {
    slice.start + records[slice].partition_point(|&record| record < records[other])
}

#[inline(always)]
fn interleave(records: &mut [u32], a: Range<usize>, b: Range<usize>, out: usize, cpu: Cpu) {
    match cpu {
        Cpu::Portable => take_turns(records, a, b, out),
        #[cfg(target_arch = "x86_64")]
        Cpu::Avx2(avx2) => super::bitonic::interleave(avx2, records, a, b, out),
    }
}

/// Copies from one slice for as long as it can, and then from the other. `b` must not be empty.
#[inline(always)]
fn take_turns(records: &mut [u32], a: Range<usize>, b: Range<usize>, out: usize) {
    let (old, mut new) = records.split_at_mut(out);
    let (mut a, mut b) = (&old[a], &old[b]);
    while a.last().is_some_and(|&last| last > b[0]) {
        let mut count = 0;
        while let Some(block) = a[count..].first_chunk::<8>().filter(|block| block[7] < b[0]) {
            new[count..count + 8].copy_from_slice(block);
            count += 8;
        }
        while a[count] < b[0] {
            new[count] = a[count];
            count += 1;
        }
        (new, a, b) = (&mut new[count..], b, &a[count..]);
    }
    new[..a.len()].copy_from_slice(a);
    new[a.len()..][..b.len()].copy_from_slice(b);
}
