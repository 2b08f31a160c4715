//! The board as strings and coins: a box is a coin, held by a string across each line not drawn.

use crate::Boxes;
use crate::bot::dice::Dice;
use crate::grid::Point;
use crate::play::{Move, Position};

/// Rows of boxes with one cell of ground between them, and a row of ground above and below.
const CELLS: usize = 512;
const MAX_LINES: usize = 2 * 19 * 20;

/// What a cell off the board holds in place of its strings.
const GROUND: u8 = 1 << 4;
/// How many strings a cell has, by its byte. The ground counts as four, so that it never comes loose.
const DEGREES: [u8; 32] =
    [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4];
/// The first side in each set of strings.
const FIRST_SIDES: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];

/// A string, as seen from one of its two cells. The sides are up, down, left and right, from 0.
///
/// ```text
///  10   2 1    0
/// +------+------+
/// | cell | side |
/// +------+------+
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Cut(pub(super) u16);

impl Cut {
    /// Cell 0 is ground, so this is no string.
    pub(super) const NONE: Cut = Cut(0);

    pub(super) fn new(cell: usize, side: usize) -> Cut {
        Cut((cell % CELLS * 4 + side % 4) as u16)
    }

    pub(super) fn cell(self) -> usize {
        usize::from(self.0 / 4) % CELLS
    }

    fn side(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// What a move hands to the other player.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Sacrifice {
    /// The coins that come loose.
    pub(super) coins: i16,
    /// How many of them the taker may hand back, so as not to move next: 2 of a long chain, 4 of a
    /// loop, or none.
    pub(super) toll: i16,
}

impl Sacrifice {
    pub(super) const NOTHING: Sacrifice = Sacrifice { coins: 0, toll: 0 };

    /// The margin of the player who is offered the coins and chooses best. `rest` is the margin of
    /// whoever moves first once they are gone.
    pub(super) fn worth(self, rest: i32) -> i32 {
        let (coins, toll) = (i32::from(self.coins), i32::from(self.toll));
        if toll == 0 { coins + rest } else { coins - toll + (toll + rest).abs() }
    }
}

/// It can take back `TRAIL` cuts.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Coins<const TRAIL: usize = MAX_LINES> {
    stride: u16,
    /// One past the last cell on the board.
    end: u16,
    /// The coins that nobody has taken.
    pub(super) left: i16,
    trail_len: u16,
    /// The cuts at the start of the trail that are no moves of the search.
    kept: u16,
    /// A hash of the strings that have been cut since the search began.
    pub(super) hash: [u32; 2],
    /// A byte for each cell, with a bit for each side that still has its string.
    ///
    /// ```text
    ///     4        3      2      1     0
    /// +--------+-------+------+------+----+
    /// | ground | right | left | down | up |
    /// +--------+-------+------+------+----+
    /// ```
    strings: [u8; CELLS],
    /// The cuts to undo. The mark is the move's toll plus one on the first cut of a move, and otherwise
    /// zero.
    ///
    /// ```text
    ///  15  12 11  0
    /// +------+-----+
    /// | mark | cut |
    /// +------+-----+
    /// ```
    trail: [u16; TRAIL],
}

const MARK_SHIFT: u32 = 12;

impl Coins {
    pub(super) const ZERO: Coins = Coins {
        stride: 0,
        end: 0,
        left: 0,
        trail_len: 0,
        kept: 0,
        hash: [0; 2],
        strings: [0; CELLS],
        trail: [0; MAX_LINES],
    };

    /// Fills in a [`ZERO`](Self::ZERO).
    pub(super) fn set_up(&mut self, boxes: &Boxes) {
        let size = boxes.board().size();
        self.stride = u16::from(size.width) + 1;
        self.end = (u16::from(size.height) + 1) * self.stride;
        self.strings.fill(GROUND);
        for y in 0..size.height {
            for x in 0..size.width {
                let strings = !boxes.drawn_sides(Point::new(x, y)) % GROUND;
                self.strings[(usize::from(y + 1) * usize::from(self.stride) + usize::from(x)) % CELLS] =
                    strings;
                self.left += i16::from(strings != 0);
            }
        }
    }

    /// The board before every cut, without a trail.
    pub(super) fn at_root(&self) -> Coins<0> {
        let Coins { stride, end, left, hash, strings, .. } = *self;
        let mut root = Coins { stride, end, left, trail_len: 0, kept: 0, hash, strings, trail: [] };
        for entry in self.trail.iter().take(self.trail_len.into()) {
            root.left += root.toggle(Cut(entry % (1 << MARK_SHIFT)));
        }
        root
    }
}

impl<const TRAIL: usize> Coins<TRAIL> {
    /// The line that crosses a string of a cell on the board.
    pub(super) fn line(&self, cut: Cut) -> Move {
        let row = cut.cell().checked_div(self.stride.into()).unwrap_or(0);
        let (x, row) = ((cut.cell() - row * usize::from(self.stride)) as u8, row as u8);
        let (y, far) = (row.wrapping_sub(1), cut.side() as u8 % 2);
        if cut.side() < 2 {
            Move::Horizontal(Point::new(x, y.wrapping_add(far)))
        } else {
            Move::Vertical(Point::new(x.wrapping_add(far), y))
        }
    }

    pub(super) fn cells(&self) -> core::ops::Range<usize> {
        self.stride.into()..self.end.into()
    }

    /// The cell below or right of a line, or one around it.
    pub(super) fn cell_near(&self, dot: Point, dice: &mut Dice) -> usize {
        let (x, row) = (usize::from(dot.x) + dice.below(3), usize::from(dot.y) + dice.below(3));
        (row * usize::from(self.stride) + x).saturating_sub(1).max(self.cells().start).min(self.cells().end)
    }

    pub(super) fn is_ground(&self, cell: usize) -> bool {
        self.strings[cell % CELLS] == GROUND
    }

    pub(super) fn degree(&self, cell: usize) -> u8 {
        DEGREES[usize::from(self.strings[cell % CELLS] % 32)]
    }

    pub(super) fn has(&self, cut: Cut) -> bool {
        self.strings[cut.cell()] >> cut.side() & 1 != 0
    }

    /// The cell at the other end.
    pub(super) fn beyond(&self, cut: Cut) -> usize {
        let step = if cut.side() < 2 { self.stride.into() } else { 1 };
        (if cut.side() & 1 == 0 { cut.cell().wrapping_sub(step) } else { cut.cell() + step }) % CELLS
    }

    pub(super) fn first_string(&self, cell: usize) -> Cut {
        self.string_except(cell, 0)
    }

    /// The other string of a coin that has two.
    pub(super) fn other_string(&self, cut: Cut) -> Cut {
        self.string_except(cut.cell(), 1 << cut.side())
    }

    /// The next string along a chain.
    pub(super) fn onward(&self, cut: Cut) -> Cut {
        self.string_except(self.beyond(cut), 1 << (cut.side() ^ 1))
    }

    fn string_except(&self, cell: usize, sides: u8) -> Cut {
        Cut::new(cell, FIRST_SIDES[usize::from(self.strings[cell % CELLS] & !sides) % 16].into())
    }

    /// Cuts a string or ties it again, and returns how many of its two coins were or are loose.
    fn toggle(&mut self, cut: Cut) -> i16 {
        let (near, far) = (cut.cell(), self.beyond(cut));
        let mut key = ((near + far) as u32 * 2 + u32::from(cut.side() < 2)).wrapping_mul(0x9E37_79B1);
        for half in &mut self.hash {
            key = (key ^ key >> 15).wrapping_mul(0x85EB_CA6B);
            *half ^= key ^ key >> 13;
        }
        let mut loose = 0;
        for (cell, bit) in [(near, 1 << cut.side()), (far, 1 << (cut.side() ^ 1))] {
            let strings = &mut self.strings[cell % CELLS];
            if *strings != GROUND {
                loose += i16::from(*strings & !bit == 0);
                *strings ^= bit;
            }
        }
        loose
    }

    /// Cuts a string that [`unmake`](Self::unmake) leaves cut.
    pub(super) fn cut(&mut self, cut: Cut) {
        self.cut_on_trail(cut);
        self.kept = self.trail_len;
    }

    fn cut_on_trail(&mut self, cut: Cut) {
        self.left -= self.toggle(cut);
        if let Some(slot) = self.trail.get_mut(usize::from(self.trail_len)) {
            *slot = cut.0;
            self.trail_len += 1;
        }
    }

    /// Plays in a position with no coin to take, and removes the coins that come loose. A chain of
    /// two must be cut in the middle.
    pub(super) fn make(&mut self, cut: Cut) -> Sacrifice {
        let (before, mark) = (self.left, usize::from(self.trail_len));
        let ends = [cut.cell(), self.beyond(cut)];
        let mut is_loop = false;
        self.cut_on_trail(cut);
        for (index, mut cell) in ends.into_iter().enumerate() {
            while self.degree(cell) == 1 {
                let string = self.first_string(cell);
                cell = self.beyond(string);
                self.cut_on_trail(string);
                is_loop |= index == 0 && cell == ends[1] && self.degree(cell) == 0;
            }
        }
        let coins = before - self.left;
        let toll = if coins < 3 { 0 } else { 2 << u8::from(is_loop) };
        if let Some(first) = self.trail.get_mut(mark) {
            *first |= (toll as u16 + 1) << MARK_SHIFT;
        }
        Sacrifice { coins, toll }
    }

    /// Takes back the last [`make`](Self::make), if there is one.
    pub(super) fn unmake(&mut self) -> Option<Sacrifice> {
        let before = self.left;
        loop {
            self.trail_len = self.trail_len.checked_sub(1).filter(|&len| len >= self.kept)?;
            let entry = *self.trail.get(usize::from(self.trail_len))?;
            self.left += self.toggle(Cut(entry % (1 << MARK_SHIFT)));
            if let Some(toll) = (entry >> MARK_SHIFT).checked_sub(1) {
                return Some(Sacrifice { coins: self.left - before, toll: toll as i16 });
            }
        }
    }
}
