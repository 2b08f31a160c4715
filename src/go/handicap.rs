use super::Go;
use crate::grid::{Point, PointSet, Size};
use crate::play::{Board, GameKind, Move, Plane, Player, Position, SetupError, set_up_in_place};

/// Places among the three star columns and rows, in the order of GTP's `fixed_handicap`.
/// The centre is added to an odd number from five up.
const ORDER: [(u8, u8); 8] = [(0, 2), (2, 0), (0, 0), (2, 2), (0, 1), (2, 1), (1, 2), (1, 0)];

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
        let stones = if count < 2 {
            Some(PointSet::EMPTY)
        } else {
            fixed_handicap(self.size(), count, SideStones::LeftAndRight)
        };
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
        let usual = (2..count.min(9) + 1)
            .rev()
            .find_map(|count| fixed_handicap(self.size(), count, SideStones::LeftAndRight));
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
        let (mut next, layout) = (*self, |plane, y, _| if plane == Plane::Black { stones.row(y) } else { 0 });
        set_up_in_place(&mut next, &layout, to_move)?;
        next.rules.handicap = count;
        *self = next;
        Ok(())
    }
}

/// Where a handicap of six or seven has its two stones on the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SideStones {
    LeftAndRight,
    /// As on the Fox server.
    TopAndBottom,
}

/// The usual points for `count` stones, 2 or more, if the board has so many.
pub(crate) fn fixed_handicap(size: Size, count: u8, sides: SideStones) -> Option<PointSet> {
    let [columns, rows] = Board { kind: GameKind::Go, size }.star_lines()?;
    let most = if size.width.min(size.height) >= 9 { 9 } else { 4 };
    if count > most {
        return None;
    }
    let (has_centre, mut stones) = (count >= 5 && count % 2 == 1, PointSet::EMPTY);
    for index in 0..count {
        let &(i, j) =
            if has_centre && index == count - 1 { &(1, 1) } else { ORDER.get(usize::from(index))? };
        let (i, j) = if sides == SideStones::TopAndBottom { (j, i) } else { (i, j) };
        stones.insert(Point::new((*columns.get(usize::from(i))?)?, (*rows.get(usize::from(j))?)?));
    }
    Some(stones)
}

/// Black's stones in a row on an empty board, whether or not White passes between them.
#[derive(Default)]
pub(crate) struct BlackRun(u8);

impl BlackRun {
    /// Takes the next move of the game, and returns whether the run goes on.
    pub(crate) fn add(&mut self, player: Player, mv: Move) -> bool {
        let is_black_stone = player == Player::Black && mv != Move::Pass;
        self.0 = self.0.saturating_add(is_black_stone.into());
        is_black_stone || (player, mv) == (Player::White, Move::Pass)
    }

    /// The handicap that the run stands for, which is 0 with fewer than two stones.
    pub(crate) fn handicap(&self) -> u8 {
        if self.0 < 2 { 0 } else { self.0 }
    }
}
