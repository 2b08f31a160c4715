//! Telling the formats apart by their content.

use super::origin::NextGame;
use super::servers::{gib, ngf, ugf};
use super::source::Source;
use super::title::find_mark;
use super::{Overrides, psq, save, sgf, text};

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
    let marked: [(&str, NextGame); 3] =
        [(psq::MARK, psq::next_game), (gib::MARK, gib::next_game), (ugf::MARK, ugf::next_game)];
    match marked.into_iter().find(|(mark, _)| find_mark(head, mark).is_some()) {
        Some((_, next_game)) => next_game,
        None if ngf::is_ngf(head) => ngf::next_game,
        None if game.is_some() => sgf::next_game,
        None => text::next_game,
    }
}
