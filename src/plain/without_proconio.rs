//! Takes the place of `use proconio` when a plain solution is printed for Kattis.

use std::io::{self, BufRead};

// Kattis has no crates, so these lines stand in for the two parts of proconio used below.
struct LineSource<R>(io::Bytes<R>);
impl<R: BufRead> LineSource<R> {
    fn new(input: R) -> Self {
        Self(input.bytes())
    }
    fn word(&mut self) -> String {
        let text = self.0.by_ref().map(|byte| char::from(byte.expect("the input is readable")));
        text.skip_while(|c| c.is_whitespace()).take_while(|c| !c.is_whitespace()).collect()
    }
}
macro_rules! input {
    (from $source:expr, $($name:ident: $type:ty),*) => {
        $(let $name: $type = LineSource::word($source).parse().expect("a number comes next");)*
    };
}
