//! The setup, the moves and the dead stones of an SGF game's main line.

use super::header::{Facts, read_header};
use super::moves::{mover, parse_move, parse_point};
use super::tree::{Node, check_shape, main_line};
use super::value::Value;
use crate::play::Engine;
use crate::record::marks::are_agreed;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::{Location, Overrides, Problem, ReadError};
use crate::{Player, PointSet, Position, Setup, SetupError, Size};

#[inline(never)]
pub(in crate::record) fn read_game(
    game: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<(), ReadError> {
    check_shape(game, replay)?;
    let Facts { ending, is_ours } = read_header(game, overrides, replay)?;
    let size = replay.position.size();
    let mut turn_is_stated = false;
    let mut territory = [PointSet::EMPTY; 2];
    for node in main_line(game) {
        read_setup(node.clone(), &mut turn_is_stated, replay)?;
        for (name, value) in node {
            if let Some(player) = mover(&name) {
                let word = value.word();
                let mv = parse_move(&word, size).ok_or(Problem::BadValue);
                mv.and_then(|mv| replay.play(Some(player), mv, Some(value.location())))
                    .map_err(|problem| problem.at(value.location(), &word))?;
                territory = [PointSet::EMPTY; 2];
            } else if let [b'T', owner] = name[..]
                && let Some(owner) = mover(&[owner])
            {
                // Territory is only markup, so a bad point spoils nothing.
                territory[owner.index()] |= parse_points(&value, size).unwrap_or_default();
            }
        }
    }
    // Stones inside the other player's territory are dead.
    let dead = territory[0] & replay.position.owned(Player::White)
        | territory[1] & replay.position.owned(Player::Black);
    // A file of ours can have territory around stones that nobody has judged, if an early release wrote it.
    let is_unjudged = is_ours && dead.is_empty() && !are_agreed(&replay.position, &dead, ending);
    if territory != [PointSet::EMPTY; 2] && !is_unjudged {
        // This fails if the rules remove no stones, and the marks are then left out.
        let _ = replay.mark(&dead);
    }
    replay.end(ending);
    Ok(())
}

/// `turn_is_stated` remembers that a `PL` has been seen.
#[inline(never)]
fn read_setup(node: Node<'_>, turn_is_stated: &mut bool, replay: &mut Replay<'_>) -> Result<(), ReadError> {
    let mut stones: Option<(Location, Setup)> = None;
    let (mut turn, mut has_move) = (None, false);
    for (name, value) in node {
        let owner = match name.as_slice() {
            b"AB" => Some(Player::Black),
            b"AW" => Some(Player::White),
            b"AE" => None,
            b"PL" => {
                turn = parse_player(&value)?.map(|player| (value.location(), player));
                continue;
            }
            name => {
                has_move |= mover(name).is_some();
                continue;
            }
        };
        let points = parse_points(&value, replay.position.size())
            .map_err(|problem| problem.at(value.location(), &value.word()))?;
        let (_, setup) = stones.get_or_insert_with(|| (value.location(), replay.position.contents()));
        for (owned, player) in setup.owned.iter_mut().zip(Player::BOTH) {
            *owned = if owner == Some(player) { *owned | points } else { *owned - points };
        }
    }
    *turn_is_stated |= turn.is_some();
    let (location, mut setup) = match (stones, turn) {
        (Some(stones), _) => stones,
        (None, Some((location, player))) if player != replay.position.to_move() && !has_move => {
            (location, replay.position.contents())
        }
        // Naming the player whose turn it is changes nothing, but after two passes it resumes.
        (None, Some(_)) if !has_move => {
            replay.resume();
            return Ok(());
        }
        (None, _) => return Ok(()),
    };
    if let Some((_, player)) = turn {
        setup.to_move = player;
    } else if let (Some(go), 0, false) = (replay.position.as_go(), replay.entries, *turn_is_stated) {
        let [black, white] = setup.owned.map(|stones| stones.len());
        let is_handicap = if go.rules().handicap >= 2 { black > 0 } else { black >= 2 && white == 0 };
        setup.to_move = if is_handicap { Player::White } else { Player::Black };
    }
    replay.set_up(&setup).map_err(|problem| problem.at(location, b""))
}

fn parse_player(value: &Value<'_>) -> Result<Option<Player>, ReadError> {
    let word = value.word();
    match word.first() {
        None => Ok(None),
        Some(b'B' | b'b' | b'1') => Ok(Some(Player::Black)),
        Some(b'W' | b'w' | b'2') => Ok(Some(Player::White)),
        Some(_) => Err(Problem::BadValue.at(value.location(), &word)),
    }
}

/// No point, one, or the rectangle between two.
fn parse_points(value: &Value<'_>, size: Size) -> Result<PointSet, Problem> {
    let word = value.word();
    if word.is_empty() {
        return Ok(PointSet::EMPTY);
    }
    let mut corners = word.splitn(2, |&byte| byte == b':').map(parse_point);
    let first = corners.next().flatten().ok_or(Problem::BadValue)?;
    let second = corners.next().unwrap_or(Some(first)).ok_or(Problem::BadValue)?;
    if !size.contains(first) || !size.contains(second) {
        return Err(Problem::Setup(SetupError::OffBoard));
    }
    let (left, right) = (first.x.min(second.x), first.x.max(second.x));
    let rows = usize::from(first.y.min(second.y))..=usize::from(first.y.max(second.y));
    Ok(PointSet::build(|y| if rows.contains(&y) { (2 << right) - (1 << left) } else { 0 }))
}
