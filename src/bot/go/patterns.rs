//! The 3x3 shapes in which a move is urgent for either player, after those of the program MoGo.

use super::board::ChainBoard;
use super::cell::{Cell, Colour};
use crate::go::spot::Spot;

/// The rows around a move in the middle. `X` and `O` are the two colours either way round, `x` and
/// `o` are anything on the board but that colour, `?` is anything and `#` is the border.
const SHAPES: &[&[u8; 11]] = &[
    b"XOX ... ???", // A hane that encloses.
    b"XO. ... ?.?", // A hane that cannot be cut.
    b"XO? X.. x.?", // A turn.
    b".O. X.. ...", // A diagonal attachment.
    b"XO? O.o ?o?", // A cut that is not protected.
    b"XO? O.X ???", // A cut that has been peeped at.
    b"?X? O.O ooo", // A push between two stones.
    b"OX? o.O ??o", // A cut through a knight's move.
    b"X.? O.? ###", // On the edge: a chase,
    b"?X? x.O ###", // a block,
    b"?XO x.x ###", // a descent,
    b"?OX X.O ###", // and a cut.
];

/// Each of four corners is black, white or neither. It needs no state for the border, which the sides
/// show.
const CORNER_STATES: usize = 81;

/// For each state of the four sides, a bit for each state of the four corners.
static URGENT: [[u8; CORNER_STATES.div_ceil(8)]; 256] = {
    let mut table = [[0; CORNER_STATES.div_ceil(8)]; 256];
    let mut variant = 0;
    while variant < 16 * SHAPES.len() {
        let (shape, turn) = (SHAPES[variant / 16], variant % 16);
        let sides = allowed(shape, turn, [(1, 0), (0, 1), (2, 1), (1, 2)]);
        let corners = allowed(shape, turn, [(0, 0), (2, 0), (0, 2), (2, 2)]);
        let mut row = 0;
        while row < table.len() {
            let mut column = if fits(sides, row, 4) { 0 } else { CORNER_STATES };
            while column < CORNER_STATES {
                table[row][column / 8] |= (fits(corners, column, 3) as u8) << (column % 8);
                column += 1;
            }
            row += 1;
        }
        variant += 1;
    }
    table
};

/// For each of four places, a bit for each colour that `shape` allows there. The bits of `turn`
/// mirror the shape in three ways and exchange its colours.
const fn allowed(shape: &[u8; 11], turn: usize, places: [(usize, usize); 4]) -> [u8; 4] {
    let (border, empty) = (1 << Colour::BORDER.0, 1 << Colour::EMPTY.0);
    let ex = if turn & 8 == 0 { Colour::BLACK } else { Colour::WHITE };
    let (ex, oh) = (1 << ex.0, 1 << ex.other().0);
    let (mut masks, mut index) = ([0; 4], 0);
    while index < 4 {
        let (x, y) = places[index];
        let (x, y) = (if turn & 1 == 0 { x } else { 2 - x }, if turn & 2 == 0 { y } else { 2 - y });
        let mask = match shape[if turn & 4 == 0 { 4 * y + x } else { 4 * x + y }] {
            b'X' => ex,
            b'O' => oh,
            b'x' => oh | empty,
            b'o' => ex | empty,
            b'.' => empty,
            b'#' => border,
            _ => ex | oh | empty | border,
        };
        let is_corner = x != 1 && y != 1;
        masks[index] = if is_corner && mask & empty != 0 { mask | border } else { mask };
        index += 1;
    }
    masks
}

/// Whether each of the four digits of `state` is a colour that its mask allows.
const fn fits([a, b, c, d]: [u8; 4], state: usize, base: usize) -> bool {
    let (second, third) = (state / base, state / (base * base));
    a >> (state % base) & b >> (second % base) & c >> (third % base) & d >> (third / base) & 1 != 0
}

impl ChainBoard {
    /// Whether the stones around an empty spot make one of the shapes.
    #[inline]
    pub(super) fn is_urgent(&self, spot: Spot) -> bool {
        let side = |cell: Cell| usize::from(cell.colour().0);
        let corner = |cell: Cell| 0b00_10_01_00 >> (2 * side(cell)) & 3;
        let [a, b, c, d] = self.sides(spot);
        let row = &URGENT[side(a) | side(b) << 2 | side(c) << 4 | side(d) << 6];
        let [a, b, c, d] = self.corners(spot);
        let column: usize = corner(a) + 3 * corner(b) + 9 * corner(c) + 27 * corner(d);
        row.get(column / 8).is_some_and(|bits| bits >> (column % 8) & 1 != 0)
    }
}
