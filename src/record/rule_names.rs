//! The many ways in which programs name their rules in `RU`.

use super::Warning;
use crate::go::{Compensation, KoRule, Rules, Scoring};
use crate::play::find_by_name;
use crate::{AnyRules, GameKind, gomoku};

/// Other names, each with the name or the KataGo string that it stands for.
const ALIASES: [(&str, &str); 23] = [
    ("jp", "japanese"),
    ("jpn", "japanese"),
    ("japan", "japanese"),
    ("korean", "japanese"),
    ("ko", "japanese"),
    ("cn", "chinese"),
    ("chn", "chinese"),
    ("china", "chinese"),
    ("zh", "chinese"),
    ("chinese-ogs", "chinese"),
    ("chinese-kgs", "chinese"),
    ("bga", "aga"),
    ("french", "aga"),
    ("us", "aga"),
    ("nz", "new-zealand"),
    ("tt", "tromp-taylor"),
    ("goe", "ing"),
    ("stone-scoring", "koSIMPLEscoreAREAtaxALL"),
    ("rif", "renju"),
    // Gomocup's numbers.
    ("0", "freestyle"),
    ("1", "standard"),
    ("4", "renju"),
    ("9", "caro"),
];

/// The rules of `game` that `name` stands for, or else its default ones.
pub(super) fn parse_rules(game: GameKind, name: &[u8], warn: &mut dyn FnMut(Warning)) -> AnyRules {
    let name = name
        .split_last_chunk::<5>()
        .filter(|(_, end)| end.eq_ignore_ascii_case(b"rules"))
        .map_or(name, |(name, _)| name);
    let name = find_by_name(&ALIASES, |(alias, _)| alias, name).map_or(name, |(_, name)| name.as_bytes());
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
    let has = |part: &str| {
        let tails = (0..text.len()).filter_map(|start| text.get(start..)?.get(..part.len()));
        tails.into_iter().any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
    };
    let kos = [
        ("koSIMPLE", KoRule::Simple),
        ("koPOSITIONAL", KoRule::Positional),
        ("koSITUATIONAL", KoRule::Situational),
    ];
    let (ko, suicide) = (kos.into_iter().find(|(name, _)| has(name))?.1, has("sui1"));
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
