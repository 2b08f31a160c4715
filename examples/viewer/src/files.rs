//! Opening and saving records.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridstone::record::{self, Format, Overrides, Warning};
use gridstone::{AnyPosition, Game, GameKind};
use gridstone_files::{Details, charset, new_game, read_file, replay, to_sgf};

use crate::app::text;
use crate::study::{Study, save_of};

/// The endings of the files that are offered for opening.
const EXTENSIONS: [&str; 8] = ["sgf", "gib", "ngf", "ugf", "ugi", "psq", "txt", "save"];

pub struct Opened {
    pub study: Study,
    /// At the end of the main line, or before its first illegal move.
    pub game: Box<Game<AnyPosition>>,
    /// What is wrong with the file.
    pub warnings: Vec<String>,
    /// What it has that no save from here will.
    pub losses: Vec<&'static str>,
}

pub fn open(path: &Path, overrides: Overrides) -> Result<Opened, String> {
    let (bytes, mut game) = (read_file(path)?, new_game());
    let mut records = record::read(&bytes).with(overrides).peekable();
    let record = records.next().ok_or("no game found")?.map_err(text)?;
    let illegal = replay(&record, &mut game)?;
    let undone = std::iter::from_fn(|| game.redo()).count();

    let is_sgf = record.format() == Format::Sgf;
    let is_whole = is_sgf && record::outlines(&bytes).next().is_some_and(|outline| outline.is_ok());
    let sgf = if is_whole { Ok(bytes.clone()) } else { to_sgf(&record, &game, None) };
    let mut study = match sgf {
        Ok(sgf) => Study::of_sgf(sgf, overrides, &game)?,
        Err(_) => Study::of_other(&game)?,
    };
    let mut warnings = Vec::from_iter(illegal.map(|illegal| {
        format!("move {} is illegal ({}), so the game stops before it", illegal.number, illegal.reason)
    }));
    warnings
        .extend(record.warnings().filter(|&warning| warning != Warning::Variations || !is_whole).map(text));
    let mut losses = Vec::new();
    let has_others = if is_whole {
        records.peek().is_some()
    } else {
        losses.extend(is_sgf.then_some("variations and marks"));
        losses.extend(illegal.map(|_| "moves from the illegal one on"));
        let mut other_game = new_game();
        for other in records {
            match other.map_err(text).and_then(|other| replay(&other, &mut other_game)) {
                Ok(None) => add_other(&mut study, &other_game, &mut game)?,
                _ => losses.push("games that cannot be read"),
            }
        }
        !study.others.is_empty()
    };
    warnings.extend(has_others.then(|| "this is the first of several games".into()));
    if record.format() == Format::Text {
        study.set_first_comment(&comments_of(&bytes))?;
    }
    losses.dedup();
    // An illegal move is among the warnings already.
    let _ = study.go_to_main_line(undone, &mut game);
    Ok(Opened { study, game, warnings, losses })
}

/// A game that has just been played, or started.
pub fn study_of(game: &Game<AnyPosition>, details: &Details) -> Result<Study, String> {
    match details.encode_in_best_format(game) {
        (Format::Sgf, sgf) => Study::of_sgf(sgf, Overrides::default(), game),
        (format, file) => {
            let mut study = Study::of_other(game)?;
            study.set_first_comment(&if format == Format::Text {
                comments_of(&file)
            } else {
                String::new()
            })?;
            Ok(study)
        }
    }
}

/// The variations of Boxes are saved as further games from the same start.
fn add_other(
    study: &mut Study,
    other: &Game<AnyPosition>,
    game: &mut Game<AnyPosition>,
) -> Result<(), String> {
    if other.board().kind() == GameKind::Boxes && other.start_position() == game.start_position() {
        study.go(0, game)?;
        other.events().try_for_each(|event| study.add(event, game).map(drop))
    } else {
        study.others.push(save_of(other));
        Ok(())
    }
}

fn comments_of(text_record: &[u8]) -> String {
    let (file, ..) = charset::guess(text_record, None).decode(text_record);
    Vec::from_iter(file.split(['\r', '\n']).filter_map(|line| Some(line.split_once('#')?.1.trim())))
        .join("\n")
}

/// The folder above, and then the folders and the records in `folder`.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let is_record = |path: &Path| {
        EXTENSIONS.iter().any(|known| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(known)))
    };
    let entries =
        fs::read_dir(folder).map_err(|error| format!("cannot list {}: {error}", folder.display()))?.flatten();
    let shown = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path());
    let mut paths = Vec::from_iter(shown.filter(|path| path.is_dir() || path.is_file() && is_record(path)));
    paths.sort_by_cached_key(|path| (!path.is_dir(), path.to_string_lossy().to_lowercase()));
    Ok(folder.parent().map(PathBuf::from).into_iter().chain(paths).collect())
}

/// Reads the name of a file to save to.
pub fn destination(name: &str) -> Result<PathBuf, String> {
    format_of(name.as_ref()).map(|_| name.into())
}

pub fn format_of(path: &Path) -> Result<Format, String> {
    let extension = path.extension().unwrap_or_default();
    let known = Format::WRITABLE.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    known.copied().ok_or("the name has to end in .sgf, .txt or .save".into())
}

/// Writes the first of `go-1.sgf`, `go-2.sgf` and so on that is not in `directory` yet.
pub fn save_new(bytes: &[u8], game: GameKind, format: Format, directory: &Path) -> Result<PathBuf, String> {
    let mut number = 1;
    loop {
        let path = directory.join(format!("{}-{number}.{}", game.name(), format.extension()));
        match create(&path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            other => return other.map(|()| path).map_err(|error| error.to_string()),
        }
    }
}

/// Without `replace` it fails if the file exists. A failure leaves the old file whole.
pub fn save_as(bytes: &[u8], path: &Path, replace: bool) -> Result<(), String> {
    if replace { overwrite(path, bytes) } else { create(path, bytes) }.map_err(text)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(path.metadata()?.permissions())?;
    draft.persist(path)?;
    Ok(())
}
