use core::fmt;

use super::{Format, Note, WriteError, write_sgf, write_text};
use crate::{Game, Position};

/// Hands `sink` the bytes of `game` in `format`, as [`write_sgf`], [`write_text`] or [`Game::save_to`]
/// would. Only SGF holds `notes`. After an error nothing has reached `sink`. It links all three writers.
///
/// ```
/// use gridstone::record::{self, Format};
/// use gridstone::{Boxes, FixedGame};
///
/// // The first format that can hold the game.
/// let (game, mut file) = (FixedGame::<Boxes, 84>::default(), Vec::<u8>::new());
/// let mut write = |format| record::write(&game, format, [], &mut |bytes| file.extend(bytes));
/// let format = Format::WRITABLE.iter().find(|&&format| write(format).is_ok()).unwrap();
/// assert_eq!((format.extension(), file.as_slice()), ("txt", &b"boxes 6x6\n"[..]));
/// ```
pub fn write<'a>(
    game: &Game<impl Position>,
    format: Format,
    notes: impl IntoIterator<Item = Note<'a>, IntoIter: Clone>,
    sink: &mut dyn FnMut(&[u8]),
) -> Result<(), WriteError> {
    match format {
        Format::Sgf => write_sgf(game, notes, &mut AsBytes(sink))?,
        Format::Text => write_text(game, &mut AsBytes(sink))?,
        Format::Save => game.save_to(sink),
        _ => return Err(WriteError::ReadOnlyFormat),
    }
    Ok(())
}

struct AsBytes<'a>(&'a mut dyn FnMut(&[u8]));

impl fmt::Write for AsBytes<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.0)(text.as_bytes());
        Ok(())
    }
}
