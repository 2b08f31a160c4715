//! Moves and points as SGF spells them.

use crate::{Move, Player, Point, Size};

/// The player whose move the property `name` is.
pub(super) fn mover(name: &[u8]) -> Option<Player> {
    match name {
        b"B" => Some(Player::Black),
        b"W" => Some(Player::White),
        _ => None,
    }
}

pub(super) fn parse_point(text: &[u8]) -> Option<Point> {
    let coordinate = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    };
    let &[x, y] = text.trim_ascii() else { return None };
    Some(Point::new(coordinate(x)?, coordinate(y)?))
}

pub(super) fn parse_move(text: &[u8], size: Size) -> Option<Move> {
    let is_pass = text.is_empty()
        || text.eq_ignore_ascii_case(b"pass")
        || text == b"tt" && size.width.max(size.height) <= 19;
    if is_pass { Some(Move::Pass) } else { parse_point(text).map(Move::Place) }
}
