//! Go on `go_game_board`, a port of libEGo, and the score on `board-game`.

use std::hint::black_box;

use board_game::board::Player as Side;
use board_game::games::go::{Chains, Tile};
use go_game_board::{Board, Player, Vertex};
use gridstone::{Go, Move, Position, Rng};
use gridstone_benches::{Work, copy, each, inputs};

use crate::Peer;

const NAME: &str = "go_game_board";

/// The peers of `on_records`.
pub fn on_records(file: &str) -> Vec<Peer> {
    let games = vertices(inputs::go_games_in(file));
    let legal_list = |workload: &'static str| {
        let games = games.clone();
        Peer::new(workload, NAME, move || {
            let mut list = [Vertex::none(); 512];
            replay(&games, |board| list_legal(board, &mut list), |_| 0)
        })
    };
    vec![
        legal_list("Go legal set"),
        legal_list("Go legal list"),
        Peer::new("Go replay", NAME, move || {
            replay(&games, |_| 0, |end| 361 - end.empty_vertex_count() as i64)
        }),
    ]
}

pub fn peers(scale: u32) -> Vec<Peer> {
    let ends: Vec<Chains> = inputs::finished_go(scale).iter().map(chains).collect();
    let boards = vec![Board::with_size(19, 19); 16];
    vec![
        Peer::new("Go fastest playout 9x9", NAME, move || playouts(9, 4 * scale)),
        Peer::new("Go fastest playout 19x19", NAME, move || playouts(19, scale)),
        Peer::new("Go score", "board-game", move || {
            each(&ends, |end| {
                let score = end.score();
                i64::from(score.a) - i64::from(score.b)
            })
        }),
        Peer::new("Go copy", NAME, move || copy(&boards)),
    ]
}

fn vertices(games: Vec<Vec<Move>>) -> Vec<Vec<Vertex>> {
    let vertex = |mv: Move| {
        mv.point().map_or(Vertex::pass(), |point| Vertex::from_coords(point.y.into(), point.x.into()))
    };
    games.into_iter().map(|game| game.into_iter().map(vertex).collect()).collect()
}

fn chains(position: &Go) -> Chains {
    let mut chains = Chains::new(19);
    for (player, side) in gridstone::Player::BOTH.into_iter().zip([Side::A, Side::B]) {
        for point in position.owned(player) {
            chains.place_stone(Tile::new(point.x, point.y).to_flat(19), side).expect("an empty point");
        }
    }
    chains
}

fn replay(
    games: &[Vec<Vertex>],
    mut after_move: impl FnMut(&Board) -> i64,
    after_game: impl Fn(&Board) -> i64,
) -> Work {
    let start = Board::with_size(19, 19);
    let mut work = Work::default();
    for game in games {
        let mut board = black_box(&start).clone();
        for &vertex in game {
            assert!(board.is_legal(board.act_player(), vertex));
            board.play_legal(board.act_player(), vertex);
            work.sum += after_move(&board);
        }
        work.units += game.len() as u64;
        work.sum += after_game(black_box(&board));
    }
    work
}

/// Where holes are many, as late in a playout, this is quicker than `Board::is_legal`.
fn is_legal(board: &Board, player: Player, vertex: Vertex) -> bool {
    vertex != board.ko_vertex() && board.hash3x3_at(vertex).is_legal(player)
}

fn list_legal(board: &Board, list: &mut [Vertex; 512]) -> i64 {
    let (player, mut len) = (board.act_player(), 0);
    for vertex in (0..board.empty_vertex_count()).map(|index| board.empty_vertex(index)) {
        if board.is_legal(player, vertex) {
            list[len % 512] = vertex;
            len += 1;
        }
    }
    black_box(list);
    len as i64
}

/// Draws uniformly. The board's own list cannot be reordered, so rejected draws are swapped out of
/// `order`, which is the identity between calls.
fn random_move(board: &Board, rng: &mut Rng, order: &mut [u16; 512], touched: &mut Vec<usize>) -> Vertex {
    let (player, mut chosen) = (board.act_player(), Vertex::pass());
    for untried in (1..=board.empty_vertex_count()).rev() {
        let drawn = rng.below(untried as u32) as usize % 512;
        let vertex = board.empty_vertex(order[drawn].into());
        if !board.hash3x3_at(vertex).is_eyelike(player) && is_legal(board, player, vertex) {
            chosen = vertex;
            break;
        }
        order[drawn] = order[(untried - 1) % 512];
        touched.push(drawn);
    }
    touched.drain(..).for_each(|index| order[index] = index as u16);
    chosen
}

fn playouts(side: usize, count: u32) -> Work {
    let start = Board::with_size(side, side);
    // The score of an empty board is the peer's own komi.
    let komi = start.playout_score();
    let (mut rng, mut order, mut touched) =
        (Rng::new(1), std::array::from_fn(|index| index as u16), Vec::new());
    let mut work = Work { sum: count.into(), ..Work::default() };
    for _ in 0..count {
        let (mut board, mut moves) = (black_box(&start).clone(), 0);
        while !board.both_player_pass() && moves < 3 * side * side {
            board.play_legal(board.act_player(), random_move(&board, &mut rng, &mut order, &mut touched));
            moves += 1;
        }
        work.units += moves as u64;
        work.wins += u64::from(board.playout_score() - komi > 7);
    }
    work
}
