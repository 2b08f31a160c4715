//! The many ways in which programs name their rules in `RU`.

use super::Warning;
use super::source::Source;
use crate::go::{Compensation, KoRule, RuleSet, Rules};
use crate::play::is_any;
use crate::{AnyRules, GameKind, gomoku};

/// The names of each rule set, in the order of its game's `RuleSet::ALL`. The numbers are Gomocup's.
const OF_GO: &str = "japanese|jp|jpn|japan|korean|ko,chinese|cn|chn|china|zh|chinese-ogs|chinese-kgs,\
                     aga|bga|french|us,new-zealand|nz,tromp-taylor|tt,ing|goe";
const OF_GOMOKU: &str = "freestyle|0,standard|1,renju|4|rif,caro|9|8";

/// The rules of `game` that `name` stands for, or else its default ones. It sets the [`Warning::bit`] of each warning.
pub(super) fn parse_rules(game: GameKind, name: &[u8], warnings: &mut u16) -> AnyRules {
    let name =
        name.split_last_chunk::<5>().filter(|(_, end)| is_any(*end, "rules")).map_or(name, |(name, _)| name);
    let lists = if game == GameKind::Go { OF_GO } else { OF_GOMOKU };
    let index = lists.as_bytes().split(|&byte| byte == b',').position(|names| is_any(name, names));
    let rules = match (game, index) {
        (GameKind::Go, Some(index)) => RuleSet::ALL.get(index).map(|&set| AnyRules::Go(rules_of(set))),
        (GameKind::Go, None) => {
            let name = if is_any(name, "stone-scoring") { b"koSIMPLEscoreAREAtaxALL" } else { name };
            parse_katago(name, warnings).map(AnyRules::Go)
        }
        (_, index) => index.and_then(|index| gomoku::RuleSet::ALL.get(index)).map(|set| {
            AnyRules::Gomoku(gomoku::Rules {
                overline_wins: set.rules().overline_wins || name == b"8",
                ..set.rules()
            })
        }),
    };
    rules.unwrap_or_else(|| {
        *warnings |= Warning::UnknownRules.bit();
        AnyRules::default_for(game)
    })
}

/// `koSIMPLEscoreAREAtaxNONEsui0whbN`: the nearest named set, with these options.
fn parse_katago(text: &[u8], warnings: &mut u16) -> Option<Rules> {
    let has = |part: &str| contains(text, part);
    let ko = match () {
        _ if has("SIMPLE") => KoRule::Simple,
        _ if has("koPOSITIONAL") => KoRule::Positional,
        _ if has("koSITUATIONAL") => KoRule::Situational,
        _ => return None,
    };
    let suicide = has("sui1");
    let set = match (ko, suicide) {
        _ if has("scoreTERRITORY") => RuleSet::Japanese,
        _ if !has("scoreAREA") => return None,
        (KoRule::Situational, false) => RuleSet::Aga,
        (KoRule::Situational, true) => RuleSet::NewZealand,
        (KoRule::Positional, true) => RuleSet::TrompTaylor,
        _ => RuleSet::Chinese,
    };
    let compensation = match () {
        _ if has("whbN-1") => Compensation::AfterFirst,
        _ if has("whbN") => Compensation::EveryStone,
        _ => Compensation::None,
    };
    let our_tax = if set == RuleSet::Japanese { "taxSEKI" } else { "taxNONE" };
    if has("tax") && !has(our_tax) {
        *warnings |= Warning::Tax.bit();
    }
    if has("button1") {
        *warnings |= Warning::Button.bit();
    }
    Some(Rules { ko, suicide, compensation, ..rules_of(set) })
}

#[inline(never)]
fn contains(text: &[u8], part: &str) -> bool {
    (0..text.len()).any(|start| Source::of(text).without(start).after(part).is_some())
}

#[inline(never)] // One copy of the tables.
fn rules_of(set: RuleSet) -> Rules {
    set.rules()
}
