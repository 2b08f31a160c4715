//! How the command and the viewer read and write records, and the limits of that.

pub mod charset;
mod details;
mod options;
mod sgf;

pub use details::Details;
pub use encoding_rs::Encoding;
pub use options::{by_name, game_parser, parse_komi, rules_parser};
pub use sgf::{overridden, restate, to_sgf};

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridstone::record::{self, Format, Illegal, LoadError, Outline, Record, ReplayError, Tree, WriteError};
use gridstone::{AnyPosition, FixedGame, Game, Position};

const MAX_FILE_MIB: u64 = 64;
/// Moves in a game, with the stones of any setup after the first move.
const MAX_ENTRIES: usize = 20_000;
/// Nodes in a game whose variations are needed.
const MAX_NODES: u32 = 4_000_000;

/// The bytes of a file, or of standard input for `-`.
pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let limit = MAX_FILE_MIB << 20;
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
    };
    match read {
        Ok(len) if len as u64 > limit => {
            Err(format!("the file is larger than the limit of {MAX_FILE_MIB} MiB"))
        }
        Ok(_) => Ok(bytes),
        Err(error) => Err(format!("cannot read the file: {error}")),
    }
}

/// A game with room for any record within the limits.
pub fn new_game() -> Box<Game<AnyPosition>> {
    Box::new(FixedGame::<AnyPosition, MAX_ENTRIES>::default())
}

/// Replays `record` in `game` up to its first illegal move, and returns that.
pub fn replay(record: &Record<'_>, game: &mut Game<impl Position>) -> Result<Option<Illegal>, String> {
    match record.replay(game) {
        Ok(()) => Ok(None),
        Err(ReplayError::Illegal(illegal)) => Ok(Some(illegal)),
        Err(ReplayError::Load(LoadError::HistoryTooSmall { needed })) => {
            Err(format!("the game has {needed} moves and setup stones, and the limit is {}", game.capacity()))
        }
        Err(error) => Err(error.to_string()),
    }
}

/// The tree of a game, with room for a small edit in each node.
pub fn index<'a>(outline: &Outline<'a>) -> Result<Tree<'a, Vec<u8>>, String> {
    if outline.nodes() > MAX_NODES {
        return Err(format!("the game has {} nodes, and the limit is {MAX_NODES}", outline.nodes()));
    }
    Tree::new(outline, vec![0; 2 * outline.bytes() + 1024]).map_err(|error| error.to_string())
}

pub fn encode(game: &Game<AnyPosition>, format: Format) -> Result<Vec<u8>, WriteError> {
    let mut file = Vec::new();
    record::write(game, format, [], &mut |bytes| file.extend(bytes)).map(|()| file)
}

/// `game` in the most widely read format that can hold it.
fn encode_in_best_format(game: &Game<AnyPosition>) -> (Format, Vec<u8>) {
    let encoded = |&format| Some((format, encode(game, format).ok()?));
    Format::WRITABLE.iter().find_map(encoded).expect("a save holds any game")
}
