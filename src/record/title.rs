//! Where a game starts in a format of lines, below whatever title someone has typed on top.

use super::source::Source;

/// The most lines that a title may have. The limit keeps prose from being searched for a game.
pub(super) const MOST_TITLE_LINES: usize = 8;

/// The text from the line that starts with `mark`, if no more than a title comes before that.
pub(super) fn find_mark<'a>(text: Source<'a>, mark: &str) -> Option<Source<'a>> {
    let line = text.lines().take(MOST_TITLE_LINES + 1).find(|line| line.after(mark).is_some())?;
    Some(text.without(line.place().wrapping_sub(text.place())))
}

/// Takes the lines from one `mark` up to the next, so that files which were joined give all their games.
pub(super) fn take_marked<'a>(rest: &mut Source<'a>, mark: &str) -> Option<Source<'a>> {
    let start = find_mark(*rest, mark)?;
    let next = start.lines().skip(1).find(|line| line.after(mark).is_some());
    let game = next.map_or(start, |next| start.until(next.place()));
    *rest = start.without(game.bytes.len());
    Some(game)
}
