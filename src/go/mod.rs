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
pub(crate) use handicap::handicap_of;
pub use playout::Ownership;
pub use position::Go;
pub use rules::{Compensation, KoRule, RuleSet, Rules, Scoring};
