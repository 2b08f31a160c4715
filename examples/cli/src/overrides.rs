//! The options that override what a record says.

use clap::Args;
use gridstone::go::KoRule;
use gridstone::record::Overrides;
use gridstone::{AnyRules, GameKind};
use gridstone_files::{by_name, game_parser, rules_parser};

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
}

impl OverrideOptions {
    pub fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        (overrides.kind, overrides.rules, overrides.ko) = (self.game, self.rules, self.ko);
        overrides
    }
}
