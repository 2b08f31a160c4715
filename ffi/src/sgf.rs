//! Writing SGF.

use gridstone::record::{self, Note, Topic};

use crate::buffer::fill_text;
use crate::pointer::Argument;
use crate::prelude::*;

/// Text to put in an SGF record. Start from all zeros.
#[repr(C)]
pub struct gridstone_note {
    /// "C" for a comment, or one of "PB", "PW", "BR", "WR", "DT", "EV", "RO", "PC", "GN", "GC", "SO"
    /// and "CP".
    pub property: *const c_char,
    /// Any UTF-8; the writer escapes it.
    pub text: *const c_char,
    /// A comment is on the position after this many moves. Comments must be in this order.
    pub after_move: u32,
    /// Zero.
    pub reserved: u32,
}

impl gridstone_note {
    fn to_note(&self) -> Answer<Note<'_>> {
        require_zeros(&[self.reserved])?;
        // SAFETY: notes come only from a caller, whose promise covers the strings in them.
        let (property, text) = unsafe { ((self.property,).adopt().text()?, (self.text,).adopt().text()?) };
        let text = str::from_utf8(text).map_err(|_| GRIDSTONE_BAD_TEXT)?;
        let topic = Topic::ALL.iter().find(|topic| topic.property().as_bytes() == property);
        Ok(match *topic.ok_or(GRIDSTONE_BAD_TEXT)? {
            Topic::Comment => Note::comment(self.after_move, text),
            topic => Note::new(topic, text),
        })
    }
}

macro_rules! functions {
    ($family:tt, $Game:ident, $Position:ident) => {
        export_for! { $family
            /// Writes the played part of the game as SGF; `notes` may be NULL if `note_count` is 0.
            ///
            /// GRIDSTONE_OTHER_GAME for Boxes, which has no SGF.
            fn write_sgf(
                game: *const $Game,
                notes: *const gridstone_note [note_count],
                text: *mut c_char [capacity],
                needed: *mut usize,
            ) {
                let (game, notes) = (game.game()?, notes.items()?);
                notes.iter().try_for_each(|note| note.to_note().map(drop))?;
                let notes = notes.iter().filter_map(|note| note.to_note().ok());
                fill_text(text, needed, |sink| record::write_sgf(game, notes.clone(), sink))
            }
        }
    };
}
each_game_of_stones!(functions);
