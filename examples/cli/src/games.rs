//! Going through the games of some files, as `check`, `hint` and `score` do.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gridstone::record::{Illegal, Record, Warning};
use gridstone::{AnyPosition, Game};
use serde::Serializer as _;
use serde_json::{Serializer, Value};

use crate::reading::Reading;
use crate::{Verdict, complain, describe};

#[derive(Args)]
pub struct Games {
    /// SGF, .gib, .ngf, .ugf, .psq, text records or saves; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Print one JSON object a line, one for each game
    #[arg(long)]
    pub json: bool,
}

/// Which game of which file.
pub struct Source<'a> {
    path: &'a Path,
    index: usize,
    /// Whether it is the only game of its file.
    pub alone: bool,
    /// `None` if it cannot be read.
    pub record: Option<&'a Record<'a>>,
}

/// A game up to its first illegal move, or why it cannot be read.
pub type Replayed<'a> = Result<(&'a Game<AnyPosition>, Option<Illegal>), String>;

pub type Fields = Vec<(&'static str, Value)>;

/// The answer for one game, in both forms.
pub struct Advice {
    pub words: String,
    pub fields: Fields,
}

impl Source<'_> {
    pub fn label(&self) -> String {
        let path = self.path.display();
        if self.alone { path.to_string() } else { format!("{path}, game {}", self.index + 1) }
    }

    /// Writes one line of JSON.
    pub fn json(&self, fields: Result<Fields, String>, out: &mut impl Write) -> io::Result<()> {
        let place = [("file", self.path.to_string_lossy().into()), ("index", self.index.into())];
        let fields = fields.unwrap_or_else(|cause| vec![("error", cause.into())]);
        Serializer::new(&mut *out).collect_map(place.into_iter().chain(fields))?;
        writeln!(out)
    }
}

impl Games {
    /// Shows each game to `report`, and returns the worst of its verdicts.
    pub fn replay(
        &self,
        mut report: impl FnMut(&Source<'_>, Replayed<'_>) -> io::Result<Verdict>,
    ) -> io::Result<Verdict> {
        let (mut game, mut spare, mut worst) = (gridstone_files::new_game(), Vec::new(), Verdict::Fine);
        for path in &self.files {
            let bytes = match gridstone_files::read_file(path) {
                Ok(bytes) => bytes,
                Err(error) => {
                    worst =
                        worst.max(report(&Source { path, index: 0, alone: true, record: None }, Err(error))?);
                    continue;
                }
            };
            let mut games = self.reading.games(&bytes);
            while let Some(found) = games.next() {
                let (index, alone) = (found.index, found.index == 0 && found.is_last);
                let replayed = self.reading.replay(&mut games, found, &mut game, &mut spare);
                let source =
                    Source { path, index, alone, record: replayed.as_ref().ok().map(|(record, _)| record) };
                let warnings = source.record.iter().flat_map(|record| record.warnings());
                // That only one line is read is no news.
                for warning in warnings.filter(|&warning| warning != Warning::Variations) {
                    complain(format_args!("{}: warning: {warning}", source.label()));
                }
                let replayed =
                    replayed.as_ref().map(|&(_, illegal)| (&*game, illegal)).map_err(String::clone);
                worst = worst.max(report(&source, replayed)?);
            }
        }
        Ok(worst)
    }

    /// Prints what `advise` says of the end of each game.
    pub fn advise(
        &self,
        out: &mut impl Write,
        mut advise: impl FnMut(&Source<'_>, &Game<AnyPosition>) -> Result<Advice, String>,
    ) -> io::Result<Verdict> {
        self.replay(|source, replayed| {
            let answer = match replayed {
                // Advice on the position before an illegal move would be taken for advice on the game.
                Ok((game, Some(illegal))) => {
                    Err((Verdict::Illegal, describe::illegal(game.board(), illegal)))
                }
                other => {
                    other.and_then(|(game, _)| advise(source, game)).map_err(|cause| (Verdict::Failed, cause))
                }
            };
            let verdict = answer.as_ref().map_or_else(|&(verdict, _)| verdict, |_| Verdict::Fine);
            match answer.map_err(|(_, cause)| cause) {
                answer if self.json => source.json(answer.map(|advice| advice.fields), out)?,
                Ok(advice) => writeln!(out, "{}: {}", source.label(), advice.words)?,
                Err(cause) => complain(format_args!("{}: {cause}", source.label())),
            }
            // The next answer may be a second away.
            out.flush().map(|()| verdict)
        })
    }
}
