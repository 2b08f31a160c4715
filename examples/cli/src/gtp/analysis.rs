//! `lz-analyze` and `kata-analyze`, whose reply goes on until the next line arrives.

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{panic, thread};

use gridstone::bot::{Brief, Candidate, Strength};
use gridstone::{Player, Position};

use super::arguments::{Arguments, colour};
use super::engine::{Engine, SLICE};
use super::{NOTHING, Reply};

/// KataGo's options for figures that this engine does not have.
const IGNORED: [&str; 6] =
    ["ownershipStdev", "movesOwnership", "movesOwnershipStdev", "pvVisits", "pvEdgeVisits", "rootInfo"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Leela,
    Kata,
}

pub struct Analysis {
    dialect: Dialect,
    player: Player,
    centiseconds: u32,
    most_moves: usize,
    shows_ownership: bool,
}

pub fn begin(engine: &mut Engine, arguments: &mut Arguments<'_>, dialect: Dialect) -> Reply {
    let player = engine.game.history().to_move();
    let mut analysis =
        Analysis { dialect, player, centiseconds: 100, most_moves: usize::MAX, shows_ownership: false };
    let flag = |arguments: &mut Arguments<'_>| arguments.next("true or false", |word| word.parse().ok());
    while arguments.are_left() {
        let word = arguments.next("an option", Some)?;
        match (word, colour(word), word.parse()) {
            (_, Some(player), _) => analysis.player = player,
            (_, _, Ok(centiseconds)) => analysis.centiseconds = centiseconds,
            ("interval", ..) => analysis.centiseconds = arguments.number()?,
            ("maxmoves", ..) => analysis.most_moves = arguments.number()?,
            ("minmoves", ..) => _ = arguments.number::<u32>()?,
            ("ownership", ..) => analysis.shows_ownership = flag(arguments)?,
            _ if IGNORED.contains(&word) => _ = flag(arguments)?,
            _ => return Err("syntax error: unknown option".into()),
        }
    }
    let (game, mut brief) =
        (engine.game.with_turn(analysis.player, false)?, Brief::new(Strength::Unlimited, 0));
    brief.remembers = true;
    engine.thinker.start_with(game.history(), &brief).map_err(|error| error.to_string())?;
    engine.analysis = Some(analysis);
    NOTHING
}

impl Analysis {
    /// Thinks and reports until `wait` returns, and once at least. Then it ends the reply.
    pub fn report_until<T: Send>(
        &self,
        wait: impl FnOnce() -> T + Send,
        engine: &mut Engine,
        out: &mut impl Write,
    ) -> io::Result<T> {
        let interval = Duration::from_millis(10 * u64::from(self.centiseconds.max(1)));
        thread::scope(|scope| {
            let (waiter, mut reported) = (scope.spawn(wait), Instant::now());
            loop {
                let is_done = engine.thinker.think_large(SLICE);
                let is_ready = engine.thinker.candidate(0).is_some_and(|best| best.visits > 0);
                let is_last = is_done || is_ready && waiter.is_finished();
                if is_last || is_ready && reported.elapsed() >= interval {
                    // An empty line would end the reply.
                    if let Some(report) = Some(self.report(engine)).filter(|report| !report.is_empty()) {
                        writeln!(out, "{report}")?;
                    }
                    out.flush()?;
                    reported = Instant::now();
                }
                if is_last {
                    break;
                }
            }
            let awaited = waiter.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            writeln!(out).and_then(|()| out.flush()).map(|()| awaited)
        })
    }

    /// Every figure is from the side of the player to move.
    fn report(&self, engine: &Engine) -> String {
        let (board, sign) =
            (engine.game.position().board(), if self.player == Player::Black { 1 } else { -1 });
        let info = |(order, candidate): (usize, Candidate)| {
            let chance = 500 + sign * (i32::from(candidate.assessment.chance) - 500);
            let figures = match self.dialect {
                Dialect::Leela => format!("winrate {0} prior {1} lcb {0}", 10 * chance, candidate.prior),
                Dialect::Kata => {
                    let (chance, prior) = (f64::from(chance) / 1000.0, f64::from(candidate.prior) / 10_000.0);
                    let lead = f64::from(sign * candidate.assessment.lead.0) / 2.0;
                    format!("winrate {chance} scoreMean {lead} scoreLead {lead} prior {prior} lcb {chance}")
                }
            };
            let line =
                Vec::from_iter(candidate.line().iter().map(|&mv| board.move_name(mv).to_string())).join(" ");
            format!(
                "info move {} visits {} {figures} order {order} pv {line}",
                board.move_name(candidate.mv),
                candidate.visits
            )
        };
        let mut parts =
            Vec::from_iter(engine.thinker.candidates().take(self.most_moves).enumerate().map(info));
        if self.shows_ownership && !parts.is_empty() {
            let owners = board.size().points().filter_map(|point| engine.thinker.ownership(point));
            parts.push("ownership".into());
            parts.extend(owners.map(|owner| (f64::from(sign * i32::from(owner)) / 1000.0).to_string()));
        }
        parts.join(" ")
    }
}
