//! `gridstone playouts`.

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use gridstone::{AnyPosition, AnyRules, GameKind, Player, Position, Rng, Size, Totals, go};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::{Verdict, complain, describe};

/// Playouts between two looks at the progress bar.
const BATCH: u64 = 1000;

#[derive(Args)]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = gridstone_files::game_parser())]
    game: GameKind,
    /// The board, such as 9x9 or 9 [default: the game's usual one]
    #[arg(long, value_name = "WxH", value_parser = |text: &str| Size::parse(text).ok_or("expected a size such as 9x9"))]
    size: Option<Size>,
    /// The rules; in Go they give only the komi [default: chinese, freestyle]
    #[arg(long, ignore_case = true, value_parser = gridstone_files::rules_parser())]
    rules: Option<AnyRules>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Play Go in the quickest way that this CPU has; a seed then gives other games on other CPUs
    #[arg(long)]
    fastest: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn start(options: &Options) -> Result<AnyPosition, String> {
    let usual = if options.game == GameKind::Go {
        AnyRules::Go(go::Rules::CHINESE)
    } else {
        AnyRules::default_for(options.game)
    };
    let rules = options.rules.unwrap_or(usual);
    if rules.kind() != options.game {
        return Err(format!("those are rules of {}, not of {}", rules.kind(), options.game));
    }
    AnyPosition::new(options.size.unwrap_or(options.game.default_size()), rules)
        .map_err(|error| error.to_string())
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let position = match start(options) {
        Ok(position) => position,
        Err(message) => {
            complain(format_args!("{message}"));
            return Ok(Verdict::Failed);
        }
    };
    // Only Go can go on for ever.
    let max_moves = if options.game == GameKind::Go { 3 * position.size().area() as u32 } else { u32::MAX };
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    let progress =
        ProgressBar::new(options.count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (mut rng, mut totals, started) = (Rng::new(options.seed), Totals::default(), Instant::now());
    let mut next_line = 5;
    while totals.count < options.count {
        let count = BATCH.min(options.count - totals.count) as u32;
        totals += match position {
            AnyPosition::Go(go) if options.fastest => go.fastest_playouts(&mut rng, count, max_moves, None),
            _ => position.playouts(&mut rng, count, max_moves),
        };
        progress.set_position(totals.count);
        // A log has no bar, so it gets a line now and then.
        if progress.is_hidden() && started.elapsed().as_secs() >= next_line {
            complain(format_args!("{} of {} games played", totals.count, options.count));
            next_line += 5;
        }
    }
    let per_second = (totals.count as f64 / started.elapsed().as_secs_f64().max(1e-9)).round();
    progress.finish_and_clear();

    let mean = |sum: u64| sum as f64 / totals.count as f64;
    let (moves, [first, second]) = (mean(totals.moves), totals.wins.map(mean));
    let lead = (500.0 * totals.lead as f64 / totals.count.max(1) as f64).round() / 1000.0;
    if options.json {
        let fields = json!({
            "count": totals.count,
            "mean_moves": moves,
            "first_wins": first,
            "second_wins": second,
            "mean_lead": lead,
            "per_second": per_second,
        });
        writeln!(out, "{fields}")?;
    } else {
        let [first_name, second_name] =
            Player::BOTH.map(|player| describe::player_name(position.board(), player));
        writeln!(
            out,
            "{} random games of {} {}, {per_second} a second",
            totals.count,
            options.game,
            position.size()
        )?;
        writeln!(out, "{moves:.1} moves a game; {first_name} leads by {lead:.2} on average")?;
        writeln!(out, "{first_name} wins {:.1}%, {second_name} {:.1}%", 100.0 * first, 100.0 * second)?;
    }
    Ok(Verdict::Fine)
}
