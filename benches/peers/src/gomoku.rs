//! Gomoku on `figrid-board`. Its `make_move` also updates a network, so its bitboards are set directly.

use std::hint::black_box;

use figrid_board::board::{BitBoard, Board};
use figrid_board::renju::is_forbidden;
use gridstone::{Move, Player, Point, Position, Rng};
use gridstone_benches::{Work, each, inputs};

use crate::Peer;

const NAME: &str = "figrid-board";
const POINTS: usize = 225;

pub fn peers(scale: u32) -> Vec<Peer> {
    let indices = |game: Vec<Move>| game.into_iter().filter_map(Move::point).map(index).collect();
    let games: Vec<Vec<usize>> = inputs::gomoku_games(2 * scale).into_iter().map(indices).collect();
    let positions: Vec<[BitBoard; 2]> = inputs::renju_positions(scale / 2)
        .iter()
        .map(|position| {
            Player::BOTH
                .map(|player| position.owned(player).iter().map(index).fold(BitBoard::EMPTY, BitBoard::with))
        })
        .collect();
    vec![
        Peer::new("Gomoku replay", NAME, move || replay(&games)),
        Peer::new("Gomoku playout", NAME, move || playouts(4 * scale)),
        Peer::new("Renju legal set", NAME, move || {
            each(&positions, |[black, white]| {
                let empty = (0..POINTS).filter(|&point| !black.get(point) && !white.get(point));
                empty.filter(|&point| is_forbidden(black, white, point)).count() as i64
            })
        }),
    ]
}

fn index(point: Point) -> usize {
    15 * usize::from(point.y) + usize::from(point.x)
}

/// Plays move number `ply`, and says whether it wins.
fn place(board: &mut Board, ply: usize, point: usize) -> bool {
    if ply.is_multiple_of(2) { &mut board.black } else { &mut board.white }.set(point);
    board.check_win(point)
}

fn replay(games: &[Vec<usize>]) -> Work {
    let (mut board, mut work) = (Board::new(), Work::default());
    for game in games {
        (board.black, board.white) = black_box((BitBoard::EMPTY, BitBoard::EMPTY));
        for (ply, &point) in game.iter().enumerate() {
            assert!(!board.black.get(point) && !board.white.get(point));
            if place(&mut board, ply, point) {
                work.sum += 1 + ply as i64 % 2;
            }
        }
        work.units += game.len() as u64;
    }
    work
}

fn playouts(count: u32) -> Work {
    let (mut board, mut rng) = (Board::new(), Rng::new(2));
    let mut work = Work { units: count.into(), ..Work::default() };
    let mut points: [usize; POINTS] = std::array::from_fn(|point| point);
    for _ in 0..count {
        (board.black, board.white) = black_box((BitBoard::EMPTY, BitBoard::EMPTY));
        for ply in 0..POINTS {
            points.swap(ply, ply + rng.below((POINTS - ply) as u32) as usize);
            work.sum += 1;
            if place(&mut board, ply, points[ply]) {
                work.wins += u64::from(ply.is_multiple_of(2));
                break;
            }
        }
    }
    work
}
