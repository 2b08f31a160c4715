//! Files, their limits, and the options that override what they say.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridstone::go::KoRule;
use gridstone::record::{Illegal, LoadError, Overrides, Record, ReplayError};
use gridstone::{AnyPosition, AnyRules, FixedGame, Game, GameKind, Position};

const MAX_FILE_MIB: u64 = 64;
/// Moves in a game, with the stones of any setup after the first move.
const MAX_ENTRIES: usize = 20_000;

#[derive(Args)]
pub struct OverrideOptions {
    /// Read the records as this game, whatever they say
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<GameKind>,
    /// Referee by these rules, whatever the records say
    #[arg(long, ignore_case = true, value_parser = rules_parser())]
    rules: Option<AnyRules>,
    /// Referee Go by this ko rule
    #[arg(long, ignore_case = true, value_parser = by_name(KoRule::ALL.iter().map(|ko| ko.name()), KoRule::parse))]
    ko: Option<KoRule>,
}

impl OverrideOptions {
    pub fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        (overrides.kind, overrides.rules, overrides.ko) = (self.game, self.rules, self.ko);
        overrides
    }
}

pub fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    by_name(GameKind::ALL.iter().map(|game| game.name()), GameKind::parse)
}

pub fn rules_parser() -> impl TypedValueParser<Value = AnyRules> {
    let names = GameKind::ALL.iter().flat_map(|&game| AnyRules::named(game)).filter_map(|rules| rules.name());
    by_name(names, AnyRules::parse)
}

fn by_name<T: Clone + Send + Sync + 'static>(
    names: impl Iterator<Item = &'static str>,
    parse: fn(String) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| parse(name).ok_or("unknown name"))
}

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
