//! Carrying what one record says into SGF.

use encoding_rs::{Encoding, UTF_8};
use gridstone::clock::TimeControl;
use gridstone::record::{self, Format, Node, Note, Record, Timing, Topic, Tree, WriteError, write_timed_sgf};
use gridstone::{AnyPosition, Game};

use crate::{charset, encode, index};

/// `game`, with the notes and the clock of `record` in UTF-8. Their character set is guessed unless it is `given`.
pub fn to_sgf(
    record: &Record<'_>,
    game: &Game<AnyPosition>,
    given: Option<&'static Encoding>,
) -> Result<Vec<u8>, WriteError> {
    let control = record.time_control();
    let keeps_overtime = matches!(control, None | Some(TimeControl::Unknown { .. }));
    let raw: Vec<(Option<Topic>, u32, Vec<u8>)> = record
        .properties()
        .filter(|property| property.topic().is_some() || keeps_overtime && property.name() == "OT")
        .map(|property| (property.topic(), property.after_move(), property.value().collect()))
        .collect();
    let all = Vec::from_iter(raw.iter().flat_map(|(.., text)| text.iter().copied().chain([b'\n'])));
    let declared = charset::declared(record.charset());
    let encoding = given.unwrap_or_else(|| charset::guess(&all, declared));
    let texts = Vec::from_iter(raw.iter().map(|(.., text)| {
        // One damaged name should not spoil the comments that are UTF-8.
        let is_utf8 = given.is_none() && declared == Some(UTF_8) && str::from_utf8(text).is_ok();
        if is_utf8 { UTF_8 } else { encoding }.decode_without_bom_handling(text).0
    }));
    let (mut notes, mut timing) = (Vec::new(), Timing::default());
    timing.control = control;
    for (&(topic, after_move, _), text) in raw.iter().zip(&texts) {
        match topic {
            Some(Topic::Comment) => notes.push(Note::comment(after_move, text)),
            Some(topic) => notes.push(Note::new(topic, text)),
            None => timing.overtime = text,
        }
    }
    let mut sgf = String::new();
    write_timed_sgf(game, notes, &timing, Vec::from_iter(record.times()), &mut sgf)?;
    Ok(sgf.into())
}

/// Gives `node` these properties as the writer of games spells them for `game`, in its root or its last node.
pub fn restate(
    tree: &mut Tree<'_, Vec<u8>>,
    node: Node,
    names: &[&str],
    game: &Game<AnyPosition>,
) -> Result<(), String> {
    let file = encode(game, Format::Sgf).map_err(|error| error.to_string())?;
    let model = index(&record::outlines(&file).next().expect("a game").expect("it is well formed"))?;
    let last = model.lines().next().unwrap_or(Node::ROOT);
    names.iter().try_for_each(|name| {
        let values =
            model.values(if model.value(Node::ROOT, name).is_some() { Node::ROOT } else { last }, name);
        match Vec::from_iter(values.map(|value| String::from_iter(value.text().map(char::from)))).as_slice() {
            [] => tree.unset(node, name),
            values => tree.set(node, name, values.iter().map(String::as_str)),
        }
        .map_err(|error| error.to_string())
    })
}

/// The properties of the root that `overrides` outdate.
pub fn overridden(overrides: &record::Overrides) -> Vec<&'static str> {
    let changes_rules = overrides.rules.is_some() || overrides.ko.is_some();
    let changed = [
        ("GM", overrides.kind.is_some()),
        ("RU", changes_rules),
        ("GS", changes_rules),
        ("KM", overrides.komi.is_some()),
    ];
    changed.into_iter().filter_map(|(name, is_changed)| is_changed.then_some(name)).collect()
}
