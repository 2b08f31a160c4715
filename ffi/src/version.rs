//! Telling whether a header and a library belong together.

use crate::prelude::*;

/// The release of this header: 1000000 * major + 1000 * minor + patch.
pub const GRIDSTONE_VERSION: u32 = 1000;

const FIRST_RELEASE: u32 = 1000;

const fn part(digits: &str) -> u32 {
    match u32::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("a part of the package's version is no number"),
    }
}

const _: () = assert!(
    GRIDSTONE_VERSION
        == part(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
            + part(env!("CARGO_PKG_VERSION_MINOR")) * 1000
            + part(env!("CARGO_PKG_VERSION_PATCH"))
);

export! {
    /// The release of the library that is linked, in the form of GRIDSTONE_VERSION.
    fn gridstone_version() -> u32 {
        GRIDSTONE_VERSION
    }

    /// Pass GRIDSTONE_VERSION, once at start-up. GRIDSTONE_VERSION_MISMATCH if the library is older
    /// than the header.
    fn gridstone_check_version(header_version: u32) {
        require((FIRST_RELEASE..=GRIDSTONE_VERSION).contains(&header_version), GRIDSTONE_VERSION_MISMATCH)
    }
}
