//! What the threats on the board decide without a search.

use super::board::ShapeBoard;
use super::frame::Duty;
use super::prospect::{BUILDING_FOUR, DOUBLE_FOUR, DOUBLE_THREE, FOUR_THREE, LONE_FOUR, WIN};
use super::score::{Score, win_at};

/// The score of a node at `ply`, if the threats alone decide the game.
pub(super) fn verdict(board: &ShapeBoard, ply: usize, sees_forks: bool) -> Option<Score> {
    let (own, foe) = (|threat| board.count(board.turn, threat), |threat| board.count(!board.turn, threat));
    if own(WIN) > 0 {
        return Some(win_at(ply));
    }
    if board.is_caro() {
        return None;
    }
    if foe(WIN) > 0 {
        return (foe(WIN) > 1).then(|| -win_at(ply + 1));
    }
    if own(DOUBLE_FOUR) > 0 {
        return Some(win_at(ply + 2));
    }
    // Black's three may be unable to become a four, and a point that looks forbidden may make one.
    let is_renju = board.is_restricted(board.turn) || board.is_restricted(!board.turn);
    let can_counter = || foe(LONE_FOUR) + foe(BUILDING_FOUR) + foe(FOUR_THREE) + foe(DOUBLE_FOUR) > 0;
    (sees_forks && own(FOUR_THREE) + own(DOUBLE_THREE) > 0 && !is_renju && !can_counter())
        .then(|| win_at(ply + 4))
}

/// What the player to move has to do, with `depth` left.
pub(super) fn duty(board: &ShapeBoard, depth: i8) -> Duty {
    match () {
        _ if board.count(board.turn, WIN) > 0 => Duty::Finish,
        _ if board.count(!board.turn, WIN) > 0 => Duty::Block,
        _ if depth <= 0 => Duty::Chase,
        _ if board.count(!board.turn, DOUBLE_FOUR) > 0 => Duty::Parry,
        _ => Duty::Choose,
    }
}
