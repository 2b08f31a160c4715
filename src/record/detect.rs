//! Telling the formats apart by their content.

use super::origin::NextGame;
use super::servers::{gib, ngf, ugf};
use super::source::Source;
use super::{Overrides, psq, save, sgf, text};

/// Whether a text starts as one format does.
type Test = fn(Source<'_>) -> bool;

/// The reader for a file. That of text records comes last, and says why nothing fits.
pub(super) fn detect(file: Source<'_>, overrides: &Overrides) -> NextGame {
    if save::is_save(file.bytes) {
        return save::next_game;
    }
    if file.after("(;").is_some() {
        return sgf::next_game;
    }
    // The text before an SGF game may start like a text record, whose comments may quote SGF.
    let game = sgf::find_game(file, text::is_text(file, overrides));
    // Comments in SGF may in turn quote anything.
    let head = game.map_or(file, |game| file.until(game.place()));
    let others: [(Test, NextGame); 4] = [
        (psq::is_psq, psq::next_game),
        (gib::is_gib, gib::next_game),
        (ugf::is_ugf, ugf::next_game),
        (ngf::is_ngf, ngf::next_game),
    ];
    match others.into_iter().find(|(is_format, _)| is_format(head)) {
        Some((_, next_game)) => next_game,
        None if game.is_some() => sgf::next_game,
        None => text::next_game,
    }
}
