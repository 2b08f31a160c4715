//! The setup and the moves of one node.

use super::Value;
use super::name::Tag;
use super::value::Area;
use crate::record::Problem;
use crate::record::header::Header;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::{GameKind, Move, Player, PointSet, SetupError};

/// What a node has that bears on the game.
#[derive(Clone, Copy, Default)]
pub(in crate::record) struct Contents {
    pub(in crate::record) moves: u32,
    pub(in crate::record) sets_up: bool,
    pub(in crate::record) is_forced: bool,
    pub(super) has_territory: bool,
}

impl Contents {
    #[inline(never)]
    pub(in crate::record) fn of<'a>(values: &mut dyn Iterator<Item = (Tag, Value<'a>)>) -> Contents {
        let mut contents = Contents::default();
        for (tag, _) in values {
            contents.moves = contents.moves.saturating_add(tag.mover().is_some().into());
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
    /// Makes the setup of a node, which comes before its moves in whichever order it has them. `text` is left
    /// with the place of any problem.
    #[inline(never)]
    pub(in crate::record) fn set_up<'a>(
        &mut self,
        values: &mut dyn Iterator<Item = (Tag, Value<'a>)>,
        text: &mut Source<'a>,
        has_move: bool,
        header: &Header,
        replay: &mut Replay<'_>,
    ) -> Result<(), Problem> {
        let (mut board, mut to_move) = (PointSet::EMPTY_PAIR, replay.to_move());
        replay.copy_stones(&mut board);
        let (mut has_stones, mut turn) = (false, None);
        for (tag, value) in values {
            if tag == Tag::Turn {
                *text = value.raw;
                turn = parse_player(value)?;
            } else if tag.sets_up() {
                (*text, has_stones) = (value.raw, true);
                edit(&mut board, tag, value, header)?;
            }
        }
        // A board that is impossible is the fault of no one value, so none is quoted.
        *text = text.emptied();
        self.turn_is_stated |= turn.is_some();
        if !has_stones && (has_move || turn.is_none()) {
            return Ok(());
        }
        match turn {
            // Naming the player whose turn it is changes nothing, but after two passes it resumes.
            Some(player) if !has_stones && player == to_move => return replay.resume().map(drop),
            Some(player) => to_move = player,
            None if header.rules.kind() == GameKind::Go && replay.entries == 0 && !self.turn_is_stated => {
                let (black, white) = (board[0].len(), board[1].len());
                let is_handicap = if header.handicap() >= 2 { black > 0 } else { black >= 2 && white == 0 };
                to_move = if is_handicap { Player::White } else { Player::Black };
            }
            None => {}
        }
        replay.set_up(&board, to_move)
    }
}

/// Reads a move and notes its `text`. If it is `forced`, any ko ban is lifted.
#[inline(never)] // What this needs should not lie on the stack while the move is played.
pub(in crate::record) fn next_move<'a>(
    values: &mut dyn Iterator<Item = (Tag, Value<'a>)>,
    text: &mut Source<'a>,
    forced: bool,
    header: &Header,
    replay: &mut Replay<'_>,
) -> Result<(Player, Move), Problem> {
    for (tag, value) in values {
        let Some(player) = tag.mover() else { continue };
        *text = value.raw;
        let Some(mv) = value.as_move(&|| header.size) else { break };
        if forced {
            replay.lift_ko(player)?;
        }
        return Ok((player, mv));
    }
    Err(Problem::BadValue)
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

fn parse_player(value: Value<'_>) -> Result<Option<Player>, Problem> {
    match value.raw.trimmed().peek_ascii() {
        None => Ok(None),
        Some(b'B' | b'b' | b'1') => Ok(Some(Player::Black)),
        Some(b'W' | b'w' | b'2') => Ok(Some(Player::White)),
        Some(_) => Err(Problem::BadValue),
    }
}
