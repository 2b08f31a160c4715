//! What a move did.

use core::mem::MaybeUninit;

use gridstone::{GameKind, PointSet, Refusal, Report};

use crate::prelude::*;

/// What the points of a report mean: one of GRIDSTONE_EFFECT_*.
pub type gridstone_effect = u8;
/// There are no points.
pub const GRIDSTONE_EFFECT_NONE: gridstone_effect = 0;
/// Go: the opponent's stones that left the board.
pub const GRIDSTONE_EFFECT_CAPTURED: gridstone_effect = 1;
/// Go: the player's own stones that left the board by suicide, the new one among them.
pub const GRIDSTONE_EFFECT_SELF_CAPTURED: gridstone_effect = 2;
/// Gomoku: the stones of the winning line, or of all of them if the move made several.
pub const GRIDSTONE_EFFECT_WINNING_LINE: gridstone_effect = 3;
/// Boxes: the one or two boxes that the line completed.
pub const GRIDSTONE_EFFECT_COMPLETED: gridstone_effect = 4;

/// What a move did: all that a user interface has to draw.
#[repr(C)]
pub struct gridstone_report {
    /// The move.
    pub r#move: gridstone_move,
    /// How the game stands now. In Boxes the same player can be to move again.
    pub standing: gridstone_standing,
    /// Who moved.
    pub player: gridstone_player,
    /// What `points` are.
    pub effect: gridstone_effect,
    /// Zero.
    pub reserved: [u8; 6],
    /// The captured stones, the winning line or the completed boxes.
    pub points: gridstone_points,
}

/// Hands the answer to a move in `position` to a caller, who may not want the report.
#[inline(always)]
pub(crate) fn deliver<P: Kind>(
    _position: &P,
    answer: &Result<Report, Refusal>,
    output: Option<&mut MaybeUninit<gridstone_report>>,
) -> Answer {
    match (answer, output) {
        (Err(refusal), _) => Err(*refusal)?,
        (Ok(report), Some(output)) => write::<P>(report, output),
        (Ok(_), None) => {}
    }
    Ok(())
}

#[inline]
fn write<P: Kind>(report: &Report, output: &mut MaybeUninit<gridstone_report>) {
    let found = |game, points: &PointSet| P::holds(game) && !points.is_empty();
    let (effect, points) = if found(GameKind::Go, report.self_captured()) {
        (GRIDSTONE_EFFECT_SELF_CAPTURED, report.self_captured())
    } else if found(GameKind::Go, report.captured()) {
        (GRIDSTONE_EFFECT_CAPTURED, report.captured())
    } else if found(GameKind::Gomoku, report.winning_line()) {
        (GRIDSTONE_EFFECT_WINNING_LINE, report.winning_line())
    } else if found(GameKind::Boxes, report.completed()) {
        (GRIDSTONE_EFFECT_COMPLETED, report.completed())
    } else {
        (GRIDSTONE_EFFECT_NONE, &PointSet::EMPTY)
    };
    output.write(gridstone_report {
        r#move: report.played.into(),
        standing: gridstone_standing::new(report.status, report.to_move),
        player: report.player as u8,
        effect,
        reserved: [0; 6],
        points: points.into(),
    });
}
