//! The board of Dots and Boxes.

use gridstone::{AnyPosition, Boxes, Game, Move, Player, Position};

use super::Grid;
use crate::canvas::{Area, Canvas, Spot};
use crate::theme::{ACCENT, Colour, INK, PAPER, PENS, faded};

/// In cells. A click in the middle of a box draws no line.
const TOLERANCE: f32 = 0.35;

pub fn line_at(grid: &Grid, spot: Spot) -> Option<Move> {
    let (x, y) = grid.locate(spot);
    let horizontal = ((y - y.round()).abs(), Move::Horizontal(Grid::point(x.floor(), y.round())));
    let vertical = ((x - x.round()).abs(), Move::Vertical(Grid::point(x.round(), y.floor())));
    let (distance, line) = if horizontal.0 <= vertical.0 { horizontal } else { vertical };
    (distance <= TOLERANCE || !grid.span().contains(spot)).then_some(line)
}

pub fn draw(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, boxes: &Boxes, ghost: Option<Move>) {
    grid.draw(canvas, PAPER, |x| x.to_string(), |y| y.to_string());
    for player in Player::BOTH {
        for point in boxes.owned(player) {
            let (x, y) = grid.spot(point);
            let area = Area { x, y, width: grid.cell, height: grid.cell };
            canvas.card(area, 0.0, faded(PENS[player.index()], 0.24));
            sign(canvas, area.centre(), grid.cell * 0.19, player);
        }
    }
    let width = 1.5 + grid.cell * 0.055;
    for line in boxes.legal_moves() {
        draw_line(canvas, grid, line, grid.hair, faded(INK, 0.12));
    }
    if let Some((_, line)) = game.last_move() {
        draw_line(canvas, grid, line, width * 2.8, ACCENT);
    }
    for line in boxes.lines() {
        // Nobody drew the lines that a record sets up.
        let drawn = game.played_moves().find(|&(_, mv)| mv == line);
        draw_line(canvas, grid, line, width, drawn.map_or(INK, |(player, _)| PENS[player.index()]));
    }
    if let Some(line) = ghost {
        draw_line(canvas, grid, line, width, faded(PENS[game.to_move().index()], 0.45));
    }
    for dot in grid.board.grid().points() {
        canvas.disc(grid.spot(dot), width * 0.95, INK);
    }
}

/// The shapes tell the players apart without their colours.
pub fn sign(canvas: &mut Canvas, spot: Spot, radius: f32, player: Player) {
    match player {
        Player::FIRST => canvas.ring(spot, radius * 0.8, radius * 0.4, PENS[0]),
        Player::SECOND => canvas.diamond(spot, radius * 0.78, PENS[1]),
    }
}

fn draw_line(canvas: &mut Canvas, grid: &Grid, line: Move, width: f32, colour: Colour) {
    if let Some((dot, (x, y))) = line.point().map(|dot| grid.spot(dot)).zip(grid.middle(line)) {
        canvas.line(dot, (2.0 * x - dot.0, 2.0 * y - dot.1), width, colour);
    }
}
