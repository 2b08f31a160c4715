//! The clock of a game at this window. It starts with the first move, and stands while nobody can move.

use gridstone::clock::TimeLeft;
use gridstone::{Ending, Player};

use super::App;

impl App {
    /// What the clock shows for `player`, or else what the record says.
    pub fn time_left(&self, player: Player) -> Option<TimeLeft> {
        match (&self.remote, &self.clock) {
            (Some(remote), _) => remote.time_left(player),
            (_, Some(clock)) => Some(clock.left(self.side_of(player), self.now())),
            _ => self.study.time_left(player),
        }
    }

    pub(super) fn now(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    /// Counts a move of whoever had the `side` before it, and notes their time in the record.
    pub(super) fn press_clock(&mut self, side: Player) -> Result<(), String> {
        let (now, colour) = (self.now(), self.side_of(side));
        let Some(clock) = &mut self.clock else { return Ok(()) };
        clock.start(side, now);
        let _ = clock.press(side, now);
        self.study.set_time_left(colour, clock.left(side, now))
    }

    pub(super) fn take_back_time(&mut self) {
        let (now, side) = (self.now(), self.side_of(self.actor()));
        self.clock.iter_mut().for_each(|clock| clock.take_back(side, now));
    }

    /// Runs or pauses the clock, as the game now stands.
    pub(super) fn set_clock(&mut self) {
        let (now, side) = (self.now(), self.side_of(self.actor()));
        let is_on = self.game.standing().is_playing() && self.game.moves() > 0;
        let runs = is_on && !self.reviewing && self.question.is_none() && self.browser.is_none();
        self.clock.iter_mut().for_each(|clock| if runs { clock.start(side, now) } else { clock.pause(now) });
    }

    /// Ends the game if a flag has fallen, and returns whether it did.
    pub(super) fn read_clock(&mut self) -> bool {
        let flagged =
            self.clock.filter(|clock| clock.is_running()).and_then(|clock| clock.flagged(self.now()));
        let Some(side) = flagged else { return false };
        let ended = self.perform(super::Action::End(Ending::Time { loser: self.side_of(side) }), false);
        self.notice = None;
        self.report(ended);
        true
    }
}
