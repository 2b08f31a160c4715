//! What each workload does.

use std::hint::black_box;

use gridstone::bot::{self, Level, Opponent};
use gridstone::{
    Board, Boxes, FixedGame, Game, Go, Gomoku, Move, Player, Position, Rng, Size, Totals, record,
};

use crate::{fastest_playouts, inputs, list_legal};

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

fn on<T: Sync + 'static>(name: &'static str, unit: &'static str, input: T, run: fn(&T) -> Work) -> Workload {
    Workload { name, unit, run: Box::new(move || run(black_box(&input))) }
}

/// Every workload, on about `scale` random games.
pub fn workloads(scale: u32) -> Vec<Workload> {
    let small_games = || inputs::go_games(9, scale);
    let mut all = on_records(&inputs::sgf_collection(scale));
    all.extend([
        on("Go replay 9x9", "move", small_games(), |games| replay(&inputs::go(9), games, |_| 0, stones)),
        on("Go legal set 9x9", "move", small_games(), |games| {
            replay(&inputs::go(9), games, count_legal, |_| 0)
        }),
        on("Go long ko fight", "move", inputs::ko_fight(30 * scale), |(start, moves)| ko_fight(start, moves)),
        on("Go playout 9x9", "move", 4 * scale, |&count| go_playouts(9, count, Go::playouts)),
        on("Go playout 19x19", "move", scale, |&count| go_playouts(19, count, Go::playouts)),
        on("Go fastest playout 9x9", "move", 4 * scale, |&count| go_playouts(9, count, fastest_playouts)),
        on("Go fastest playout 13x13", "move", 2 * scale, |&count| go_playouts(13, count, fastest_playouts)),
        on("Go fastest playout 19x19", "move", scale, |&count| go_playouts(19, count, fastest_playouts)),
        on("Go mask of moves", "mask", inputs::go_middles(scale), |positions| {
            masks(positions, Go::legal_moves, |board, moves, mask| board.write_moves(moves, mask).is_ok())
        }),
        on("Go mask of points", "mask", inputs::go_middles(scale), |positions| {
            masks(positions, Go::empty_points, |board, points, mask| board.write_points(points, mask).is_ok())
        }),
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
    ]);
    all
}

/// The workloads that take their games of Go from an SGF collection.
pub fn on_records(file: &str) -> Vec<Workload> {
    let games = || inputs::go_games_in(file);
    vec![
        on("Go replay", "move", games(), |games| replay(&inputs::go(19), games, |_| 0, stones)),
        on("Go replay with superko", "move", games(), |games| replay_in_game(games, |_| 0)),
        on("Go legal set", "move", games(), |games| replay(&inputs::go(19), games, count_legal, |_| 0)),
        on("Go legal list", "move", games(), |games| {
            let mut list = [Move::Pass; 512];
            replay(&inputs::go(19), games, |go| list_legal(go, black_box(&mut list)) as i64 - 1, |_| 0)
        }),
        on("Go legal set with superko", "move", games(), |games| {
            replay_in_game(games, |game| black_box(&game.legal_moves()).points().len() as i64)
        }),
        on("SGF read and refereed", "byte", file.to_owned(), |file| referee(file)),
    ]
}

/// Replays each game with its history. The sum is of the moves.
fn referee(file: &str) -> Work {
    let (mut game, mut sum) = (FixedGame::<Go, 1024>::default(), 0);
    for record in record::read(file.as_bytes()) {
        record.expect("a readable game").replay(&mut game).expect("a legal game");
        sum += i64::from(game.moves());
    }
    Work { units: file.len() as u64, sum, wins: 0 }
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

/// Games that were played under simple ko can repeat a board, so each stops at its first refusal.
fn replay_in_game(games: &[Vec<Move>], after_move: impl Fn(&Game<Go>) -> i64) -> Work {
    let start = inputs::go(19);
    let (mut game, mut work) = (FixedGame::<Go, 512>::new(start), Work::default());
    for moves in games {
        game.restart(&start);
        for &mv in moves {
            if game.play(mv).is_err() {
                break;
            }
            work.units += 1;
            work.sum += after_move(&game);
        }
        work.sum += stones(game.position());
    }
    work
}

fn ko_fight(start: &Go, moves: &[(Player, Move)]) -> Work {
    let mut game = FixedGame::<Go, 32768>::new(*start);
    for &(player, mv) in moves {
        assert!(game.play_as(player, mv).is_ok());
    }
    Work { units: moves.len() as u64, sum: stones(game.position()), wins: 0 }
}

/// Each set is written many times over, so that finding it is no part of the time.
fn masks<Set>(
    positions: &[Go],
    find: fn(&Go) -> Set,
    write: impl Fn(Board, &Set, &mut [u8]) -> bool,
) -> Work {
    let (mut mask, mut work) = ([0; 362], Work::default());
    for position in positions {
        let set = find(position);
        for index in 0..362 {
            assert!(write(black_box(position.board()), black_box(&set), black_box(&mut mask)));
            work.units += 1;
            work.sum += i64::from(mask[index]);
        }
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
fn go_playouts(side: u8, count: u32, play: fn(&Go, &mut Rng, u32, u32) -> Totals) -> Work {
    let max_moves = 3 * Size::square(side).area() as u32;
    let totals = play(black_box(&inputs::go(side)), &mut Rng::new(1), count, max_moves);
    Work { units: totals.moves, sum: totals.count as i64, wins: totals.wins[0] }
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
