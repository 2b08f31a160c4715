//! `gridstone hint`.

use std::io::{self, Write};

use clap::Args;
use gridstone::bot::{Assessment, Brief, Candidate};
use gridstone::{AnyPosition, Game, GameKind, Move, Player};
use serde_json::{Value, json};

use crate::games::{Advice, Games};
use crate::thinking::{Skill, Thinker, new_thinker};
use crate::{Verdict, describe};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    skill: Skill,
    /// How many of the best moves to give with --json
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Brief::MAX_CANDIDATES.into()))]
    candidates: u8,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let (mut brief, mut thinker) = (options.skill.brief(), new_thinker());
    brief.candidates = options.candidates;
    options.games.advise(out, |_, game| {
        thinker.start_with(game, &brief).map_err(|error| error.to_string())?;
        thinker.think_large(u32::MAX);
        Ok(advice(game, &thinker, options.candidates.into()))
    })
}

fn advice(game: &Game<AnyPosition>, thinker: &Thinker<AnyPosition>, wanted: usize) -> Advice {
    let Some(best) = thinker.best_move() else {
        let words = format!("no move is due. {}", describe::status(game));
        return Advice { words, fields: vec![("move", Value::Null), ("candidates", json!([]))] };
    };
    let board = game.board();
    let (name, who) =
        (|mv: Move| board.move_name(mv).to_string(), |player| describe::player_name(board, player));
    let has_lead = board.kind() != GameKind::Gomoku;
    let figures = |assessment: Assessment| {
        let chance = ("chance", Value::from(f64::from(assessment.chance) / 1000.0));
        [chance].into_iter().chain(has_lead.then(|| ("lead", describe::points(assessment.lead))))
    };
    let candidate = |candidate: Candidate| {
        let moves = [
            ("move", name(candidate.mv).into()),
            ("line", candidate.line().iter().copied().map(name).collect()),
        ];
        Value::from_iter(moves.into_iter().chain(figures(candidate.assessment)))
    };
    let mut words = format!("{} {}", who(game.to_move()), name(best));
    let mut fields = vec![
        ("move", name(best).into()),
        ("candidates", thinker.candidates().take(wanted).map(candidate).collect()),
    ];
    if let Some(assessment) = thinker.assessment() {
        let lead = if has_lead { format!(", expected lead {}", assessment.lead) } else { String::new() };
        words += &format!(" ({}'s chance is {}%{lead})", who(Player::FIRST), (assessment.chance + 5) / 10);
        fields.extend(figures(assessment));
    }
    if let Some(win) = thinker.forced_win() {
        words += &format!(". {} wins by force", who(win.player));
        let winner = who(win.player).to_lowercase();
        fields.push(("forced_win", json!({"player": winner, "moves": win.moves, "by_fours": win.by_fours})));
    }
    fields.extend(thinker.exact_lead().map(|lead| ("exact_lead", describe::points(lead))));
    Advice { words, fields }
}
