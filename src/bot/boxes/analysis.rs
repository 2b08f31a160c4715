//! What a search can tell at any moment: its best moves, and the margin.

use super::coins::{Cut, Sacrifice};
use super::table::Bounds;
use super::{Phase, Search};
use crate::bot::{Assessment, Candidate};
use crate::play::{HalfPoints, Move, Player};

impl Search {
    /// The quiet position's margin in halves, and the player's chance in thousandths.
    fn outlook(&self) -> Option<(i32, u16)> {
        let Bounds { lower, upper } = self.bounds;
        let (halves, chance) = match self.candidates.favourite().outlook() {
            None if self.is_done() => (0, 0),
            outlook => outlook?,
        };
        // The player can take or decline, so they fare worst where the margin is nearest to minus the toll.
        let worst =
            if self.loose.toll > 0 { i32::from(-self.loose.toll).max(lower).min(upper) } else { lower };
        let is_sure = [lower, upper].iter().all(|&bound| self.points(bound) == self.points(worst));
        Some((halves.max(2 * lower).min(2 * upper), if is_sure { 500 * self.points(worst) } else { chance }))
    }

    fn best_cut(&self) -> Option<Cut> {
        match self.outlook() {
            Some(_) if self.chooses => self.candidates.get(self.choice),
            Some((halves, _)) if self.decline != Cut::NONE && halves < -2 * i32::from(self.loose.toll) => {
                Some(self.decline)
            }
            _ => Some(self.plan),
        }
    }

    pub(in crate::bot) fn best_move(&self) -> Option<Move> {
        self.best_cut().map(|cut| self.coins.line(cut))
    }

    /// The player's margin in halves on the loose coins and the rest, if they choose best.
    fn worth(&self, halves: i32) -> i32 {
        Sacrifice { coins: 2 * self.loose.coins, toll: 2 * self.loose.toll }.worth(halves)
    }

    fn assess(&self, worth: i32, chance: u16) -> Assessment {
        let lead = 2 * i32::from(self.lead) + worth;
        match self.player {
            Player::FIRST => Assessment { chance, lead: HalfPoints(lead) },
            Player::SECOND => Assessment { chance: 1000 - chance, lead: HalfPoints(-lead) },
        }
    }

    pub(in crate::bot) fn assessment(&self) -> Option<Assessment> {
        self.outlook().map(|(halves, chance)| self.assess(self.worth(halves), chance))
    }

    pub(in crate::bot) fn exact_lead(&self) -> Option<HalfPoints> {
        let is_known = self.phase != Phase::Collect && self.bounds.lower == self.bounds.upper;
        is_known.then(|| self.assess(self.worth(2 * self.bounds.lower), 0).lead)
    }

    /// A move with its worth, its chance and its simulated games. No rival counts as better than the best move,
    /// whose figures may be exact.
    fn ranked(&self, rank: usize) -> Option<(Cut, i32, u16, u16)> {
        let ((halves, chance), best) = (self.outlook()?, self.best_cut()?);
        let (worth, simulated) = (self.worth(halves), self.candidates.simulated().filter(|_| self.chooses));
        if rank == 0 {
            Some((best, worth, chance, simulated.filter(|it| it.cut == best).map(|it| it.games).sum()))
        } else if self.decline == Cut::NONE {
            let rival = simulated.filter(|it| it.cut != best).nth(rank - 1)?;
            rival.outlook().map(|(own, odds)| (rival.cut, own.min(worth), odds.min(chance), rival.games))
        } else {
            // To take and to decline lie equally far on either side of the coins less the toll.
            let worth = 4 * i32::from(self.loose.coins - self.loose.toll) - worth;
            let odds = 500 * ((2 * i32::from(self.lead) + worth).signum() + 1) as u16;
            (rank == 1).then_some((
                if best == self.plan { self.decline } else { self.plan },
                worth,
                odds.min(chance),
                0,
            ))
        }
    }

    pub(in crate::bot) fn candidate(&self, rank: usize) -> Option<Candidate> {
        let (cut, worth, chance, games) = self.ranked(rank)?;
        let mut candidate = Candidate::new(self.coins.line(cut), self.assess(worth, chance));
        candidate.visits = games.into();
        self.add_line(cut, &mut candidate);
        Some(candidate)
    }

    /// The line goes on for as long as taking a box cannot be wrong.
    #[inline(never)] // Its board should not add to the stack frame of the other games.
    fn add_line(&self, cut: Cut, candidate: &mut Candidate) {
        let mut coins = self.coins.at_root();
        coins.cut(cut);
        candidate.expect(core::iter::from_fn(|| {
            let capture = coins.next_capture().filter(|capture| capture.toll == 0)?;
            coins.cut(capture.take);
            Some(coins.line(capture.take))
        }));
    }
}
