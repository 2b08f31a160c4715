//! Go: the position, its rules and the count.

mod count;
mod engine;
mod final_board;
mod handicap;
mod playout;
mod position;
mod rules;
mod seki;
pub(crate) mod spot;
mod stones;

pub use count::{Count, Tally};
pub use playout::Ownership;
pub use position::Go;
pub use rules::{Compensation, KoRule, RuleSet, Rules, Scoring};
