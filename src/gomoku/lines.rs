//! The stones of Gomoku, and scans of the four lines through a point.
//!
//! One layout serves every CPU: a move looks at eleven rows only, with no branch.

use crate::grid::{MAX_SIDE, Point, PointSet, SMALL_CORE, Size};
use crate::play::Player;

/// How far a scan looks each way: a five through the point, and the point beyond its end.
pub(super) const REACH: usize = 5;
pub(super) const WINDOW: usize = 2 * REACH + 1;

/// The steps along a row, a column and the two diagonals, towards the higher bits of a [`Line`].
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// One of the [`DIRECTIONS`]. It is worked out, because indexing the array would make the linker keep
/// every constant of that size in firmware.
pub(super) fn step(direction: u8) -> (i8, i8) {
    (i8::from(direction != 1) - 2 * i8::from(direction == 3), i8::from(direction != 0))
}

/// Eleven points in a line, one bit each, with the point of interest in the middle.
///
/// ```text
/// bit      10  9  8  7  6  5  4  3  2  1  0
/// offset   +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
/// ```
#[derive(Clone, Copy)]
pub(super) struct Line(pub(super) u32);

impl Line {
    pub(super) const MIDDLE: u32 = 1 << REACH;

    /// Whether the point `offset` steps from the middle is set.
    #[inline]
    pub(super) fn has(self, offset: i32) -> bool {
        self.0.wrapping_shr((REACH as i32 + offset) as u32) & 1 != 0
    }

    /// The first point that is not set, going from `offset` by steps of 1 or -1.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn gap(self, mut offset: i32, step: i32) -> i32 {
        if !SMALL_CORE {
            // Counting bits has no branch to mispredict. The line moves up a bit, so no shift is by 32.
            let (line, at) = (self.0 << 1, (REACH as i32 + 1 + offset) as u32);
            let run = if step > 0 {
                line.wrapping_shr(at.wrapping_add(1)).trailing_ones()
            } else {
                line.wrapping_shl(at.wrapping_neg()).leading_ones()
            };
            return offset + step * (run as i32 + 1);
        }
        loop {
            offset += step;
            if !self.has(offset) {
                return offset;
            }
        }
    }
}

/// One player's rows, with `REACH` empty ones above and below.
pub(super) type Rows = [u32; MAX_SIDE + 2 * REACH];

/// Black's rows and then White's. Empty rows and columns lie all round, so a scan needs no bounds check.
///
/// ```text
///                  29    25 24              5 4     0
///                 +--------+-----------------+-------+
/// words  0 to  4  |              empty               |
/// words  5 to 24  | empty  | Black, x = 19-0 | empty |
/// words 25 to 29  |              empty               |
/// words 30 to 49  | empty  | White, x = 19-0 | empty |
/// words 50 to 54  |              empty               |
///                 +--------+-----------------+-------+
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stones([u32; 2 * MAX_SIDE + 3 * REACH]);

impl Stones {
    pub(super) const EMPTY: Stones = Stones([0; 2 * MAX_SIDE + 3 * REACH]);

    pub(super) fn set_row(&mut self, y: usize, player: Player, row: u32) {
        self.0[(MAX_SIDE + REACH) * player.index() + REACH + y.min(MAX_SIDE - 1)] = row << REACH;
    }

    /// The rows from `REACH` above row `y` to `REACH` below it. Column 0 is bit `REACH`.
    #[inline(always)]
    pub(super) fn around(&self, y: usize, player: Player) -> &[u32; WINDOW] {
        let top = (MAX_SIDE + REACH) * player.index() + y.min(MAX_SIDE - 1);
        self.0[top..].first_chunk().unwrap_or(&[0; WINDOW])
    }

    pub(super) fn row(&self, y: usize, player: Player) -> u32 {
        if y < MAX_SIDE { self.0[(MAX_SIDE + REACH) * player.index() + REACH + y] >> REACH } else { 0 }
    }

    /// `point` must be on the board, as for `toggle`.
    #[inline(always)]
    pub(super) fn has(&self, point: Point, player: Player) -> bool {
        self.around(point.y.into(), player)[REACH] & Line::MIDDLE << (point.x % 32) != 0
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, point: Point, player: Player) {
        let y = (MAX_SIDE + REACH) * player.index() + usize::from(point.y).min(MAX_SIDE - 1);
        self.0[y + REACH] ^= Line::MIDDLE << (point.x % 32);
    }

    pub(super) fn of(&self, player: Player) -> PointSet {
        PointSet::build(|y| self.row(y, player))
    }

    pub(super) fn empty_row(&self, y: usize, size: Size) -> u32 {
        let taken = self.row(y, Player::Black) | self.row(y, Player::White);
        if y < size.height.into() { size.row_mask() & !taken } else { 0 }
    }

    pub(super) fn black(&self) -> &Rows {
        self.0.first_chunk().unwrap_or(&[0; MAX_SIDE + 2 * REACH])
    }

    pub(super) fn white(&self) -> &Rows {
        self.0.last_chunk().unwrap_or(&[0; MAX_SIDE + 2 * REACH])
    }

    /// Whether the stone on `point` may be one of five or more in a row. It is never wrongly false.
    #[inline(always)]
    pub(super) fn may_have_five(&self, point: Point, player: Player) -> bool {
        if SMALL_CORE {
            return true;
        }
        let rows = self.around(point.y.into(), player);
        let x = point.x % 32;
        // Each row has one point of the column and one of each diagonal. A multiplication moves those
        // three bits to the same three places for every row, so one `&` follows all three lines.
        let step = |dy: isize| {
            let row = rows[REACH.wrapping_add_signed(dy)] >> x;
            let bits = row & (Line::MIDDLE | Line::MIDDLE << dy.abs() | Line::MIDDLE >> dy.abs());
            bits.wrapping_mul(1 | 1 << (13 - dy) | 1 << (26 + dy))
        };
        let places = Line::MIDDLE * (1 | 1 << 13 | 1 << 26);
        let (up1, down1) = (step(-1), step(1));
        let (up2, down2) = (up1 & step(-2), down1 & step(2));
        let (up3, down3) = (up2 & step(-3), down2 & step(3));
        let fives = up3 & (step(-4) | down1) | up2 & down2 | down3 & (step(4) | up1);

        let level = rows[REACH] >> x;
        let pairs = level & level >> 1;
        fives & places | pairs & pairs >> 2 & level >> 4 & 0b11_1110 != 0
    }
}

/// The points of the four lines through `point` that are on the board.
pub(super) fn on_board(point: Point, size: Size) -> [Line; 4] {
    let (left, right) = (point.x, size.width.wrapping_sub(point.x).wrapping_sub(1));
    let (up, down) = (point.y, size.height.wrapping_sub(point.y).wrapping_sub(1));
    let span = |back: u8, ahead: u8| {
        Line((Line::MIDDLE << (ahead.min(REACH as u8) + 1)) - (Line::MIDDLE >> back.min(REACH as u8)))
    };
    [
        span(left, right),
        span(up, down),
        span(left.min(up), right.min(down)),
        span(right.min(up), left.min(down)),
    ]
}

/// The stones on the four lines through `point`, in the order of `DIRECTIONS`.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(super) fn lines(rows: &Rows, point: Point) -> [Line; 4] {
    let rows: &[u32; WINDOW] =
        rows[usize::from(point.y).min(MAX_SIDE - 1)..].first_chunk().unwrap_or(&[0; WINDOW]);
    let x = point.x % 32;
    let (mut column, mut falling, mut rising) = (0, 0, 0);
    for (i, row) in rows.iter().enumerate() {
        let row = row >> x;
        column |= (row >> REACH & 1) << i;
        falling |= row & 1 << i;
        rising |= (row >> (WINDOW - 1 - i) & 1) << i;
    }
    [Line(rows[REACH] >> x & ((1 << WINDOW) - 1)), Line(column), Line(falling), Line(rising)]
}

#[inline]
pub(super) fn toggle(rows: &mut Rows, point: Point) {
    rows[usize::from(point.y).min(MAX_SIDE - 1) + REACH] ^= Line::MIDDLE << (point.x % 32);
}
