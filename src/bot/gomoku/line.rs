//! The lines of the board as bits. A word holds one player's stones on a line, with [`MIDDLE`] spare bits
//! at each end, so that a view from any point stays inside the word.
//!
//! ```text
//!  31   26 25                   6 5     0
//! +-------+----------------------+-------+
//! | spare | the points, by along | spare |
//! +-------+----------------------+-------+
//! ```

use super::shape::{Lens, MIDDLE, View};
use crate::grid::{MAX_SIDE, Point, Size};

/// Where a point is among the lines of one direction.
#[derive(Clone, Copy)]
pub(super) struct LinePlace {
    /// The index of its word, below [`MAX_SIDE`]. Two short diagonals share a word.
    pub(super) line: usize,
    /// The point's place on the line: its column in a row, and otherwise its row. Its bit is [`MIDDLE`]
    /// higher.
    pub(super) along: u32,
    /// The bits of its line that are on the board.
    pub(super) inside: u32,
}

impl LinePlace {
    pub(super) fn of(point: Point, direction: usize, size: Size) -> LinePlace {
        let (x, y) = (u32::from(point.x), u32::from(point.y));
        let (right, down) = (u32::from(size.width) - 1 - x, u32::from(size.height) - 1 - y);
        let side = MAX_SIDE as u32;
        let (line, along, back, ahead) = match direction {
            0 => (y, x, x, right),
            1 => (x, y, y, down),
            2 => (x + side - y, y, x.min(y), right.min(down)),
            _ => (x + y, y, right.min(y), x.min(down)),
        };
        let inside = (2u32 << MIDDLE << (along + ahead)) - (1 << MIDDLE << (along - back));
        LinePlace { line: (if line < side { line } else { line - side }) as usize, along, inside }
    }

    pub(super) fn bit(self) -> u32 {
        1 << MIDDLE << self.along
    }
}

/// A stretch of a line that one player can use, between two things that block it.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The player's stones in it, and the two blocked points at its ends.
    marks: u32,
    /// All its points, with those two.
    extent: u32,
    /// The empty points whose shapes have to be worked out. Bit `n` is the point whose `along` is `n`.
    pub(super) wanted: u32,
    lens: Lens,
}

impl Stretch {
    pub(super) fn view(self, along: u32) -> View {
        self.lens.view(self.marks >> along, self.extent >> along)
    }
}

/// A line as one player sees it from a point.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    own: u32,
    foe: u32,
    /// The point's bit. `low` and `high` are those of the nearest foe or edge on each side of it.
    at: u32,
    low: u32,
    high: u32,
    is_exact: bool,
    is_caro: bool,
}

impl Sight {
    pub(super) fn new(place: LinePlace, own: u32, foe: u32, is_exact: bool, is_caro: bool) -> Sight {
        let (at, foe) = (place.bit(), foe & place.inside);
        let blocked = foe | !place.inside;
        let (below, above) = (blocked & (at - 1), blocked & (at << 1).wrapping_neg());
        let (low, high) = (1 << (below | 1).ilog2(), above & above.wrapping_neg());
        Sight { own, foe, at, low, high, is_exact, is_caro }
    }

    /// The stretch around the point, which must not be the foe's.
    pub(super) fn whole_stretch(self) -> Stretch {
        self.stretch(self.low, self.high)
    }

    /// The stretches whose shapes change with what is on the point. A foe's stone there splits the line
    /// in two.
    pub(super) fn stretches(self) -> impl Iterator<Item = Stretch> {
        let is_split = self.foe & self.at != 0;
        let ends = [(self.low, if is_split { self.at } else { self.high }), (self.at, self.high)];
        ends.into_iter().take(1 + usize::from(is_split)).map(move |(low, high)| self.stretch(low, high))
    }

    fn stretch(self, low: u32, high: u32) -> Stretch {
        let (ends, inner) = (low | high, high.wrapping_sub(low << 1));
        // In Caro a stone just beyond a five matters too.
        let reach = Lens::reach(self.is_exact | self.is_caro);
        let near = (self.at << 1 << reach).wrapping_sub(self.at >> reach) ^ self.at;
        let is_shut_in = self.is_caro && high >> 6 == low && self.foe & ends == ends;
        Stretch {
            marks: self.own & inner | ends,
            extent: inner | ends,
            wanted: (inner & near & !self.own) >> MIDDLE,
            lens: if is_shut_in { Lens::BLIND } else { Lens::new(self.is_exact) },
        }
    }
}
