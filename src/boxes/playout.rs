//! Uniformly random games of Boxes. They count the sides of each box, with no branch in a move.

use super::Boxes;
use crate::grid::{Point, PointSet};
use crate::play::{Bag, Move, Plane, Player, Playout, Position, Rng, repeat};

/// The boxes of a row, and one off the board at each end.
const STRIDE: usize = 21;
const CELLS: usize = 512;
/// A *cell* is the byte that a playout keeps for a box.
///
/// ```text
///                    3                    2           0
/// +--------------------------------------+-------------+
/// | the second player drew the last side | sides drawn |
/// +--------------------------------------+-------------+
/// ```
const BY_SECOND: u8 = 8;

/// The cell of the box whose top left dot this is.
fn cell(dot: Point) -> usize {
    (STRIDE * (usize::from(dot.y) + 1) + usize::from(dot.x) + 1) % CELLS
}

/// A line in the bag of a playout.
///
/// ```text
///      9      8                   0
/// +----------+---------------------+
/// | vertical | the cell at its dot |
/// +----------+---------------------+
/// ```
#[derive(Clone, Copy)]
struct PackedLine(u16);

impl PackedLine {
    fn new(mv: Move) -> PackedLine {
        PackedLine((mv.point().map_or(0, cell) + CELLS * usize::from(matches!(mv, Move::Vertical(_)))) as u16)
    }

    fn is_vertical(self) -> bool {
        usize::from(self.0) >= CELLS
    }

    /// The cells on its two sides, modulo `CELLS`. A cell off the board never gets four sides, so it
    /// needs no test.
    fn cells(self) -> [usize; 2] {
        let back = if self.is_vertical() { 1 } else { STRIDE };
        [self.0.into(), usize::from(self.0).wrapping_sub(back)]
    }

    fn dot(self) -> Point {
        let offset = (usize::from(self.0) % CELLS).wrapping_sub(STRIDE + 1);
        Point::new((offset % STRIDE) as u8, (offset / STRIDE) as u8)
    }
}

/// The board of a playout.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    open: Bag<PackedLine, 1024>,
    cells: [u8; CELLS],
}

impl Sheet {
    pub(super) const BLANK: Sheet = Sheet { open: Bag::empty(PackedLine(0)), cells: [0; CELLS] };

    fn copy(&mut self, start: &Boxes) {
        self.open.refill(start.legal_moves().iter().map(PackedLine::new));
        self.cells.fill(0);
        for point in PointSet::full(start.size) {
            self.cells[cell(point)] =
                start.sides(point) | if start.seconds.contains(point) { BY_SECOND } else { 0 };
        }
    }
}

pub(super) fn run(
    start: &Boxes,
    sheet: &mut Sheet,
    rng: &mut Rng,
    count: u32,
    max_moves: u32,
    mut on_move: impl FnMut(Player, Move),
    mut on_end: impl FnMut(&Boxes, Playout),
) {
    let all_lines =
        [Plane::HORIZONTAL, Plane::VERTICAL].map(|plane| PointSet::full(start.board().extent(plane)));
    repeat(
        count,
        sheet,
        |sheet| sheet.copy(start),
        |Sheet { open: bag, cells }| {
            let mut local_rng = rng.clone();
            let (mut player, mut taken, mut by_second, mut moves) = (start.to_move as u8, 0, 0, 0);
            while moves < max_moves
                && let Some(line) = bag.draw(&mut local_rng, |_| true)
            {
                let mut completed = 0;
                for cell in line.cells() {
                    let cell = &mut cells[cell % CELLS];
                    let sides = *cell % BY_SECOND + 1;
                    *cell = sides | (player * BY_SECOND);
                    completed += u16::from(sides / 4);
                }
                let mv = if line.is_vertical() {
                    Move::Vertical(line.dot())
                } else {
                    Move::Horizontal(line.dot())
                };
                on_move(Player::from_bit(player.into()), mv);
                taken += completed;
                by_second += completed * u16::from(player);
                player ^= u8::from(completed == 0);
                moves += 1;
            }
            *rng = local_rng;

            let scores = [start.scores[0] + taken - by_second, start.scores[1] + by_second];
            let mut end =
                Boxes { to_move: Player::from_bit(player.into()), scores, lines: all_lines, ..*start };
            for line in bag.rest() {
                end.lines[usize::from(line.is_vertical())].toggle(line.dot());
            }
            for (y, row) in (0..start.size.height).zip(&mut end.seconds.rows) {
                let is_second = |x: u8| cells[cell(Point::new(x, y))] == 4 | BY_SECOND;
                *row = (0..start.size.width).rev().fold(0, |row, x| row << 1 | u32::from(is_second(x)));
            }
            on_end(&end, Playout { moves, finished: bag.rest().is_empty(), lead: end.lead() });
        },
    );
}
