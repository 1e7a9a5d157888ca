//! Arbitrary text through all three solvers, against their naive twins.

#![no_main]

use pigeon_collection::tests::check_solvers;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [size, ref bytes @ ..] = *data {
        check_solvers(bytes, &[usize::from(size)]);
    }
});
