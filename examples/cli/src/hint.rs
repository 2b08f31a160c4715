//! `gridstone hint`.

use std::io::{self, Write};

use clap::Args;
use gridstone::bot::Assessment;
use gridstone::{AnyPosition, Game, GameKind, Move, Player};
use serde_json::Value;

use crate::games::{Advice, Games};
use crate::thinking::{Strength, new_thinker};
use crate::{Verdict, describe};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    strength: Strength,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let Strength { level, seed } = options.strength;
    let mut thinker = new_thinker();
    options.games.advise(out, |_, game| {
        thinker.start(game, level, seed).map_err(|error| error.to_string())?;
        thinker.finish();
        Ok(advice(game, thinker.best_move(), thinker.assessment()))
    })
}

fn advice(game: &Game<AnyPosition>, best: Option<Move>, assessment: Option<Assessment>) -> Advice {
    let Some(name) = best.map(|mv| game.board().move_name(mv).to_string()) else {
        let words = format!("no move is due. {}", describe::status(game));
        return Advice { words, fields: vec![("move", Value::Null)] };
    };
    let words = format!("{} {name}", describe::player_name(game.board(), game.to_move()));
    let mut advice = Advice { words, fields: vec![("move", name.into())] };
    if let Some(Assessment { chance, lead, .. }) = assessment {
        let first = describe::player_name(game.board(), Player::FIRST);
        advice.words += &format!(" ({first}'s chance is {}%", (chance + 5) / 10);
        advice.fields.push(("chance", (f64::from(chance) / 1000.0).into()));
        if game.board().kind() != GameKind::Gomoku {
            advice.words += &format!(", expected lead {lead}");
            advice.fields.push(("lead", describe::points(lead)));
        }
        advice.words += ")";
    }
    advice
}
