//! What the engine remembers between commands, and its thinking.

use std::time::{Duration, Instant};

use gridstone::bot::{self, Level, Opponent};
use gridstone::{FixedGame, Gomoku, Move, Point, Position, Size};

use super::Reply;
use super::settings::Settings;
use super::stones::{OwnedStones, Owner};
use crate::thinking::{Strength, Thinker};

/// The work between two looks at the clock: a fraction of a millisecond.
const SLICE: u32 = 200;
/// With less time, the higher levels would spend most of it on clearing their memory.
const HASTE: Duration = Duration::from_millis(8);
const HASTY_LEVEL: Level = Level::ALL[1];

pub struct Engine {
    pub settings: Settings,
    stones: Option<OwnedStones>,
    level: Level,
    seed: u64,
    /// How many games have been played, so that the next one is different.
    games: u64,
    /// With its size in bytes.
    thinker: Option<(usize, Thinker<Gomoku>)>,
}

impl Engine {
    pub fn new(&Strength { level, seed }: &Strength) -> Engine {
        Engine { settings: Settings::default(), stones: None, level, seed, games: 0, thinker: None }
    }

    pub fn stones(&self) -> Result<&OwnedStones, String> {
        self.stones.as_ref().ok_or_else(|| "START must come first".into())
    }

    pub fn start(&mut self, size: Size) -> Reply {
        let last = self.stones.replace(OwnedStones::new(size)?);
        self.games += u64::from(last.is_some_and(|stones| stones.has_stones()));
        self.settings.clock.restart();
        Ok("OK".into())
    }

    pub fn take_back(&mut self, point: Point) -> Reply {
        let mut stones = self.stones()?.clone();
        stones.remove(point)?;
        self.stones = Some(stones);
        Ok("OK".into())
    }

    /// Adds its move to `stones`, which become the game's unless there is an error.
    pub fn answer(&mut self, stones: OwnedStones, began: Instant) -> Reply {
        let position = stones.position(self.settings.rules()?)?;
        let point = match self.choose(&position, began)? {
            Some(Move::Place(point)) => point,
            // The protocol has no pass, so with only forbidden points left Black has to take one.
            Some(_) => {
                let (legal, empty) = (position.legal_moves(), position.empty_points());
                legal.points().first().or(empty.first()).ok_or("the board is full")?
            }
            None => return Err("the game is over".into()),
        };
        self.stones = Some(stones.with(point, Owner::Engine)?);
        self.settings.clock.spend(began.elapsed());
        Ok(format!("{},{}", point.x, point.y))
    }

    /// The best move within the level's work and the clock's time.
    fn choose(&mut self, position: &Gomoku, began: Instant) -> Result<Option<Move>, String> {
        let allowance = self.settings.clock.allowance(position.empty_points().len());
        let is_hasty = allowance.is_some_and(|allowance| allowance < HASTE);
        let level = if is_hasty { self.level.min(HASTY_LEVEL) } else { self.level };
        let seed = self.seed ^ self.games << 48 ^ position.stable_hash() >> 16;

        let bytes = self.settings.bytes();
        self.thinker.take_if(|(size, _)| *size != bytes);
        let (_, thinker) =
            self.thinker.get_or_insert_with(|| (bytes, Opponent::new(vec![0; bot::words(bytes)])));
        thinker.start(&FixedGame::<_, 1>::new(*position), level, seed).map_err(|error| error.to_string())?;
        let is_late = || allowance.is_some_and(|allowance| began.elapsed() >= allowance);
        // Until it has an assessment, it may not have seen a four.
        while !(thinker.think(SLICE) || is_late() && thinker.assessment().is_some()) {}
        Ok(thinker.best_move())
    }
}
