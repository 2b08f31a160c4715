//! Where the points of a board are on the screen.

use gridstone::{Board, Move, Point};

use crate::canvas::{Area, Canvas, Spot, Style};
use crate::theme::{self, Colour};

/// The room for coordinates on each side.
const MARGIN: f32 = 26.0;
const LARGEST_CELL: f32 = 170.0;

pub struct Grid {
    pub board: Board,
    /// The distance between neighbouring points.
    pub cell: f32,
    /// The width of a thin line: a whole number of pixels.
    pub hair: f32,
    origin: Spot,
    area: Area,
    /// How far stones or dots reach beyond the outer points.
    overhang: f32,
}

impl Grid {
    /// The largest grid that fits `area`, placed so that thin lines cover whole pixels.
    pub fn new(board: Board, area: Area, scale: f32) -> Grid {
        let overhang = if board.grid() == board.size() { 0.5 } else { 0.15 };
        let [columns, rows] = [board.grid().width, board.grid().height].map(|points| f32::from(points - 1));
        let fit = |room: f32, cells: f32| (room - 2.0 * MARGIN) / (cells + 2.0 * overhang);
        let cell = fit(area.width, columns).min(fit(area.height, rows)).min(LARGEST_CELL);
        let cell = (cell * scale).floor().max(1.0) / scale;
        let hair = scale.round().max(1.0) / scale;
        let start =
            |centre: f32, cells: f32| ((centre - cell * cells / 2.0) * scale).floor() / scale + hair / 2.0;
        let (x, y) = area.centre();
        Grid {
            board,
            cell,
            hair,
            area,
            origin: (start(x, columns), start(y, rows)),
            overhang: overhang * cell,
        }
    }

    pub fn spot(&self, point: Point) -> Spot {
        (self.origin.0 + f32::from(point.x) * self.cell, self.origin.1 + f32::from(point.y) * self.cell)
    }

    /// The middle of the stone or the line that `mv` puts down.
    pub fn middle(&self, mv: Move) -> Option<Spot> {
        let ((x, y), half) = (self.spot(mv.point()?), self.cell / 2.0);
        Some(match mv {
            Move::Horizontal(_) => (x + half, y),
            Move::Vertical(_) => (x, y + half),
            _ => (x, y),
        })
    }

    /// `spot` in columns and rows, with their fractions.
    pub fn locate(&self, (x, y): Spot) -> Spot {
        ((x - self.origin.0) / self.cell, (y - self.origin.1) / self.cell)
    }

    /// The point in a whole column and row. Left of the board or above it, one that is on no board.
    pub fn point(column: f32, row: f32) -> Point {
        let index = |whole: f32| u8::try_from(whole as i32).unwrap_or(u8::MAX);
        Point::new(index(column), index(row))
    }

    /// From the first point to the last.
    pub fn span(&self) -> Area {
        let (x, y) = self.origin;
        let (right, bottom) =
            self.spot(Point::new(self.board.grid().width - 1, self.board.grid().height - 1));
        Area { x, y, width: right - x, height: bottom - y }
    }

    /// The bare board, with the names of its columns and rows on all four sides.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        colour: Colour,
        column: impl Fn(u8) -> String,
        row: impl Fn(u8) -> String,
    ) {
        // What whole pixels leave over goes to the margins, so that the board lines up with the rest.
        let mut card = self.span().inset(-self.overhang - MARGIN);
        let spare = (self.area.width - card.width).min(self.area.height - card.height);
        if spare < 2.0 * MARGIN {
            let (width, height) = (card.width + spare, card.height + spare);
            let (x, y) = self.area.centre();
            card = Area { x: x - width / 2.0, y: y - height / 2.0, width, height };
        }
        canvas.card(card, 10.0, colour);
        let names = card.inset((self.span().x - self.overhang - card.x) / 2.0);
        let style = Style::new(13.5, theme::faded(theme::INK, 0.8));
        for index in 0..self.board.grid().width {
            let (x, _) = self.spot(Point::new(index, 0));
            [names.y, names.bottom()].into_iter().for_each(|y| canvas.text((x, y), &column(index), style));
        }
        for index in 0..self.board.grid().height {
            let (_, y) = self.spot(Point::new(0, index));
            [names.x, names.right()].into_iter().for_each(|x| canvas.text((x, y), &row(index), style));
        }
    }
}
