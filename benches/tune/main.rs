//! Makes the opponents' tables of weights. See `docs/opponent-go.md` and `docs/opponent-gomoku.md`.
//!
//! It needs the insides of the searches, which the crate keeps private. So it compiles those files
//! itself, with the layers under them, and adds files of its own beside them.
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
    mod brief;
    mod candidate;
    mod dice;
    mod strength;

    pub use strength::{Level, Strength};
    pub use {assessment::Assessment, brief::Brief, candidate::Candidate};

    pub mod go {
        mod board;
        mod cell;
        mod inputs;
        mod list;
        mod nakade;
        mod network;
        mod table;
        mod tactics;
        mod weights;

        #[path = "../../../benches/tune/go/course.rs"]
        pub mod course;
        #[path = "../../../benches/tune/go/learner.rs"]
        mod learner;
    }

    pub mod gomoku {
        mod alpha_beta;
        mod board;
        mod cache;
        mod effort;
        mod frame;
        mod glance;
        mod line;
        mod listing;
        mod memory;
        mod moves;
        mod network;
        mod proof;
        mod prospect;
        mod pruning;
        mod ranking;
        mod score;
        mod search;
        mod shape;
        mod side;
        mod table;
        mod tactics;
        mod threat_search;
        mod weights;

        #[path = "../../../benches/tune/gomoku/fit.rs"]
        pub mod fit;
        #[path = "../../../benches/tune/gomoku/games.rs"]
        mod games;
        #[path = "../../../benches/tune/gomoku/lessons.rs"]
        mod lessons;
    }
}

mod adam;
mod records;

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Parser;
use records::games_in;
// The library's files name these from the root of their crate.
use {any::AnyPosition, boxes::Boxes, go::Go, gomoku::Gomoku};

/// Rewrites the weights of an opponent.
#[derive(Parser)]
enum Task {
    /// Trains both networks of Go anew
    Go {
        /// Folders of records to learn from
        #[arg(required = true)]
        records: Vec<PathBuf>,
        /// A folder of games to leave out, under whatever name
        #[arg(long)]
        without: Vec<PathBuf>,
    },
    /// Fits the weights of Gomoku to games against itself, which it keeps in target/gomoku-games
    Gomoku {
        /// Folders of records whose winners' moves are to be learned too
        records: Vec<PathBuf>,
        /// How many more games to play under each rule set
        #[arg(long, default_value_t = 1000)]
        games: usize,
    },
}

fn main() -> io::Result<()> {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Go { records, without } => {
            let source = bot::go::course::train(&games_in(&records)?, &games_in(&without)?);
            fs::write(root.join("src/bot/go/weights.rs"), source)
        }
        Task::Gomoku { records, games } => {
            let (path, folder) = (root.join("src/bot/gomoku/weights.rs"), root.join("target/gomoku-games"));
            fs::create_dir_all(&folder)?;
            let source =
                bot::gomoku::fit::train(&fs::read_to_string(&path)?, &folder, games, &games_in(&records)?)?;
            fs::write(path, source)
        }
    }
}
