//! The board of Gomoku: stones, the winning line, and Renju's forbidden points.

use gridstone::{AnyPosition, Game, Gomoku, Move};

use super::{Grid, stones};
use crate::canvas::Canvas;
use crate::theme::RED;

pub fn draw(
    canvas: &mut Canvas,
    grid: &Grid,
    game: &Game<AnyPosition>,
    gomoku: &Gomoku,
    ghost: Option<Move>,
) {
    stones::draw(canvas, grid, game, ghost);
    for point in gomoku.winning_line() {
        canvas.ring(grid.spot(point), grid.cell * 0.45, grid.cell * 0.11, RED);
    }
    if game.standing().is_playing() {
        for point in gomoku.forbidden_points() {
            let ((x, y), arm) = (grid.spot(point), grid.cell * 0.19);
            for rise in [arm, -arm] {
                canvas.line((x - arm, y - rise), (x + arm, y + rise), grid.cell * 0.1, RED);
            }
        }
    }
}
