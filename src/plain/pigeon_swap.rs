//! Pigeon Swap: AtCoder ABC395 D, <https://atcoder.jp/contests/abc395/tasks/abc395_d>.
//!
//! Think of each nest as a fixed *place* that wears a *label*. To swap the pigeons of two
//! nests, leave the pigeons where they are and swap the labels. Every operation is O(1).

use std::io::{self, BufRead, BufWriter, Write};

use proconio::{input, marker::Usize1, source::line::LineSource};

pub fn solve(input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut source = LineSource::new(input);
    let mut output = BufWriter::new(output);
    input! { from &mut source, n: usize, q: u32 }

    let mut place_of_pigeon: Vec<usize> = (0..n).collect();
    let mut place_of_label = place_of_pigeon.clone();
    let mut label_of_place = place_of_pigeon.clone();
    for _ in 0..q {
        input! { from &mut source, kind: u8 }
        match kind {
            1 => {
                input! { from &mut source, pigeon: Usize1, nest: Usize1 }
                place_of_pigeon[pigeon] = place_of_label[nest];
            }
            2 => {
                input! { from &mut source, a: Usize1, b: Usize1 }
                // `a` and `b` are labels, so look up the two places that wear them, and exchange
                // those places' labels. Then record that each label is now at the other's place.
                label_of_place.swap(place_of_label[a], place_of_label[b]);
                place_of_label.swap(a, b);
            }
            3 => {
                input! { from &mut source, pigeon: Usize1 }
                writeln!(output, "{}", label_of_place[place_of_pigeon[pigeon]] + 1)?;
            }
            _ => unreachable!("there are three types of operation"),
        }
    }
    output.flush()
}

fn main() -> io::Result<()> {
    solve(io::stdin().lock(), io::stdout().lock())
}
