//! Rust's text as C strings.

use core::ffi::c_char;

/// As much of `text` as fits before a terminating zero.
pub(crate) const fn padded<const N: usize>(text: &str) -> [c_char; N] {
    let (mut array, mut index) = ([0; N], 0);
    while index < text.len() && index < N - 1 {
        array[index] = text.as_bytes()[index] as c_char;
        index += 1;
    }
    array
}

/// A C string from a constant `&str`. Constants would share one section, which a linker keeps or drops whole.
macro_rules! c_text {
    ($text:expr) => {{
        static TEXT: [core::ffi::c_char; $text.len() + 1] = crate::strings::padded($text);
        TEXT.as_ptr()
    }};
}
