//! The messages as text. None of it uses `core::fmt`, which is costly on a microcontroller.

mod line;
mod request;
mod splitter;
mod terms;
mod update;
mod words;

pub use request::Request;
pub use update::{News, Update};

pub(super) use request::{name_in_hello, write_hello};
pub(super) use splitter::Splitter;

/// The version of the protocol that a client and a connection speak unless they are given another.
pub const VERSION: u32 = 1;

/// The latest version of the protocol. This library speaks that and all earlier ones.
///
/// Ask for a version by its number, so that a later library tells your program nothing that it cannot follow.
pub const LATEST_VERSION: u32 = 2;

/// The usual TCP port.
pub const PORT: u16 = 7519;

/// The most bytes in a line, with its end.
pub const MAX_LINE: usize = 200;

/// The nearest version that this library has.
pub(super) const fn known_version(version: u32) -> u8 {
    (if version > LATEST_VERSION {
        LATEST_VERSION
    } else if version == 0 {
        VERSION
    } else {
        version
    }) as u8
}
