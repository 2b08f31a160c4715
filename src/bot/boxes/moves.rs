//! The moves worth trying when there is no coin to take: safe lines, and one way into each chain.

use super::coins::{Coins, Cut};
use crate::bot::dice::Dice;

/// A move and its place in the order of trying: safe lines, which cost nothing, then the cheapest
/// sacrifice.
///
/// ```text
///  31  16 15  0
/// +------+-----+
/// | cost | cut |
/// +------+-----+
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(super) struct Ranked(u32);

impl Ranked {
    /// Comes before every move.
    pub(super) const START: Ranked = Ranked(0);
    const END: Ranked = Ranked(u32::MAX);

    fn new(cost: u32, cut: Cut) -> Ranked {
        Ranked(cost << 16 | u32::from(cut.0))
    }

    pub(super) fn cut(self) -> Cut {
        Cut(self.0 as u16)
    }

    pub(super) fn is_safe(self) -> bool {
        self.0 >> 16 == 0
    }
}

/// A run of coins with two strings each.
struct Chain {
    opening: Ranked,
    /// If it touches no other coin: whether it is of one coin, of two, longer, or a loop. Only the
    /// shortest of each class is worth opening.
    class: Option<usize>,
}

/// The taker keeps control of a loop for four coins and of a long chain for two, so a chain is as
/// costly to open as a loop with four more.
const LONG_CHAIN_COST: u32 = 4;

impl Coins {
    /// The move that comes next in order.
    pub(super) fn next_move(&self, after: Ranked) -> Option<Ranked> {
        let safe = if after.is_safe() { self.next_safe(after.cut()) } else { None };
        safe.map(|cut| Ranked::new(0, cut)).or_else(|| self.next_sacrifice(after))
    }

    pub(super) fn random_cell(&self, dice: &mut Dice) -> usize {
        self.cells().start + dice.below(self.cells().len())
    }

    /// A line that gives nothing away, if there is one.
    pub(super) fn random_safe(&self, dice: &mut Dice) -> Option<Cut> {
        self.safe_from(self.random_cell(dice), dice)
    }

    /// One at this cell or soon after it.
    pub(super) fn safe_from(&self, cell: usize, dice: &mut Dice) -> Option<Cut> {
        self.next_safe(Cut::new(cell, dice.below(4))).or_else(|| self.next_safe(Cut::NONE))
    }

    /// Any line at this cell or soon after it, whatever it gives away.
    pub(super) fn line_from(&self, from: usize, dice: &mut Dice) -> Option<Cut> {
        let has_string = |&cell: &usize| self.degree(cell) > 0 && !self.is_ground(cell);
        let cell = (from..self.cells().end).chain(self.cells()).find(has_string)?;
        let turn = dice.below(4);
        (0..4).map(|side| Cut::new(cell, side + turn)).find(|&cut| self.has(cut))
    }

    fn next_safe(&self, after: Cut) -> Option<Cut> {
        for cell in after.cell().max(self.cells().start)..self.cells().end {
            if self.degree(cell) < 3 || self.is_ground(cell) {
                continue;
            }
            // A coin's strings to the ground are all alike, and one between coins counts once.
            let mut grounded = false;
            for cut in (0..4).map(|side| Cut::new(cell, side)).filter(|&cut| self.has(cut)) {
                let far = self.beyond(cut);
                let counts = if self.is_ground(far) {
                    !core::mem::replace(&mut grounded, true)
                } else {
                    far > cell && self.degree(far) >= 3
                };
                if counts && cut.0 > after.0 {
                    return Some(cut);
                }
            }
        }
        None
    }

    pub(super) fn next_sacrifice(&self, after: Ranked) -> Option<Ranked> {
        let (mut seen, mut shortest, mut next) = ([0u32; 16], [Ranked::END; 4], Ranked::END);
        for cell in self.cells() {
            if self.degree(cell) == 2 && seen[cell / 32 % 16] >> (cell % 32) & 1 == 0 {
                match self.chain_through(cell, &mut seen) {
                    Chain { opening, class: Some(class) } => {
                        shortest[class % 4] = opening.min(shortest[class % 4])
                    }
                    Chain { opening, .. } if opening > after => next = next.min(opening),
                    _ => {}
                }
            }
        }
        let next = shortest.into_iter().filter(|&opening| opening > after).fold(next, Ranked::min);
        (next != Ranked::END).then_some(next)
    }

    fn chain_through(&self, cell: usize, seen: &mut [u32; 16]) -> Chain {
        let first = self.first_string(cell);
        let (mut length, mut inner, mut alone) = (1, first, true);
        for start in [first, self.other_string(first)] {
            let mut string = start;
            while self.degree(self.beyond(string)) == 2 {
                let next = self.beyond(string);
                if next == cell {
                    return Chain { opening: Ranked::new(length, first), class: Some(3) };
                }
                seen[next / 32 % 16] |= 1 << (next % 32);
                (length, inner, string) = (length + 1, start, self.onward(string));
            }
            alone &= self.is_ground(self.beyond(string));
        }
        let cost = if length < 3 { length } else { length + LONG_CHAIN_COST };
        Chain { opening: Ranked::new(cost, inner), class: alone.then_some(length.min(3) as usize - 1) }
    }
}
