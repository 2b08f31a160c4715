//! The board: one file for each game, over a grid that they share.

mod boxes;
mod go;
mod gomoku;
mod grid;
pub mod markup;
mod stones;

pub use grid::Grid;

use gridstone::{AnyPosition, Game, GameKind, Move, Player, Position};

use crate::canvas::{Canvas, Spot};
use crate::theme::{Colour, GREEN, PALE_WOOD, STONES, WOOD, faded};

/// Draws the game, faintly the move `ghost` if it can be played, and a mark on the move `hint`.
pub fn draw(
    canvas: &mut Canvas,
    grid: &Grid,
    game: &Game<AnyPosition>,
    ghost: Option<Move>,
    hint: Option<Move>,
    shows_last: bool,
) {
    let legal = ghost.filter(|&mv| game.preview(mv).is_ok());
    match game.position() {
        AnyPosition::Go(_) => go::draw(canvas, grid, game, legal),
        AnyPosition::Gomoku(gomoku) => gomoku::draw(canvas, grid, game, gomoku, legal),
        AnyPosition::Boxes(boxes) => boxes::draw(canvas, grid, game, boxes, legal),
        _ => {}
    }
    if let Some((player, Move::Place(point))) = game.last_move().filter(|_| shows_last)
        && game.position().owner(point) == Some(player)
    {
        canvas.ring(grid.spot(point), grid.cell * 0.23, grid.cell * 0.07, STONES[(!player).index()]);
    }
    if let Some(spot) = hint.and_then(|mv| grid.middle(mv)) {
        let radius = (grid.cell * 0.34).min(18.0);
        canvas.disc(spot, radius, faded(GREEN, 0.35));
        canvas.ring(spot, radius, radius * 0.3, GREEN);
    }
}

fn wood_of(game: &Game<AnyPosition>) -> Colour {
    if game.board().kind() == GameKind::Go { WOOD } else { PALE_WOOD }
}

/// The move that a click on `spot` means. It may be off the board, for the rules to refuse.
pub fn move_at(grid: &Grid, spot: Spot) -> Option<Move> {
    match grid.board.kind() {
        GameKind::Boxes => boxes::line_at(grid, spot),
        _ => stones::point_at(grid, spot).map(Move::Place),
    }
}

/// The stone or the sign that stands for `player`.
pub fn emblem(canvas: &mut Canvas, game: GameKind, player: Player, spot: Spot, radius: f32) {
    match game {
        GameKind::Boxes => boxes::sign(canvas, spot, radius, player),
        _ => stones::stone(canvas, spot, radius, player),
    }
}
