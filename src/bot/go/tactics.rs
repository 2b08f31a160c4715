//! What a move would do, read without playing it: legality, eyes, self-atari and ladders.

use super::board::ChainBoard;
use super::cell::{Cell, Colour};
use super::list::SpotList;
use crate::go::spot::{NO_SPOT, Spot};

/// Enough steps for a ladder across the largest board.
const LONGEST_LADDER: usize = 40;

/// What becomes of a stone that is played on an empty spot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is suicide, or retakes a ko.
    Illegal,
    /// It captures nothing, and its chain has only this liberty.
    SelfAtari(Spot),
    /// It captures, or has two liberties.
    Safe,
}

impl ChainBoard {
    /// The fate of a stone of the player to move.
    pub(super) fn fate(&self, spot: Spot) -> Fate {
        let mut empty = self.sides_with(spot, Colour::EMPTY);
        if empty.len() >= 2 {
            return Fate::Safe;
        }
        if spot == Spot::from(self.turn.ko) {
            return Fate::Illegal;
        }
        let own = self.turn.colour;
        let saving = self.sides_where(spot, |cell| {
            let (is_own, liberties) = (cell.colour() == own, self.liberties(cell));
            (is_own & (liberties > 2)) | (!is_own & (liberties == 1))
        });
        if saving.exist() {
            return Fate::Safe;
        }
        let mut liberty = empty.next();
        for side in self.chains_beside(spot, own) {
            if self.liberties(self.cell(side)) == 2 {
                let other = self.liberty_besides(side, spot);
                if liberty.replace(other).is_some_and(|known| known != other) {
                    return Fate::Safe;
                }
            }
        }
        liberty.map_or(Fate::Illegal, Fate::SelfAtari)
    }

    pub(super) fn is_safe(&self, spot: Spot) -> bool {
        self.fate(spot) == Fate::Safe
    }

    /// A liberty of the chain on `stone` other than `known`, or [`NO_SPOT`].
    pub(super) fn liberty_besides(&self, stone: Spot, known: Spot) -> Spot {
        let beside = |stone| self.sides_with(stone, Colour::EMPTY).find(|&liberty| liberty != known);
        self.chain(stone).find_map(beside).unwrap_or(NO_SPOT)
    }

    pub(super) fn liberty(&self, stone: Spot) -> Spot {
        self.liberty_besides(stone, NO_SPOT)
    }

    pub(super) fn two_liberties(&self, stone: Spot) -> [Spot; 2] {
        let first = self.liberty(stone);
        [first, self.liberty_besides(stone, first)]
    }

    /// Whether an empty spot is an eye of the player to move that need not be filled. Only enemy
    /// chains with `strong` liberties or more make an eye false.
    #[inline]
    pub(super) fn is_own_eye(&self, spot: Spot, strong: usize) -> bool {
        let foe = self.turn.colour.other();
        if self.sides_where(spot, |cell| cell.is_empty() | (cell.colour() == foe)).exist() {
            return false;
        }
        let spoils = |cell: &Cell| (cell.colour() == foe) & (self.liberties(*cell) >= strong);
        self.corners(spot).into_iter().filter(spoils).count() + usize::from(self.is_on_edge(spot)) < 2
            && !self.sides_where(spot, |cell| self.liberties(cell) == 1).exist()
    }

    pub(super) fn is_on_edge(&self, spot: Spot) -> bool {
        self.sides_with(spot, Colour::BORDER).exist()
    }

    /// Whether the chain on `stone` would have more than its two liberties after filling `liberty`.
    pub(super) fn gains_liberties(&self, stone: Spot, liberty: Spot, other: Spot) -> bool {
        let (head, colour) = (self.cell(stone).head(), self.cell(stone).colour());
        let mut gained =
            self.sides_with(liberty, Colour::EMPTY).filter(|&side| !self.touches(side, head)).count();
        for friend in self.chains_beside(liberty, colour).map(|side| self.cell(side).head()) {
            if friend != head {
                gained += self
                    .cell(friend)
                    .liberties()
                    .saturating_sub(1 + usize::from(self.touches(other, friend)));
            }
        }
        gained >= 2
    }

    /// Adds the moves that capture a neighbour of the chain on `stone`.
    pub(super) fn add_counter_captures<const N: usize>(&self, stone: Spot, moves: &mut SpotList<N>) {
        let foe = self.cell(stone).colour().other();
        for stone in self.chain(stone) {
            for side in self.sides_where(stone, |cell| (cell.colour() == foe) & (self.liberties(cell) == 1)) {
                let liberty = self.liberty(side);
                if liberty != Spot::from(self.turn.ko) && !moves.contains(liberty) {
                    moves.push(liberty);
                }
            }
        }
    }

    /// Whether the chain on `stone` is caught if it runs to `escape`, its last liberty once the
    /// opponent has a stone on `block`.
    ///
    /// There is no memory for a second board, so this follows the tip of the ladder alone, and
    /// takes any friend or weak enemy on the way for a ladder breaker.
    pub(super) fn is_laddered(&self, stone: Spot, mut escape: Spot, block: Spot) -> bool {
        let (head, colour) = (self.cell(stone).head(), self.cell(stone).colour());
        // Older stones of the ladder are too far behind to matter.
        let mut taken = [block, NO_SPOT, NO_SPOT, NO_SPOT];
        for _ in 0..LONGEST_LADDER {
            let is_breaker = |cell: Cell| match self.liberties(cell) {
                liberties if cell.colour() == colour => cell.head() != head && liberties >= 2,
                liberties => (1..=2).contains(&liberties),
            };
            if self.sides_where(escape, is_breaker).exist() {
                return false;
            }
            let open = |spot| self.sides_with(spot, Colour::EMPTY).filter(move |side| !taken.contains(side));
            let mut liberties = open(escape);
            let (Some(a), Some(b)) = (liberties.next(), liberties.next()) else { return true };
            if liberties.next().is_some() {
                return false;
            }
            let promise = |spot| open(spot).count() + 2 * self.sides_where(spot, is_breaker).len();
            let (block, next) = if promise(a) >= promise(b) { (a, b) } else { (b, a) };
            // The count includes `escape`. A block with one liberty of its own is captured.
            if open(block).count() < 3 && !self.sides_with(block, colour.other()).exist() {
                return false;
            }
            (taken, escape) = ([block, escape, taken[0], taken[1]], next);
        }
        false
    }
}
