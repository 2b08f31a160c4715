//! `gridstone check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gridstone::record::{self, Illegal, Warning};
use gridstone::{AnyPosition, Game};
use serde_json::{Map, Value};

use crate::input::{self, OverrideOptions};
use crate::{Verdict, complain, describe};

#[derive(Args)]
pub struct Options {
    /// The files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    overrides: OverrideOptions,
    /// Print one JSON object a line, one for each game
    #[arg(long)]
    json: bool,
}

/// One game of a file: where it stops, or why it cannot be read.
struct Checked<'a> {
    path: &'a Path,
    index: usize,
    /// Whether it is the only game of its file.
    alone: bool,
    answer: Result<(&'a Game<AnyPosition>, Option<Illegal>), String>,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let mut game = input::new_game();
    let mut counts = [0u64; 3];
    let mut worst = Verdict::Fine;
    let mut brief = options.files.len() > 1;
    let mut report = |checked: Checked<'_>| {
        worst = worst.max(checked.verdict());
        counts[checked.verdict() as usize] += 1;
        brief |= !checked.alone;
        if options.json { writeln!(out, "{}", checked.json()) } else { checked.print(brief, out) }
    };
    for path in &options.files {
        let bytes = match input::read_file(path) {
            Ok(bytes) => bytes,
            Err(error) => {
                report(Checked { path, index: 0, alone: true, answer: Err(error) })?;
                continue;
            }
        };
        let mut records = record::read(&bytes).with(options.overrides.overrides()).enumerate().peekable();
        while let Some((index, record)) = records.next() {
            let alone = index == 0 && records.peek().is_none();
            let warnings = record.iter().flat_map(|record| record.warnings());
            // That only the main line is refereed is no news.
            for warning in warnings.filter(|&warning| warning != Warning::Variations) {
                complain(format_args!("{}: warning: {warning}", label(path, index, alone)));
            }
            let illegal = record
                .map_err(|error| error.to_string())
                .and_then(|record| input::replay(&record, &mut game));
            report(Checked { path, index, alone, answer: illegal.map(|illegal| (&*game, illegal)) })?;
        }
    }
    if brief && !options.json {
        let [legal, illegal, unread] = counts;
        writeln!(
            out,
            "{} games: {legal} legal, {illegal} with an illegal move, {unread} unreadable",
            legal + illegal + unread
        )?;
    }
    Ok(worst)
}

fn label(path: &Path, index: usize, alone: bool) -> String {
    if alone { path.display().to_string() } else { format!("{}, game {}", path.display(), index + 1) }
}

impl Checked<'_> {
    fn verdict(&self) -> Verdict {
        match self.answer {
            Ok((_, None)) => Verdict::Fine,
            Ok((_, Some(_))) => Verdict::Illegal,
            Err(_) => Verdict::Failed,
        }
    }

    fn json(&self) -> Value {
        let mut fields = Map::new();
        fields.insert("file".into(), self.path.to_string_lossy().into());
        fields.insert("index".into(), self.index.into());
        match &self.answer {
            Ok((game, illegal)) => describe::add_fields(game, *illegal, &mut fields),
            Err(error) => drop(fields.insert("error".into(), error.as_str().into())),
        }
        fields.into()
    }

    /// A line, or the board and a few lines.
    fn print(&self, brief: bool, out: &mut impl Write) -> io::Result<()> {
        let label = label(self.path, self.index, self.alone);
        let (game, illegal) = match &self.answer {
            Ok(answer) => *answer,
            Err(error) => {
                out.flush()?;
                complain(format_args!("{label}: {error}"));
                return Ok(());
            }
        };
        let illegal = illegal.map(|illegal| describe::illegal(game.board(), illegal));
        if brief {
            return writeln!(
                out,
                "{label}: {}: {}",
                describe::heading(game),
                illegal.unwrap_or_else(|| describe::status(game))
            );
        }
        writeln!(out, "{label}: {}\n\n{}\n", describe::heading(game), game.position())?;
        describe::details(game).iter().try_for_each(|line| writeln!(out, "{line}."))?;
        writeln!(out, "{}.", describe::status(game))?;
        writeln!(out, "{}.", illegal.as_deref().unwrap_or("Every move is legal"))
    }
}
