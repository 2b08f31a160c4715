//! The game, the size and the rules of an SGF game.

use super::APPLICATION;
use super::tree::main_line;
use super::value::Value;
use crate::go::{self, KoRule};
use crate::grid::number;
use crate::play::find_by_name;
use crate::record::options::{option_named, set_option};
use crate::record::replay::Replay;
use crate::record::result::parse_result;
use crate::record::source::Source;
use crate::record::{Overrides, Problem, ReadError, Warning};
use crate::{AnyRules, Ending, GameKind, HalfPoints, Size, gomoku};

/// Starts `replay`, and returns the recorded result. Of a repeated property, the first counts.
#[inline(never)]
pub(super) fn read_header(
    game: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<Option<Ending>, ReadError> {
    const NAMES: [&[u8]; 8] = [b"GM", b"SZ", b"RU", b"KM", b"HA", b"RE", b"AP", b"GS"];
    let mut values = [None; NAMES.len()];
    for (name, value) in main_line(game).flatten() {
        if let Some((_, slot @ None)) = NAMES.iter().zip(&mut values).find(|(known, _)| name == **known) {
            *slot = Some(value).filter(|value| !value.word().is_empty());
        }
    }
    let [kind, size, rules_name, komi, handicap, result, application, options] = values;
    let fail = |value: Option<Value<'_>>, problem: Problem| match value {
        Some(value) => problem.at(value.location(), &value.word()),
        None => problem.at(game.location(), b""),
    };

    let kind = match (overrides.kind, kind.map(|kind| number(&kind.word()))) {
        (Some(GameKind::Go), _) | (None, None | Some(Some(1))) => GameKind::Go,
        (Some(GameKind::Gomoku), _) | (None, Some(Some(4))) => GameKind::Gomoku,
        _ => return Err(fail(kind, Problem::OtherGame)),
    };
    let named = rules_name.map(|name| parse_rules(kind, &name.word()));
    if named == Some(None) && overrides.rules.is_none() {
        replay.warn(Warning::UnknownRules);
    }
    let mut rules = named.flatten().unwrap_or(AnyRules::default_for(kind));
    if let AnyRules::Go(rules) = &mut rules {
        let ours = application.is_some_and(|name| name.word().starts_with(APPLICATION.as_bytes()));
        rules.komi =
            komi.map_or(Some(HalfPoints(0)), |komi| parse_komi(&komi.word(), ours)).unwrap_or_else(|| {
                replay.warn(Warning::UnknownKomi);
                HalfPoints(0)
            });
        rules.handicap = handicap.and_then(|count| number(&count.word())?.try_into().ok()).unwrap_or(0);
    }
    if options.is_some() {
        main_line(game)
            .flatten()
            .filter(|(name, _)| name == b"GS")
            .for_each(|(_, value)| read_option(&mut rules, &value.word()));
    }
    let rules = overrides.apply(rules, true).map_err(|problem| fail(None, problem))?;
    let sides = size.map_or(Some(kind.default_size()), |size| Size::parse(size.word()));
    sides
        .ok_or(Problem::BadSize)
        .and_then(|sides| replay.begin(sides, rules))
        .map_err(|problem| fail(size, problem))?;
    Ok(result.and_then(|result| parse_result(&result.word())))
}

/// `GS[ko:positional]`. Another program may use the name for something else, which is passed over.
fn read_option(rules: &mut AnyRules, text: &[u8]) {
    let mut parts = text.splitn(2, |&byte| byte == b':');
    if let (Some(option), Some(value)) =
        (parts.next().and_then(|word| option_named(rules, word)), parts.next())
    {
        set_option(rules, option, value);
    }
}

fn parse_komi(text: &[u8], literal: bool) -> Option<HalfPoints> {
    let mut hundredths = HalfPoints::hundredths(text)?;
    let mut in_stones = false;
    // Fox leaves out the point: 650 for 6.5, and 325 for the same in stones.
    if !literal && (20_000..=100_000).contains(&hundredths) && hundredths % 2500 == 0 {
        hundredths /= 100;
        in_stones = hundredths < 400;
    }
    // Chinese programs count in stones, of two points each.
    if in_stones || hundredths % 50 != 0 {
        hundredths *= 2;
    }
    let komi = HalfPoints((hundredths / 50).try_into().ok()?);
    (hundredths % 50 == 0 && komi.abs() <= go::Rules::MAX_KOMI).then_some(komi)
}

fn parse_rules(game: GameKind, name: &[u8]) -> Option<AnyRules> {
    const ALIASES: [(&str, AnyRules); 9] = [
        ("jp", AnyRules::Go(go::Rules::JAPANESE)),
        ("japan", AnyRules::Go(go::Rules::JAPANESE)),
        ("korean", AnyRules::Go(go::Rules::JAPANESE)),
        ("cn", AnyRules::Go(go::Rules::CHINESE)),
        ("china", AnyRules::Go(go::Rules::CHINESE)),
        ("bga", AnyRules::Go(go::Rules::AGA)),
        ("nz", AnyRules::Go(go::Rules::NEW_ZEALAND)),
        ("tt", AnyRules::Go(go::Rules::TROMP_TAYLOR)),
        ("rif", AnyRules::Gomoku(gomoku::Rules::RENJU)),
    ];
    let name = name
        .split_last_chunk::<5>()
        .filter(|(_, end)| end.eq_ignore_ascii_case(b"rules"))
        .map_or(name, |(name, _)| name);
    let alias = || find_by_name(&ALIASES, |(alias, _)| alias, name).map(|(_, rules)| rules);
    let rules = AnyRules::parse(name).or_else(alias).or_else(|| parse_katago(name).map(AnyRules::Go));
    rules.filter(|rules| rules.kind() == game)
}

/// `koSIMPLEscoreAREAtaxNONEsui0`: the nearest named set, with these options.
fn parse_katago(text: &[u8]) -> Option<go::Rules> {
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
        _ if has("scoreTERRITORY") => go::Rules::JAPANESE,
        _ if !has("scoreAREA") => return None,
        (KoRule::Situational, false) => go::Rules::AGA,
        (KoRule::Situational, true) => go::Rules::NEW_ZEALAND,
        (KoRule::Positional, true) => go::Rules::TROMP_TAYLOR,
        _ => go::Rules::CHINESE,
    };
    Some(go::Rules { ko, suicide, ..set })
}
