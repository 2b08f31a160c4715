//! What is drawn over a board: a record's marks, the variations, the opening, the analysis and the cursor.

use gridstone::opening::Opening;
use gridstone::{AnyPosition, Game, Move, Player, Point, Position};

use super::Grid;
use crate::app::Findings;
use crate::canvas::{Area, Canvas, Spot, Style};
use crate::study::Mark;
use crate::theme::{ACCENT, BLUE, Colour, GREEN, INK, PAPER, STONES, faded};
use crate::words;

pub fn marks(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, marks: &[(Point, Mark)]) {
    for (point, mark) in marks.iter().filter(|(point, _)| grid.board.size().contains(*point)) {
        let (spot, arm, width) = (grid.spot(*point), grid.cell * 0.26, (grid.cell * 0.06).max(grid.hair));
        let owner = game.position().owner(*point);
        let colour = owner.map_or(INK, |player| STONES[(!player).index()]);
        if owner.is_none() {
            // The grid's lines would run through it.
            canvas.disc(spot, grid.cell * 0.4, super::wood_of(game));
        }
        let corners = |points: &[Spot]| {
            Vec::from_iter(points.iter().map(|(x, y)| (spot.0 + x * arm, spot.1 + y * arm)))
        };
        match mark {
            Mark::Circle => canvas.ring(spot, arm, width, colour),
            Mark::Triangle => {
                outline(canvas, &corners(&[(0.0, -1.15), (1.0, 0.6), (-1.0, 0.6)]), width, colour)
            }
            Mark::Square => outline(
                canvas,
                &corners(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]),
                width,
                colour,
            ),
            Mark::Cross => {
                corners(&[(-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8)])
                    .chunks(2)
                    .for_each(|ends| outline(canvas, ends, width, colour));
            }
            Mark::Label(text) => canvas.text(
                spot,
                text,
                Style::new(grid.cell * 0.62, colour).bold().fitted(text, grid.cell * 0.8),
            ),
        }
    }
}

/// The moves that can come next, numbered as their variations are.
pub fn choices(canvas: &mut Canvas, grid: &Grid, moves: impl Iterator<Item = (u32, Move)>) {
    for (number, mv) in moves {
        badge(canvas, grid, mv, &number.to_string(), BLUE, 0.3);
    }
}

/// Where a stone may go, if that is not anywhere, and the stones on offer.
pub fn opening(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, opening: &Opening) {
    let (points, offers) = (opening.points(), opening.offers());
    if points.len() + offers.len() < game.legal_moves().len() {
        for point in points - offers {
            canvas.disc(grid.spot(point), grid.cell * 0.13, GREEN);
        }
    }
    for point in offers {
        canvas.disc(grid.spot(point), grid.cell * 0.42, faded(STONES[0], 0.55));
        canvas.ring(grid.spot(point), grid.cell * 0.42, grid.cell * 0.08, BLUE);
    }
}

/// Each candidate has its chance for the player to move, and each point of Go its likely owner.
pub fn findings(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, findings: &Findings) {
    for &(point, lean) in &findings.ownership {
        let owner = if lean > 0 { Player::Black } else { Player::White };
        if game.position().owner(point) != Some(owner) {
            let side = grid.cell * 0.36 * f32::from(lean.abs()) / 1000.0;
            canvas.card(Area::square(grid.spot(point), side), 0.0, faded(STONES[owner.index()], 0.75));
        }
    }
    for (rank, candidate) in findings.candidates.iter().enumerate().rev() {
        let chance = words::percent(candidate, game.to_move()).to_string();
        badge(canvas, grid, candidate.mv, &chance, if rank == 0 { GREEN } else { 0x56705fff }, 0.45);
    }
}

pub fn cursor(canvas: &mut Canvas, grid: &Grid, mv: Move) {
    let Some((x, y)) = grid.middle(mv) else { return };
    let arm = (grid.cell * 0.5).min(30.0);
    let corners = [(x - arm, y - arm), (x + arm, y - arm), (x + arm, y + arm), (x - arm, y + arm)];
    outline(canvas, &corners, 5.0, INK);
    outline(canvas, &corners, 2.0, ACCENT);
}

fn badge(canvas: &mut Canvas, grid: &Grid, mv: Move, text: &str, colour: Colour, cells: f32) {
    let Some(spot) = grid.middle(mv) else { return };
    let radius = (grid.cell * cells).clamp(10.0, 20.0);
    canvas.disc(spot, radius, colour);
    canvas.text(spot, text, Style::new(radius * 1.2, PAPER).bold().fitted(text, radius * 1.7));
}

fn outline(canvas: &mut Canvas, corners: &[Spot], width: f32, colour: Colour) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        canvas.line(from, to, width, colour);
    }
}
