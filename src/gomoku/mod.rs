//! Gomoku: freestyle, standard, Renju and Caro.

mod engine;
mod fives;
mod lines;
mod playout;
mod position;
mod renju;
mod rules;
mod suspects;

pub use position::Gomoku;
pub use rules::{RuleSet, Rules};

pub(crate) use lines::DIRECTIONS;
pub(crate) use renju::is_forbidden;
