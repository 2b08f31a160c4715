//! `gridstone score`.

use std::io::{self, Write};

use clap::Args;
use gridstone::{AnyPosition, Game, Go, HalfPoints, PointSet, Position};

use crate::games::{Advice, Games};
use crate::thinking::{Thinker, new_thinker};
use crate::{Verdict, describe};

/// In half points. One open border makes a whole territory neutral, which should not pass unremarked.
const LARGE_GAP: u32 = 20;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    games: Games,
    /// Judge the stones even if the record marks some as dead
    #[arg(long)]
    ignore_marks: bool,
    /// The same seed gives the same judgement
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let mut thinker = new_thinker();
    options.games.advise(out, |game| score(game, options, &mut thinker))
}

fn score(
    game: &Game<AnyPosition>,
    options: &Options,
    thinker: &mut Thinker<AnyPosition>,
) -> Result<Advice, String> {
    thinker.start_dead_stones(game, options.seed).map_err(|error| error.to_string())?;
    let go = Go::try_from(*game.position()).map_err(|game| format!("{game} is not counted"))?;
    // What the players agreed on outranks an estimate.
    let marked = !options.ignore_marks && !game.dead().is_empty();
    if !marked {
        thinker.finish();
    }
    let dead = thinker.dead_stones().unwrap_or(game.dead());
    Ok(advice(&go, dead, marked, thinker.assessment().map(|assessment| assessment.lead)))
}

fn advice(go: &Go, dead: &PointSet, marked: bool, estimate: Option<HalfPoints>) -> Advice {
    let (board, lead) = (go.board(), go.count(dead).lead());
    let names = describe::names(board, dead);
    let result = match lead.leader() {
        Some(leader) => format!("{} leads by {}", describe::player_name(board, leader), lead.abs()),
        None => "The count is level".into(),
    };
    let basis = match names.join(" ") {
        _ if !go.rules().removal => "these rules remove no stones".into(),
        list if list.is_empty() => "no stone is dead".into(),
        list if marked => format!("marked dead in the record: {list}"),
        list => format!("dead: {list}"),
    };
    let fields = vec![("dead", names.into()), ("margin", describe::points(lead)), ("marked", marked.into())];
    let mut advice = Advice { words: format!("{result}; {basis}"), fields };
    if let Some(estimate) = estimate {
        advice.fields.push(("lead", describe::points(estimate)));
        if estimate.0.abs_diff(lead.0) > LARGE_GAP {
            advice.words +=
                &format!(" (the game may be unfinished: played out, Black's lead is about {estimate})");
        }
    }
    advice
}
