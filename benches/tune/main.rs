//! Fits the Gomoku opponent's weights to games that it plays against itself, and rewrites
//! `src/bot/gomoku/weights.rs`. See `docs/opponent-gomoku.md`.
//!
//! It needs the insides of the search, which the crate keeps private. So it compiles those files
//! itself, with the layers under them, and adds three files of its own beside them.
#![allow(dead_code, unused_imports, reason = "the tuner uses little of the library's files")]

#[path = "../../src/any.rs"]
mod any;
#[path = "../../src/boxes/mod.rs"]
mod boxes;
#[path = "../../src/go/mod.rs"]
mod go;
#[path = "../../src/gomoku/mod.rs"]
mod gomoku;
#[path = "../../src/grid/mod.rs"]
mod grid;
#[path = "../../src/play/mod.rs"]
mod play;

#[path = "../../src/bot"]
mod bot {
    mod assessment;
    mod level;

    pub use {assessment::Assessment, level::Level};

    pub mod gomoku {
        mod alpha_beta;
        mod board;
        mod cache;
        mod effort;
        mod frame;
        mod journal;
        mod line;
        mod memory;
        mod moves;
        mod prospect;
        mod score;
        mod search;
        mod shape;
        mod side;
        mod table;
        mod tactics;
        mod weights;

        #[path = "../../../benches/tune/fit.rs"]
        pub mod fit;
        #[path = "../../../benches/tune/games.rs"]
        pub mod games;
        #[path = "../../../benches/tune/lessons.rs"]
        pub mod lessons;
    }
}

use std::path::Path;
use std::{fs, io};

use bot::gomoku::{fit, games, lessons};
use clap::Parser;
// The library's files name these from the root of their crate.
use {any::AnyPosition, boxes::Boxes, go::Go, gomoku::Gomoku};

/// Plays more games, keeps them in target/gomoku-games.txt, and fits the weights to all of them.
#[derive(Parser)]
struct Options {
    /// How many more games to play
    #[arg(long, default_value_t = 1000)]
    games: usize,
}

fn main() -> io::Result<()> {
    let (options, root) = (Options::parse(), Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/..")));
    let (path, memory) = (root.join("target/gomoku-games.txt"), &mut vec![0; 1 << 19]);
    let mut played = fs::read_to_string(&path).unwrap_or_default();
    let known = played.lines().count();
    played.extend((known..known + options.games).map(|seed| games::play_game(seed as u64, memory)));
    fs::create_dir_all(root.join("target"))?;
    fs::write(path, &played)?;

    let (mut lessons, mut weights) = (lessons::Lessons::default(), lessons::weights());
    for game in played.lines() {
        lessons.add_game(&game.split_whitespace().map(games::parse_move).collect::<Vec<_>>(), memory);
    }
    fit::fit_all(&mut weights, &lessons);

    let path = root.join("src/bot/gomoku/weights.rs");
    fs::write(&path, rewrite(&fs::read_to_string(&path)?, &weights))
}

/// Replaces the numbers that start the lines of the two tables, and leaves the rest.
fn rewrite(source: &str, weights: &[f32]) -> String {
    let mut weights = weights.iter().map(|weight| weight.round() as i16);
    let line = |line: &str| match line.strip_prefix("    [").and_then(|line| line.split_once(']')) {
        Some((old, rest)) => {
            let new: Vec<_> = weights.by_ref().take(old.split(',').count()).collect();
            format!("    {new:?}{rest}\n")
        }
        None => line.to_owned() + "\n",
    };
    source.lines().map(line).collect()
}
