//! The count of a finished game.

mod eyes;
mod final_board;
mod reach;
mod uncounted;

use self::final_board::FinalBoard;
use self::uncounted::Uncounted;
use super::{Go, Scoring};
use crate::grid::{MAX_SIDE, Point, PointSet, count_bits};
use crate::play::{HalfPoints, Player};

/// The score of a game of Go, with its parts and the owner of each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    tallies: [Tally; 2],
    territory: [PointSet; 2],
    living: [PointSet; 2],
    uncounted: Uncounted,
}

/// One player's score. A part that the rules do not count is zero, so the parts add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones, when area is counted.
    pub stones: u32,
    /// Surrounded points, with those under dead stones.
    pub territory: u32,
    /// Captured and dead stones of the opponent, when territory is counted.
    pub prisoners: u32,
    /// The opponent's passes, under [`Scoring::PassStones`].
    pub pass_stones: u32,
    /// White's points for Black's handicap stones, when area is counted.
    pub compensation: u32,
    /// White's komi.
    pub komi: HalfPoints,
}

impl Tally {
    /// The sum of the parts.
    pub fn total(&self) -> HalfPoints {
        let parts = [self.stones, self.territory, self.prisoners, self.pass_stones, self.compensation];
        let points = parts.iter().fold(0i32, |sum, &part| sum.saturating_add_unsigned(part));
        HalfPoints(points.saturating_add(points).saturating_add(self.komi.0))
    }
}

impl Count {
    /// The parts of the score of `player`.
    pub const fn tally(&self, player: Player) -> Tally {
        self.tallies[player.index()]
    }

    /// Black's lead, which is negative if White is ahead.
    pub fn lead(&self) -> HalfPoints {
        self.tallies[0].total() - self.tallies[1].total()
    }

    /// The points that count as the territory of `player`.
    pub const fn territory(&self, player: Player) -> &PointSet {
        &self.territory[player.index()]
    }

    /// The points that one player surrounds but would have to fill, such as false eyes. They are
    /// nobody's territory. Only [`Scoring::Territory`] has any.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::default();
    /// record::identify(b"go 7x3\nsetup ..X.XO./..XXOO./..XOO.. black")?.replay(&mut game)?;
    /// let (count, false_eye) = (game.count().unwrap(), Point::new(3, 0));
    /// assert!(count.must_fill().iter().eq([false_eye]) && count.owner(false_eye).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn must_fill(&self) -> &PointSet {
        &self.uncounted.must_fill
    }

    /// The points that are surrounded by a group without two eyes, which is therefore in seki. They are
    /// nobody's territory. Only [`Scoring::Territory`] has any.
    pub const fn in_seki(&self) -> &PointSet {
        &self.uncounted.in_seki
    }

    /// Whose living stone or territory `point` is.
    pub fn owner(&self, point: Point) -> Option<Player> {
        let owns = |player: &Player| {
            self.living[player.index()].contains(point) || self.territory(*player).contains(point)
        };
        Player::BOTH.into_iter().find(owns)
    }
}

impl Go {
    /// Counts the board under its rules, without the stones in `dead`.
    /// Rules that remove nothing ignore `dead`, as do all rules for points with no stone.
    ///
    /// ```
    /// # use gridstone::{Go, HalfPoints, Move, Player, PointSet, Position, Size, go::Rules};
    /// let mut position = Go::new(Size::square(5), Rules::CHINESE)?;
    /// position.play(Move::place(2, 2))?;
    /// let count = position.count(&PointSet::EMPTY);
    /// assert_eq!(count.tally(Player::Black).territory, 24);
    /// assert_eq!(count.lead().to_string(), "17.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, dead: &PointSet) -> Count {
        self.count_with(dead, FinalBoard::count)
    }

    /// The lead of the [`count`](Self::count), in half of its stack.
    #[inline(never)]
    pub(crate) fn counted_lead(&self, dead: &PointSet) -> HalfPoints {
        self.count_with(dead, FinalBoard::lead)
    }

    #[inline(always)]
    fn count_with<'a, T>(
        &'a self,
        dead: &'a PointSet,
        finish: fn(&FinalBoard<'a>, &mut Uncounted) -> T,
    ) -> T {
        let end = FinalBoard { go: self, dead: if self.rules.removal { dead } else { &PointSet::EMPTY } };
        let mut uncounted = Uncounted::NONE;
        if self.rules.scoring == Scoring::Territory {
            uncounted.find(&end);
        }
        finish(&end, &mut uncounted)
    }
}

impl FinalBoard<'_> {
    /// The open points that reach the living stones of only one player.
    #[inline(always)]
    fn find_territory(&self, territory: &mut [PointSet; 2]) {
        for &player in &Player::BOTH {
            territory[player.index()] = self.living(player);
            territory[player.index()].flood_by(&|y| self.open_row(y));
        }
        let [black, white] = territory;
        for (y, (black, white)) in black.rows.iter_mut().zip(&mut white.rows).enumerate() {
            let of_one = (*black ^ *white) & self.open_row(y);
            (*black, *white) = (*black & of_one, *white & of_one);
        }
    }

    #[inline(never)] // The count should not lie on the stack while seki is looked for.
    fn count(&self, uncounted: &mut Uncounted) -> Count {
        let mut territory = PointSet::EMPTY_PAIR;
        let tallies = self.tallies(uncounted, &mut territory);
        let living = [self.living(Player::Black), self.living(Player::White)];
        Count { tallies, territory, living, uncounted: *uncounted }
    }

    #[inline(never)]
    fn lead(&self, uncounted: &mut Uncounted) -> HalfPoints {
        let [black, white] = self.tallies(uncounted, &mut { PointSet::EMPTY_PAIR });
        black.total() - white.total()
    }

    #[inline(always)]
    fn tallies(&self, uncounted: &mut Uncounted, territory: &mut [PointSet; 2]) -> [Tally; 2] {
        let mut tallies = [Tally::default(); 2];
        self.find_territory(territory);
        uncounted.take_from(territory);
        for &player in &Player::BOTH {
            tallies[player.index()] = self.tally(player, &territory[player.index()]);
        }
        tallies
    }

    #[inline(never)]
    fn living(&self, player: Player) -> PointSet {
        PointSet::build(|y| self.row(y, player))
    }

    #[inline(never)]
    fn tally(&self, player: Player, territory: &PointSet) -> Tally {
        let (own, foe) = (player.index(), (!player).index());
        let mut tally = Tally { territory: territory.len() as u32, ..Tally::default() };
        if self.go.rules.scoring != Scoring::Area {
            tally.prisoners = self.go.prisoners[own];
        }
        for y in 0..MAX_SIDE {
            let (sum, row) = if self.go.rules.scoring == Scoring::Area {
                (&mut tally.stones, self.row(y, player))
            } else {
                (&mut tally.prisoners, self.go.stones.row(y, !player) & self.dead.row(y))
            };
            *sum = sum.saturating_add(count_bits(row));
        }
        if self.go.rules.scoring == Scoring::PassStones {
            // White has to move last, if need be by one more pass.
            let owed = player == Player::Black && self.go.to_move == Player::White;
            tally.pass_stones = self.go.passed[foe].saturating_add(owed.into());
        }
        if player == Player::White {
            tally.komi = self.go.rules.komi;
            if self.go.rules.scoring == Scoring::Area {
                tally.compensation = self.go.rules.compensation_points().into();
            }
        }
        tally
    }
}
