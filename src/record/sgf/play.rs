//! The setup and the moves of one node.

use super::Value;
use super::name::Tag;
use super::value::Area;
use crate::record::Problem;
use crate::record::error::Fault;
use crate::record::header::Header;
use crate::record::replay::Replay;
use crate::{GameKind, Player, PointSet, SetupError};

/// What a node has that bears on the game.
#[derive(Clone, Copy, Default)]
pub(in crate::record) struct Contents {
    pub(in crate::record) moves: usize,
    sets_up: bool,
    is_forced: bool,
    pub(super) has_territory: bool,
}

impl Contents {
    pub(in crate::record) fn of<'a>(values: &mut impl Iterator<Item = (Tag, Value<'a>)>) -> Contents {
        let mut contents = Contents::default();
        for (tag, _) in values {
            contents.moves += usize::from(tag.mover().is_some());
            contents.sets_up |= tag.sets_up();
            contents.is_forced |= tag == Tag::Ko;
            contents.has_territory |= matches!(tag, Tag::BlackTerritory | Tag::WhiteTerritory);
        }
        contents
    }

    /// Whether it has a setup, names the player to move, or forces its move.
    pub(in crate::record) fn is_irregular(self) -> bool {
        self.sets_up || self.is_forced
    }
}

/// Follows the nodes of a line.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::record) struct NodePlayer {
    /// Whether a `PL` has been seen, after which handicap stones no longer give White the move.
    turn_is_stated: bool,
}

impl NodePlayer {
    /// A node's setup comes before its moves, in whichever order it has them.
    pub(in crate::record) fn play<'a>(
        &mut self,
        mut values: impl Iterator<Item = (Tag, Value<'a>)> + Clone,
        contents: Contents,
        header: &Header,
        replay: &mut Replay<'_>,
    ) -> Result<(), Fault<'a>> {
        if contents.sets_up {
            self.set_up(&mut values.clone(), contents.moves > 0, header, replay)?;
        }
        for _ in 0..contents.moves {
            if let Some((player, value)) = values.find_map(|(tag, value)| Some((tag.mover()?, value))) {
                play_move(player, value, contents.is_forced, header, replay)
                    .map_err(|problem| problem.at(value.raw))?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn set_up<'a>(
        &mut self,
        values: &mut dyn Iterator<Item = (Tag, Value<'a>)>,
        has_move: bool,
        header: &Header,
        replay: &mut Replay<'_>,
    ) -> Result<(), Fault<'a>> {
        let (mut board, mut to_move) = ([PointSet::EMPTY; 2], replay.to_move());
        replay.copy_stones(&mut board);
        let (mut stones, mut turn) = (None, None);
        for (tag, value) in values {
            if tag == Tag::Turn {
                turn = parse_player(value)?.map(|player| (value.raw, player));
            } else if tag.sets_up() {
                stones = stones.or(Some(value.raw));
                edit(&mut board, tag, value, header).map_err(|problem| problem.at(value.raw))?;
            }
        }
        self.turn_is_stated |= turn.is_some();
        let place = match (stones, turn) {
            (Some(place), _) => place,
            (None, Some((place, player))) if !has_move && player != to_move => place,
            // Naming the player whose turn it is changes nothing, but after two passes it resumes.
            (None, Some((place, _))) if !has_move => {
                return replay.resume().map(drop).map_err(|problem| problem.near(place));
            }
            (None, _) => return Ok(()),
        };
        if let Some((_, player)) = turn {
            to_move = player;
        } else if header.rules.kind() == GameKind::Go && replay.entries == 0 && !self.turn_is_stated {
            let (black, white) = (board[0].len(), board[1].len());
            let is_handicap = if header.handicap() >= 2 { black > 0 } else { black >= 2 && white == 0 };
            to_move = if is_handicap { Player::White } else { Player::Black };
        }
        replay.set_up(&board, to_move).map_err(|problem| problem.near(place))
    }
}

fn play_move(
    player: Player,
    value: Value<'_>,
    forced: bool,
    header: &Header,
    replay: &mut Replay<'_>,
) -> Result<(), Problem> {
    let mv = value.as_move(&|| header.size).ok_or(Problem::BadValue)?;
    if forced {
        replay.lift_ko(player)?;
    }
    replay.play(player, mv, forced, value.raw)
}

/// Applies one value of `AB`, `AW` or `AE`.
fn edit(board: &mut [PointSet; 2], tag: Tag, value: Value<'_>, header: &Header) -> Result<(), Problem> {
    let Some(area) = area_on_board(value, header)? else { return Ok(()) };
    for (stones, adds) in board.iter_mut().zip([Tag::AddBlack, Tag::AddWhite]) {
        stones.update(|y, row| if tag == adds { row | area.row(y) } else { row & !area.row(y) });
    }
    Ok(())
}

pub(super) fn area_on_board(value: Value<'_>, header: &Header) -> Result<Option<Area>, Problem> {
    match value.area().ok_or(Problem::BadValue)? {
        Some(area) if !area.is_on(header.size) => Err(Problem::Setup(SetupError::OffBoard)),
        area => Ok(area),
    }
}

fn parse_player(value: Value<'_>) -> Result<Option<Player>, Fault<'_>> {
    match value.raw.trimmed().peek_ascii() {
        None => Ok(None),
        Some(b'B' | b'b' | b'1') => Ok(Some(Player::Black)),
        Some(b'W' | b'w' | b'2') => Ok(Some(Player::White)),
        Some(_) => Err(Problem::BadValue.at(value.raw)),
    }
}
