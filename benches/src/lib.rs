//! The workloads, through gridstone's public functions only.
//!
//! Criterion times them, callgrind counts their instructions, and `peers` sets them beside other
//! libraries.

pub mod inputs;

use std::hint::black_box;

use gridstone::bot::{self, Level, Opponent};
use gridstone::{Boxes, FixedGame, Go, Gomoku, Move, Player, Position, Rng, Size, record};

/// What one run did, so that its time can be divided and its result compared with a peer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// Moves, positions or games: whatever the workload's unit is.
    pub units: u64,
    /// A sum that depends on every answer.
    pub sum: i64,
    /// In playouts, the games that the first player won.
    pub wins: u64,
}

pub struct Workload {
    pub name: &'static str,
    pub unit: &'static str,
    pub run: Box<dyn Fn() -> Work + Sync>,
}

/// Every workload, on about `scale` games.
pub fn workloads(scale: u32) -> Vec<Workload> {
    fn on<T: Sync + 'static>(
        name: &'static str,
        unit: &'static str,
        input: T,
        run: fn(&T) -> Work,
    ) -> Workload {
        Workload { name, unit, run: Box::new(move || run(black_box(&input))) }
    }
    let go_games = |side: u8| (inputs::go(side), inputs::go_games(side, scale));
    let some_go_games = || (inputs::go(19), inputs::go_games(19, scale / 4));
    vec![
        on("Go replay", "move", go_games(19), |(start, games)| replay(start, games, |_| 0, stones)),
        on("Go replay 9x9", "move", go_games(9), |(start, games)| replay(start, games, |_| 0, stones)),
        on("Go replay with superko", "move", some_go_games(), |(start, games)| replay_in_game(start, games)),
        on("Go legal set", "move", some_go_games(), |(start, games)| {
            replay(start, games, count_legal, |_| 0)
        }),
        on("Go legal set, listed", "move", some_go_games(), |(start, games)| {
            let mut list = [Move::Pass; 512];
            replay(start, games, |position| list_legal(position, &mut list), |_| 0)
        }),
        on("Go legal set 9x9", "move", go_games(9), |(start, games)| {
            replay(start, games, count_legal, |_| 0)
        }),
        on("Go playout 9x9", "move", 4 * scale, |&count| go_playouts(9, count)),
        on("Go playout 19x19", "move", scale, |&count| go_playouts(19, count)),
        on("Go score", "board", inputs::finished_go(scale), |ends| each(ends, |end| end.area().into())),
        on("Go copy", "copy", inputs::finished_go(16), |ends| copy(ends)),
        on("Gomoku replay", "move", inputs::gomoku_games(2 * scale), |games| {
            replay(
                &Gomoku::default(),
                games,
                |_| 0,
                |end| end.standing().winner().map_or(0, |winner| 1 + winner as i64),
            )
        }),
        on("Gomoku playout", "game", 4 * scale, |&count| playouts(&Gomoku::default(), count, u32::MAX)),
        on("Renju legal set", "board", inputs::renju_positions(scale / 2), |positions| {
            each(positions, |position| position.forbidden_points().len() as i64)
        }),
        on("Boxes replay", "move", inputs::boxes_games(2 * scale), |games| {
            replay(&Boxes::default(), games, |_| 0, |end| end.score(Player::FIRST).into())
        }),
        on("Boxes playout 6x6", "game", 16 * scale, |&count| playouts(&Boxes::default(), count, u32::MAX)),
        on("Go opponent", "step", scale / 2, |&moves| self_play(inputs::go(9), moves)),
        on("Gomoku opponent", "step", scale / 2, |&moves| self_play(Gomoku::default(), moves)),
        on("Boxes opponent", "step", 2 * scale, |&moves| self_play(Boxes::default(), moves)),
        sgf_workload(inputs::sgf_collection(scale)),
    ]
}

pub const SGF: &str = "SGF read and refereed";

/// Reads a collection of Go, and replays each game with its history. The sum is of the moves.
pub fn sgf_workload(file: String) -> Workload {
    let run = move || {
        let (mut game, mut sum) = (FixedGame::<Go, 1024>::default(), 0);
        for record in record::read(black_box(file.as_bytes())) {
            record.expect("a readable game").replay(&mut game).expect("a legal game");
            sum += i64::from(game.moves());
        }
        Work { units: file.len() as u64, sum, wins: 0 }
    };
    Workload { name: SGF, unit: "byte", run: Box::new(run) }
}

fn replay<P: Position>(
    start: &P,
    games: &[Vec<Move>],
    mut after_move: impl FnMut(&P) -> i64,
    after_game: impl Fn(&P) -> i64,
) -> Work {
    let mut work = Work::default();
    for game in games {
        let mut position = *black_box(start);
        for &mv in game {
            assert!(position.play(mv).is_ok());
            work.sum += after_move(&position);
        }
        work.units += game.len() as u64;
        work.sum += after_game(black_box(&position));
    }
    work
}

/// Random games can repeat a position, so each stops at its first refusal.
fn replay_in_game(start: &Go, games: &[Vec<Move>]) -> Work {
    let mut game = FixedGame::<Go, 512>::new(*start);
    let mut work = Work::default();
    for moves in games {
        game.restart(start);
        work.units += moves.iter().take_while(|&&mv| game.play(mv).is_ok()).count() as u64;
        work.sum += stones(game.position());
    }
    work
}

fn stones(position: &Go) -> i64 {
    position.size().area() as i64 - position.empty_points().len() as i64
}

/// The legal points, without the pass.
fn count_legal(position: &Go) -> i64 {
    black_box(&position.legal_moves()).points().len() as i64
}

fn list_legal(position: &Go, list: &mut [Move; 512]) -> i64 {
    let mut len = 0;
    for point in position.legal_moves().points() {
        list[len % 512] = Move::Place(point);
        len += 1;
    }
    black_box(list);
    len as i64
}

pub fn each<T>(items: &[T], answer: impl Fn(&T) -> i64) -> Work {
    Work { units: items.len() as u64, sum: items.iter().map(answer).sum(), wins: 0 }
}

pub fn copy<T: Clone>(boards: &[T]) -> Work {
    let rounds = 2000;
    for board in (0..rounds).flat_map(|_| boards) {
        black_box(&black_box(board).clone());
    }
    Work { units: rounds * boards.len() as u64, ..Work::default() }
}

/// The unit is a game, and the sum is of the moves.
fn playouts(start: &impl Position, count: u32, max_moves: u32) -> Work {
    let totals = black_box(start).playouts(&mut Rng::new(1), count, max_moves);
    Work { units: totals.count, sum: totals.moves as i64, wins: totals.wins[0] }
}

/// The unit is a move, and the sum is of the games.
fn go_playouts(side: u8, count: u32) -> Work {
    let work = playouts(&inputs::go(side), count, 3 * Size::square(side).area() as u32);
    Work { units: work.sum as u64, sum: work.units as i64, ..work }
}

/// Level 2 plays itself for up to `moves` moves. A step is a unit of its work.
fn self_play<P: Position>(start: P, moves: u32) -> Work {
    let mut game = FixedGame::<P, 256>::new(start);
    let mut opponent = Opponent::new(vec![0; bot::words(1 << 18)]);
    let mut work = Work::default();
    for seed in 0..moves {
        opponent.start(&game, Level::ALL[1], seed.into()).expect("enough memory");
        opponent.finish();
        let Some(mv) = opponent.best_move() else { break };
        game.play(mv).expect("a legal move");
        work.units += u64::from(opponent.work());
        work.sum += game.board().index_of(mv).unwrap_or(0) as i64;
    }
    work
}
