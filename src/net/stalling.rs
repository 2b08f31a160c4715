//! How a game of Go ends when one player will not let it.

use crate::go::Scoring;
use crate::{AnyPosition, Ending, Event, Game, HalfPoints, Move, Player};

/// After so many, no more stones are marked.
const RESUMPTIONS: usize = 2;

/// Whether the next two passes end the game, with every stone alive.
pub(super) fn is_played_out(game: &Game<AnyPosition>) -> bool {
    game.events().filter(|event| matches!(event, Event::Resume)).count() >= RESUMPTIONS
}

/// The result of the count, unless the game is not one of Go.
#[inline(never)]
pub(super) fn score(game: &Game<AnyPosition>) -> Option<Ending> {
    let AnyPosition::Go(go) = game.position() else { return None };
    let mut lead = go.counted_lead(game.dead());
    if go.rules().scoring == Scoring::Territory && is_played_out(game) {
        // Each pass since the first resumption gives the opponent a prisoner, and both players have as many
        // turns. So one of them has passed as often more as the other has placed more stones.
        let resumed = game.events().skip_while(|event| !matches!(event, Event::Resume));
        lead = HalfPoints(lead.0.saturating_add(blacks_extra_stones(resumed).saturating_mul(2)));
    }
    Some(Ending::Score(lead))
}

/// The result of a game that has reached its most moves.
///
/// A player who throws in stones while the other passes could bring that about alone, and so loses. Nobody needs
/// half a board of stones to capture the dead ones.
pub(super) fn at_the_limit(game: &Game<AnyPosition>) -> Ending {
    let extra =
        if matches!(game.position(), AnyPosition::Go(_)) { blacks_extra_stones(game.events()) } else { 0 };
    if extra.unsigned_abs() as usize > game.board().size().area() / 2 {
        Ending::Forfeit { loser: if extra > 0 { Player::Black } else { Player::White } }
    } else {
        Ending::NoResult
    }
}

fn blacks_extra_stones(events: impl Iterator<Item = Event>) -> i32 {
    events.fold(0, |extra, event| match event {
        Event::Move(Player::Black, Move::Place(_)) => extra.saturating_add(1),
        Event::Move(Player::White, Move::Place(_)) => extra.saturating_sub(1),
        _ => extra,
    })
}
