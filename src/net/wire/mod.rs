//! The messages as text. None of it uses `core::fmt`, which is costly on a microcontroller.

mod line;
mod request;
mod splitter;
mod terms;
mod update;
mod words;

pub use request::Request;
pub use update::{News, Update};

pub(super) use splitter::Splitter;

/// The latest version of the protocol. This library speaks that and all earlier ones.
pub const VERSION: u32 = 1;

/// The usual TCP port.
pub const PORT: u16 = 7519;

/// The most bytes in a line, with its end.
pub const MAX_LINE: usize = 200;
