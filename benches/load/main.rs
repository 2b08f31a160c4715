//! Starts a server on loopback, plays many games of 6x6 Boxes against it at once, and checks them all.

mod kills;
mod pair;
mod server;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use pair::Pair;
use server::Server;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const MOVES_PER_GAME: u32 = 84;
const SPARE_TIME: Duration = Duration::from_secs(120);

#[derive(Parser)]
struct Options {
    /// The gridstone command
    #[arg(default_value = "target/release/gridstone")]
    server: PathBuf,
    /// The games that are played at once
    #[arg(long, default_value_t = 9000, value_parser = clap::value_parser!(u32).range(1..=9999))]
    games: u32,
    /// The moves a second, over all games
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// Give the server a folder for its state
    #[arg(long)]
    state: bool,
    /// Play as fast as the server answers, one game after another, and kill it so many times
    #[arg(long, requires = "state", conflicts_with = "rate", value_parser = clap::value_parser!(u32).range(1..=100))]
    kills: Option<u32>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    let planned = Duration::from_secs(1) * options.games * MOVES_PER_GAME / options.rate;
    match timeout(planned + SPARE_TIME, run(&options))
        .await
        .unwrap_or_else(|_| Err("the games did not all end in time".into()))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("load: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(&Options { ref server, games, rate, state, kills }: &Options) -> Outcome<()> {
    rlimit::increase_nofile_limit(u64::from(4 * games + 64))?;
    let mut server = Server::start(server, state)?;
    let mut records = match kills {
        Some(kills) => kills::run(&mut server, games, kills).await?,
        None => play_on_schedule(&server, games, rate).await?,
    };
    let mut saved = server.records(records.len()).await?;
    println!("the server's peak memory: {}", server.peak_memory().as_deref().unwrap_or("not known here"));
    records.sort();
    saved.sort();
    if saved != records {
        return Err("the server's records are not the games that were played".into());
    }
    println!("all {} games ended rightly, and are in the server's records", records.len());
    Ok(())
}

/// Returns the record of each game.
async fn play_on_schedule(server: &Server, games: u32, rate: u32) -> Outcome<Vec<String>> {
    let mut pairs = Vec::new();
    for game in 0..games {
        pairs.push(Pair::seat(server.address, game).await?);
    }
    println!("{games} games are open");

    // Every move has its time from the start, so a slow answer cannot thin out the load unseen.
    let (start, gap) = (Instant::now() + Duration::from_secs(1), Duration::from_secs(1) / rate);
    let mut playing = JoinSet::new();
    for (pair, game) in pairs.into_iter().zip(0..) {
        playing.spawn(pair.play(start + gap * game, gap * games));
    }
    let (mut records, mut delays) = (Vec::new(), Vec::new());
    while let Some(finished) = playing.join_next().await {
        let played = finished??;
        records.push(played.record);
        delays.extend(played.delays);
    }
    let seconds = start.elapsed().as_secs_f64();
    println!("{} moves in {seconds:.1} s: {:.0} a second", delays.len(), delays.len() as f64 / seconds);

    delays.sort();
    let within = |share: f64| delays[(delays.len() as f64 * share).ceil() as usize - 1];
    let [median, most, nearly_all, worst] = [0.5, 0.99, 0.999, 1.0].map(within);
    println!("answered within: 50% {median:.1?}, 99% {most:.1?}, 99.9% {nearly_all:.1?}, all {worst:.1?}");
    Ok(records)
}
