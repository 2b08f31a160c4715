//! The workloads, through gridstone's public functions only.
//!
//! Criterion times them, callgrind counts their instructions, and `peers` sets them beside other
//! libraries. `peers/released` compiles the same files on the first release.

pub mod inputs;
mod workloads;

pub use workloads::*;

use gridstone::{Go, Move, Position, Rng, Totals};

fn list_legal(position: &Go, list: &mut [Move; 512]) -> usize {
    position.list_legal_moves(list).expect("room for every move").len()
}

fn fastest_playouts(start: &Go, rng: &mut Rng, count: u32, max_moves: u32) -> Totals {
    start.fastest_playouts(rng, count, max_moves, None)
}
