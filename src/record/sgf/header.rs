//! The game, the size and the rules of an SGF game.

use super::APPLICATION;
use super::moves::{mover, parse_move};
use super::rules::parse_rules;
use super::tree::main_line;
use super::value::Value;
use crate::go;
use crate::grid::number;
use crate::record::options::{option_named, set_option};
use crate::record::replay::Replay;
use crate::record::result::parse_result;
use crate::record::source::Source;
use crate::record::{Overrides, Problem, ReadError, Warning};
use crate::{AnyRules, Ending, GameKind, HalfPoints, Size};

/// What the header says beside the rules.
pub(super) struct Facts {
    pub(super) ending: Option<Ending>,
    /// Whether gridstone wrote the file.
    pub(super) is_ours: bool,
}

/// Starts `replay`. Of a repeated property, the first counts.
#[inline(never)]
pub(super) fn read_header(
    game: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<Facts, ReadError> {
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
    let is_ours = application.is_some_and(|name| name.word().starts_with(APPLICATION.as_bytes()));
    let sides = size.map_or(Some(kind.default_size()), |size| Size::parse(size.word()));
    // Rules that are overridden need no warning.
    let mut warn = |warning| _ = overrides.rules.is_none().then(|| replay.warn(warning));
    let mut rules =
        rules_name.map_or(AnyRules::default_for(kind), |name| parse_rules(kind, &name.word(), &mut warn));
    if let AnyRules::Go(rules) = &mut rules {
        let komi = komi.map_or(Some(HalfPoints(0)), |komi| parse_komi(&komi.word(), is_ours));
        if komi.or(overrides.komi).is_none() {
            replay.warn(Warning::UnknownKomi);
        }
        rules.komi = komi.unwrap_or_default();
        rules.handicap = handicap.and_then(|count| number(&count.word())?.try_into().ok()).unwrap_or(0);
        // We write every handicap in `HA`, so in our own files moves in a row are only moves.
        if let (false, ..2, Some(size)) = (is_ours, rules.handicap, sides) {
            rules.handicap = rules.handicap.max(handicap_in_moves(game, size));
        }
    }
    if options.is_some() {
        main_line(game)
            .flatten()
            .filter(|(name, _)| name == b"GS")
            .for_each(|(_, value)| read_option(&mut rules, &value.word()));
    }
    let rules = overrides.apply(rules, true).map_err(|problem| fail(None, problem))?;
    sides
        .ok_or(Problem::BadSize)
        .and_then(|sides| replay.begin(sides, rules))
        .map_err(|problem| fail(size, problem))?;
    Ok(Facts { ending: result.and_then(|result| parse_result(&result.word())), is_ours })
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

/// The handicap that the main line starts with, if it is written as moves.
fn handicap_in_moves(game: Source<'_>, size: Size) -> u8 {
    // A setup before White's first stone says the handicap in its own way, or makes the board a problem.
    let moves = main_line(game).flatten().map_while(|(name, value)| match name.as_slice() {
        b"AB" | b"AW" if !value.word().is_empty() => None,
        name => Some(mover(name).zip(parse_move(&value.word(), size))),
    });
    go::handicap_of(moves.flatten())
}
