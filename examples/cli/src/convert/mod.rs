//! `gridstone convert`.

mod whole;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use gridstone::clock::TimeControl;
use gridstone::record::{Format, Property, Record, Topic};
use gridstone::{AnyPosition, Game};
use gridstone_files::{Encoding, charset};

use crate::reading::Reading;
use crate::{Verdict, complain, describe};

#[derive(Args)]
pub struct Options {
    /// The file; - is standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, ignore_case = true, value_name = "FORMAT")]
    #[arg(value_parser = gridstone_files::by_name(FORMATS.map(|(name, _)| name).into_iter(), format_named))]
    to: Format,
    /// Write every game, with all its variations and properties; needs --to sgf
    #[arg(long, conflicts_with = "line")]
    whole: bool,
    /// The character set of names and comments, such as gbk or euc-kr, whatever the file says
    #[arg(long, value_name = "NAME", value_parser = parse_charset)]
    charset: Option<&'static Encoding>,
    #[command(flatten)]
    reading: Reading,
}

type Failure = (Verdict, String);

fn parse_charset(name: &str) -> Result<&'static Encoding, &'static str> {
    charset::parse(name.as_bytes()).ok_or("expected a name such as utf-8, gbk, big5, shift_jis or euc-kr")
}

const FORMATS: [(&str, Format); 3] = [("sgf", Format::Sgf), ("text", Format::Text), ("save", Format::Save)];

fn format_named(name: String) -> Option<Format> {
    FORMATS.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|(_, format)| format)
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<Verdict> {
    let mut warnings = Vec::new();
    match convert(options, &mut warnings) {
        Ok(bytes) => {
            for warning in warnings {
                complain(format_args!("{}: warning: {warning}", options.file.display()));
            }
            out.write_all(&bytes).map(|()| Verdict::Fine)
        }
        Err((verdict, message)) => {
            complain(format_args!("{}: {message}", options.file.display()));
            Ok(verdict)
        }
    }
}

fn failed(error: impl ToString) -> Failure {
    (Verdict::Failed, error.to_string())
}

fn convert(options: &Options, warnings: &mut Vec<String>) -> Result<Vec<u8>, Failure> {
    if options.whole && options.to != Format::Sgf {
        return Err(failed("only SGF holds variations and every game, so --whole needs --to sgf"));
    }
    let bytes = gridstone_files::read_file(&options.file).map_err(failed)?;
    let (mut games, mut game) = (options.reading.games(&bytes), gridstone_files::new_game());
    let (mut file, mut spare) = (Vec::new(), Vec::new());
    while let Some(found) = games.next() {
        if options.whole
            && let Some(outline) = games.outline(&found).map_err(failed)?
        {
            file.extend(whole::write(options, &found, &outline, warnings)?);
            continue;
        }
        let is_last = found.is_last;
        let (record, illegal) =
            options.reading.replay(&mut games, found, &mut game, &mut spare).map_err(failed)?;
        if let Some(illegal) = illegal {
            return Err((Verdict::Illegal, describe::illegal(game.board(), illegal)));
        }
        warnings.extend(record.warnings().map(|warning| warning.to_string()));
        warnings.extend((!options.whole && !is_last).then(|| "only the first game is written".into()));
        warnings.extend(losses(&record, &game, options.to));
        let encoded = match options.to {
            Format::Sgf => gridstone_files::to_sgf(&record, &game, options.charset),
            other => gridstone_files::encode(&game, other),
        };
        file.extend(encoded.map_err(failed)?);
        if !options.whole {
            break;
        }
    }
    Ok(file)
}

/// What `record` has that `target` will not.
fn losses(record: &Record<'_>, game: &Game<AnyPosition>, target: Format) -> Vec<String> {
    let (is_sgf, control) = (target == Format::Sgf, record.time_control());
    let has_times = record.times().next().is_some();
    let is_kept = |property: &Property<'_>| match property.name() {
        "FF" | "CA" | "AP" | "ST" => true,
        "RE" => game.standing().outcome().is_some(),
        "TB" | "TW" => !game.dead().is_empty(),
        "TM" => is_sgf && (control.is_some() || property.value().eq(*b"0")),
        "TC" | "TT" => is_sgf && matches!(control, Some(TimeControl::ByoYomi { .. })),
        "OT" => is_sgf,
        "BL" | "WL" | "OB" | "OW" => is_sgf && has_times,
        _ => is_sgf && property.topic().is_some(),
    };
    let dropped =
        record.properties().filter(|property| !is_kept(property) && property.value().next().is_some());
    let names: BTreeSet<String> = dropped
        .map(|property| match property.topic() {
            Some(Topic::Comment) => "C (comments)".into(),
            Some(Topic::BlackPlayer | Topic::WhitePlayer) => format!("{} (player)", property.name()),
            _ => property.name().into(),
        })
        .collect();
    let mut losses = Vec::new();
    if !names.is_empty() {
        losses.push(format!("these properties are left out: {}", Vec::from_iter(names).join(", ")));
    }
    if target != Format::Save && game.undone_events().next().is_some() {
        losses.push("what was undone is left out".into());
    }
    losses
}
