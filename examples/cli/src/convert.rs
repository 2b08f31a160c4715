//! `gridstone convert`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use encoding_rs::{Encoding, UTF_8};
use gridstone::record::{self, Format, Note, Property, Record, Topic};
use gridstone::{AnyPosition, Game};

use crate::overrides::OverrideOptions;
use crate::{Verdict, complain, describe};

#[derive(Args)]
pub struct Options {
    /// The file; - is standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, ignore_case = true, value_name = "FORMAT")]
    #[arg(value_parser = gridstone_files::by_name(FORMATS.map(|(name, _)| name).into_iter(), format_named))]
    to: Format,
    #[command(flatten)]
    overrides: OverrideOptions,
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

fn failed(error: impl ToString) -> (Verdict, String) {
    (Verdict::Failed, error.to_string())
}

fn convert(options: &Options, warnings: &mut Vec<String>) -> Result<Vec<u8>, (Verdict, String)> {
    let bytes = gridstone_files::read_file(&options.file).map_err(failed)?;
    let mut records = record::read(&bytes).with(options.overrides.overrides());
    let record = records.next().ok_or(failed("no game found"))?.map_err(failed)?;
    let mut game = gridstone_files::new_game();
    if let Some(illegal) = gridstone_files::replay(&record, &mut game).map_err(failed)? {
        return Err((Verdict::Illegal, describe::illegal(game.board(), illegal)));
    }
    warnings.extend(record.warnings().map(|warning| warning.to_string()));
    warnings.extend(records.next().map(|_| "only the first game is written".into()));
    warnings.extend(losses(&record, &game, options.to));

    let texts = if options.to == Format::Sgf { decoded_notes(&record) } else { Vec::new() };
    let notes = texts.iter().map(|(topic, after_move, text)| match topic {
        Topic::Comment => Note::comment(*after_move, text),
        _ => Note::new(*topic, text),
    });
    gridstone_files::encode(&game, options.to, &Vec::from_iter(notes)).map_err(failed)
}

/// What `record` has that `target` will not.
fn losses(record: &Record<'_>, game: &Game<AnyPosition>, target: Format) -> Vec<String> {
    let is_kept = |property: &Property<'_>| match property.name() {
        "FF" | "CA" | "AP" | "ST" => true,
        "RE" => game.standing().outcome().is_some(),
        "TB" | "TW" => !game.dead().is_empty(),
        _ => target == Format::Sgf && property.topic().is_some(),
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

/// The notes of `record` in UTF-8. Files name their character set wrongly or not at all, so the
/// name counts only if the text is not UTF-8 and is valid in the named set.
fn decoded_notes(record: &Record<'_>) -> Vec<(Topic, u32, String)> {
    let raw: Vec<(Topic, u32, Vec<u8>)> = record
        .properties()
        .filter_map(|property| Some((property.topic()?, property.after_move(), property.value().collect())))
        .collect();
    let all: Vec<u8> = raw.iter().flat_map(|(.., text)| text.iter().copied().chain([b'\n'])).collect();
    let named = record.properties().find(|property| property.name() == "CA");
    let named = named
        .and_then(|name| Encoding::for_label(&Vec::from_iter(name.value())))
        .map(Encoding::output_encoding);
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(&all).is_some()
    };
    let encoding = [Some(UTF_8), named].into_iter().flatten().find(fits).unwrap_or_else(|| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&all, true);
        detector.guess(None, false)
    });
    // One damaged name should not spoil the comments that are UTF-8.
    let decode = |text: Vec<u8>| match String::from_utf8(text) {
        Ok(text) if named == Some(UTF_8) || encoding == UTF_8 => text,
        Ok(text) => encoding.decode_without_bom_handling(text.as_bytes()).0.into_owned(),
        Err(error) => encoding.decode_without_bom_handling(error.as_bytes()).0.into_owned(),
    };
    raw.into_iter().map(|(topic, after_move, text)| (topic, after_move, decode(text))).collect()
}
