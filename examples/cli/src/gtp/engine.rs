//! What the engine remembers between commands, and its thinking.

use std::time::{Duration, Instant};

use gridstone::bot::Brief;
use gridstone::clock::{Clock, TimeControl};
use gridstone::go::{RuleSet, Rules, Scoring};
use gridstone::{Go, Move, Player, PointSet, Position, SetupError, Size};

use super::Options;
use super::analysis::Analysis;
use super::game::GtpGame;
use crate::thinking::{Thinker, new_thinker};
use crate::timing::allowance;

/// The work between two looks at the clock: a fraction of a millisecond.
pub const SLICE: u32 = 500;
/// The main time is shared out as if at least this many moves were left.
const FEWEST_MOVES_LEFT: u32 = 20;

/// A move, or `None` to resign.
pub type Choice = Result<Option<Move>, String>;

pub struct Engine {
    pub game: GtpGame,
    /// Both are `None` if there is no limit. Only the clock follows `time_left`.
    pub time_control: Option<TimeControl>,
    pub clock: Option<Clock>,
    /// The rules that the user asked for.
    pub rules: Option<Rules>,
    brief: Brief,
    /// In thousandths.
    resign_below: u16,
    /// How many games have been played, so that the next one is different.
    games: u64,
    /// The moves of the game at the last search for a move.
    searched: u32,
    pub thinker: Thinker<Go>,
    /// What to report until the next command comes.
    pub analysis: Option<Analysis>,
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
            time_control: None,
            clock: None,
            rules,
            brief: options.skill.brief(),
            resign_below: 10 * options.resign.unwrap_or(0),
            games: 0,
            searched: 0,
            thinker: new_thinker(),
            analysis: None,
        }
    }

    /// Starts a game on an empty board, with the same komi and full clocks.
    pub fn clear(&mut self, size: Size) -> Result<(), SetupError> {
        let mut rules = self.rules.unwrap_or(Rules::CHINESE);
        rules.komi = self.game.position().rules().komi;
        let start = Go::new(size, rules)?;
        self.games += u64::from(self.game.history().moves() > 0);
        self.game = GtpGame::new(start);
        self.set_time_control(self.time_control);
        Ok(())
    }

    /// A control that no clock can run, with no time at all or with more than 40 days, is no limit.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.clock = control.and_then(|control| Clock::new(control).ok());
        self.time_control = self.clock.map(|clock| clock.control());
    }

    /// The time for a move. A tenth of its share is left for a server's network.
    fn allowance(&self, player: Player) -> Duration {
        let moves = (self.game.position().empty_points().len() as u32 / 2).max(FEWEST_MOVES_LEFT);
        self.clock.map_or(Duration::MAX, |clock| allowance(clock.share(player, moves, 0) / 10 * 9))
    }

    fn think(&mut self, began: Instant, allowance: Duration) {
        while !self.thinker.think_large(SLICE) && began.elapsed() < allowance {}
    }

    /// The move for `player`, within the level's work and the clock's time.
    pub fn choose(&mut self, player: Player) -> Choice {
        let began = Instant::now();
        self.search(&self.game.with_turn(player, false)?, began, self.allowance(player))
    }

    /// As [`choose`](Self::choose), but it passes only when none of the opponent's stones is dead.
    pub fn choose_to_clean_up(&mut self, player: Player) -> Choice {
        let (began, allowance) = (Instant::now(), self.allowance(player));
        let mut rules = self.game.position().rules();
        (rules.removal, rules.scoring) = (false, Scoring::Area);
        // After a pass, the search would end a game that it wins with the dead stones standing.
        let game = self.game.under(rules)?.with_turn(player, true)?;
        let choice = self.search(&game, began, allowance / 2)?;
        if choice != Some(Move::Pass) {
            return Ok(choice);
        }
        self.thinker
            .start_dead_stones(self.game.history(), self.brief.seed)
            .map_err(|error| error.to_string())?;
        self.think(began, allowance);
        let (go, legal) = (game.position(), game.history().legal_moves());
        let dead = self.thinker.dead_stones().copied().unwrap_or_default() & go.owned(!player);
        let liberty = dead.iter().find_map(|stone| (go.liberties(stone) & *legal.points()).first());
        Ok(Some(liberty.map_or(Move::Pass, Move::Place)))
    }

    fn search(&mut self, game: &GtpGame, began: Instant, allowance: Duration) -> Choice {
        let player = game.history().to_move();
        let (mut brief, moves) = (self.brief, game.history().moves());
        brief.seed ^= self.games << 48 ^ u64::from(moves) << 32;
        // The same question, asked again, gets a search of its own.
        brief.remembers = moves > std::mem::replace(&mut self.searched, moves);
        self.thinker.start_with(game.history(), &brief).map_err(|error| error.to_string())?;
        self.think(began, allowance);

        let best = self.thinker.best_move().unwrap_or(Move::Pass);
        // A search that the clock cut short may have seen too little to give up on.
        let assessment = self.thinker.assessment().filter(|_| self.thinker.is_done() && best != Move::Pass);
        let chance = assessment.map(|it| if player == Player::Black { it.chance } else { 1000 - it.chance });
        Ok(chance.is_none_or(|chance| chance >= self.resign_below).then_some(best))
    }

    /// Marks from a loaded file outrank the search's judgement.
    pub fn judge(&mut self) -> Result<Judgement, String> {
        let game = self.game.history();
        self.thinker.start_dead_stones(game, self.brief.seed).map_err(|error| error.to_string())?;
        self.thinker.finish();
        let dead = self.game.marks.or(self.thinker.dead_stones().copied()).unwrap_or_default();
        Ok(Judgement { dead, seki: self.thinker.seki_stones().map_or(PointSet::EMPTY, |seki| *seki - dead) })
    }
}
