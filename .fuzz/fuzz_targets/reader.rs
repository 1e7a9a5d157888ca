//! Arbitrary bytes, in arbitrary pieces, against the reference tokenizer.

#![no_main]

use pigeon_collection::tests::{check_reader, normalized};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [first, second, ref bytes @ ..] = *data {
        let sizes = [usize::from(first), usize::from(second) * 40];
        check_reader(bytes, &sizes);
        check_reader(&normalized(bytes, &sizes), &sizes);
    }
});
