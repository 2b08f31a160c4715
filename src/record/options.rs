//! Rules beyond a set's name, in the words that text records and SGF's `GS` share.

use super::Problem;
use crate::go::{Compensation, KoRule, Scoring};
use crate::play::find_by_name;
use crate::{AnyRules, GameKind, HalfPoints};

/// What a reader is to assume, whatever the record says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The game. Files of Renju often claim to be Go.
    pub kind: Option<GameKind>,
    /// The rules. A komi or handicap that the record states is kept.
    pub rules: Option<AnyRules>,
    /// The ko rule, in records of Go.
    pub ko: Option<KoRule>,
    /// The komi, in records of Go.
    pub komi: Option<HalfPoints>,
}

impl Overrides {
    pub(super) fn apply(&self, recorded: AnyRules, has_komi: bool) -> Result<AnyRules, Problem> {
        if self.kind.is_some_and(|game| game != recorded.kind()) {
            return Err(Problem::OtherGame);
        }
        match (recorded, self.rules.unwrap_or(recorded)) {
            (AnyRules::Go(recorded), AnyRules::Go(mut rules)) => {
                rules.handicap = recorded.handicap;
                rules.komi = self.komi.unwrap_or(if has_komi { recorded.komi } else { rules.komi });
                rules.ko = self.ko.unwrap_or(rules.ko);
                Ok(AnyRules::Go(rules))
            }
            (_, rules) if rules.kind() == recorded.kind() => Ok(rules),
            _ => Err(Problem::RulesOfOtherGame(recorded.kind())),
        }
    }
}

const fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

/// Each option's word, and its value in `rules`.
fn options(rules: &AnyRules) -> [Option<(&'static str, &'static str)>; 5] {
    match rules {
        AnyRules::Go(rules) => [
            Some(("ko", rules.ko.name())),
            Some(("suicide", yes_or_no(rules.suicide))),
            Some(("scoring", rules.scoring.name())),
            Some(("removal", yes_or_no(rules.removal))),
            Some(("compensation", rules.compensation.name())),
        ],
        AnyRules::Gomoku(rules) => [
            Some(("forbidden-loses", yes_or_no(rules.forbidden_loses))),
            Some(("overline-wins", yes_or_no(rules.overline_wins))),
            None,
            None,
            None,
        ],
        AnyRules::Boxes => [None; 5],
    }
}

/// The options in which `rules` differ from their named set.
pub(crate) fn changed_options(rules: &AnyRules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let named = match rules {
        AnyRules::Go(rules) => AnyRules::Go(rules.set.rules()),
        AnyRules::Gomoku(rules) => AnyRules::Gomoku(rules.set.rules()),
        AnyRules::Boxes => AnyRules::Boxes,
    };
    options(rules).into_iter().zip(options(&named)).filter_map(|(ours, named)| ours.filter(|_| ours != named))
}

/// The option of these rules that `word` names.
pub(crate) fn option_named(rules: &AnyRules, word: &[u8]) -> Option<&'static str> {
    find_by_name(&options(rules), |option| option.map_or("?", |(name, _)| name), word)?.map(|(name, _)| name)
}

/// Returns `None` if `value` is not one of the option's.
pub(crate) fn set_option(rules: &mut AnyRules, option: &str, value: &[u8]) -> Option<()> {
    let flag = find_by_name(&[true, false], yes_or_no, value);
    match (rules, option) {
        (AnyRules::Go(rules), "ko") => rules.ko = KoRule::parse(value)?,
        (AnyRules::Go(rules), "suicide") => rules.suicide = flag?,
        (AnyRules::Go(rules), "scoring") => rules.scoring = find_by_name(Scoring::ALL, Scoring::name, value)?,
        (AnyRules::Go(rules), "removal") => rules.removal = flag?,
        (AnyRules::Go(rules), "compensation") => {
            rules.compensation = find_by_name(Compensation::ALL, Compensation::name, value)?;
        }
        (AnyRules::Gomoku(rules), "forbidden-loses") => rules.forbidden_loses = flag?,
        (AnyRules::Gomoku(rules), "overline-wins") => rules.overline_wins = flag?,
        _ => return None,
    }
    Some(())
}
