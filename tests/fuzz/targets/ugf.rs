#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridstone_fuzz::referee(&[b"[Header]\n", bytes].concat()));
