//! What `hint` and `score` share: going through the games of some files, and printing the answers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gridstone::record::{self, Record, Warning};
use gridstone::{AnyPosition, Game, HalfPoints};
use serde_json::{Value, json};

use crate::input::{self, OverrideOptions};
use crate::{Verdict, complain, describe};

#[derive(Args)]
pub struct Games {
    /// SGF, .psq, text records or saves; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    overrides: OverrideOptions,
    /// Answer each game with a line of JSON
    #[arg(long)]
    json: bool,
}

/// The answer for one game, in both forms.
pub struct Advice {
    pub words: String,
    pub fields: Vec<(&'static str, Value)>,
}

/// Why a game has no answer.
struct Failure(Verdict, String);

impl Failure {
    fn unread(cause: impl ToString) -> Failure {
        Failure(Verdict::Failed, cause.to_string())
    }
}

impl Games {
    /// Prints what `advise` says of the end of each game.
    pub fn advise(
        &self,
        out: &mut impl Write,
        mut advise: impl FnMut(&Game<AnyPosition>) -> Result<Advice, String>,
    ) -> io::Result<Verdict> {
        let (mut game, mut worst) = (input::new_game(), Verdict::Fine);
        for path in &self.files {
            let bytes = input::read_file(path);
            let Ok(bytes) = &bytes else {
                worst = worst.max(self.print(out, path, 0, Err(Failure::unread(bytes.unwrap_err())))?);
                continue;
            };
            for (index, record) in record::read(bytes).with(self.overrides.overrides()).enumerate() {
                let answer = record
                    .map_err(Failure::unread)
                    .and_then(|record| load(&record, &mut game, &label(path, index)))
                    .and_then(|()| advise(&game).map_err(Failure::unread));
                worst = worst.max(self.print(out, path, index, answer)?);
            }
        }
        Ok(worst)
    }

    fn print(
        &self,
        out: &mut impl Write,
        path: &Path,
        index: usize,
        answer: Result<Advice, Failure>,
    ) -> io::Result<Verdict> {
        let verdict = answer.as_ref().map_or_else(|failure| failure.0, |_| Verdict::Fine);
        match answer {
            answer if self.json => {
                let mut line = json!({"file": path.to_string_lossy(), "index": index});
                let error = |Failure(_, cause)| vec![("error", cause.into())];
                for (name, value) in answer.map_or_else(error, |advice| advice.fields) {
                    line[name] = value;
                }
                writeln!(out, "{line}")?;
            }
            Ok(advice) => writeln!(out, "{}: {}", label(path, index), advice.words)?,
            Err(Failure(_, cause)) => complain(format_args!("{}: {cause}", label(path, index))),
        }
        // The next answer may be a second away.
        out.flush().map(|()| verdict)
    }
}

/// Advice on the position before an illegal move would be taken for advice on the game.
fn load(record: &Record<'_>, game: &mut Game<AnyPosition>, label: &str) -> Result<(), Failure> {
    for warning in record.warnings().filter(|&warning| warning != Warning::Variations) {
        complain(format_args!("{label}: warning: {warning}"));
    }
    match input::replay(record, game).map_err(Failure::unread)? {
        Some(illegal) => Err(Failure(Verdict::Illegal, describe::illegal(game.board(), illegal))),
        None => Ok(()),
    }
}

fn label(path: &Path, index: usize) -> String {
    if index == 0 { path.display().to_string() } else { format!("{}, game {}", path.display(), index + 1) }
}

/// Black's lead as a JSON number.
pub fn lead_number(lead: HalfPoints) -> Value {
    lead.to_string().parse().unwrap_or_default()
}
