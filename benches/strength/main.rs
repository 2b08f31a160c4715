//! Measures how well the opponents play, without other engines. See `docs/opponent.md`.

mod duel;
mod novice;

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use duel::{Entrant, Table};
use gridstone::bot::{self, Level, Opponent};
use gridstone::{FixedGame, Go, record};

#[derive(Parser)]
enum Task {
    /// Plays each of these grades against the one two below it, or grade 1 against a scripted novice
    Grades {
        /// The header of a text record, such as "go 9 chinese"
        game: String,
        #[arg(required = true, value_parser = clap::value_parser!(u8).range(1..=20))]
        grades: Vec<u8>,
        #[arg(long, default_value_t = 40)]
        games: u32,
    },
    /// Counts how often level 1 picks the move that was played, in 4 KiB with the small network and with the large one
    Predict {
        /// A folder of records of Go
        folder: PathBuf,
        /// Takes one position in so many
        #[arg(long, default_value_t = 1)]
        stride: u32,
    },
}

fn main() -> io::Result<()> {
    match Task::parse() {
        Task::Grades { game, grades, games } => {
            let mut table = Table::new(&game).map_err(io::Error::other)?;
            for grade in grades {
                let pair = if grade > 2 {
                    [Entrant::Grade(grade), Entrant::Grade(grade - 2)]
                } else {
                    [Entrant::Novice, Entrant::Grade(grade)]
                };
                let winners = Vec::from_iter((0..games).map(|number| table.play(pair, number)));
                let count = |winner| winners.iter().filter(|&&it| it == winner).count() as u32;
                println!(
                    "{:?} against {:?}: won {}, drew {}",
                    pair[0],
                    pair[1],
                    share(count(Some(0)), games),
                    count(None)
                );
            }
        }
        Task::Predict { folder, stride } => predict(folder, stride)?,
    }
    Ok(())
}

/// A count and its share, with Wilson's 95% interval.
fn share(count: u32, of: u32) -> String {
    let (mean, weight) = (f64::from(count) / f64::from(of), 1.96 * 1.96 / f64::from(of));
    let spread = (weight * mean * (1.0 - mean) + weight * weight / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|edge| 100.0 * (mean + weight / 2.0 + edge) / (1.0 + weight));
    format!("{count} of {of}, {:.1}% ({low:.1} to {high:.1})", 100.0 * mean)
}

fn predict(folder: PathBuf, stride: u32) -> io::Result<()> {
    let mut opponent = Opponent::new(vec![0; bot::words(bot::MIN_BYTES)]);
    let (mut game, mut positions, mut hits) = (FixedGame::<Go, 1024>::default(), 0, [0; 2]);
    for entry in fs::read_dir(folder)? {
        let bytes = fs::read(entry?.path())?;
        if !record::identify(&bytes).is_ok_and(|record| record.replay(&mut game).is_ok()) {
            continue;
        }
        for moves in (0..game.moves()).rev().step_by(stride as usize) {
            game.seek(moves + 1);
            let played = game.last_move().map(|(_, mv)| mv);
            game.seek(moves);
            for (count, think) in hits.iter_mut().zip([Opponent::think, Opponent::think_large]) {
                opponent.start(&game, Level::MIN, moves.into()).map_err(io::Error::other)?;
                think(&mut opponent, u32::MAX);
                *count += u32::from(opponent.best_move() == played);
            }
            positions += 1;
        }
    }
    println!("Small: {}\nLarge: {}", share(hits[0], positions), share(hits[1], positions));
    Ok(())
}
