//! All that a journal keeps beside a game's start and steps, as bytes. An entry lists those that change.

use crate::record::save::LoadError;
use crate::record::save::layout::{Header, ending_code, ending_of};
use crate::{Game, Position};

/// The bytes that are the game's: the played steps, the ending, and three for each row of dead stones.
pub(super) const GAME: usize = 68;
pub(super) const LEN: usize = 240;

/// Where the saves of the clock and the opening start. They lack their checksums.
pub(super) const CLOCK: usize = GAME;
pub(super) const OPENING: usize = CLOCK + 80;

pub(super) type State = [u8; LEN];

pub(super) fn note_game<P: Position>(state: &mut State, game: &Game<P>) {
    let (timeline, (kind, detail)) = (&game.timeline, ending_code(game.timeline.ending));
    let [low, high, ended, ending, a, b, c, d, rest @ ..] = state;
    [*low, *high, _, _] = timeline.played.to_le_bytes();
    (*ended, *ending, [*a, *b, *c, *d]) = (timeline.ended.into(), kind, detail.to_le_bytes());
    for ([a, b, c], row) in rest.as_chunks_mut().0.iter_mut().zip(&timeline.dead.rows) {
        [*a, *b, *c, _] = row.to_le_bytes();
    }
}

/// Brings the header of a bank's save up to a game of so many `steps`.
pub(super) fn update(header: &mut Header, state: &[u8; GAME], steps: usize) -> Result<(), LoadError> {
    let [low, high, ended, kind, a, b, c, d, ..] = *state;
    let (played, detail) = (u16::from_le_bytes([low, high]).into(), u32::from_le_bytes([a, b, c, d]));
    *header =
        Header { steps: steps as u32, played, ended: ended != 0, ending: ending_of(kind, detail), ..*header };
    let is_sound = ended < 2 && ending_code(header.ending) == (kind, detail) && header.is_possible();
    if is_sound { Ok(()) } else { Err(LoadError::Damaged) }
}

pub(super) fn dead_row(state: &[u8; GAME], y: usize) -> u32 {
    let [_, _, _, _, _, _, _, _, rows @ ..] = state;
    rows.as_chunks().0.get(y).map_or(0, |&[a, b, c]| u32::from_le_bytes([a, b, c, 0]))
}
