//! The root's moves, kept in the order of their results in simulated games.

use super::coins::Cut;
use crate::bot::dice::Dice;

pub(super) const CAPACITY: usize = 40;
/// The most games to simulate. With more, a sum could overflow its field.
pub(super) const MAX_GAMES: u16 = 30_000;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Candidate {
    pub(super) cut: Cut,
    pub(super) games: u16,
    /// Two for a win, one for a draw.
    points: u16,
    /// The mean margin in sixteenths.
    mean: i16,
    margins: i32,
}

impl Candidate {
    const ZERO: Candidate = Candidate { cut: Cut::NONE, games: 0, points: 0, mean: 0, margins: 0 };

    /// The mean margin in halves, and the chance of a win in thousandths.
    pub(super) fn outlook(&self) -> Option<(i32, u16)> {
        let chance = (500 * u32::from(self.points)).checked_div(self.games.into())?;
        Some(((i32::from(self.mean) + 4) >> 3, chance as u16))
    }
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Candidates {
    len: u16,
    /// How many moves are safe lines, which come first. While there is one, only the exact search chooses
    /// a sacrifice.
    safe: u16,
    /// The simulated games so far.
    pub(super) games: u16,
    /// The one whose game is being simulated.
    current: u16,
    items: [Candidate; CAPACITY],
}

impl Candidates {
    pub(super) const EMPTY: Candidates =
        Candidates { len: 0, safe: 0, games: 0, current: 0, items: [Candidate::ZERO; CAPACITY] };

    pub(super) fn len(&self) -> u16 {
        self.len
    }

    pub(super) fn safe(&self) -> u16 {
        self.safe
    }

    pub(super) fn get(&self, index: u16) -> Option<Cut> {
        self.items.get(usize::from(index)).filter(|_| index < self.len).map(|item| item.cut)
    }

    pub(super) fn simulated(&self) -> impl Iterator<Item = &Candidate> {
        self.items.iter().take(self.len.into()).filter(|item| item.games > 0)
    }

    pub(super) fn favourite(&self) -> &Candidate {
        &self.items[0]
    }

    /// Adds a move if there is room. Safe ones are shuffled, so that ties fall by the seed.
    pub(super) fn push(&mut self, cut: Cut, is_safe: bool, dice: &mut Dice) -> Option<()> {
        let last = usize::from(self.len);
        let place = if is_safe { dice.below(last + 1) } else { last };
        self.items.get_mut(last)?.cut = self.items.get(place)?.cut;
        self.items.get_mut(place)?.cut = cut;
        (self.len, self.safe) = (self.len + 1, self.safe + u16::from(is_safe));
        Some(())
    }

    /// Drops every move but this one.
    pub(super) fn keep_only(&mut self, cut: Cut) {
        (self.items[0].cut, self.len, self.safe) = (cut, 1, 1);
    }

    /// How many take part in simulations.
    pub(super) fn rivals(&self) -> u16 {
        if self.safe > 0 { self.safe } else { self.len }
    }

    /// The move to simulate next: each once, and then mostly those in front.
    pub(super) fn pick(&mut self, dice: &mut Dice) -> Option<Cut> {
        let reach = dice.below(self.rivals().into()) + 1;
        self.current = if self.games < self.rivals() { self.games } else { dice.below(reach) as u16 };
        self.get(self.current)
    }

    /// Records the game of the move last picked.
    pub(super) fn record(&mut self, margin: i32, points: u16) -> Option<()> {
        self.games += 1;
        let (mut index, rated) = (usize::from(self.current), self.rivals().min(self.games));
        let items = self.items.get_mut(..rated.into())?;
        let mut item = *items.get(index)?;
        (item.games, item.points, item.margins) =
            (item.games + 1, item.points + points, item.margins + margin);
        item.mean = (16 * item.margins).checked_div(item.games.into())? as i16;
        loop {
            let (ahead, behind) = (index.wrapping_sub(1), index + 1);
            let next = match (items.get(ahead), items.get(behind)) {
                (Some(other), _) if other.mean < item.mean => ahead,
                (_, Some(other)) if other.mean > item.mean => behind,
                _ => break,
            };
            *items.get_mut(index)? = *items.get(next)?;
            index = next;
        }
        *items.get_mut(index)? = item;
        Some(())
    }
}
