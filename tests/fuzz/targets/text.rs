//! The text record, and telling the formats and encodings apart.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridstone_fuzz::referee(bytes));
