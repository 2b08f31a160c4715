//! What every position can do.

use core::fmt::Write;

use gridstone::{AnyPosition, Size, Symmetry};

use crate::buffer::fill_text;
use crate::prelude::*;
use crate::report::{deliver, gridstone_report, store_report};
use crate::rules::gridstone_rules;
use crate::setup::gridstone_setup;

export! {
    /// Starts an empty board of the game that `rules` are for.
    fn gridstone_position_init(
        position: *mut gridstone_position,
        width: u8,
        height: u8,
        rules: *const gridstone_rules,
    ) {
        let blank = AnyPosition::new(Size::new(width, height), rules.read()?.to_rules()?);
        position.init_from(blank.as_ref().map_err(|error| *error)?)
    }

    /// The game and its rules.
    fn gridstone_position_get_rules(position: *const gridstone_position, rules: *mut gridstone_rules) {
        rules.set(position.get()?.rules().into())
    }

    /// Plays a move for the player whose turn it is; `report` may be NULL.
    ///
    /// A refusal changes nothing. Of the statuses from GRIDSTONE_GAME_OVER to
    /// GRIDSTONE_HISTORY_FULL, it is the first that applies.
    fn [gridstone_position_play, gridstone_go_play, gridstone_gomoku_play, gridstone_boxes_play]
    (position: *mut POSITION, r#move: gridstone_move, report: *mut gridstone_report) {
        let (position, report) = (position.get()?, report.optional()?);
        let board = position.board();
        Ok(position.play_with(r#move.to_move()?, #[inline(always)] |played| store_report(board, r#move, played, report))?)
    }

    /// Plays a move for `player` even out of turn, as records and editors do.
    fn [gridstone_position_play_as, gridstone_go_play_as, gridstone_gomoku_play_as, gridstone_boxes_play_as]
    (
        position: *mut POSITION,
        player: gridstone_player,
        r#move: gridstone_move,
        report: *mut gridstone_report,
    ) {
        let (position, report) = (position.get()?, report.optional()?);
        let answer = position.play_as(to_player(player)?, r#move.to_move()?);
        deliver(position.board(), r#move, &answer, report)
    }

    /// Answers as playing the move would, and changes nothing.
    fn [gridstone_position_preview, gridstone_go_preview, gridstone_gomoku_preview, gridstone_boxes_preview]
    (position: *const POSITION, r#move: gridstone_move, report: *mut gridstone_report) {
        let position = position.get()?;
        deliver(position.board(), r#move, &position.preview(r#move.to_move()?), report.optional()?)
    }

    /// Every move that may be played.
    fn [gridstone_position_legal_moves, gridstone_go_legal_moves,
        gridstone_gomoku_legal_moves, gridstone_boxes_legal_moves]
    (position: *const POSITION, moves: *mut gridstone_move_set) {
        let (position, moves) = (position.get()?, moves.required()?);
        store_moves(&position.legal_moves(), moves);
        Ok(())
    }

    /// Writes the legal moves to an array in the order of their indices, and their number to `needed`.
    ///
    /// GRIDSTONE_MAX_LEGAL_MOVES always do. It is quickest with room for eight more than there are.
    fn [gridstone_position_list_legal_moves, gridstone_go_list_legal_moves,
        gridstone_gomoku_list_legal_moves, gridstone_boxes_list_legal_moves]
    (position: *const POSITION, moves: *mut gridstone_move [capacity], needed: *mut usize) {
        let position = position.get()?;
        store_list(moves, needed, |slots| position.list_legal_moves(slots))
    }

    /// Who is to move, and whether the game is over.
    fn [gridstone_position_standing, gridstone_go_standing,
        gridstone_gomoku_standing, gridstone_boxes_standing]
    (position: *const POSITION, standing: *mut gridstone_standing) {
        let position = position.get()?;
        standing.set(gridstone_standing::new(position.standing(), position.to_move()))
    }

    /// The lead of Black, or the first player, as the board stands.
    ///
    /// In Go that is the area with nothing removed, less komi and handicap compensation; in
    /// Boxes the boxes; in Gomoku one point for a win.
    fn [gridstone_position_lead, gridstone_go_lead, gridstone_gomoku_lead, gridstone_boxes_lead]
    (position: *const POSITION, lead: *mut gridstone_half_points) {
        lead.set(position.get()?.lead().0)
    }

    /// The game and its size, for notation, indices and star points.
    fn [gridstone_position_board, gridstone_go_board, gridstone_gomoku_board, gridstone_boxes_board]
    (position: *const POSITION, board: *mut gridstone_board) {
        board.set(position.get()?.board().into())
    }

    /// Who has a stone on `point`, or owns the box there; GRIDSTONE_NOBODY if neither does.
    fn [gridstone_position_owner, gridstone_go_owner, gridstone_gomoku_owner, gridstone_boxes_owner]
    (position: *const POSITION, point: gridstone_point, owner: *mut gridstone_player) {
        let position = position.get()?;
        require(position.size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
        owner.set(owner_code(position.owner(point.into())))
    }

    /// The stones or the boxes of `player`.
    fn [gridstone_position_owned, gridstone_go_owned, gridstone_gomoku_owned, gridstone_boxes_owned]
    (position: *const POSITION, player: gridstone_player, points: *mut gridstone_point_set) {
        points.set(position.get()?.owned(to_player(player)?).into())
    }

    /// All that is on the board, to draw, or to edit and set up again.
    fn [gridstone_position_contents, gridstone_go_contents,
        gridstone_gomoku_contents, gridstone_boxes_contents]
    (position: *const POSITION, setup: *mut gridstone_setup) {
        setup.set(gridstone_setup::of(position.get()?))
    }

    /// Replaces all that is on the board; `culprit` may be NULL.
    ///
    /// This lifts a ko ban and forgets passes in a row; rules and prisoners stay. With
    /// GRIDSTONE_OVERLAP, GRIDSTONE_NO_LIBERTY and GRIDSTONE_BAD_BOX_OWNER, `culprit` gets the point.
    fn [gridstone_position_set_up, gridstone_go_set_up, gridstone_gomoku_set_up, gridstone_boxes_set_up]
    (position: *mut POSITION, setup: *const gridstone_setup, culprit: *mut gridstone_point) {
        let position = position.get()?;
        setup.read()?.apply(culprit.optional()?, |setup| position.set_up(setup))
    }

    /// Turns or mirrors the position.
    fn [gridstone_position_transform, gridstone_go_transform,
        gridstone_gomoku_transform, gridstone_boxes_transform]
    (position: *mut POSITION, symmetry: gridstone_symmetry) {
        let position = position.get()?;
        *position = position.transformed(choose(&Symmetry::ALL, symmetry)?);
        Ok(())
    }

    /// Whether two positions are the same, rules and prisoners included. memcmp() cannot tell.
    fn [gridstone_position_equal, gridstone_go_equal, gridstone_gomoku_equal, gridstone_boxes_equal]
    (position: *const POSITION, other: *const POSITION, equal: *mut bool) {
        equal.set(position.get()? == other.get()?)
    }

    /// A hash that is the same on every platform and in every release.
    ///
    /// It covers the game, the size, the board, who moves, the ko point and the passes in a row.
    fn [gridstone_position_stable_hash, gridstone_go_stable_hash,
        gridstone_gomoku_stable_hash, gridstone_boxes_stable_hash]
    (position: *const POSITION, hash: *mut u64) {
        hash.set(position.get()?.stable_hash())
    }

    /// A hash that is the same for all eight symmetries of the position.
    fn [gridstone_position_symmetric_hash, gridstone_go_symmetric_hash,
        gridstone_gomoku_symmetric_hash, gridstone_boxes_symmetric_hash]
    (position: *const POSITION, hash: *mut u64) {
        hash.set(position.get()?.symmetric_hash())
    }

    /// Writes the board on several lines, with its coordinates, for a terminal.
    fn [gridstone_position_diagram, gridstone_go_diagram, gridstone_gomoku_diagram, gridstone_boxes_diagram]
    (position: *const POSITION, text: *mut c_char [capacity], needed: *mut usize) {
        let position = position.get()?;
        fill_text(text, needed, |sink| write!(sink, "{position}"))
    }

    /// Writes the board on one line, such as "X../.O./...".
    ///
    /// Rows go from the top. In Boxes, "1" and "2" show who owns each box.
    fn [gridstone_position_board_text, gridstone_go_board_text,
        gridstone_gomoku_board_text, gridstone_boxes_board_text]
    (position: *const POSITION, text: *mut c_char [capacity], needed: *mut usize) {
        let position = position.get()?;
        fill_text(text, needed, |sink| write!(sink, "{}", position.board_text()))
    }

    /// Copies the position into one whose game is chosen at run time.
    fn [_, gridstone_go_to_position, gridstone_gomoku_to_position, gridstone_boxes_to_position]
    (source: *const POSITION, position: *mut gridstone_position) {
        position.init((*source.get()?).into())
    }

    /// Copies a position whose game was chosen at run time. GRIDSTONE_OTHER_GAME if it is not this one.
    fn [_, gridstone_go_from_position, gridstone_gomoku_from_position, gridstone_boxes_from_position]
    (target: *mut POSITION, position: *const gridstone_position) {
        target.init((*position.get()?).try_into().map_err(|_| GRIDSTONE_OTHER_GAME)?)
    }
}
