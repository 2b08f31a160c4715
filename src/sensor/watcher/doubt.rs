//! What a watcher does about a board that no move explains: it asks, or takes a sensor for faulty.

use super::{Watcher, last_stone, only};
use crate::grid::{MAX_SIDE, points_of};
use crate::sensor::explain::check_move;
use crate::sensor::{Advice, Fault, Verdict};
use crate::{Game, Move, Point, Position};

/// With more points than this at odds with the game, the board is wrong and not its sensors.
const MOST_FAULTS_AT_ONCE: usize = 2;

impl Watcher {
    /// What to do about a board that has been at odds with the game for too long.
    #[inline(never)]
    pub(super) fn resolve<P: Position>(&mut self, game: &Game<P>, advice: &mut Advice) -> Verdict {
        let is_lifted = |point| {
            points_of(|y| self.tracker.known_row(y) & advice.missing_row(y)).any(|gone| gone == point)
        };
        let moves = match advice.verdict {
            Verdict::TakeBack { moves } | Verdict::Ambiguous { take_back: moves @ 1.. } => moves,
            _ => last_stone(game).is_some_and(is_lifted).into(),
        };
        if moves > 0 && !self.is_take_back_declined {
            return Verdict::TakeBack { moves };
        }
        let (new, is_any_missing) =
            (only(|y| self.new_row(y)), (0..MAX_SIDE).any(|y| advice.missing_row(y) != 0));
        // One new stone, beside some that should long have gone: their sensors are stuck, and this is a move.
        if new.is_some_and(|point| !self.doubted.contains(point))
            && !is_any_missing
            && self.is_local_turn(game)
            && self.blame(|watcher, y| advice.lift.row(y) & !watcher.new_row(y))
        {
            return Verdict::Settling;
        }
        for y in 0..MAX_SIDE {
            let new = self.new_row(y);
            self.doubted.rows[y] |= new;
        }
        // Stones that are gone can also have been captured by one that its sensor does not show.
        let hidden =
            |y| if matches!(advice.verdict, Verdict::Ambiguous { .. }) { advice.points.row(y) } else { 0 };
        let is_possible = |&point: &Point| {
            let is_seen = self.steady.row(point.y.into()) >> (point.x % 32) & 1 != 0;
            self.is_local_turn(game)
                && (!is_seen || self.has_colour(point, game.to_move()))
                && check_move(game, point, &mut |_| {}).is_ok()
        };
        if let Some(point) =
            points_of(|y| (self.new_row(y) | hidden(y)) & !self.declined.row(y)).find(is_possible)
        {
            return Verdict::Ask(Move::Place(point));
        }
        let is_unexplained = |watcher: &Watcher, y| {
            watcher.declined.row(y) & watcher.new_row(y)
                | advice.missing_row(y) & watcher.tracker.known_row(y)
        };
        match advice.verdict {
            _ if self.blame(is_unexplained) => Verdict::Settling,
            Verdict::Wrong(_) => advice.verdict,
            _ => {
                for y in 0..MAX_SIDE {
                    advice.points.rows[y] = advice.lift.row(y) | advice.missing_row(y);
                }
                Verdict::Wrong(match () {
                    _ if is_any_missing => Fault::Missing,
                    _ if self.is_local_turn(game) => Fault::Extra,
                    _ => Fault::TooSoon,
                })
            }
        }
    }

    /// Takes the sensors of these points for faulty, if there are some and not many.
    fn blame(&mut self, row: impl Fn(&Watcher, usize) -> u32) -> bool {
        let is_few = (1..=MOST_FAULTS_AT_ONCE).contains(&points_of(|y| row(self, y)).count());
        for y in 0..if is_few { MAX_SIDE } else { 0 } {
            let points = row(self, y);
            self.faulty.rows[y] |= points;
        }
        is_few
    }

    /// The players have gone on to `point`, so what else is at odds with the game will stay so. The stones that
    /// the move captures are left to be lifted, and new ones that can be the answer to be asked about.
    #[inline(never)]
    pub(super) fn give_up_on_the_rest<P: Position>(&mut self, game: &Game<P>, point: Point) {
        let mut rest = Advice::BLANK;
        self.tracker.compare(game.position(), self.steady.reading(), &self.faulty, &mut rest);
        let is_answered_here = self.settings.remote != Some(!game.to_move());
        let _ = check_move(game, point, &mut |report| {
            self.blame(|watcher, y| {
                let played = u32::from(y == point.y.into()) << (point.x % 32);
                let moves = if is_answered_here { watcher.new_row(y) } else { played };
                (rest.lift.row(y) & !moves | rest.missing_row(y)) & !report.captured().row(y)
            });
        });
    }
}
