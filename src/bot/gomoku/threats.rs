//! The threats of a position, for a player to see.

use super::line::{LinePlace, Sight};
use super::prospect::{self, Cross};
use crate::Gomoku;
use crate::gomoku::{DIRECTIONS, RuleSet, is_forbidden};
use crate::grid::Point;
use crate::play::{Engine, Plane, Player, Position};

/// What a stone would make in Gomoku, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Threat {
    /// A three that can become an open four.
    Three,
    /// Two of them.
    DoubleThree,
    /// A four, which has to be blocked at once.
    Four,
    /// A four and an open three.
    FourThree,
    /// An open four, or two fours.
    DoubleFour,
    /// The win.
    Five,
}

impl Threat {
    /// What a stone of `player` would make on `point`, whoever is to move. `None` also if the point is taken, off the
    /// board, or forbidden. It does not look at whether the next stone of a three would be forbidden.
    ///
    /// ```
    /// # use gridstone::{*, bot::Threat};
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// record::identify(b"gomoku\nG8 A1 H8 A2 I8")?.replay(&mut game)?;
    /// assert_eq!(Threat::at(game.position(), Player::Black, Point::new(9, 7)), Some(Threat::DoubleFour));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at(position: &Gomoku, player: Player, point: Point) -> Option<Threat> {
        let (size, rules) = (position.size(), position.rules());
        let is_restricted = rules.set == RuleSet::Renju && player == Player::Black;
        let row = |y, player| position.plane_row(Plane::of(player), y);
        if !size.contains(point)
            || position.owner(point).is_some()
            || is_restricted && is_forbidden(&row, size, point)
        {
            return None;
        }
        let mut cross = Cross(0);
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            let line = |player| {
                let stones = (-6..7).map(|steps| point.offset(dx * steps, dy * steps));
                let stones = stones.filter(|&at| size.contains(at) && position.owner(at) == Some(player));
                stones.fold(0, |line, at| line | LinePlace::of(at, direction, size).bit())
            };
            let (place, is_caro) = (LinePlace::of(point, direction, size), rules.set == RuleSet::Caro);
            let sight =
                Sight::new(place, line(player), line(!player), !rules.wins_by_overline(player), is_caro);
            cross = cross.with(direction, sight.whole_stretch().view(place.along).shape());
        }
        match cross.threat() {
            prospect::WIN => Some(Threat::Five),
            prospect::DOUBLE_FOUR => Some(Threat::DoubleFour),
            prospect::FOUR_THREE => Some(Threat::FourThree),
            prospect::LONE_FOUR | prospect::BUILDING_FOUR => Some(Threat::Four),
            // If Black may play there, one of the threes is false.
            prospect::DOUBLE_THREE if !is_restricted => Some(Threat::DoubleThree),
            _ => cross.has_open_three().then_some(Threat::Three),
        }
    }
}
