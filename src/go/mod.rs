//! Go: the position, its rules and the count.

mod count;
mod engine;
mod handicap;
mod playout;
mod position;
mod rules;
pub(crate) mod spot;
mod stones;

pub use count::{Count, Tally};
pub(crate) use handicap::{BlackRun, SideStones, fixed_handicap};
pub use playout::Ownership;
pub use position::Go;
pub use rules::{Compensation, KoRule, RuleSet, Rules, Scoring};
