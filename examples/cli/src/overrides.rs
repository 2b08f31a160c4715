//! The options that override what a record says.

use clap::Args;
use gridstone::go::KoRule;
use gridstone::record::Overrides;
use gridstone::{AnyRules, GameKind, HalfPoints};
use gridstone_files::{by_name, game_parser, parse_komi, rules_parser};

#[derive(Args)]
pub struct OverrideOptions {
    /// Read the records as this game, whatever they say
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<GameKind>,
    /// Referee by these rules, whatever the records say
    #[arg(long, ignore_case = true, value_parser = rules_parser())]
    rules: Option<AnyRules>,
    /// Referee Go by this ko rule
    #[arg(long, ignore_case = true, value_parser = by_name(KoRule::ALL.iter().map(|ko| ko.name()), KoRule::parse))]
    ko: Option<KoRule>,
    /// Count Go with this komi
    #[arg(long, allow_negative_numbers = true, value_name = "POINTS", value_parser = parse_komi)]
    komi: Option<HalfPoints>,
}

impl OverrideOptions {
    pub fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        (overrides.kind, overrides.rules) = (self.game, self.rules);
        (overrides.ko, overrides.komi) = (self.ko, self.komi);
        overrides
    }
}
