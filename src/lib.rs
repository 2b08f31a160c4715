#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

mod any;
pub mod bot;
pub mod boxes;
mod game;
pub mod go;
pub mod gomoku;
mod grid;
pub mod net;
mod play;
pub mod record;
pub mod sensor;

pub use any::{AnyPosition, AnyRules};
pub use boxes::Boxes;
pub use game::{Change, CountError, Ending, Entry, Event, FixedGame, Game};
pub use go::Go;
pub use gomoku::Gomoku;
pub use grid::{Point, PointSet, Points, Size, Symmetry};
pub use play::{
    Board, BufferTooSmall, Cause, GameKind, HalfPoints, Move, MoveSet, Moves, Name, Outcome, Player, Playout,
    Position, Refusal, Report, Rng, Setup, SetupError, Standing, Totals,
};

/// Compiles and runs the manual's Rust examples with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/records.md")]
struct Manual;
