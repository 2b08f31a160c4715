//! The rules of Go, Gomoku (with Renju and Caro) and Dots and Boxes, with no `std`, no allocation
//! and no panic.
//!
//! | For | Start at |
//! |---|---|
//! | A board to search on or to draw | [`Go`], [`Gomoku`], [`Boxes`] or [`AnyPosition`], and their trait [`Position`] |
//! | Undo, superko, resignation, the count of Go, saves | [`Game`] |
//! | Names and indices of moves | [`Board`] |
//! | SGF and other files | [`record`] |
//! | A game clock | [`clock`] |
//! | The opening rules of Gomoku and Renju | [`opening`] |
//! | A computer opponent, analysis and dead stones | [`bot`] |
//! | A physical board | [`sensor`] |
//! | Play between machines | [`net`] |
//!
//! ```
//! use gridstone::{FixedGame, Gomoku, Move, Player, Refusal};
//!
//! let mut game = FixedGame::<Gomoku, 225>::default();
//! let report = game.play(Move::place(7, 7))?;
//! assert_eq!(report.to_move, Player::White);
//! assert_eq!(game.play(Move::place(7, 7)), Err(Refusal::Occupied));
//! # Ok::<(), Refusal>(())
//! ```
//!
//! Every documented item keeps working in later releases. The manual is in the folder `docs`.

#![no_std]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

mod any;
pub mod bot;
pub mod boxes;
pub mod clock;
mod game;
pub mod go;
pub mod gomoku;
mod grid;
pub mod net;
pub mod opening;
mod play;
pub mod record;
pub mod sensor;

pub use any::{AnyPosition, AnyRules};
pub use boxes::Boxes;
pub use game::{Change, Ending, Entry, Event, FixedGame, Game};
pub use go::Go;
pub use gomoku::Gomoku;
pub use grid::{Point, PointIter, PointSet, Size, Symmetry};
pub use play::{
    Board, BufferTooSmall, Cause, CountError, GameKind, HalfPoints, Move, MoveIter, MoveSet, Name, Outcome,
    Player, Playout, PlayoutMemory, Position, Refusal, Report, Rng, Setup, SetupError, Standing, Totals,
};

/// Compiles and runs the manual's Rust examples with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/analysis.md")]
#[doc = include_str!("../docs/clock.md")]
#[doc = include_str!("../docs/journal.md")]
#[doc = include_str!("../docs/openings.md")]
#[doc = include_str!("../docs/opponent.md")]
#[doc = include_str!("../docs/records.md")]
#[doc = include_str!("../docs/server.md")]
#[doc = include_str!("../docs/trees.md")]
struct Manual;
