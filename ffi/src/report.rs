//! What a move did.

use core::mem::MaybeUninit;
use core::ptr;

use gridstone::{Board, GameKind, PointSet, Refusal, Report, Standing};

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
    /// The captured stones, the winning line or the completed boxes.
    pub points: gridstone_point_set,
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
}

/// Hands the answer to `mv` on `board` to a caller, who may not want the report.
#[inline(always)]
pub(crate) fn deliver(
    board: Board,
    mv: gridstone_move,
    answer: &Result<Report, Refusal>,
    output: Option<&mut MaybeUninit<gridstone_report>>,
) -> Answer {
    store_report(board, mv, answer.as_ref().map_err(|refusal| *refusal)?, output);
    Ok(())
}

#[inline(always)]
pub(crate) fn store_report(
    board: Board,
    mv: gridstone_move,
    report: &Report,
    output: Option<&mut MaybeUninit<gridstone_report>>,
) {
    let Some(output) = output else { return };
    let output = output.write(gridstone_report {
        r#move: mv,
        standing: gridstone_standing::new(Standing::Playing, report.to_move),
        player: report.player as u8,
        effect: GRIDSTONE_EFFECT_NONE,
        reserved: [0; 6],
        points: (&PointSet::EMPTY).into(),
    });
    // Looking through the points would take half as long again as a quiet move, so it is avoided.
    if !report.standing.is_playing() {
        output.standing = gridstone_standing::new(report.standing, report.to_move);
    }
    match board.kind() {
        GameKind::Gomoku if output.standing.cause == GRIDSTONE_CAUSE_FIVE => {
            output.show(GRIDSTONE_EFFECT_WINNING_LINE, report.winning_line());
        }
        GameKind::Boxes if report.to_move == report.player => {
            output.show(GRIDSTONE_EFFECT_COMPLETED, report.completed())
        }
        // No stone is in both sets, so if they are one object it is empty.
        GameKind::Go if !ptr::eq(report.captured(), report.self_captured()) => output.show_captures(report),
        _ => {}
    }
}

impl gridstone_report {
    #[inline(never)]
    fn show(&mut self, effect: gridstone_effect, points: &PointSet) {
        self.effect = effect;
        self.points = points.into();
    }

    #[inline(never)]
    fn show_captures(&mut self, report: &Report) {
        if !report.captured().is_empty() {
            self.show(GRIDSTONE_EFFECT_CAPTURED, report.captured());
        } else if !report.self_captured().is_empty() {
            self.show(GRIDSTONE_EFFECT_SELF_CAPTURED, report.self_captured());
        }
    }
}
