//! What Go and Gomoku share: a ruled board, and stones on its points.

use gridstone::{AnyPosition, Game, Move, Player, Point, Position};

use super::Grid;
use crate::canvas::{Area, Canvas, Spot};
use crate::theme::{self, Colour, INK, STONES};

/// In cells, as is the tolerance.
const RADIUS: f32 = 0.475;
/// A click that is further than this from every point is too unclear to count.
const TOLERANCE: f32 = 0.55;

pub fn point_at(grid: &Grid, spot: Spot) -> Option<Point> {
    let (x, y) = grid.locate(spot);
    let point = Grid::point(x.round(), y.round());
    let is_near = (x - x.round()).hypot(y - y.round()) <= TOLERANCE;
    (is_near || !grid.board.size().contains(point)).then_some(point)
}

/// The board with its stones and the ghost.
pub fn draw(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, ghost: Option<Move>) {
    draw_board(canvas, grid, super::wood_of(game));
    let (position, radius) = (game.position(), grid.cell * RADIUS);
    for player in Player::BOTH {
        for point in position.owned(player) - *game.dead() {
            stone(canvas, grid.spot(point), radius, player);
        }
        for point in position.owned(player) & *game.dead() {
            canvas.disc(grid.spot(point), radius, theme::faded(STONES[player.index()], 0.4));
        }
    }
    if let Some(Move::Place(point)) = ghost {
        canvas.disc(grid.spot(point), radius, theme::faded(STONES[game.to_move().index()], 0.55));
    }
}

pub fn stone(canvas: &mut Canvas, (x, y): Spot, radius: f32, player: Player) {
    for spread in [1.0, 1.06] {
        canvas.disc((x + radius * 0.05, y + radius * 0.09), radius * spread, 0x00000026);
    }
    canvas.ball((x, y), radius, [[0x5c6168ff, 0x08090bff], [0xffffffff, 0xd2d2ccff]][player.index()]);
}

fn draw_board(canvas: &mut Canvas, grid: &Grid, wood: Colour) {
    let board = grid.board;
    grid.draw(canvas, wood, |x| board.column_letter(x).into(), |y| board.row_number(y).to_string());
    let (span, rule) = (grid.span(), 0x5b4526ff);
    for column in 0..board.size().width {
        let (x, _) = grid.spot(Point::new(column, 0));
        canvas.card(Area { x, width: 0.0, ..span }.inset(-grid.hair / 2.0), 0.0, rule);
    }
    for row in 0..board.size().height {
        let (_, y) = grid.spot(Point::new(0, row));
        canvas.card(Area { y, height: 0.0, ..span }.inset(-grid.hair / 2.0), 0.0, rule);
    }
    for point in board.star_points() {
        canvas.disc(grid.spot(point), 1.8 + grid.cell * 0.045, INK);
    }
}
