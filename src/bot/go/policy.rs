//! The moves of a simulation: an answer to the last move if one is urgent, or else a random one.

use super::board::ChainBoard;
use super::cell::Colour;
use super::list::SpotList;
use super::nakade::LARGEST_NAKADE;
use super::tactics::Fate;
use crate::bot::dice::Dice;
use crate::go::spot::{NO_SPOT, Spot, corners_of, sides_of};

// How often, in percent, each kind of answer is looked for. Less than always, so that no mistake of
// these rules is made in every simulation.
const ATARI: usize = 95;
const NAKADE: usize = 90;
const TWO_LIBERTIES: usize = 70;
const PATTERN: usize = 90;
/// A shape around the player's own last move.
const EARLIER_PATTERN: usize = 60;
const CAPTURE: usize = 60;

/// A weaker stone on the corner of an eye may yet be captured, or be one side of a seki.
const LIBERTIES_TO_SPOIL_AN_EYE: usize = 3;

type Choices = SpotList<8>;

impl ChainBoard {
    /// A move for the player whose turn it is, which is a pass only if every stone would do harm.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> Spot {
        self.answer(dice).or_else(|| self.capture_anywhere(dice)).unwrap_or_else(|| self.wander(dice))
    }

    fn answer(&self, dice: &mut Dice) -> Option<Spot> {
        let last = Spot::from(self.turn.last);
        let mut choices = Choices::EMPTY;
        if last == NO_SPOT {
            self.answer_old_ataris(&mut choices);
            return choices.draw(dice);
        }
        if dice.chance(ATARI) {
            self.answer_atari(last, &mut choices);
        }
        if choices.len() == 0 && dice.chance(NAKADE) {
            self.answer_eye_space(last, &mut choices);
        }
        if choices.len() == 0 && dice.chance(TWO_LIBERTIES) {
            self.fight_for_liberties(last, &mut choices);
        }
        if choices.len() == 0 && dice.chance(PATTERN) {
            self.answer_shape(last, &mut choices);
        }
        if choices.len() == 0 && Spot::from(self.turn.earlier) != NO_SPOT && dice.chance(EARLIER_PATTERN) {
            self.answer_shape(self.turn.earlier.into(), &mut choices);
        }
        choices.draw(dice)
    }

    /// Captures the last stone, or saves the chains that it put in atari.
    fn answer_atari(&self, last: Spot, choices: &mut Choices) {
        if self.liberties(self.cell(last)) == 1 {
            let liberty = self.liberty(last);
            if liberty != Spot::from(self.turn.ko) {
                choices.push(liberty);
            }
        }
        for stone in self.own_chains_beside(last, 1) {
            self.add_rescues(stone, choices);
        }
    }

    fn answer_old_ataris(&self, choices: &mut Choices) {
        for stone in self.ataris.iter() {
            let cell = self.cell(stone);
            if cell.colour() == self.turn.colour && self.liberties(cell) == 1 {
                self.add_rescues(stone, choices);
            }
        }
    }

    /// Adds the moves that save a chain of the player to move from atari.
    fn add_rescues(&self, stone: Spot, moves: &mut Choices) {
        self.add_counter_captures(stone, moves);
        let liberty = self.liberty(stone);
        if self.is_safe(liberty) && !self.is_laddered(stone, liberty, NO_SPOT) {
            moves.push(liberty);
        }
    }

    #[inline(always)]
    fn own_chains_beside(&self, spot: Spot, liberties: usize) -> impl Iterator<Item = Spot> {
        let own = self.turn.colour;
        self.sides_where(spot, move |cell| (cell.colour() == own) & (self.liberties(cell) == liberties))
    }

    /// Plays the vital point of an eye space that the last move closed or emptied.
    fn answer_eye_space(&self, last: Spot, choices: &mut Choices) {
        let owner = self.turn.colour.other();
        for side in self.sides_with(last, Colour::EMPTY) {
            // Looking for the larger shapes after every move would cost a fifth of the time.
            let vital = match self.turn.captured {
                ..=3 => self.vital_point::<3>(side, owner),
                _ => self.vital_point::<LARGEST_NAKADE>(side, owner),
            };
            if let Some(vital) = vital {
                choices.push(vital);
            }
        }
    }

    /// Where a chain at the last move has two liberties, takes one at which it would gain more.
    fn fight_for_liberties(&self, last: Spot, choices: &mut Choices) {
        let mut consider = |stone| {
            let [a, b] = self.two_liberties(stone);
            for (liberty, other) in [(a, b), (b, a)] {
                if self.gains_liberties(stone, liberty, other) && self.is_safe(liberty) {
                    choices.push(liberty);
                }
            }
        };
        if self.liberties(self.cell(last)) == 2 {
            consider(last);
        }
        self.own_chains_beside(last, 2).for_each(consider);
    }

    fn answer_shape(&self, last: Spot, choices: &mut Choices) {
        for spots in [sides_of(last), corners_of(last)] {
            for spot in spots {
                if self.cell(spot).is_empty()
                    && self.is_urgent(spot)
                    && self.is_safe(spot)
                    && !self.is_hasty_capture(spot)
                {
                    choices.push(spot);
                }
            }
        }
    }

    fn capture_anywhere(&mut self, dice: &mut Dice) -> Option<Spot> {
        let mut choices = Choices::EMPTY;
        for index in (0..self.ataris.len()).rev() {
            let stone = self.ataris.get(index);
            let cell = self.cell(stone);
            if self.liberties(cell) != 1 {
                self.ataris.swap_remove(index);
            } else if cell.colour() != self.turn.colour {
                choices.push(stone);
            }
        }
        let stone = choices.draw(dice).filter(|_| dice.chance(CAPTURE))?;
        Some(self.liberty(stone)).filter(|&liberty| liberty != Spot::from(self.turn.ko))
    }

    /// Draws empty spots, each at most once, until one is worth playing.
    fn wander(&mut self, dice: &mut Dice) -> Spot {
        for left in (0..self.empties.len()).rev() {
            let place = dice.below(left + 1);
            let spot = self.empties.get(place);
            if !self.is_own_eye(spot, LIBERTIES_TO_SPOIL_AN_EYE) {
                match self.fate(spot) {
                    Fate::Safe if !self.is_hasty_capture(spot) => {
                        return self.make_eye_of(spot).unwrap_or(spot);
                    }
                    Fate::SelfAtari(liberty) if self.is_timely_sacrifice(spot, liberty) => return spot,
                    _ => {}
                }
            }
            self.swap_empties(place, left);
        }
        NO_SPOT
    }

    /// If `spot` is a dead end among the player's own stones, the move that closes it.
    fn make_eye_of(&self, spot: Spot) -> Option<Spot> {
        let mut empty = self.sides_with(spot, Colour::EMPTY);
        if empty.len() != 1 || self.sides_with(spot, self.turn.colour.other()).exist() {
            return None;
        }
        empty.next().filter(|&mouth| self.is_safe(mouth))
    }
}
