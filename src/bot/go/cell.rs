//! What the search's board keeps for each spot.

use crate::play::Player;

/// What is on a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub(super) u8);

impl Colour {
    pub(super) const BORDER: Colour = Colour(0);
    pub(super) const BLACK: Colour = Colour(1);
    pub(super) const WHITE: Colour = Colour(2);
    pub(super) const EMPTY: Colour = Colour(3);

    pub(super) const fn of(player: Player) -> Colour {
        Colour(player as u8 + 1)
    }

    /// The opponent of a stone's colour.
    pub(super) const fn other(self) -> Colour {
        Colour(self.0 ^ 3)
    }
}

/// All that is known of a spot, in one word, so that 19x19 leaves room for a tree in 4 KiB.
///
/// ```text
///  31       23  22 21  13 12   4 3            2 1      0
/// +-----------+---+------+------+--------------+--------+
/// | liberties |   | link | head | first player | colour |
/// +-----------+---+------+------+--------------+--------+
/// ```
#[derive(Clone, Copy)]
pub(super) struct Cell(pub(super) u32);

/// Defines the reader and the writer of a field of [`Cell`].
macro_rules! field {
    ($(#[$doc:meta])* $get:ident, $with:ident, $shift:literal) => {
        $(#[$doc])*
        #[inline(always)]
        pub(super) const fn $get(self) -> usize {
            (self.0 >> $shift & 511) as usize
        }

        #[inline(always)]
        pub(super) const fn $with(self, value: usize) -> Cell {
            Cell(self.0 & !(511 << $shift) | (value as u32) << $shift)
        }
    };
}

impl Cell {
    pub(super) const BORDER: Cell = Cell(0);

    field! {
        /// The stone that stands for this one's chain. `NO_SPOT` where there is no stone.
        head, with_head, 4
    }
    field! {
        /// The next stone in the ring of a chain, or an empty spot's place in the list of them.
        link, with_link, 13
    }
    field! {
        /// At the head of a chain, the exact number of its liberties.
        liberties, with_liberties, 23
    }

    pub(super) const fn colour(self) -> Colour {
        Colour(self.0 as u8 & 3)
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 & 3 == Colour::EMPTY.0 as u32
    }

    /// A cell of `colour` that keeps only who played here first.
    pub(super) const fn turned(self, colour: Colour) -> Cell {
        Cell(self.0 & 0b1100 | colour.0 as u32)
    }

    /// Who was the first to play here in a simulation. Not a stone's colour if nobody was.
    pub(super) const fn first_player(self) -> Colour {
        Colour(self.0 as u8 >> 2 & 3)
    }

    pub(super) const fn with_first_player(self, colour: Colour) -> Cell {
        Cell(self.0 & !0b1100 | (colour.0 as u32) << 2)
    }
}
