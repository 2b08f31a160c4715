//! Gomoku: freestyle, standard, Renju and Caro.

mod engine;
mod lines;
mod playout;
mod position;
mod renju;
mod rules;

pub use position::Gomoku;
pub use rules::{RuleSet, Rules};
