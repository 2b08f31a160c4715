//! What the engine remembers between commands, and its thinking.

use std::time::{Duration, Instant};

use gridstone::bot::{self, Level, Opponent, Plan};
use gridstone::opening::{Opening, OpeningError, OpeningRule, Step, Task};
use gridstone::{FixedGame, Game, Gomoku, Move, Player, Point, Position, Size};

use super::Reply;
use super::settings::Settings;
use super::stones::{OwnedStones, Owner};
use crate::thinking::{Skill, Thinker};

/// The work between two looks at the clock: a fraction of a millisecond.
const SLICE: u32 = 200;
/// With less time, the higher levels would spend most of it on clearing their memory.
const HASTE: Duration = Duration::from_millis(8);
const HASTY_LEVEL: Level = Level::ALL[1];

pub struct Engine {
    pub settings: Settings,
    stones: Option<OwnedStones>,
    skill: Skill,
    /// How many games have been played, so that the next one is different.
    games: u64,
    /// With its size in bytes.
    thinker: Option<(usize, Thinker<Gomoku>)>,
}

impl Engine {
    pub fn new(&skill: &Skill) -> Engine {
        Engine { settings: Settings::default(), stones: None, skill, games: 0, thinker: None }
    }

    pub fn stones(&self) -> Result<&OwnedStones, String> {
        self.stones.as_ref().ok_or_else(|| "START must come first".into())
    }

    pub fn start(&mut self, size: Size) -> Reply {
        let last = self.stones.replace(OwnedStones::new(size)?);
        if last.is_some_and(|stones| stones.has_stones()) {
            self.games += 1;
            self.settings.refill();
        }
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
        let allowance = self.settings.allowance(stones.empty_points());
        self.answer_within(stones, began, allowance)
    }

    fn answer_within(&mut self, stones: OwnedStones, began: Instant, allowance: Duration) -> Reply {
        let game = stones.game(self.settings.rules()?)?;
        let position = game.position();
        let point = match self.choose(&game, began, allowance)? {
            Some(Move::Place(point)) => point,
            // The protocol has no pass, so with only forbidden points left Black has to take one.
            Some(_) => {
                let (legal, empty) = (position.legal_moves(), position.empty_points());
                legal.points().first().or(empty.first()).ok_or("the board is full")?
            }
            None => return Err("the game is over".into()),
        };
        Ok(self.conclude(stones.with(point, Owner::Engine)?, began, &[point]))
    }

    /// Takes its turn in a Swap2 opening that has these stones.
    pub fn answer_swap2(&mut self, stones: &OwnedStones, began: Instant) -> Reply {
        let placed = stones.points();
        if ![0, 3, 5].contains(&placed.len()) {
            return Err("Swap2 has no stones, three or five".into());
        }
        let mut game = FixedGame::<_, 5>::new(stones.emptied().position(self.settings.rules()?)?);
        let allowance = self.settings.allowance(stones.empty_points());
        let colour = self.open(&mut game, &placed, began, allowance).map_err(|error| error.to_string())?;
        let points = Vec::from_iter(game.played_moves().filter_map(|(_, mv)| mv.point()));
        // If the opponent moves next, whatever it has chosen, the engine is Black.
        let stones = stones.in_turns(&points, colour.unwrap_or(Player::Black))?;
        if colour == Some(Player::White) {
            return self.answer_within(stones, began, allowance);
        }
        Ok(self.conclude(stones, began, &points[placed.len()..]))
    }

    /// Plays the `placed` stones and then its own steps. Returns its colour if that ends the opening.
    fn open(
        &mut self,
        game: &mut FixedGame<Gomoku, 5>,
        placed: &[Point],
        began: Instant,
        allowance: Duration,
    ) -> Result<Option<Player>, OpeningError> {
        let mut opening = Opening::new(OpeningRule::Swap2, game)?;
        for &point in placed {
            if game.moves() == 3 {
                opening.play(game, Step::Defer)?;
            }
            opening.play(game, Step::At(point))?;
        }
        let (own, level, seed) =
            (opening.to_act(game), self.level_within(allowance), self.seed_for(game.position()));
        while let Some(prompt) = opening.prompt().filter(|prompt| prompt.person == own) {
            // A choice can be followed by stones, which need time too.
            let limit = if prompt.task == Task::Place { allowance } else { allowance / 2 };
            let mut plan = Plan::new(&opening, game, level, seed)?;
            while plan.think(self.thinker(), SLICE) == Ok(false) && began.elapsed() < limit {}
            plan.steps().try_for_each(|step| opening.play(game, step))?;
        }
        Ok(opening.prompt().is_none().then(|| opening.colour_of(own)))
    }

    /// Ends its turn, and names the points that it has `played`. With none, it has chosen Black.
    fn conclude(&mut self, stones: OwnedStones, began: Instant, played: &[Point]) -> String {
        self.stones = Some(stones);
        self.settings.spend(began.elapsed());
        let names = Vec::from_iter(played.iter().map(|point| format!("{},{}", point.x, point.y)));
        if names.is_empty() { "SWAP".into() } else { names.join(" ") }
    }

    /// The best move within the level's work and the clock's time.
    fn choose(
        &mut self,
        game: &Game<Gomoku>,
        began: Instant,
        allowance: Duration,
    ) -> Result<Option<Move>, String> {
        let (mut brief, level) = (self.skill.brief(), self.level_within(allowance));
        (brief.seed, brief.remembers) = (self.seed_for(game.position()), true);
        if level < self.skill.level() {
            brief.strength = level.into();
        }
        let thinker = self.thinker();
        thinker.start_with(game, &brief).map_err(|error| error.to_string())?;
        // Until it has an assessment, it may not have seen a four.
        while !(thinker.think(SLICE) || began.elapsed() >= allowance && thinker.assessment().is_some()) {}
        Ok(thinker.best_move())
    }

    fn level_within(&self, allowance: Duration) -> Level {
        if allowance < HASTE { self.skill.level().min(HASTY_LEVEL) } else { self.skill.level() }
    }

    fn seed_for(&self, position: &Gomoku) -> u64 {
        self.skill.brief().seed ^ self.games << 48 ^ position.stable_hash() >> 16
    }

    fn thinker(&mut self) -> &mut Thinker<Gomoku> {
        let bytes = self.settings.bytes();
        self.thinker.take_if(|(size, _)| *size != bytes);
        &mut self.thinker.get_or_insert_with(|| (bytes, Opponent::new(vec![0; bot::words(bytes)]))).1
    }
}
