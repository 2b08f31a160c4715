//! What the reader of a format finds of one game, before any move is tried.

use super::charset::Declared;
use super::error::Fault;
use super::header::Header;
use super::replay::Replay;
use super::source::Source;
use super::{Format, Overrides, Problem};
use crate::AnyPosition;

/// Takes the next game from the text, if there is one. Each format has such a function, and a program
/// links only those that it names.
pub(super) type NextGame = for<'a> fn(&mut Source<'a>, &Overrides) -> Option<Result<Origin<'a>, Fault<'a>>>;

/// Hands the setup, the moves and the marks of a game to a replay that has begun.
pub(super) type Follow = for<'a> fn(&Origin<'a>, &mut Replay<'_>) -> Result<(), Fault<'a>>;

/// Finds in a game's text what SGF would have in the property of this name.
pub(super) type Detail = for<'a> fn(Source<'a>, &str) -> Option<Source<'a>>;

/// Plays a game's text through on the position, to find what a replay would take on trust.
pub(super) type Trial = fn(Source<'_>, &mut AnyPosition) -> Result<(), Problem>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Origin<'a> {
    pub(super) format: Format,
    pub(super) header: Header,
    /// The game's text. In SGF it runs on to the end of the file.
    pub(super) text: Source<'a>,
    /// How many bytes of the text come before the first setup or move.
    pub(super) preamble: usize,
    pub(super) declared: Declared,
    /// The nodes and the lines of an SGF game's tree.
    pub(super) nodes: u32,
    pub(super) lines: u32,
    pub(super) follow: Follow,
    pub(super) detail: Option<Detail>,
    pub(super) trial: Option<Trial>,
}

impl<'a> Origin<'a> {
    /// A game with one line of play.
    pub(super) fn new(format: Format, header: Header, text: Source<'a>, follow: Follow) -> Origin<'a> {
        let declared = Declared::NOTHING;
        Origin {
            format,
            header,
            text,
            preamble: 0,
            declared,
            nodes: 0,
            lines: 1,
            follow,
            detail: None,
            trial: None,
        }
    }

    #[inline(always)] // One frame less on a small stack.
    pub(super) fn drive(&self, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
        replay.begin(&self.header);
        (self.follow)(self, replay)?;
        replay.end(self.header.ending);
        Ok(())
    }
}
