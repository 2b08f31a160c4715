//! The opponent for Gomoku, as a machine that can stop after any step.
//!
//! The board knows what a stone would make on every empty point. That gives the threats, the order
//! of moves and the value of a position to an alpha-beta search, which deepens until its work is done.

mod alpha_beta;
mod board;
mod cache;
mod effort;
mod frame;
mod journal;
mod line;
mod memory;
mod moves;
mod prospect;
mod score;
mod search;
mod shape;
mod side;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

pub(super) use search::Search;
