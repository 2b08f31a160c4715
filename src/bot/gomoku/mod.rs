//! The opponent for Gomoku, as a machine that can stop after any step.
//!
//! The board knows what a stone would make on every empty point. That gives the threats, the order
//! of moves and the value of a position to an alpha-beta search, which deepens until its work is done.
//! Between its depths, a search of threats alone tries to prove a win.

mod alpha_beta;
mod analysis;
mod board;
mod cache;
mod effort;
mod frame;
mod glance;
mod line;
mod listing;
mod memory;
mod moves;
mod network;
mod proof;
mod prospect;
mod pruning;
mod ranking;
mod score;
mod search;
mod shape;
mod side;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threat_search;
mod threats;
mod weights;

pub use analysis::ForcedWin;
pub(super) use search::Search;
pub use threats::Threat;
