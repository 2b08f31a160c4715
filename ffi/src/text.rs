//! Writing text records.

use gridstone::record;

use crate::buffer::fill_text;
use crate::prelude::*;

macro_rules! functions {
    ($family:tt, $Game:ident, $Position:ident) => {
        export_for! { $family
            /// Writes the played part of the game as a text record, with its dead stones and its result.
            ///
            /// The writers link the code of all three games.
            fn write_text(game: *const $Game, text: *mut c_char [capacity], needed: *mut usize) {
                let game = game.game()?;
                fill_text(text, needed, |sink| record::write_text(game, sink))
            }
        }
    };
}
each_game!(functions);
