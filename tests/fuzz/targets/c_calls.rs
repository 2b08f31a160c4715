//! Random sequences of C calls, which `c_calls.c` makes.
#![no_main]

use gridstone_ffi as _;
use gridstone_fuzz as _;

const SCRIPT_BYTES: usize = 1024;

// It reads no more than the array, and keeps no pointer to it.
unsafe extern "C" {
    safe fn make_calls(script: &[u8; SCRIPT_BYTES], length: usize);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut script, length) = ([0; SCRIPT_BYTES], bytes.len().min(SCRIPT_BYTES));
    script[..length].copy_from_slice(&bytes[..length]);
    make_calls(&script, length);
});
