//! Results as SGF's `RE` writes them. Text records use the same words.

use core::fmt;

use super::writer::Out;
use crate::{Ending, GameKind, HalfPoints, Player};

pub(super) fn parse_result(text: &[u8]) -> Option<Ending> {
    let text = text.trim_ascii();
    let is =
        |text: &[u8], words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()));
    let mut parts = text.splitn(2, |&byte| byte == b'+').map(<[u8]>::trim_ascii);
    let (winner, Some(how)) = (parts.next()?, parts.next()) else {
        return match () {
            _ if is(text, &["0", "jigo"]) => Some(Ending::Score(HalfPoints(0))),
            _ if is(text, &["draw"]) => Some(Ending::Draw),
            _ if is(text, &["void"]) => Some(Ending::NoResult),
            _ => None,
        };
    };
    let (loser, sign) = match () {
        _ if is(winner, &["b", "black", "1", "first"]) => (Player::White, 1),
        _ if is(winner, &["w", "white", "2", "second"]) => (Player::Black, -1),
        _ => return None,
    };
    // A margin that ends in a quarter is counted in stones, of two points each.
    let in_stones =
        || i32::try_from(HalfPoints::hundredths(how).filter(|margin| margin % 25 == 0)? / 25).ok();
    Some(match HalfPoints::parse(how).or_else(|| in_stones().map(HalfPoints)) {
        Some(HalfPoints(lead @ 1..)) => Ending::Score(HalfPoints(sign * lead)),
        _ if is(how, &["r", "resign", "resignation"]) => Ending::Resignation { loser },
        _ if is(how, &["t", "time"]) => Ending::Time { loser },
        _ if is(how, &["f", "forfeit"]) => Ending::Forfeit { loser },
        _ => Ending::Decision { loser },
    })
}

pub(super) fn write_result(game: GameKind, ending: Ending, out: &mut Out<'_>) -> fmt::Result {
    if let Some(winner) = ending.outcome().winner {
        out.text(if game == GameKind::Boxes { ["1+", "2+"] } else { ["B+", "W+"] }[winner.index()])?;
    }
    out.text(match ending {
        Ending::Resignation { .. } => "R",
        Ending::Time { .. } => "T",
        Ending::Forfeit { .. } => "F",
        Ending::Decision { .. } => "",
        Ending::Draw => "Draw",
        Ending::NoResult => "Void",
        Ending::Score(lead) => return out.half_points(lead.abs()),
    })
}
