#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridstone_fuzz::referee(&[bytes, b"\nPMABBCCCC"].concat());
    gridstone_fuzz::referee(&[b"title\n5\nwhite\nblack\nsite\n", bytes].concat());
});
