//! Takes the place of `use proconio` when a plain solution is printed for Kattis.

use std::io::{self, BufRead};

// Kattis has no crates, so these lines stand in for proconio. They read unsigned integers and skip
// all else. Unlike proconio, they have no signs, strings, arrays, tuples, `mut` or `Usize1`.
struct LineSource<R>(io::Bytes<io::BufReader<R>>);
impl<R: BufRead> LineSource<R> {
    fn new(input: R) -> Self {
        Self(io::Read::bytes(io::BufReader::new(input)))
    }
    fn number(&mut self) -> u64 {
        let mut number: Option<u64> = None;
        for byte in &mut self.0 {
            match char::from(byte.expect("the input is readable")).to_digit(10) {
                Some(digit) => number = Some(10 * number.unwrap_or(0) + u64::from(digit)),
                None if number.is_some() => break,
                None => {}
            }
        }
        number.expect("a number comes next")
    }
}
macro_rules! input {
    (from $source:expr, $($name:ident: $type:ty),* $(,)?) => {
        $(let $name = LineSource::number($source) as $type;)*
    };
}
