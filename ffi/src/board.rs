//! A game and a size: notation, indices, planes and symmetries.

use core::ffi::c_char;

use gridstone::{Board, GameKind, MoveSet, Player, PointSet, Size, Symmetry};

use crate::buffer::{fill, fill_mask};
use crate::moves::{gridstone_move, gridstone_move_set};
use crate::pointer::Plain;
use crate::points::gridstone_point_set;
use crate::status::*;
use crate::strings::padded;

/// Which game: one of GRIDSTONE_KIND_*.
pub type gridstone_kind = u8;
/// Go, on 1x1 to 19x19.
pub const GRIDSTONE_KIND_GO: gridstone_kind = 0;
/// Gomoku, Renju and Caro, on 5x5 to 20x20.
pub const GRIDSTONE_KIND_GOMOKU: gridstone_kind = 1;
/// Dots and Boxes, with 1x1 to 19x19 boxes.
pub const GRIDSTONE_KIND_BOXES: gridstone_kind = 2;

/// A way to turn or mirror a board: one of GRIDSTONE_SYMMETRY_*. From 4 up, they exchange width and
/// height.
pub type gridstone_symmetry = u8;
/// No change.
pub const GRIDSTONE_SYMMETRY_IDENTITY: gridstone_symmetry = 0;
/// Left and right change places.
pub const GRIDSTONE_SYMMETRY_MIRROR_LEFT_RIGHT: gridstone_symmetry = 1;
/// Top and bottom change places.
pub const GRIDSTONE_SYMMETRY_MIRROR_TOP_BOTTOM: gridstone_symmetry = 2;
/// A half turn.
pub const GRIDSTONE_SYMMETRY_ROTATE_180: gridstone_symmetry = 3;
/// A mirror through the top left and bottom right corners.
pub const GRIDSTONE_SYMMETRY_TRANSPOSE: gridstone_symmetry = 4;
/// A quarter turn anticlockwise.
pub const GRIDSTONE_SYMMETRY_ROTATE_LEFT: gridstone_symmetry = 5;
/// A quarter turn clockwise.
pub const GRIDSTONE_SYMMETRY_ROTATE_RIGHT: gridstone_symmetry = 6;
/// A mirror through the top right and bottom left corners.
pub const GRIDSTONE_SYMMETRY_ANTI_TRANSPOSE: gridstone_symmetry = 7;

/// The bytes that the name of any move fits in.
pub const GRIDSTONE_MOVE_NAME_BYTES: usize = 9;

/// A game and a size: all that it takes to name, number and turn moves.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_board {
    /// The game.
    pub kind: gridstone_kind,
    /// The columns of points, or of boxes.
    pub width: u8,
    /// The rows of points, or of boxes.
    pub height: u8,
    /// Zero.
    pub reserved: u8,
}

impl Plain for gridstone_board {}

impl gridstone_board {
    pub(crate) fn to_board(self) -> Answer<Board> {
        require(self.reserved == 0, GRIDSTONE_RESERVED_NOT_ZERO)?;
        Ok(Board::new(choose(GameKind::ALL, self.kind)?, Size::new(self.width, self.height))?)
    }
}

impl From<Board> for gridstone_board {
    fn from(board: Board) -> gridstone_board {
        let Size { width, height } = board.size();
        gridstone_board { kind: board.kind() as u8, width, height, reserved: 0 }
    }
}

/// What a menu needs to know of a game.
#[repr(C)]
pub struct gridstone_kind_info {
    /// "go", "gomoku" or "boxes".
    pub name: [c_char; 16],
    /// By gridstone_player: "black" and "white", or "first" and "second".
    pub players: [[c_char; 16]; 2],
    /// The usual width and height.
    pub default_side: u8,
    /// The smallest width or height.
    pub min_side: u8,
    /// The largest width or height.
    pub max_side: u8,
    /// Zero.
    pub reserved: [u8; 13],
}

/// What it takes to draw an empty board.
#[repr(C)]
pub struct gridstone_board_info {
    /// The points that are marked. Boxes and tiny boards have none.
    pub star_points: gridstone_point_set,
    /// How many move indices there are: one for each point and the pass, or one for each line.
    pub index_count: u32,
    /// The columns of points, or in Boxes of dots.
    pub columns: u8,
    /// The rows of points, or in Boxes of dots. In Go and Gomoku, row y has the number rows - y.
    pub rows: u8,
    /// Go and Gomoku: the letter of each column, as a string.
    pub column_letters: [c_char; 22],
    /// Zero.
    pub reserved: [u32; 4],
}

export! {
    /// Describes a game.
    fn gridstone_kind_describe(kind: gridstone_kind, info: *mut gridstone_kind_info) {
        let game = choose(GameKind::ALL, kind)?;
        info.set(gridstone_kind_info {
            name: padded(game.name()),
            players: [padded(game.player_name(Player::Black)), padded(game.player_name(Player::White))],
            default_side: game.default_size().width,
            min_side: game.min_side(),
            max_side: game.max_side(),
            reserved: [0; 13],
        })
    }

    /// Reads "go", "gomoku" or "boxes", in any letter case. GRIDSTONE_BAD_TEXT for any other name.
    fn gridstone_kind_parse(name: *const c_char, kind: *mut gridstone_kind) {
        kind.set(GameKind::parse(name.text()?).ok_or(GRIDSTONE_BAD_TEXT)? as u8)
    }

    /// Makes the board of a game from a size such as "19x13" or "9".
    fn gridstone_board_parse_size(kind: gridstone_kind, size: *const c_char, board: *mut gridstone_board) {
        let size = Size::parse(size.text()?).ok_or(GRIDSTONE_BAD_TEXT)?;
        board.set(Board::new(choose(GameKind::ALL, kind)?, size)?.into())
    }

    /// Describes a board.
    fn gridstone_board_describe(board: gridstone_board, info: *mut gridstone_board_info) {
        let board = board.to_board()?;
        let mut column_letters = [0; 22];
        for (x, letter) in (0..board.grid().width).zip(&mut column_letters) {
            *letter = board.column_letter(x) as c_char;
        }
        info.set(gridstone_board_info {
            star_points: board.star_points().into(),
            index_count: board.index_count() as u32,
            columns: board.grid().width,
            rows: board.grid().height,
            column_letters,
            reserved: [0; 4],
        })
    }

    /// Reads a move in any letter case: "D4" or "pass", or in Boxes "h2,0" or "v2,0".
    ///
    /// Row 1 is at the bottom, and Go has no column I. A well-formed move is read even if it is off
    /// this board, so that playing it gives the reason. Other text gets GRIDSTONE_BAD_TEXT.
    fn gridstone_board_parse_move(board: gridstone_board, text: *const c_char, r#move: *mut gridstone_move) {
        r#move.set(board.to_board()?.parse_move(text.text()?).ok_or(GRIDSTONE_BAD_TEXT)?.into())
    }

    /// Writes a move as gridstone_board_parse_move() reads it. GRIDSTONE_MOVE_NAME_BYTES always do.
    fn gridstone_board_move_name(
        board: gridstone_board,
        r#move: gridstone_move,
        text: *mut c_char [capacity],
        needed: *mut usize,
    ) {
        let name = board.to_board()?.move_name(r#move.to_move()?);
        fill(text, needed, || name.as_bytes().iter().chain(&[0]).map(|&byte| byte as c_char))
    }

    /// The dense index of a move, which never changes between releases.
    ///
    /// It is y * width + x for a point, and the pass comes last. In Boxes the horizontal lines come
    /// first, in reading order, then the vertical ones. GRIDSTONE_OFF_BOARD if the move has none.
    fn gridstone_board_index_of(board: gridstone_board, r#move: gridstone_move, index: *mut u32) {
        index.set(board.to_board()?.index_of(r#move.to_move()?).ok_or(GRIDSTONE_OFF_BOARD)? as u32)
    }

    /// The move with this index.
    fn gridstone_board_move_at(board: gridstone_board, index: u32, r#move: *mut gridstone_move) {
        r#move.set(board.to_board()?.move_at(index as usize).ok_or(GRIDSTONE_OUT_OF_RANGE)?.into())
    }

    /// Writes one byte for each move index: 1 if the move is in `moves`, and 0 if not.
    fn gridstone_board_write_moves(
        board: gridstone_board,
        moves: *const gridstone_move_set,
        plane: *mut u8 [capacity],
        needed: *mut usize,
    ) {
        let (board, moves) = (board.to_board()?, moves.read()?);
        let of = |points: &gridstone_point_set| PointSet::from_rows(&points.rows);
        let moves = match board.kind() {
            GameKind::Boxes => MoveSet::of_lines(of(&moves.horizontal), of(&moves.vertical)),
            _ => MoveSet::of_points(of(&moves.points), moves.pass != 0),
        };
        fill_mask(plane, needed, board.index_count(), |plane| board.write_moves(&moves, plane))
    }

    /// Writes one byte for each point or box, at y * width + x: 1 if it is in `points`, and 0 if not.
    fn gridstone_board_write_points(
        board: gridstone_board,
        points: *const gridstone_point_set,
        plane: *mut u8 [capacity],
        needed: *mut usize,
    ) {
        let (board, points) = (board.to_board()?, PointSet::from_rows(&points.read()?.rows));
        fill_mask(plane, needed, board.size().area(), |plane| board.write_points(&points, plane))
    }

    /// Changes `move` to what it becomes when `board` is turned or mirrored.
    fn gridstone_board_transform_move(
        board: gridstone_board,
        symmetry: gridstone_symmetry,
        r#move: *mut gridstone_move,
    ) {
        let mv = r#move.edit()?;
        *mv = board.to_board()?.transform_move(mv.to_move()?, choose(&Symmetry::ALL, symmetry)?).into();
        Ok(())
    }

    /// Turns or mirrors points or boxes with `board`. Those off the board are left out.
    fn gridstone_board_transform_points(
        board: gridstone_board,
        symmetry: gridstone_symmetry,
        points: *mut gridstone_point_set,
    ) {
        let points = points.edit()?;
        *points = choose(&Symmetry::ALL, symmetry)?.points(&points.to_set()?, board.to_board()?.size()).into();
        Ok(())
    }

    /// The symmetry that undoes `symmetry`.
    fn gridstone_symmetry_inverse(symmetry: gridstone_symmetry, inverse: *mut gridstone_symmetry) {
        inverse.set(choose(&Symmetry::ALL, symmetry)?.inverse() as u8)
    }
}
