//! Rules beyond a set's name, in the words that text records and SGF's `GS` share.

use super::Problem;
use crate::go::{Compensation, KoRule, Scoring};
use crate::play::is_any;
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
        let mut rules = self.rules.unwrap_or(recorded);
        if rules.kind() != recorded.kind() {
            return Err(Problem::RulesOfOtherGame(recorded.kind()));
        }
        if let (AnyRules::Go(recorded), AnyRules::Go(rules)) = (&recorded, &mut rules) {
            rules.handicap = recorded.handicap;
            rules.komi = self.komi.unwrap_or(if has_komi { recorded.komi } else { rules.komi });
            rules.ko = self.ko.unwrap_or(rules.ko);
        }
        Ok(rules)
    }
}

const FLAG: &[&str] = &["no", "yes"];

/// Each option's word, and the words for its values in the order of their type. Five are of Go, and the rest
/// of Gomoku. An option goes by its index here.
const OPTIONS: &[(&str, &[&str])] = &[
    ("ko", &[KoRule::ALL[0].name(), KoRule::ALL[1].name(), KoRule::ALL[2].name()]),
    ("suicide", FLAG),
    ("scoring", &[Scoring::ALL[0].name(), Scoring::ALL[1].name(), Scoring::ALL[2].name()]),
    ("removal", FLAG),
    (
        "compensation",
        &[Compensation::ALL[0].name(), Compensation::ALL[1].name(), Compensation::ALL[2].name()],
    ),
    ("forbidden-loses", FLAG),
    ("overline-wins", FLAG),
];

/// The index of the value that `rules` have, if they have the option.
#[inline(never)]
fn value_of(rules: &AnyRules, option: usize) -> Option<u8> {
    match rules {
        AnyRules::Go(go) => {
            [go.ko as u8, go.suicide.into(), go.scoring as u8, go.removal.into(), go.compensation as u8]
                .get(option)
                .copied()
        }
        AnyRules::Gomoku(gomoku) if option >= 5 => {
            Some(if option == 5 { gomoku.forbidden_loses } else { gomoku.overline_wins }.into())
        }
        _ => None,
    }
}

/// The words of the options in which `rules` differ from their named set, and of their values.
pub(crate) fn changed_options(rules: &AnyRules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let named = match rules {
        AnyRules::Go(rules) => AnyRules::Go(rules.set.rules()),
        AnyRules::Gomoku(rules) => AnyRules::Gomoku(rules.set.rules()),
        AnyRules::Boxes => AnyRules::Boxes,
    };
    OPTIONS.iter().enumerate().filter_map(move |(option, &(name, values))| {
        let value = value_of(rules, option).filter(|&value| Some(value) != value_of(&named, option))?;
        Some((name, *values.get(usize::from(value))?))
    })
}

/// The option of these rules that `word` names.
pub(crate) fn option_named(rules: &AnyRules, word: &[u8]) -> Option<usize> {
    OPTIONS
        .iter()
        .position(|(name, _)| is_any(word, name))
        .filter(|&option| value_of(rules, option).is_some())
}

/// Returns `None` if `word` is not one of the option's values.
pub(crate) fn set_option(rules: &mut AnyRules, option: usize, word: &[u8]) -> Option<()> {
    let value = OPTIONS.get(option)?.1.iter().position(|name| is_any(word, name))?;
    match (rules, option) {
        (AnyRules::Go(rules), 0) => rules.ko = *KoRule::ALL.get(value)?,
        (AnyRules::Go(rules), 1) => rules.suicide = value == 1,
        (AnyRules::Go(rules), 2) => rules.scoring = *Scoring::ALL.get(value)?,
        (AnyRules::Go(rules), 3) => rules.removal = value == 1,
        (AnyRules::Go(rules), _) => rules.compensation = *Compensation::ALL.get(value)?,
        (AnyRules::Gomoku(rules), 5) => rules.forbidden_loses = value == 1,
        (AnyRules::Gomoku(rules), _) => rules.overline_wins = value == 1,
        (AnyRules::Boxes, _) => return None,
    }
    Some(())
}
