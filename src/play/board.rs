use super::{BufferTooSmall, GameKind, Move, MoveSet, Plane, SetupError};
use crate::grid::{Point, PointSet, Size, Symmetry};

/// A game and a size: all that it takes to name, number and turn moves.
///
/// ```
/// # use gridstone::{Go, Move, Position};
/// let board = Go::default().board();
/// assert_eq!(board.parse_move("d4"), Some(Move::place(3, 15)));
/// assert_eq!(board.move_name(Move::place(8, 0)).as_str(), "J19");
/// assert_eq!(board.index_of(Move::Pass), Some(361));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) kind: GameKind,
    pub(crate) size: Size,
}

impl Board {
    /// The board of `game` in this size, if it is played on one.
    #[inline]
    pub const fn new(game: GameKind, size: Size) -> Result<Board, SetupError> {
        let (least, most) = (game.min_side(), game.max_side());
        if size.width < least || size.width > most || size.height < least || size.height > most {
            return Err(SetupError::Size(game, size));
        }
        Ok(Board { kind: game, size })
    }

    /// The game.
    pub const fn kind(self) -> GameKind {
        self.kind
    }

    /// The size: in points, or in boxes.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The grid to draw: the points, or in Boxes the dots, of which there is one more each way.
    pub const fn grid(self) -> Size {
        if self.has_lines() { self.size.grown(1, 1) } else { self.size }
    }

    /// The points that are marked on an empty board. Boxes and tiny boards have none.
    pub fn star_points(self) -> PointSet {
        let Some([columns, rows]) = self.star_lines() else { return PointSet::EMPTY };
        // Large Go boards mark their sides too; the others only the corners and the centre.
        let sides = self.kind == GameKind::Go && self.size.width.min(self.size.height) >= 15;
        let mut stars = PointSet::EMPTY;
        for (i, x) in columns.into_iter().enumerate() {
            for (j, y) in rows.into_iter().enumerate() {
                if let (Some(x), Some(y), true) = (x, y, sides || (i == 1) == (j == 1)) {
                    stars.insert(Point::new(x, y));
                }
            }
        }
        stars
    }

    /// The near, middle and far columns and rows of the star points. An even side has no middle.
    pub(crate) fn star_lines(self) -> Option<[[Option<u8>; 3]; 2]> {
        let lines = |side: u8| {
            let margin = if side >= 12 { 3 } else { 2 };
            (side >= 7).then(|| [Some(margin), (side % 2 == 1).then_some(side / 2), Some(side - 1 - margin)])
        };
        if self.has_lines() { None } else { Some([lines(self.size.width)?, lines(self.size.height)?]) }
    }

    /// How many move indices there are: one for each point and one for the pass, or one for each
    /// line.
    pub const fn index_count(self) -> usize {
        self.first_extent().area() + if self.has_lines() { self.extent(Plane::VERTICAL).area() } else { 1 }
    }

    /// The dense index of a move: `y * width + x` for a point, then the pass. In Boxes the
    /// horizontal lines come first, in reading order, then the vertical ones.
    /// Indices never change between releases.
    ///
    /// ```
    /// # use gridstone::*;
    /// let board = Gomoku::default().board();
    /// assert_eq!(board.index_of(Move::place(2, 1)), Some(17));
    /// assert_eq!(board.move_at(17), Some(Move::place(2, 1)));
    /// ```
    pub fn index_of(self, mv: Move) -> Option<usize> {
        let first = self.first_extent();
        let (base, extent, point) = match (mv, self.has_lines()) {
            (Move::Place(point), false) | (Move::Horizontal(point), true) => (0, first, point),
            (Move::Vertical(dot), true) => (first.area(), self.extent(Plane::VERTICAL), dot),
            (Move::Pass, false) => return Some(first.area()),
            _ => return None,
        };
        let offset = usize::from(point.y) * usize::from(extent.width) + usize::from(point.x);
        extent.contains(point).then_some(base + offset)
    }

    /// The move with this index.
    pub fn move_at(self, index: usize) -> Option<Move> {
        let point = |index: usize, extent: Size| {
            let y = index.checked_div(extent.width.into()).filter(|_| index < extent.area())?;
            Some(Point::new((index - y * usize::from(extent.width)) as u8, y as u8))
        };
        let first = self.first_extent();
        match (index.checked_sub(first.area()), self.has_lines()) {
            (None, false) => point(index, first).map(Move::Place),
            (None, true) => point(index, first).map(Move::Horizontal),
            (Some(rest), false) => (rest == 0).then_some(Move::Pass),
            (Some(rest), true) => point(rest, self.extent(Plane::VERTICAL)).map(Move::Vertical),
        }
    }

    /// Writes 1 at the index of each of `moves` and 0 elsewhere, in the first
    /// [`index_count`](Self::index_count) bytes of `plane`.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::new(Size::square(2), go::Rules::CHINESE)?;
    /// position.play(Move::place(1, 0))?;
    /// let mut mask = [0; 5];
    /// position.board().write_moves(&position.legal_moves(), &mut mask)?;
    /// assert_eq!(mask, [1, 0, 1, 1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_moves(self, moves: &MoveSet, plane: &mut [u8]) -> Result<(), BufferTooSmall> {
        let plane = BufferTooSmall::take(plane, self.index_count())?;
        if self.has_lines() {
            let rest = moves.horizontal().write_mask(self.extent(Plane::HORIZONTAL), plane);
            moves.vertical().write_mask(self.extent(Plane::VERTICAL), rest);
        } else {
            moves.points().write_mask(self.size, plane).fill(moves.contains(Move::Pass).into());
        }
        Ok(())
    }

    /// Writes 1 at `y * width + x` for each of `points` (stones or boxes) and 0 elsewhere, in the
    /// first width × height bytes of `plane`.
    pub fn write_points(self, points: &PointSet, plane: &mut [u8]) -> Result<(), BufferTooSmall> {
        points.write_mask(self.size, BufferTooSmall::take(plane, self.size.area())?);
        Ok(())
    }

    /// The move that `mv` becomes when this board is turned or mirrored.
    pub fn transform_move(self, mv: Move, symmetry: Symmetry) -> Move {
        let (dot, horizontal) = match mv {
            Move::Pass => return mv,
            Move::Place(point) => return Move::Place(symmetry.point(point, self.size)),
            Move::Horizontal(dot) => (symmetry.point(dot, self.extent(Plane::HORIZONTAL)), true),
            Move::Vertical(dot) => (symmetry.point(dot, self.extent(Plane::VERTICAL)), false),
        };
        if horizontal == symmetry.swaps_axes() { Move::Vertical(dot) } else { Move::Horizontal(dot) }
    }

    /// The grid of the moves whose indices come first: the points, or the horizontal lines.
    const fn first_extent(self) -> Size {
        if self.has_lines() { self.extent(Plane::HORIZONTAL) } else { self.size }
    }

    /// The part of a plane that is on the board.
    #[inline]
    pub(crate) const fn extent(self, plane: Plane) -> Size {
        match (plane, self.has_lines()) {
            (Plane::HORIZONTAL, true) => self.size.grown(0, 1),
            (Plane::VERTICAL, true) => self.size.grown(1, 0),
            (Plane::SecondBoxes, false) => Size::square(0),
            _ => self.size,
        }
    }

    pub(crate) const fn has_lines(self) -> bool {
        matches!(self.kind, GameKind::Boxes)
    }
}
