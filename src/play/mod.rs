//! What the three games share: their vocabulary, and the [`Position`] trait.

mod bag;
mod board;
mod diagram;
mod engine;
mod hash;
mod move_set;
mod moves;
mod notation;
mod player;
mod playout;
mod position;
mod refusal;
mod report;
mod rng;
mod score;
mod setup;
mod standing;

pub use board::{Board, BufferTooSmall, GameKind};
pub use move_set::{MoveIter, MoveSet};
pub use moves::Move;
pub use notation::Name;
pub use player::Player;
pub use playout::{Playout, Totals};
pub use position::Position;
pub use refusal::Refusal;
pub use report::Report;
pub use rng::Rng;
pub use score::HalfPoints;
pub use setup::{Setup, SetupError};
pub use standing::{Cause, Outcome, Standing};

pub(crate) use bag::Bag;
pub(crate) use diagram::draw_stones;
pub(crate) use engine::{Engine, Memo, Plane, State, find_overlap};
pub(crate) use notation::{find_by_name, number};
pub(crate) use position::play_in_any_turn;
pub(crate) use report::Effect;
