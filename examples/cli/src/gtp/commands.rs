//! Each command of the protocol. One that fails changes nothing.

use std::path::Path;
use std::time::Instant;

use gridstone::go::RuleSet;
use gridstone::record::{Timing, write_timed_sgf};
use gridstone::{Board, Move, Player, PointSet, Position, Refusal, Size};

use super::analysis::{self, Dialect};
use super::arguments::Arguments;
use super::engine::{Choice, Engine, Judgement};
use super::game::GtpGame;
use super::{NOTHING, Reply, handicap, time};
use crate::timing::charge;

type Handler = fn(&mut Engine, &mut Arguments<'_>) -> Reply;

/// Each command's name, the most arguments that it takes, and what it does.
const COMMANDS: &[(&str, usize, Handler)] = &[
    ("protocol_version", 0, |_, _| Ok("2".into())),
    ("name", 0, |_, _| Ok("gridstone".into())),
    ("version", 0, |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", 1, known_command),
    ("list_commands", 0, list_commands),
    ("quit", 0, |_, _| NOTHING),
    ("boardsize", 2, boardsize),
    ("rectangular_boardsize", 2, boardsize),
    ("clear_board", 0, clear_board),
    ("komi", 1, komi),
    ("fixed_handicap", 1, handicap::fixed),
    ("place_free_handicap", 1, handicap::place_free),
    ("set_free_handicap", usize::MAX, handicap::set_free),
    ("play", 2, play),
    ("genmove", 1, |engine, arguments| genmove(engine, arguments, Engine::choose)),
    ("reg_genmove", 1, reg_genmove),
    ("undo", 0, |engine, _| if engine.game.undo() { NOTHING } else { Err("cannot undo".into()) }),
    ("time_settings", 3, time::settings),
    ("time_left", 3, time::left),
    ("final_score", 0, final_score),
    ("final_status_list", 1, final_status_list),
    ("loadsgf", 2, loadsgf),
    ("printsgf", 1, printsgf),
    ("showboard", 0, |engine, _| Ok(format!("\n{}", engine.game.position()))),
    ("lz-analyze", usize::MAX, |engine, arguments| analysis::begin(engine, arguments, Dialect::Leela)),
    ("kata-analyze", usize::MAX, |engine, arguments| analysis::begin(engine, arguments, Dialect::Kata)),
    // KGS asks that words after the name of the rules be ignored.
    ("kgs-rules", usize::MAX, kgs_rules),
    ("kgs-time_settings", 4, time::kgs_settings),
    ("kgs-genmove_cleanup", 1, |engine, arguments| genmove(engine, arguments, Engine::choose_to_clean_up)),
    ("kgs-game_over", 0, |_, _| NOTHING),
];

pub fn run(engine: &mut Engine, name: &str, words: Vec<&str>) -> Reply {
    let (_, most, handler) = COMMANDS.iter().find(|command| command.0 == name).ok_or("unknown command")?;
    if words.len() > *most {
        return Err("syntax error: too many arguments".into());
    }
    handler(engine, &mut Arguments::new(words))
}

pub fn vertices(board: Board, points: &PointSet) -> String {
    points.iter().map(|point| board.move_name(Move::Place(point)).to_string()).collect::<Vec<_>>().join(" ")
}

fn known_command(_: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let name = arguments.next("a command", Some)?;
    Ok(COMMANDS.iter().any(|command| command.0 == name).to_string())
}

fn list_commands(_: &mut Engine, _: &mut Arguments<'_>) -> Reply {
    Ok(COMMANDS.iter().map(|command| command.0).collect::<Vec<_>>().join("\n"))
}

fn boardsize(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let width: u32 = arguments.number()?;
    let height = if arguments.are_left() { arguments.number()? } else { width };
    let side = |side: u32| side.try_into().unwrap_or(u8::MAX);
    engine.clear(Size::new(side(width), side(height))).map_err(|_| "unacceptable size")?;
    NOTHING
}

fn clear_board(engine: &mut Engine, _: &mut Arguments<'_>) -> Reply {
    engine.clear(engine.game.position().size()).map_err(|error| error.to_string())?;
    NOTHING
}

fn komi(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    engine.game.set_komi(arguments.komi()?).map_err(|error| error.to_string())?;
    NOTHING
}

fn play(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let (player, mv) = (arguments.colour()?, arguments.vertex(engine.game.history().board())?);
    engine.game.play(player, mv).map_err(refused)?;
    NOTHING
}

/// Controllers know an illegal move by these very words.
fn refused(refusal: Refusal) -> String {
    if refusal == Refusal::HistoryFull { refusal.to_string() } else { "illegal move".into() }
}

fn genmove(
    engine: &mut Engine,
    arguments: &mut Arguments<'_>,
    choose: fn(&mut Engine, Player) -> Choice,
) -> Reply {
    let (player, began) = (arguments.colour()?, Instant::now());
    let choice = choose(engine, player)?;
    if let Some(mv) = choice {
        engine.game.play(player, mv).map_err(refused)?;
    }
    if let Some(clock) = &mut engine.clock {
        charge(clock, player, began.elapsed());
    }
    Ok(announce(engine, choice))
}

fn reg_genmove(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let choice = engine.choose(arguments.colour()?)?;
    Ok(announce(engine, choice))
}

fn announce(engine: &Engine, choice: Option<Move>) -> String {
    choice.map_or("resign".into(), |mv| engine.game.history().board().move_name(mv).to_string())
}

fn kgs_rules(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let rules =
        RuleSet::parse(arguments.next("the name of the rules", Some)?).ok_or("unknown rules")?.rules();
    engine.game = engine.game.under(rules)?;
    engine.rules = Some(rules);
    NOTHING
}

fn final_score(engine: &mut Engine, _: &mut Arguments<'_>) -> Reply {
    let dead = engine.judge()?.dead;
    let lead = engine.game.position().count(&dead).lead();
    Ok(match lead.leader() {
        Some(Player::Black) => format!("B+{lead}"),
        Some(Player::White) => format!("W+{}", lead.abs()),
        None => "0".into(),
    })
}

fn final_status_list(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let is_status = |word: &&str| ["alive", "dead", "seki"].contains(word);
    let status = arguments.next("alive, dead or seki", |word| Some(word).filter(is_status))?;
    let (Judgement { dead, seki }, go) = (engine.judge()?, engine.game.position());
    let mut stones = match status {
        "dead" => dead,
        "seki" => seki,
        _ => (go.owned(Player::Black) | go.owned(Player::White)) - dead - seki,
    };
    let mut lines = Vec::new();
    while let Some(chain) = stones.first().map(|stone| go.chain(stone)) {
        lines.push(vertices(go.board(), &chain));
        stones -= chain;
    }
    Ok(lines.join("\n"))
}

fn loadsgf(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    // `-` would read the commands that follow.
    let path = arguments.next("the name of a file", |word| Some(word).filter(|&word| word != "-"))?;
    let stop = if arguments.are_left() { arguments.number()? } else { u32::MAX };
    let game = gridstone_files::read_file(Path::new(path))
        .and_then(|bytes| GtpGame::load(&bytes, engine.rules, stop));
    engine.game = game.map_err(|cause| format!("cannot load file: {cause}"))?;
    NOTHING
}

fn printsgf(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let (mut timing, mut sgf) = (Timing::default(), String::new());
    timing.control = engine.time_control;
    write_timed_sgf(engine.game.history(), [], &timing, [], &mut sgf).map_err(|error| error.to_string())?;
    let path = if arguments.are_left() { arguments.next("the name of a file", Some)? } else { "-" };
    if path == "-" {
        return Ok(sgf.trim_end().into());
    }
    std::fs::write(path, sgf).map_err(|error| format!("cannot write the file: {error}"))?;
    NOTHING
}
