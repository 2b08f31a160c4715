//! The values of `--game` and `--rules`, which say how to read a record.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridstone::{AnyRules, GameKind};

pub fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    by_name(GameKind::ALL.iter().map(|game| game.name()), GameKind::parse)
}

pub fn rules_parser() -> impl TypedValueParser<Value = AnyRules> {
    let names = GameKind::ALL.iter().flat_map(|&game| AnyRules::named(game)).filter_map(|rules| rules.name());
    by_name(names, AnyRules::parse)
}

/// Takes one of `names`, which the help lists.
pub fn by_name<T: Clone + Send + Sync + 'static>(
    names: impl Iterator<Item = &'static str>,
    parse: fn(String) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| parse(name).ok_or("unknown name"))
}
