use super::Go;
use crate::grid::{Point, PointSet};
use crate::play::{Move, Player, Position, Setup, SetupError};

/// Places among the three star columns and rows, in the order of GTP's `fixed_handicap`.
/// The centre is added to an odd number from five up.
const ORDER: [(usize, usize); 8] = [(0, 2), (2, 0), (0, 0), (2, 2), (0, 1), (2, 1), (1, 2), (1, 0)];

impl Go {
    /// Places `count` black stones on the usual points of an empty board, and gives White the move.
    /// The komi stays as it is.
    ///
    /// Boards from 7x7 take 2 to 4 stones; those with odd sides from 9x9 take up to 9. With 0 or 1 there
    /// is no stone to place, and Black moves first.
    ///
    /// ```
    /// # use gridstone::{Go, Player, Position};
    /// let mut position = Go::default();
    /// position.place_handicap(4)?;
    /// assert_eq!((position.owned(Player::Black).len(), position.to_move()), (4, Player::White));
    /// # Ok::<(), gridstone::SetupError>(())
    /// ```
    pub fn place_handicap(&mut self, count: u8) -> Result<(), SetupError> {
        let stones = if count < 2 { Some(PointSet::EMPTY) } else { self.fixed_handicap(count) };
        self.give_handicap(count, &stones.ok_or(SetupError::Handicap)?)
    }

    /// Places 2 to 255 black stones anywhere on an empty board, and gives White the move.
    pub fn place_free_handicap(&mut self, stones: &PointSet) -> Result<(), SetupError> {
        let count = u8::try_from(stones.len()).ok().filter(|&count| count >= 2);
        self.give_handicap(count.ok_or(SetupError::Handicap)?, stones)
    }

    /// Places `count` black stones, 2 or more, on an empty board of any size, and gives White the move.
    /// They go on the usual points as far as those go, and then each where it has the most room.
    ///
    /// ```
    /// # use gridstone::{Go, Player, Position};
    /// let mut position = Go::default();
    /// position.spread_handicap(13)?;
    /// assert_eq!((position.owned(Player::Black).len(), position.rules().handicap), (13, 13));
    /// # Ok::<(), gridstone::SetupError>(())
    /// ```
    pub fn spread_handicap(&mut self, count: u8) -> Result<(), SetupError> {
        let size = self.size();
        if usize::from(count) >= size.area() {
            return Err(SetupError::Handicap);
        }
        let usual = (2..count.min(9) + 1).rev().find_map(|count| self.fixed_handicap(count));
        let mut stones = usual.unwrap_or_default();
        for _ in stones.len()..count.into() {
            let room = |point: &Point| {
                let edge = point.x.min(point.y).min(size.width - 1 - point.x).min(size.height - 1 - point.y);
                let distances =
                    stones.iter().map(|stone| stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y));
                distances.fold(2 * edge + 1, u8::min)
            };
            stones.extend(size.points().max_by_key(room));
        }
        self.place_free_handicap(&stones)
    }

    pub(crate) const fn set_handicap(&mut self, count: u8) {
        self.rules.handicap = count;
    }

    fn give_handicap(&mut self, count: u8, stones: &PointSet) -> Result<(), SetupError> {
        if self.empty_points().len() != self.size().area() {
            return Err(SetupError::Handicap);
        }
        let to_move = if count < 2 { Player::Black } else { Player::White };
        self.set_up(&Setup::with_stones(*stones, PointSet::EMPTY, to_move))?;
        self.rules.handicap = count;
        Ok(())
    }

    fn fixed_handicap(&self, count: u8) -> Option<PointSet> {
        let [columns, rows] = self.board().star_lines()?;
        let most = if self.size().width.min(self.size().height) >= 9 { 9 } else { 4 };
        if count > most {
            return None;
        }
        let centre = (count >= 5 && count % 2 == 1).then_some(&(1, 1));
        let outer = ORDER.iter().take(usize::from(count) - usize::from(centre.is_some()));
        outer.chain(centre).map(|&(i, j)| Some(Point::new((*columns.get(i)?)?, (*rows.get(j)?)?))).collect()
    }
}

/// The handicap that `moves` on an empty board begin with: Black's stones in a row, whether or not White
/// passes between them. It is 0 if there are fewer than two.
pub(crate) fn handicap_of(moves: impl Iterator<Item = (Player, Move)>) -> u8 {
    let stones = moves
        .filter(|&played| played != (Player::White, Move::Pass))
        .take_while(|&(player, mv)| player == Player::Black && mv != Move::Pass)
        .fold(0u8, |stones, _| stones.saturating_add(1));
    if stones < 2 { 0 } else { stones }
}
