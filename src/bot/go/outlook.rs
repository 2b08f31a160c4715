//! The results of recent simulations.

use crate::bot::Assessment;
use crate::play::HalfPoints;

/// At this count the sums are halved, since later simulations follow better moves.
const MEMORY: u32 = 2048;

#[derive(Clone)]
#[repr(C)]
pub(super) struct Outlook {
    count: u32,
    /// Two for each of Black's wins and one for a draw.
    half_wins: u32,
    leads: i32,
}

impl Outlook {
    pub(super) const ZERO: Outlook = Outlook { count: 0, half_wins: 0, leads: 0 };

    /// Adds a simulation that Black led by `lead` half points.
    pub(super) fn add(&mut self, lead: i32) {
        self.count += 1;
        self.half_wins += (lead.signum() + 1) as u32;
        self.leads += lead;
        if self.count == MEMORY {
            self.fade();
        }
    }

    /// Halves the weight of the simulations so far, whose count must be even.
    pub(super) fn fade(&mut self) {
        *self = Outlook { count: self.count / 2, half_wins: self.half_wins / 2, leads: self.leads / 2 };
    }

    pub(super) fn assessment(&self) -> Option<Assessment> {
        let chance = (self.half_wins * 500).checked_div(self.count)? as u16;
        let lead = (self.leads.unsigned_abs() + self.count / 2).checked_div(self.count)? as i32;
        Some(Assessment { chance, lead: HalfPoints(lead * self.leads.signum()) })
    }
}
