//! The many ways in which programs name their rules in `RU`.

use super::Warning;
use super::source::Source;
use crate::go::{Compensation, KoRule, Rules, Scoring};
use crate::play::is_any;
use crate::{AnyRules, GameKind, gomoku};

/// A name or a KataGo string, with the other names for it. The numbers are Gomocup's.
const ALIASES: [(&str, &str); 11] = [
    ("japanese", "jp|jpn|japan|korean|ko"),
    ("chinese", "cn|chn|china|zh|chinese-ogs|chinese-kgs"),
    ("aga", "bga|french|us"),
    ("new-zealand", "nz"),
    ("tromp-taylor", "tt"),
    ("ing", "goe"),
    ("koSIMPLEscoreAREAtaxALL", "stone-scoring"),
    ("freestyle", "0"),
    ("standard", "1"),
    ("renju", "4|rif"),
    ("caro", "9"),
];

/// The rules of `game` that `name` stands for, or else its default ones.
pub(super) fn parse_rules(game: GameKind, name: &[u8], warn: &mut dyn FnMut(Warning)) -> AnyRules {
    let name =
        name.split_last_chunk::<5>().filter(|(_, end)| is_any(*end, "rules")).map_or(name, |(name, _)| name);
    let name =
        ALIASES.iter().find(|(_, aliases)| is_any(name, aliases)).map_or(name, |(name, _)| name.as_bytes());
    let unnamed = || match (game, name) {
        (GameKind::Go, _) => parse_katago(name, warn).map(AnyRules::Go),
        (_, b"8") => Some(AnyRules::Gomoku(gomoku::Rules { overline_wins: true, ..gomoku::Rules::CARO })),
        _ => None,
    };
    AnyRules::parse(name).filter(|rules| rules.kind() == game).or_else(unnamed).unwrap_or_else(|| {
        warn(Warning::UnknownRules);
        AnyRules::default_for(game)
    })
}

/// `koSIMPLEscoreAREAtaxNONEsui0whbN`: the nearest named set, with these options.
fn parse_katago(text: &[u8], warn: &mut dyn FnMut(Warning)) -> Option<Rules> {
    let has = |part: &str| contains(text, part);
    let ko = match () {
        _ if has("koSIMPLE") => KoRule::Simple,
        _ if has("koPOSITIONAL") => KoRule::Positional,
        _ if has("koSITUATIONAL") => KoRule::Situational,
        _ => return None,
    };
    let suicide = has("sui1");
    let set = match (ko, suicide) {
        _ if has("scoreTERRITORY") => Rules::JAPANESE,
        _ if !has("scoreAREA") => return None,
        (KoRule::Situational, false) => Rules::AGA,
        (KoRule::Situational, true) => Rules::NEW_ZEALAND,
        (KoRule::Positional, true) => Rules::TROMP_TAYLOR,
        _ => Rules::CHINESE,
    };
    let compensation = match () {
        _ if has("whbN-1") => Compensation::AfterFirst,
        _ if has("whbN") => Compensation::EveryStone,
        _ => Compensation::None,
    };
    let our_tax = if set.scoring == Scoring::Territory { "taxSEKI" } else { "taxNONE" };
    if has("tax") && !has(our_tax) {
        warn(Warning::Tax);
    }
    if has("button1") {
        warn(Warning::Button);
    }
    Some(Rules { ko, suicide, compensation, ..set })
}

#[inline(never)]
fn contains(text: &[u8], part: &str) -> bool {
    (0..text.len()).any(|start| Source::of(text).without(start).after(part).is_some())
}
