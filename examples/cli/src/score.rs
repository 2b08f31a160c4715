//! `gridstone score`.

use std::io::{self, Write};

use clap::Args;
use gridstone::record::Record;
use gridstone::{AnyPosition, Ending, Game, Go, HalfPoints, PointSet, Position};

use crate::games::{Advice, Games};
use crate::thinking::{Thinker, new_thinker};
use crate::{Verdict, describe};

/// In half points. One open border makes a whole territory neutral, which should not pass unremarked.
const LARGE_GAP: u32 = 20;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    games: Games,
    /// Judge the stones even if the record says which are dead
    #[arg(long)]
    ignore_marks: bool,
    /// The same seed gives the same judgement
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let mut thinker = new_thinker();
    options.games.advise(out, |source, game| {
        let marks = source.record.filter(|_| !options.ignore_marks).and_then(Record::dead_stones);
        score(game, marks, options.seed, &mut thinker)
    })
}

fn score(
    game: &Game<AnyPosition>,
    marks: Option<PointSet>,
    seed: u64,
    thinker: &mut Thinker<AnyPosition>,
) -> Result<Advice, String> {
    thinker.start_dead_stones(game, seed).map_err(|error| error.to_string())?;
    let go = Go::try_from(*game.position()).map_err(|game| format!("{game} is not counted"))?;
    // What the players agreed on outranks an estimate.
    if marks.is_none() {
        thinker.finish();
    }
    let dead = marks.or(thinker.dead_stones().copied()).unwrap_or_default();
    Ok(advice(game, &go, &dead, marks.is_some(), thinker.assessment().map(|assessment| assessment.lead)))
}

fn advice(
    game: &Game<AnyPosition>,
    go: &Go,
    dead: &PointSet,
    marked: bool,
    estimate: Option<HalfPoints>,
) -> Advice {
    let (board, count) = (go.board(), go.count(dead));
    let (lead, names) = (count.lead(), describe::names(board, dead));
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
    for (field, words, points) in
        [("must_fill", "to be filled", count.must_fill()), ("in_seki", "in seki", count.in_seki())]
    {
        let names = describe::names(board, points);
        if !names.is_empty() {
            advice.words += &format!("; no territory, {words}: {}", names.join(" "));
        }
        advice.fields.push((field, names.into()));
    }
    if let Some(estimate) = estimate {
        advice.fields.push(("lead", describe::points(estimate)));
        if estimate.0.abs_diff(lead.0) > LARGE_GAP {
            advice.words +=
                &format!(" (the game may be unfinished: played out, Black's lead is about {estimate})");
        }
    }
    if let Some(Ending::Score(recorded)) = game.ending() {
        advice.fields.push(("recorded", describe::points(recorded)));
        if recorded != lead {
            advice.words += &format!(". {}", describe::status(game));
        }
    }
    advice
}
