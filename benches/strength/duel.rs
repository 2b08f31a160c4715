//! One game between two grades, or a grade and the novice.

use gridstone::bot::{self, Brief, Grade, Opponent};
use gridstone::record::{self, ReadError};
use gridstone::{AnyPosition, FixedGame, GameKind, Move, Player, Rng, Standing};

use crate::novice;

/// As much as the commands have.
const MEMORY_BYTES: usize = 32 << 20;
const MAX_MOVES: usize = 2048;
/// Two grades from this one on end a game of Go when both give one side a chance below so many thousandths.
const FIRST_GRADE_THAT_RESIGNS: u8 = 14;
const HOPELESS: u16 = 80;
/// An opening of Gomoku is fair if this grade gives both sides a chance within so much of a half.
const JUDGE: u8 = 12;
const FAIR_MARGIN: u16 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Entrant {
    Novice,
    Grade(u8),
}

pub struct Table {
    start: AnyPosition,
    game: FixedGame<AnyPosition, MAX_MOVES>,
    thinkers: [Opponent<AnyPosition, Vec<u32>>; 2],
}

impl Table {
    pub fn new(header: &str) -> Result<Table, ReadError> {
        let start = *record::identify(header.as_bytes())?.start_position();
        Ok(Table {
            start,
            game: FixedGame::new(start),
            thinkers: [0; 2].map(|_| Opponent::new(vec![0; bot::words(MEMORY_BYTES)])),
        })
    }

    /// The move of a grade, and the first player's chance.
    fn think(&mut self, seat: usize, grade: u8, seed: u64, remembers: bool) -> (Move, u16) {
        let (thinker, mut brief) = (&mut self.thinkers[seat], Brief::new(Grade::new(grade).unwrap(), seed));
        brief.remembers = remembers;
        thinker.start_with(&self.game, &brief).unwrap();
        thinker.think_large(u32::MAX);
        (thinker.best_move().unwrap(), thinker.assessment().map_or(500, |it| it.chance))
    }

    /// Black wins most games of Gomoku from an empty board, so those begin with a few stones that are fair.
    fn open(&mut self, rng: &mut Rng) {
        self.game.restart(&self.start);
        while self.game.board().kind() == GameKind::Gomoku {
            self.game.restart(&self.start);
            let size = self.game.board().size();
            let [left, top] =
                [size.width, size.height].map(|side| rng.below(side.saturating_sub(6).max(1).into()));
            for _ in 0..3 + rng.below(4) {
                _ = self.game.play(Move::place((left + rng.below(7)) as u8, (top + rng.below(7)) as u8));
            }
            if self.think(0, JUDGE, 0, false).1.abs_diff(500) <= FAIR_MARGIN {
                break;
            }
        }
    }

    /// Which of the pair wins the game with this number. Each opening is played from both sides.
    pub fn play(&mut self, pair: [Entrant; 2], number: u32) -> Option<usize> {
        self.open(&mut Rng::new((number / 2).into()));
        let seat_of = |player: Player| (player.index() + number as usize) % 2;
        let (mut rng, mut chances, mut remembers) = (Rng::new(!u64::from(number)), [500; 2], [false; 2]);
        while self.game.standing().is_playing() && (self.game.moves() as usize) < MAX_MOVES - 1 {
            let (seat, seed) = (seat_of(self.game.to_move()), rng.below(u32::MAX).into());
            let mv = match pair[seat] {
                Entrant::Novice => novice::choose(&self.game, &mut rng),
                Entrant::Grade(grade) => {
                    let (mv, chance) =
                        self.think(seat, grade, seed, std::mem::replace(&mut remembers[seat], true));
                    if grade >= FIRST_GRADE_THAT_RESIGNS && self.game.board().kind() == GameKind::Go {
                        chances[seat] = chance;
                    }
                    mv
                }
            };
            self.game.play(mv).unwrap();
            if chances.iter().all(|&it| it < HOPELESS) || chances.iter().all(|&it| it > 1000 - HOPELESS) {
                return Some(seat_of(if chances[0] > 500 { Player::FIRST } else { Player::SECOND }));
            }
        }
        if self.game.standing() == Standing::Counting {
            let judge = &mut self.thinkers[0];
            judge.start_dead_stones(&self.game, 0).unwrap();
            judge.finish();
            self.game.set_dead(judge.dead_stones().unwrap()).unwrap();
            self.game.accept_count().unwrap();
        }
        self.game.standing().winner().map(seat_of)
    }
}
