use core::ops::AddAssign;

use super::{HalfPoints, Player};
use crate::grid::apart;

/// Calls `play` so many times, each on the `scratch` that `prepare` makes. A microcontroller prepares it again
/// each time. Other machines keep a copy on the stack, which is quicker.
#[inline(always)]
pub(crate) fn repeat<S: Copy>(
    count: u32,
    scratch: &mut S,
    prepare: impl Fn(&mut S),
    mut play: impl FnMut(&mut S),
) {
    let mut first = None;
    for _ in 0..count {
        match &first {
            Some(first) => *scratch = *first,
            None => apart(|| prepare(scratch)),
        }
        if cfg!(not(target_os = "none")) && count > 1 && first.is_none() {
            first = Some(*scratch);
        }
        play(scratch);
    }
}

/// How one random game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The moves made, with the passes.
    pub moves: u32,
    /// False if the cap on moves stopped it.
    pub finished: bool,
    /// The [`lead`](crate::Position::lead) where it stopped.
    pub lead: HalfPoints,
}

impl Playout {
    /// Who leads where it stopped.
    pub const fn winner(&self) -> Option<Player> {
        self.lead.leader()
    }
}

/// The sums of many playouts. Add a [`Playout`] or other totals with `+=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The number of playouts.
    pub count: u64,
    /// How many of them the cap on moves stopped.
    pub unfinished: u64,
    /// Their moves, with the passes.
    pub moves: u64,
    /// How many each player won, by [`Player::index`]. The rest were level.
    pub wins: [u64; 2],
    /// The sum of Black's leads, in half points.
    pub lead: i64,
}

impl AddAssign<Playout> for Totals {
    fn add_assign(&mut self, playout: Playout) {
        *self += Totals {
            count: 1,
            unfinished: (!playout.finished).into(),
            moves: playout.moves.into(),
            wins: [(playout.lead.0 > 0).into(), (playout.lead.0 < 0).into()],
            lead: playout.lead.0.into(),
        };
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Totals) {
        self.count = self.count.wrapping_add(other.count);
        self.unfinished = self.unfinished.wrapping_add(other.unfinished);
        self.moves = self.moves.wrapping_add(other.moves);
        self.wins[0] = self.wins[0].wrapping_add(other.wins[0]);
        self.wins[1] = self.wins[1].wrapping_add(other.wins[1]);
        self.lead = self.lead.wrapping_add(other.lead);
    }
}
