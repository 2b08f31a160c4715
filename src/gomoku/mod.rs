//! Gomoku: freestyle, standard, Renju and Caro.

mod engine;
mod lines;
mod playout;
mod position;
mod renju;
mod rules;

pub use position::Gomoku;
pub use rules::{RuleSet, Rules};

pub(crate) use lines::DIRECTIONS;
pub(crate) use renju::is_forbidden;
