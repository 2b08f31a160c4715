//! The values of `--game`, `--rules` and `--komi`, which say how to read a record.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridstone::go::Rules;
use gridstone::{AnyRules, GameKind, HalfPoints};

pub fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    by_name(GameKind::ALL.iter().map(|game| game.name()), GameKind::parse)
}

pub fn rules_parser() -> impl TypedValueParser<Value = AnyRules> {
    let names = GameKind::ALL.iter().flat_map(|&game| AnyRules::named(game)).filter_map(|rules| rules.name());
    by_name(names, AnyRules::parse)
}

pub fn parse_komi(text: &str) -> Result<HalfPoints, String> {
    let komi = HalfPoints::parse(text).filter(|komi| komi.abs() <= Rules::MAX_KOMI);
    komi.ok_or(format!("expected a multiple of 0.5, up to {} either way", Rules::MAX_KOMI))
}

/// Takes one of `names`, which the help lists.
pub fn by_name<T: Clone + Send + Sync + 'static>(
    names: impl Iterator<Item = &'static str>,
    parse: fn(String) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| parse(name).ok_or("unknown name"))
}
