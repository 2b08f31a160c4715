//! What every position can do.

use core::fmt::Write;
use core::mem::MaybeUninit;

use gridstone::{AnyPosition, Move, Player, Setup, SetupError, Size, Symmetry};

use crate::buffer::fill_text;
use crate::pointer::offer;
use crate::prelude::*;
use crate::report::{deliver, gridstone_report, store_report};
use crate::rules::gridstone_rules;

/// Stones, or lines and boxes, to put on a board without playing them. All zeros is an empty board.
#[repr(C)]
pub struct gridstone_setup {
    /// By gridstone_player: their stones, or their boxes.
    pub owned: [gridstone_point_set; 2],
    /// Boxes: the dots where a horizontal line starts.
    pub horizontal: gridstone_point_set,
    /// Boxes: the dots where a vertical line starts.
    pub vertical: gridstone_point_set,
    /// Who moves next.
    pub to_move: gridstone_player,
    /// Zero.
    pub reserved: [u8; 15],
}

impl gridstone_setup {
    fn of(position: &impl Kind) -> gridstone_setup {
        let lines = position.drawn_lines();
        gridstone_setup {
            owned: [position.owned(Player::Black).into(), position.owned(Player::White).into()],
            horizontal: lines.horizontal().into(),
            vertical: lines.vertical().into(),
            to_move: position.to_move() as u8,
            reserved: [0; 15],
        }
    }

    #[inline(never)]
    fn fill(&self, setup: &mut Setup) -> Answer {
        require_zeros(&self.reserved)?;
        *setup =
            Setup::with_stones(self.owned[0].to_set()?, self.owned[1].to_set()?, to_player(self.to_move)?);
        self.horizontal.to_set()?.iter().for_each(|dot| setup.draw(Move::Horizontal(dot), true));
        self.vertical.to_set()?.iter().for_each(|dot| setup.draw(Move::Vertical(dot), true));
        Ok(())
    }

    /// Gives the setup to `set_up`, and tells the caller the point that an error is about.
    pub(crate) fn apply(
        &self,
        culprit: Option<&mut MaybeUninit<gridstone_point>>,
        set_up: impl FnOnce(&Setup) -> Result<(), SetupError>,
    ) -> Answer {
        let mut setup = Setup::new(Player::Black);
        self.fill(&mut setup)?;
        let answer = set_up(&setup);
        if let Err(SetupError::Overlap(point) | SetupError::NoLiberty(point) | SetupError::BoxOwner(point)) =
            answer
        {
            offer(culprit, || point.into());
        }
        Ok(answer?)
    }
}

export! {
    /// Starts an empty board of the game that `rules` are for.
    fn gridstone_position_init(
        position: *mut gridstone_position,
        width: u8,
        height: u8,
        rules: *const gridstone_rules,
    ) {
        position.init(AnyPosition::new(Size::new(width, height), rules.read()?.to_rules()?)?)
    }

    /// The game and its rules.
    fn gridstone_position_get_rules(position: *const gridstone_position, rules: *mut gridstone_rules) {
        rules.set(position.get()?.rules().into())
    }
}

macro_rules! functions {
    ($family:tt, $Position:ident) => {
        export_for! { $family
            /// Plays a move for the player whose turn it is; `report` may be NULL.
            ///
            /// A refusal changes nothing. Of the statuses from GRIDSTONE_GAME_OVER to
            /// GRIDSTONE_HISTORY_FULL, it is the first that applies.
            fn play(position: *mut $Position, r#move: gridstone_move, report: *mut gridstone_report) {
                let (position, report) = (position.get()?, report.optional()?);
                let board = position.board();
                Ok(position.play_with(r#move.to_move()?, #[inline(always)] |played| store_report(board, r#move, played, report))?)
            }

            /// Plays a move for `player` even out of turn, as records and editors do.
            fn play_as(
                position: *mut $Position,
                player: gridstone_player,
                r#move: gridstone_move,
                report: *mut gridstone_report,
            ) {
                let (position, report) = (position.get()?, report.optional()?);
                let answer = position.play_as(to_player(player)?, r#move.to_move()?);
                deliver(position.board(), r#move, &answer, report)
            }

            /// Answers as playing the move would, and changes nothing.
            fn preview(position: *const $Position, r#move: gridstone_move, report: *mut gridstone_report) {
                let position = position.get()?;
                deliver(position.board(), r#move, &position.preview(r#move.to_move()?), report.optional()?)
            }

            /// Every move that may be played.
            fn legal_moves(position: *const $Position, moves: *mut gridstone_move_set) {
                let (position, moves) = (position.get()?, moves.required()?);
                store_moves(&position.legal_moves(), moves);
                Ok(())
            }

            /// Who is to move, and whether the game is over.
            fn standing(position: *const $Position, standing: *mut gridstone_standing) {
                let position = position.get()?;
                standing.set(gridstone_standing::new(position.standing(), position.to_move()))
            }

            /// The lead of Black, or the first player, as the board stands.
            ///
            /// In Go that is the area with nothing removed, less komi and handicap compensation; in
            /// Boxes the boxes; in Gomoku one point for a win.
            fn lead(position: *const $Position, lead: *mut gridstone_half_points) {
                lead.set(position.get()?.lead().0)
            }

            /// The game and its size, for notation, indices and star points.
            fn board(position: *const $Position, board: *mut gridstone_board) {
                board.set(position.get()?.board().into())
            }

            /// Who has a stone on `point`, or owns the box there; GRIDSTONE_NOBODY if neither does.
            fn owner(position: *const $Position, point: gridstone_point, owner: *mut gridstone_player) {
                let position = position.get()?;
                require(position.size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
                owner.set(owner_code(position.owner(point.into())))
            }

            /// The stones or the boxes of `player`.
            fn owned(position: *const $Position, player: gridstone_player, points: *mut gridstone_point_set) {
                points.set(position.get()?.owned(to_player(player)?).into())
            }

            /// All that is on the board, to draw, or to edit and set up again.
            fn contents(position: *const $Position, setup: *mut gridstone_setup) {
                setup.set(gridstone_setup::of(position.get()?))
            }

            /// Replaces all that is on the board; `culprit` may be NULL.
            ///
            /// This lifts a ko ban and forgets passes in a row; rules and prisoners stay. With
            /// GRIDSTONE_OVERLAP, GRIDSTONE_NO_LIBERTY and GRIDSTONE_BAD_BOX_OWNER, `culprit` gets the point.
            fn set_up(
                position: *mut $Position,
                setup: *const gridstone_setup,
                culprit: *mut gridstone_point,
            ) {
                let position = position.get()?;
                setup.read()?.apply(culprit.optional()?, |setup| position.set_up(setup))
            }

            /// Turns or mirrors the position.
            fn transform(position: *mut $Position, symmetry: gridstone_symmetry) {
                let position = position.get()?;
                *position = position.transformed(choose(&Symmetry::ALL, symmetry)?);
                Ok(())
            }

            /// Whether two positions are the same, rules and prisoners included. memcmp() cannot tell.
            fn equal(position: *const $Position, other: *const $Position, equal: *mut bool) {
                equal.set(position.get()? == other.get()?)
            }

            /// A hash that is the same on every platform and in every release.
            ///
            /// It covers the game, the size, the board, who moves, the ko point and the passes in a row.
            fn stable_hash(position: *const $Position, hash: *mut u64) {
                hash.set(position.get()?.stable_hash())
            }

            /// A hash that is the same for all eight symmetries of the position.
            fn symmetric_hash(position: *const $Position, hash: *mut u64) {
                hash.set(position.get()?.symmetric_hash())
            }

            /// Writes the board on several lines, with its coordinates, for a terminal.
            fn diagram(position: *const $Position, text: *mut c_char [capacity], needed: *mut usize) {
                let position = position.get()?;
                fill_text(text, needed, |sink| write!(sink, "{position}"))
            }

            /// Writes the board on one line, such as "X../.O./...".
            ///
            /// Rows go from the top. In Boxes, "1" and "2" show who owns each box.
            fn board_text(position: *const $Position, text: *mut c_char [capacity], needed: *mut usize) {
                let position = position.get()?;
                fill_text(text, needed, |sink| write!(sink, "{}", position.board_text()))
            }
        }
    };
}
each_position!(functions);

macro_rules! conversions {
    ($family:tt, $Position:ident) => {
        export_for! { $family
            /// Copies the position into one whose game is chosen at run time.
            fn to_position(source: *const $Position, position: *mut gridstone_position) {
                position.init((*source.get()?).into())
            }

            /// Copies a position whose game was chosen at run time. GRIDSTONE_OTHER_GAME if it is not this one.
            fn from_position(target: *mut $Position, position: *const gridstone_position) {
                target.init((*position.get()?).try_into().map_err(|_| GRIDSTONE_OTHER_GAME)?)
            }
        }
    };
}
family!(go_conversions, conversions!(["gridstone_go_"], gridstone_go));
family!(gomoku_conversions, conversions!(["gridstone_gomoku_"], gridstone_gomoku));
family!(boxes_conversions, conversions!(["gridstone_boxes_"], gridstone_boxes));
