//! What the engine remembers between commands, and its thinking.

use std::time::Instant;

use gridstone::bot::Level;
use gridstone::go::{RuleSet, Rules};
use gridstone::{Go, Move, Player, PointSet, SetupError, Size};

use super::Options;
use super::clock::Clock;
use super::game::GtpGame;
use crate::thinking::{Thinker, new_thinker};

/// The work between two looks at the clock: a fraction of a millisecond.
const SLICE: u32 = 500;

pub struct Engine {
    pub game: GtpGame,
    /// By player. `None` is no limit.
    pub clocks: [Option<Clock>; 2],
    /// The rules that the user asked for.
    pub rules: Option<Rules>,
    level: Level,
    seed: u64,
    /// In thousandths.
    resign_below: u16,
    /// How many games have been played, so that the next one is different.
    games: u64,
    thinker: Thinker<Go>,
}

/// The stones that are not simply alive.
pub struct Judgement {
    pub dead: PointSet,
    pub seki: PointSet,
}

impl Engine {
    pub fn new(options: &Options) -> Engine {
        let rules = options.rules.map(RuleSet::rules);
        let start = Go::new(Size::square(19), rules.unwrap_or(Rules::CHINESE)).unwrap_or_default();
        Engine {
            game: GtpGame::new(start),
            clocks: [None; 2],
            rules,
            level: options.strength.level,
            seed: options.strength.seed,
            resign_below: 10 * options.resign.unwrap_or(0),
            games: 0,
            thinker: new_thinker(),
        }
    }

    /// Starts a game on an empty board, with the same komi and full clocks.
    pub fn clear(&mut self, size: Size) -> Result<(), SetupError> {
        let mut rules = self.rules.unwrap_or(Rules::CHINESE);
        rules.komi = self.game.position().rules().komi;
        let start = Go::new(size, rules)?;
        self.games += u64::from(self.game.history().moves() > 0);
        self.game = GtpGame::new(start);
        self.clocks.iter_mut().flatten().for_each(Clock::reset);
        Ok(())
    }

    /// The move for `player`, within the level's work and the clock's time. `None` resigns.
    pub fn choose(&mut self, player: Player) -> Result<Option<Move>, String> {
        let (began, game) = (Instant::now(), self.game.with_turn(player)?);
        let empty_points = game.position().empty_points().len();
        let allowance = self.clocks[player.index()].map(|clock| clock.allowance(empty_points));
        let seed = self.seed ^ self.games << 48 ^ u64::from(game.history().moves()) << 32;
        self.thinker.start(game.history(), self.level, seed).map_err(|error| error.to_string())?;
        while !self.thinker.think(SLICE) && allowance.is_none_or(|allowance| began.elapsed() < allowance) {}

        let best = self.thinker.best_move().unwrap_or(Move::Pass);
        // A search that the clock cut short may have seen too little to give up on.
        let assessment = self.thinker.assessment().filter(|_| self.thinker.is_done() && best != Move::Pass);
        let chance = assessment.map(|it| if player == Player::Black { it.chance } else { 1000 - it.chance });
        Ok(chance.is_none_or(|chance| chance >= self.resign_below).then_some(best))
    }

    /// Marks from a loaded file outrank the search's judgement.
    pub fn judge(&mut self) -> Result<Judgement, String> {
        let game = self.game.history();
        self.thinker.start_dead_stones(game, self.seed).map_err(|error| error.to_string())?;
        self.thinker.finish();
        let dead = self.game.marks.or(self.thinker.dead_stones().copied()).unwrap_or_default();
        Ok(Judgement { dead, seki: self.thinker.seki_stones().map_or(PointSet::EMPTY, |seki| *seki - dead) })
    }
}
