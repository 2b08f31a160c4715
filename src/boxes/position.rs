use crate::grid::{MAX_SIDE, Point, PointSet, Size, Symmetry};
use crate::play::{
    Board, Cause, Effect, GameKind, HalfPoints, Move, MoveSet, Plane, Player, Position, Refusal, Report,
    SetupError, Standing,
};

/// A position of Dots and Boxes, with 1x1 to 19x19 boxes. Most of its methods are those of
/// [`Position`].
///
/// A box has the coordinates of its top left dot. Whoever draws its fourth side owns it and moves
/// again.
///
/// ```
/// use gridstone::{Boxes, Player, Position, Size};
///
/// let mut position = Boxes::new(Size::new(2, 1))?;
/// for line in ["h0,0", "h0,1", "v0,0", "v1,0"] {
///     position.play(position.board().parse_move(line).unwrap())?;
/// }
/// assert_eq!((position.score(Player::SECOND), position.to_move()), (1, Player::SECOND));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)] // The fields that every move reads come first, within a short offset on small cores.
pub struct Boxes {
    pub(super) size: Size,
    pub(super) to_move: Player,
    pub(super) scores: [u16; 2],
    /// The horizontal and the vertical lines, each as the dot where it starts. Box (x, y) has these
    /// sides:
    ///
    /// ```text
    ///           lines[0] (x, y)
    ///                  +---+
    /// lines[1] (x, y)  |   |  lines[1] (x + 1, y)
    ///                  +---+
    ///         lines[0] (x, y + 1)
    /// ```
    pub(super) lines: [PointSet; 2],
    /// The second player's boxes. All other complete boxes are the first player's.
    pub(super) seconds: PointSet,
}

impl Boxes {
    /// A board of `size` boxes with no line drawn.
    #[inline]
    pub const fn new(size: Size) -> Result<Boxes, SetupError> {
        match Board::new(GameKind::Boxes, size) {
            Ok(_) => Ok(Boxes::blank(size)),
            Err(error) => Err(error),
        }
    }

    pub(crate) const fn blank(size: Size) -> Boxes {
        Boxes {
            size,
            to_move: Player::FIRST,
            scores: [0; 2],
            lines: [PointSet::EMPTY; 2],
            seconds: PointSet::EMPTY,
        }
    }

    /// How many boxes `player` owns.
    pub const fn score(&self, player: Player) -> u32 {
        self.scores[player.index()] as u32
    }

    /// The lines that have been drawn.
    pub const fn lines(&self) -> MoveSet {
        MoveSet::of_lines(self.lines[0], self.lines[1])
    }

    /// How many sides of the box on `point` are drawn; 0 if it is off the board.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Boxes::default();
    /// position.play(Move::Vertical(Point::new(1, 0)))?;
    /// assert_eq!([0, 1, 2].map(|x| position.sides(Point::new(x, 0))), [1, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sides(&self, point: Point) -> u8 {
        if self.size.contains(point) { self.drawn_sides(point).count_ones() as u8 } else { 0 }
    }

    /// A bit for each side that is drawn: top, bottom, left, right.
    pub(crate) fn drawn_sides(&self, point: Point) -> u8 {
        let ([horizontal, vertical], x, y) = (&self.lines, point.x % 32, usize::from(point.y));
        (horizontal.row(y) >> x & 1 | (horizontal.row(y + 1) >> x & 1) << 1 | (vertical.row(y) >> x & 3) << 2)
            as u8
    }

    #[inline(always)]
    pub(super) fn play_in_full(&mut self, report: &mut Report) -> Result<(), Refusal> {
        // A game with a line left to draw is not over, so only a refusal has to ask.
        let refuse = |reason| Err(if self.standing().is_playing() { reason } else { Refusal::GameOver });
        let (Move::Horizontal(dot) | Move::Vertical(dot)) = report.played else {
            return refuse(Refusal::NoSuchMove);
        };
        let (vertical, Size { width, height }) = (matches!(report.played, Move::Vertical(_)), self.size);
        let (y, column) = (usize::from(dot.y), 1 << (dot.x % 32));
        if y >= MAX_SIDE || !Size::new(width + u8::from(vertical), height + u8::from(!vertical)).contains(dot)
        {
            return refuse(Refusal::OffBoard);
        }
        let row = self.lines[usize::from(vertical)].rows[y];
        if row & column != 0 {
            return refuse(Refusal::Occupied);
        }
        // Neither the line's direction nor whether it completes a box can be predicted, so nothing branches.
        let [(y_above, above), (y, level)] = self.completed_by(dot, vertical);
        self.lines[usize::from(vertical)].rows[y] = row | column;
        let second = self.to_move as u32;
        report.points.rows[y_above] = above;
        report.points.rows[y] = level;
        self.seconds.rows[y_above] |= above * second;
        self.seconds.rows[y] |= level * second;
        let taken = u32::from(level & column != 0) + u32::from(above | level & !column != 0);
        self.scores[self.to_move.index()] += taken as u16;
        self.to_move = Player::from_bit(second ^ u32::from(above | level == 0));
        (report.to_move, report.effect, report.standing) = (self.to_move, Effect::Completed, self.standing());
        Ok(())
    }

    /// The boxes of row `y` that have four sides.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn complete_row(&self, y: usize) -> u32 {
        let [horizontal, vertical] = &self.lines;
        horizontal.row(y) & horizontal.row(y.wrapping_add(1)) & vertical.row(y) & vertical.row(y) >> 1
    }

    /// The boxes that a line, which is not drawn, would complete: in the row above its dot, and in the dot's own row.
    #[inline(always)]
    pub(super) fn completed_by(&self, dot: Point, vertical: bool) -> [(usize, u32); 2] {
        let ([across, down], column) = (&self.lines, 1u32 << (dot.x % 32));
        let y = usize::from(dot.y).min(MAX_SIDE - 1);
        let y_above = y.saturating_sub(1);
        let new_down = column * u32::from(vertical);
        let new_across = column ^ new_down;
        let between = |walls: u32| walls & walls >> 1;
        // In the top row, the line stands in for the one above it, and so completes nothing there.
        let above = across.rows[y_above] & between(down.rows[y_above]) & new_across;
        let level = (across.rows[y] | new_across) & across.row(y + 1) & between(down.rows[y] | new_down);
        [(y_above, above), (y, level & (column | new_down >> 1))]
    }
}

impl Position for Boxes {
    fn board(&self) -> Board {
        Board { kind: GameKind::Boxes, size: self.size }
    }

    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn standing(&self) -> Standing {
        let [first, second] = self.scores;
        if usize::from(first) + usize::from(second) < self.size.area() {
            return Standing::Playing;
        }
        Standing::over((first != second).then_some(Player::from_bit((second > first).into())), Cause::Score)
    }

    fn lead(&self) -> HalfPoints {
        HalfPoints::whole(i32::from(self.scores[0]) - i32::from(self.scores[1]))
    }

    fn owner(&self, point: Point) -> Option<Player> {
        let complete =
            self.size.contains(point) && self.complete_row(point.y.into()) >> (point.x % 32) & 1 != 0;
        complete.then(|| Player::from_bit(self.seconds.contains(point).into()))
    }

    fn owned(&self, player: Player) -> PointSet {
        match player {
            Player::FIRST => PointSet::build(|y| self.complete_row(y) & !self.seconds.row(y)),
            Player::SECOND => self.seconds,
        }
    }

    fn legal_moves(&self) -> MoveSet {
        let open = |lines: &PointSet, extent: Size| {
            PointSet::build(|y| if y < extent.height.into() { extent.row_mask() & !lines.row(y) } else { 0 })
        };
        let board = self.board();
        MoveSet::of_lines(
            open(&self.lines[0], board.extent(Plane::HORIZONTAL)),
            open(&self.lines[1], board.extent(Plane::VERTICAL)),
        )
    }

    fn transformed(&self, symmetry: Symmetry) -> Boxes {
        let board = self.board();
        let horizontal = symmetry.points(&self.lines[0], board.extent(Plane::HORIZONTAL));
        let vertical = symmetry.points(&self.lines[1], board.extent(Plane::VERTICAL));
        Boxes {
            size: symmetry.size(self.size),
            lines: if symmetry.swaps_axes() { [vertical, horizontal] } else { [horizontal, vertical] },
            seconds: symmetry.points(&self.seconds, self.size),
            ..*self
        }
    }
}

/// An empty board of 6x6 boxes.
impl Default for Boxes {
    fn default() -> Boxes {
        Boxes::blank(GameKind::Boxes.default_size())
    }
}
