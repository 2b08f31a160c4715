//! Results as SGF's `RE` writes them. Text records use the same words.

use core::fmt;

use crate::grid::halves;
use crate::play::{Out, is_any};
use crate::{Ending, GameKind, HalfPoints, Player};

pub(super) fn parse_result(text: &[u8]) -> Option<Ending> {
    let (loser, how) = match halves(text, b"+") {
        (word, None) if is_any(word, "0|jigo") => return Some(Ending::Score(HalfPoints(0))),
        (word, None) if is_any(word, "draw") => return Some(Ending::Draw),
        (word, None) if is_any(word, "void") => return Some(Ending::NoResult),
        (winner, Some(how)) if is_any(winner, "b|black|1|first") => (Player::White, how),
        (winner, Some(how)) if is_any(winner, "w|white|2|second") => (Player::Black, how),
        _ => return None,
    };
    // A margin that ends in a quarter is counted in stones, of two points each.
    let quarters = HalfPoints::quarters(how).and_then(|quarters| u32::try_from(quarters).ok()).unwrap_or(0);
    Some(match if quarters & 1 == 0 { quarters >> 1 } else { quarters } as i32 {
        lead @ 1.. => Ending::Score(HalfPoints(if loser == Player::White { lead } else { -lead })),
        _ if is_any(how, "r|resign|resignation") => Ending::Resignation { loser },
        _ if is_any(how, "t|time") => Ending::Time { loser },
        _ if is_any(how, "f|forfeit") => Ending::Forfeit { loser },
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
