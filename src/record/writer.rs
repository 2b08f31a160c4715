//! What the writers of SGF and text share.

use core::fmt;

use crate::{AnyPosition, BufferTooSmall, Game, Position};

/// Why a game was not written. Unless the sink failed, nothing has reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// SGF has no form for Boxes.
    Boxes,
    /// A text record has no setup in mid-game.
    LateSetup,
    /// In a text record the players take turns.
    OutOfTurn,
    /// The game starts with more than a setup can say: prisoners, a ko, passes, or in Boxes lines
    /// beside no complete box. Only a save holds that.
    Start,
    /// The comments are not in the order of their moves.
    CommentOrder,
    /// The sink returned an error.
    Sink,
    /// The format is not one of [`Format::WRITABLE`](super::Format::WRITABLE).
    ReadOnlyFormat,
}

impl From<fmt::Error> for WriteError {
    fn from(_: fmt::Error) -> WriteError {
        WriteError::Sink
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            WriteError::Boxes => "SGF cannot hold a game of Boxes",
            WriteError::LateSetup => "a text record cannot hold a setup in mid-game",
            WriteError::OutOfTurn => "a text record cannot hold a move out of turn",
            WriteError::Start => "only a save can hold the position that this game starts from",
            WriteError::CommentOrder => "the comments are not in the order of their moves",
            WriteError::ReadOnlyFormat => "that format is only read",
            WriteError::Sink => "the output could not be written",
        })
    }
}

impl core::error::Error for WriteError {}

/// The start of `game`, if a setup on an empty board gives it.
pub(super) fn plain_start<P: Position>(game: &Game<P>) -> Result<AnyPosition, WriteError> {
    let start: AnyPosition = game.start_position().into();
    let mut plain = AnyPosition::new(start.size(), start.rules()).map_err(|_| WriteError::Start)?;
    plain.set_up(&start.contents()).map_err(|_| WriteError::Start)?;
    if plain == start { Ok(start) } else { Err(WriteError::Start) }
}

/// A sink for text over a caller's bytes. It counts what does not fit, to say how much is needed.
///
/// ```
/// # use gridstone::{Boxes, FixedGame, record::{Buffer, write_text}};
/// let mut bytes = [0; 32];
/// let mut buffer = Buffer::new(&mut bytes);
/// write_text(&FixedGame::<Boxes, 84>::default(), &mut buffer)?;
/// assert_eq!(buffer.finish()?, b"boxes 6x6\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Buffer<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl<'a> Buffer<'a> {
    /// A sink that fills `bytes` from the start.
    pub const fn new(bytes: &'a mut [u8]) -> Buffer<'a> {
        Buffer { bytes, len: 0 }
    }

    /// What was written, if all of it fitted. If not, the bytes hold a part of it.
    pub fn finish(self) -> Result<&'a [u8], BufferTooSmall> {
        BufferTooSmall::take(self.bytes, self.len).map(|written| &*written)
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        for (slot, &byte) in self.bytes.iter_mut().skip(self.len).zip(bytes) {
            *slot = byte;
        }
        self.len = self.len.saturating_add(bytes.len());
    }
}

impl fmt::Write for Buffer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}
