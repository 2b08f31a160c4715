//! A game clock for two players. It knows no game and reads no time.
//!
//! Each call takes `now`: milliseconds on any counter that does not go back, and which may wrap at 32 bits.
//!
//! ```
//! use gridstone::Player::{Black, White};
//! use gridstone::clock::{Clock, TimeControl};
//!
//! let mut clock = Clock::new(TimeControl::Fischer { main: 60_000, increment: 5000, cap: None })?;
//! clock.start(Black, 1000);
//! clock.press(White, 21_000)?;
//! assert_eq!(clock.left(Black, 21_000).to_string(), "0:45");
//! assert_eq!(clock.until_flag(31_000), Some(50_000));
//! assert_eq!(clock.flagged(81_000), Some(White));
//! # Ok::<(), gridstone::clock::ClockError>(())
//! ```

mod control;
mod error;
mod left;
mod terms;
mod text;

pub use control::{LONGEST, TimeControl};
pub use error::ClockError;
pub use left::TimeLeft;

pub(crate) use text::{duration, write_seconds};

use core::fmt;

use terms::Terms;

use crate::play::Player;

/// A `now` this little before the clock's last change counts as that moment. An interrupt can press the clock
/// just after the main loop has read the counter.
const LATE_READING: u32 = 60_000;

/// The places in the first row of a clock.
const SINCE: usize = 0;
const IS_RUNNING: usize = 1;
const TO_MOVE: usize = 2;
const SPENT: usize = 3;

/// The time of two players, of whom one is to move. It is running or paused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// A small core copies and saves plain numbers in far less code than fields of several types.
    ///
    /// ```text
    /// row 0   since         is running   to move       spent
    /// row 1   the terms
    /// row 2   Black's time  and count    White's time  and count    as this move began
    /// row 3   the same as the move before began
    /// row 4   and as the one before that
    /// ```
    ///
    /// `spent` is what this move had taken at `since`, which is zero while the clock is paused.
    rows: [[u32; 4]; 5],
}

impl Clock {
    /// A paused clock with full times, and with Black to move.
    #[inline(always)]
    pub fn new(control: TimeControl) -> Result<Clock, ClockError> {
        let terms @ [_, main, ..] = Terms::numbers_of(control);
        let mut clock = Clock::BLANK;
        clock.rows[1] = terms;
        for [black, _, white, _] in &mut clock.rows[2..] {
            (*black, *white) = (main, main);
        }
        clock.check().map(|()| clock)
    }

    /// The control that it was made with.
    pub const fn control(&self) -> TimeControl {
        self.terms().control()
    }

    /// Whose time runs, or would if the clock were not paused.
    pub const fn to_move(&self) -> Player {
        Player::from_bit(self.rows[0][TO_MOVE])
    }

    /// Whether time runs.
    pub const fn is_running(&self) -> bool {
        self.rows[0][IS_RUNNING] != 0
    }

    /// Runs the time of `player`, at the start of a game or after a pause. It counts no move.
    #[inline(always)]
    pub fn start(&mut self, player: Player, now: u32) {
        let spent = if player == self.to_move() { self.spent_at(now) } else { 0 };
        if player != self.to_move() {
            self.store(!player, self.left(!player, now));
        }
        self.rows[0] = [now, 1, player as u32, spent];
    }

    /// Stops the time. Pause a clock whose flag has fallen, or the counter's wrap will raise it again.
    pub fn pause(&mut self, now: u32) {
        self.rows[0] = [0, 0, self.rows[0][TO_MOVE], self.spent_at(now)];
    }

    /// Counts a move of the player [`to_move`](Self::to_move), and runs the time of `next`.
    ///
    /// In Boxes, `next` is the same player after a box. Each line counts as a move.
    #[inline(always)]
    pub fn press(&mut self, next: Player, now: u32) -> Result<(), ClockError> {
        let left = self.left(self.to_move(), now);
        if left.millis == 0 {
            return Err(ClockError::FlagFallen);
        }
        self.rows[4] = self.rows[3];
        self.rows[3] = self.rows[2];
        self.store(self.to_move(), self.terms().reward(left));
        self.rows[0] = [now, 1, next as u32, 0];
        Ok(())
    }

    /// Returns both times to where they stood as the last move began, and gives the move to `player`.
    ///
    /// It remembers two moves, which is one's own and the reply. Further back the times stay as they are,
    /// so a program that must go further keeps a copy of the clock for each move.
    pub fn take_back(&mut self, player: Player, now: u32) {
        self.rows[2] = self.rows[3];
        self.rows[3] = self.rows[4];
        self.begin_move(player, now);
    }

    /// Sets the time of `player`, as an arbiter, a server or a record says.
    pub fn set_left(&mut self, player: Player, left: TimeLeft, now: u32) -> Result<(), ClockError> {
        self.terms().check(left)?;
        self.store(player, left);
        if player == self.to_move() {
            self.begin_move(player, now);
        }
        Ok(())
    }

    /// What the display of `player` shows.
    #[inline(never)]
    pub fn left(&self, player: Player, now: u32) -> TimeLeft {
        let spent = if player == self.to_move() { self.spent_at(now) } else { 0 };
        self.terms().after(unpacked(&self.rows[2].as_chunks().0[player.index()]), spent)
    }

    /// Who has run out of time. A flag falls at the very millisecond at which nothing is left.
    pub fn flagged(&self, now: u32) -> Option<Player> {
        let is_out = |player| self.left(player, now).millis == 0;
        if is_out(Player::Black) {
            Some(Player::Black)
        } else {
            is_out(Player::White).then_some(Player::White)
        }
    }

    /// The milliseconds until the running flag falls, through all periods: how long a device may sleep.
    /// `None` while the clock is paused.
    #[inline(always)]
    pub fn until_flag(&self, now: u32) -> Option<u32> {
        self.is_running().then(|| self.terms().until_flag(self.left(self.to_move(), now)))
    }

    /// The milliseconds that a computer can spend on its next move, if `player` has about `moves` to make.
    /// To use all of them may lose a period or the game, so keep back a margin.
    ///
    /// ```
    /// # use gridstone::{Player, clock::*};
    /// let clock = Clock::new(TimeControl::ByoYomi { main: 60_000, period: 5000, periods: 3 })?;
    /// assert_eq!(clock.share(Player::Black, 30, 0), 2000 + 5000);
    /// # Ok::<(), ClockError>(())
    /// ```
    pub fn share(&self, player: Player, moves: u32, now: u32) -> u32 {
        self.terms().share(self.left(player, now), moves)
    }

    const fn terms(&self) -> Terms<'_> {
        Terms(&self.rows[1])
    }

    fn store(&mut self, player: Player, left: TimeLeft) {
        self.rows[2].as_chunks_mut().0[player.index()] = [left.millis, left.count.into()];
    }

    fn begin_move(&mut self, player: Player, now: u32) {
        self.rows[0] = [if self.is_running() { now } else { 0 }, self.rows[0][IS_RUNNING], player as u32, 0];
    }

    #[inline(never)]
    fn spent_at(&self, now: u32) -> u32 {
        let elapsed = now.wrapping_sub(self.rows[0][SINCE]);
        let counts = self.is_running() && elapsed <= u32::MAX - LATE_READING;
        self.rows[0][SPENT].saturating_add(if counts { elapsed } else { 0 })
    }

    /// Whether it can run its terms, and all its times are possible under them.
    #[inline(never)]
    pub(crate) fn check(&self) -> Result<(), ClockError> {
        self.rows[2..]
            .as_flattened()
            .as_chunks()
            .0
            .iter()
            .try_for_each(|time| self.terms().check(unpacked(time)))
    }

    pub(crate) const BLANK: Clock = Clock { rows: [[0; 4]; 5] };
    pub(crate) const SAVED_WORDS: usize = 4 * 5 - TO_MOVE;

    /// All of a paused clock that is not zero.
    pub(crate) fn saved_words(&mut self) -> &mut [u32] {
        &mut self.rows.as_flattened_mut()[TO_MOVE..]
    }
}

const fn unpacked(&[millis, count]: &[u32; 2]) -> TimeLeft {
    TimeLeft::new(millis, count as u16)
}

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clock")
            .field("control", &self.control())
            .field("to_move", &self.to_move())
            .field("is_running", &self.is_running())
            .field("left", &Player::BOTH.map(|player| self.left(player, self.rows[0][SINCE])))
            .finish_non_exhaustive()
    }
}
