//! The compact save.

use gridstone::record::{SAVE_VERSION, save_bound};

use crate::buffer::fill_or_measure;
use crate::prelude::*;

/// The latest version of the save format. This library reads that and all earlier ones, and writes the
/// earliest that can hold a game.
pub const GRIDSTONE_SAVE_VERSION: u8 = 2;

// The second is the header's GRIDSTONE_SAVE_BYTES().
const _: () = assert!(GRIDSTONE_SAVE_VERSION == SAVE_VERSION && save_bound(1000) == 256 + 2 * 1000);

/// Is handed the next bytes, with the `context` that was passed beside it.
pub type gridstone_write_callback =
    Option<extern "C" fn(context: *mut c_void, bytes: *const u8, size: usize)>;

export! {
    /// Saves the whole game, with what can be redone, in a form that every platform loads.
    ///
    /// GRIDSTONE_SAVE_BYTES() always do.
    fn [gridstone_game_save, gridstone_go_game_save, gridstone_gomoku_game_save, gridstone_boxes_game_save]
    (game: *const GAME, buffer: *mut c_void [capacity], needed: *mut usize) {
        let game = game.game()?;
        let stored = fill_or_measure(buffer.bytes(), needed, &mut |sink| {
            game.save_to(&mut |bytes| sink.extend(bytes.iter().copied()));
            Ok(())
        });
        stored.map(drop)
    }

    /// Hands the bytes of the save to `write` in small pieces, so that no buffer is needed.
    ///
    /// Their lengths vary and may be odd: gather them if your flash is written by words.
    fn [gridstone_game_save_to, gridstone_go_game_save_to,
        gridstone_gomoku_game_save_to, gridstone_boxes_game_save_to]
    (game: *const GAME, write: gridstone_write_callback, context: *mut c_void) {
        let (write, context) = (write.ok_or(GRIDSTONE_NULL_POINTER)?, context.context());
        game.game()?.save_to(&mut |bytes| write(context, bytes.as_ptr(), bytes.len()));
        Ok(())
    }

    /// Replaces the game with a saved one. Bytes after the end of the save are ignored.
    ///
    /// gridstone_reader_next() tells which game a save holds, and the capacity that it needs.
    fn [gridstone_game_load, gridstone_go_game_load, gridstone_gomoku_game_load, gridstone_boxes_game_load]
    (game: *mut GAME, bytes: *const c_void [size]) {
        Ok(game.game()?.load(bytes.bytes()?)?)
    }
}
