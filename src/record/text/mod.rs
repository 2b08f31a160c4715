//! The text record: what a person would type. `docs/records.md` describes it.

mod header;
mod heading;
mod read;
mod words;
mod write;

pub(super) use heading::is_text;
pub(super) use read::next_game;
pub use write::write_text;
