//! Games from folders of records, read by the released crate.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridstone::{AnyPosition, FixedGame, Player, Position, record};

use crate::grid::{Point, Size};

/// A game from an empty board, in which the players take turns.
pub struct Played {
    pub size: Size,
    /// [`Point::NOWHERE`] is a pass.
    pub moves: Vec<Point>,
    /// The name of the rules, if it is a game of Gomoku that the last move won.
    pub won_under: Option<&'static str>,
}

/// The games of the folders and of those within them, in the order of their names.
pub fn games_in(folders: &[PathBuf]) -> io::Result<Vec<Played>> {
    let mut games = Vec::new();
    for path in folders {
        if path.is_dir() {
            let mut within =
                fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
            within.sort();
            games.extend(games_in(&within)?);
        } else {
            games.extend(game_in(path)?);
        }
    }
    Ok(games)
}

fn game_in(path: &Path) -> io::Result<Option<Played>> {
    let (bytes, mut game) = (fs::read(path)?, FixedGame::<AnyPosition, 1024>::default());
    let is_legal = record::identify(&bytes).is_ok_and(|record| record.replay(&mut game).is_ok());
    let size = game.board().size();
    let is_plain = Player::BOTH.iter().all(|&player| game.start_position().owned(player).is_empty())
        && game.played_moves().zip(Player::BOTH.iter().cycle()).all(|((player, _), due)| player == *due);
    let moves =
        game.played_moves().map(|(_, mv)| mv.point().map_or(Point::NOWHERE, |at| Point::new(at.x, at.y)));
    let last = game.last_move().map(|(player, _)| player);
    let won_under = match game.position() {
        AnyPosition::Gomoku(end) if end.standing().winner() == last => Some(end.rules().set.name()),
        _ => None,
    };
    Ok((is_legal && is_plain).then(|| Played {
        size: Size::new(size.width, size.height),
        moves: moves.collect(),
        won_under,
    }))
}
