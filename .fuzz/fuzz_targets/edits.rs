//! Valid merges, splits and look-ups under both rules, against plain vectors.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| pigeon_collection::tests::check_edits(data));
