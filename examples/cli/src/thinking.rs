//! The opponent of the commands, and its options.

use clap::Args;
use gridstone::bot::{self, Level, Opponent};

/// More than level 5 fills on any board. The moves depend on it, so it is not left to the machine.
const MEMORY_BYTES: usize = 32 << 20;

pub type Thinker<P> = Opponent<P, Vec<u32>>;

pub fn new_thinker<P>() -> Thinker<P> {
    Opponent::new(vec![0; bot::words(MEMORY_BYTES)])
}

#[derive(Args)]
pub struct Strength {
    /// How hard to think, from 1 to 5
    #[arg(long, value_name = "N", default_value = "5", value_parser = parse_level)]
    pub level: Level,
    /// The same seed gives the same moves
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("expected a level from 1 to 5")
}
