//! Starting a game in a caller's memory, and playing it.

use gridstone::Entry;

use crate::pointer::GAME_OVERHEAD;
use crate::prelude::*;
use crate::report::{deliver, gridstone_report, store_report};
use crate::setup::gridstone_setup;

/// The bytes of a game beside its history.
pub const GRIDSTONE_GAME_OVERHEAD: usize = 512;
/// The bytes of one entry of history. A move takes one, and so does resuming. A setup in mid-game
/// takes one, and one more for each stone, line or box that it adds or removes.
pub const GRIDSTONE_ENTRY_BYTES: usize = 8;

const _: () =
    assert!(size_of::<Entry>() == GRIDSTONE_ENTRY_BYTES && GAME_OVERHEAD == GRIDSTONE_GAME_OVERHEAD);

export! {
    /// The bytes of a game with `capacity` entries of history, as GRIDSTONE_GAME_BYTES() gives them;
    /// SIZE_MAX if that overflows.
    fn gridstone_game_size(capacity: usize) -> usize {
        capacity.saturating_mul(GRIDSTONE_ENTRY_BYTES).saturating_add(GRIDSTONE_GAME_OVERHEAD)
    }

    /// Starts a game from `start` in `memory`, which must be 8-aligned.
    ///
    /// The history takes all of `bytes` beyond GRIDSTONE_GAME_OVERHEAD. `game` gets the address
    /// of `memory`; there is nothing to free. memcpy() of all the bytes copies a game, and the
    /// address of the copy, cast to this type, is its handle.
    fn [gridstone_game_init, gridstone_go_game_init, gridstone_gomoku_game_init, gridstone_boxes_game_init]
    (memory: *mut c_void [bytes], start: *const POSITION, game: *mut *mut GAME) {
        let (start, game) = (start.get()?, game.required()?);
        game.write(memory.init_game(start)?);
        Ok(())
    }

    /// Forgets everything, and starts again from `start`.
    fn [gridstone_game_restart, gridstone_go_game_restart,
        gridstone_gomoku_game_restart, gridstone_boxes_game_restart]
    (game: *mut GAME, start: *const POSITION) {
        game.game()?.restart(start.get()?);
        Ok(())
    }

    /// Plays a move for the player whose turn it is; `report` may be NULL.
    ///
    /// What could have been redone is forgotten. A refusal changes nothing.
    fn [gridstone_game_play, gridstone_go_game_play, gridstone_gomoku_game_play, gridstone_boxes_game_play]
    (game: *mut GAME, r#move: gridstone_move, report: *mut gridstone_report) {
        let (game, report) = (game.game()?, report.optional()?);
        let board = game.board();
        Ok(game.play_with(r#move.to_move()?, #[inline(always)] |played| store_report(board, r#move, played, report))?)
    }

    /// Plays a move for `player` even out of turn, as records and editors do.
    fn [gridstone_game_play_as, gridstone_go_game_play_as,
        gridstone_gomoku_game_play_as, gridstone_boxes_game_play_as]
    (game: *mut GAME, player: gridstone_player, r#move: gridstone_move, report: *mut gridstone_report) {
        let (game, report) = (game.game()?, report.optional()?);
        let answer = game.play_as(to_player(player)?, r#move.to_move()?);
        deliver(game.board(), r#move, &answer, report)
    }

    /// Answers as playing the move would, and changes nothing.
    fn [gridstone_game_preview, gridstone_go_game_preview,
        gridstone_gomoku_game_preview, gridstone_boxes_game_preview]
    (game: *const GAME, r#move: gridstone_move, report: *mut gridstone_report) {
        let game = game.game()?;
        deliver(game.board(), r#move, &game.preview(r#move.to_move()?), report.optional()?)
    }

    /// Every move that the rules allow, superko included. A full history makes no difference.
    fn [gridstone_game_legal_moves, gridstone_go_game_legal_moves,
        gridstone_gomoku_game_legal_moves, gridstone_boxes_game_legal_moves]
    (game: *const GAME, moves: *mut gridstone_move_set) {
        let (game, moves) = (game.game()?, moves.required()?);
        store_moves(&game.legal_moves(), moves);
        Ok(())
    }

    /// Writes those moves to an array, as gridstone_position_list_legal_moves() does.
    fn [gridstone_game_list_legal_moves, gridstone_go_game_list_legal_moves,
        gridstone_gomoku_game_list_legal_moves, gridstone_boxes_game_list_legal_moves]
    (game: *const GAME, moves: *mut gridstone_move [capacity], needed: *mut usize) {
        let game = game.game()?;
        store_list(moves, needed, |slots| game.list_legal_moves(slots))
    }

    /// Who is to move, and whether the game is over, by the board or by an ending.
    fn [gridstone_game_standing, gridstone_go_game_standing,
        gridstone_gomoku_game_standing, gridstone_boxes_game_standing]
    (game: *const GAME, standing: *mut gridstone_standing) {
        let game = game.game()?;
        standing.set(gridstone_standing::new(game.standing(), game.to_move()))
    }

    /// The game and its size, for notation, indices and star points.
    fn [gridstone_game_board, gridstone_go_game_board,
        gridstone_gomoku_game_board, gridstone_boxes_game_board]
    (game: *const GAME, board: *mut gridstone_board) {
        board.set(game.game()?.board().into())
    }

    /// Copies the position now, to look at its board.
    fn [gridstone_game_position, gridstone_go_game_position,
        gridstone_gomoku_game_position, gridstone_boxes_game_position]
    (game: *const GAME, position: *mut POSITION) {
        position.init(*game.game()?.position())
    }

    /// Copies the position that the game started from.
    fn [gridstone_game_start_position, gridstone_go_game_start_position,
        gridstone_gomoku_game_start_position, gridstone_boxes_game_start_position]
    (game: *const GAME, position: *mut POSITION) {
        position.init(game.game()?.start_position())
    }

    /// Replaces all that is on the board; `culprit` may be NULL.
    ///
    /// Before the first move this changes the start; later it is an event that can be undone.
    /// See gridstone_position_set_up().
    fn [gridstone_game_set_up, gridstone_go_game_set_up,
        gridstone_gomoku_game_set_up, gridstone_boxes_game_set_up]
    (game: *mut GAME, setup: *const gridstone_setup, culprit: *mut gridstone_point) {
        let game = game.game()?;
        setup.read()?.apply(culprit.optional()?, |setup| game.set_up(setup))
    }

    /// Whether two games have the same start, history, marks and ending, whatever their capacities.
    fn [gridstone_game_equal, gridstone_go_game_equal,
        gridstone_gomoku_game_equal, gridstone_boxes_game_equal]
    (game: *const GAME, other: *const GAME, equal: *mut bool) {
        equal.set(game.game()? == other.game()?)
    }
}
