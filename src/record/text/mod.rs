//! The text record: what a person would type. `docs/records.md` describes it.

mod read;
mod words;
mod write;

pub(super) use read::{check_opening, next_game, read_game};
pub use write::write_text;
