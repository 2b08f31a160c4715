//! SGF, for Go and Gomoku: FF\[4\] to write, and what programs really write to read.

mod header;
mod lexer;
mod moves;
mod note;
mod read;
mod rules;
mod syntax;
mod tree;
mod value;
mod write;

pub use note::{Note, Property, Topic};
pub use write::write_sgf;

pub(super) use note::other_properties;
pub(super) use read::read_game;
pub(super) use tree::{find_game, next_game};

/// The application that our own files name in `AP`.
const APPLICATION: &str = "gridstone";
