//! The workloads on gridstone's first release. Where it lacks a call, it takes its own quickest way.

#[path = "../../src/inputs.rs"]
pub mod inputs;
#[path = "../../src/workloads.rs"]
mod workloads;

pub use workloads::*;

use gridstone::{Go, Move, Position, Rng, Totals};

fn list_legal(position: &Go, list: &mut [Move; 512]) -> usize {
    let mut len = 0;
    for point in position.legal_moves().points() {
        list[len % 512] = Move::Place(point);
        len += 1;
    }
    list[len % 512] = Move::Pass;
    len + 1
}

fn fastest_playouts(start: &Go, rng: &mut Rng, count: u32, max_moves: u32) -> Totals {
    start.playouts(rng, count, max_moves)
}
