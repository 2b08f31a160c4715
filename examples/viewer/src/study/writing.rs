//! A study as a file.

use gridstone::record::{self, Format, Node};
use gridstone::{AnyPosition, Event, Game, Position, Standing};
use gridstone_files::{encode, index, new_game, restate};

use super::{Index, Study, Way};
use crate::app::text;
use crate::words;

/// More than the result and the territories of one game take as edits.
const COUNT_BYTES: usize = 8 << 10;

pub struct Written {
    pub bytes: Vec<u8>,
    /// What the format cannot hold.
    pub losses: Vec<&'static str>,
}

impl Written {
    pub const VARIATIONS: &str = "other variations";
}

impl Study {
    /// Every variation and every other game, but for what `is_taking_back`. The file's own text keeps its bytes.
    pub fn write(&mut self, format: Format, is_taking_back: bool) -> Result<Written, String> {
        let dropped = self.taken_back().filter(|_| is_taking_back).map(|index| self.line[index].node);
        let (mut game, mut written) = (new_game(), Written { bytes: Vec::new(), losses: Vec::new() });
        match (format, &self.way) {
            (Format::Sgf, Way::Cursor(_)) => self.write_sgf(dropped, &mut game, &mut written)?,
            _ => self.write_lines(format, dropped, &mut game, &mut written)?,
        }
        for other in &self.others {
            game.load(other).map_err(text)?;
            match encode(&game, format) {
                Ok(bytes) if format != Format::Save => written.bytes.extend(bytes),
                _ => written.losses.push("other games"),
            }
        }
        written.losses.dedup();
        Ok(written)
    }

    fn write_sgf(
        &mut self,
        dropped: Option<Node>,
        game: &mut Game<AnyPosition>,
        written: &mut Written,
    ) -> Result<(), String> {
        // The last node of a line comes after the marks that it settles.
        let ends = self.tree().lines().filter(|end| self.own.contains(end));
        let mut games = Vec::new();
        for node in Vec::from_iter(self.marked.iter().copied().chain(ends)) {
            self.show(node, game)?;
            games.push((node, super::save_of(game)));
        }
        let mut tree = copy_of(self.tree(), COUNT_BYTES * (games.len() + 1))?;
        dropped.into_iter().try_for_each(|node| tree.remove(node)).map_err(text)?;
        games.retain(|&(node, _)| tree.contains(node));
        for (node, save) in games {
            game.load(&save).map_err(text)?;
            // A reader would take the marks of a count that was resumed for the last ones.
            let is_last = tree
                .children(self.page_of(node))
                .all(|child| matches!(self.events.get(&child), Some(Event::End(_))));
            if is_last && game.position().standing() == Standing::Counting {
                restate(&mut tree, self.page_of(node), &["TB", "TW"], game)?;
            }
            match game.standing() {
                Standing::Over(_) if Some(node) == tree.lines().next() => {
                    restate(&mut tree, Node::ROOT, &["RE"], game)?
                }
                Standing::Over(_) => tree.set(node, "C", [words::headline(game).as_str()]).map_err(text)?,
                _ => {}
            }
        }
        // An ending keeps its node only to be told from the moves in its place.
        for (&node, &event) in &self.events {
            let is_alone = tree.parent(node).is_some_and(|parent| tree.children(parent).count() == 1);
            if event == Event::Resume && tree.contains(node) {
                let player =
                    self.played(self.page_of(node)).map_or("B", |(last, _)| ["W", "B"][last.index()]);
                tree.set(node, "PL", [player]).map_err(text)?;
            } else if is_alone && tree.value(node, "C").is_none() {
                tree.remove(node).map_err(text)?;
            }
        }
        tree.write(&mut |bytes| written.bytes.extend(bytes)).map_err(text)?;
        for outline in record::outlines(self.sgf.borrow_owner()).skip(1) {
            match outline.ok().and_then(|outline| index(&outline).ok()) {
                Some(tree) => tree.write(&mut |bytes| written.bytes.extend(bytes)).map_err(text)?,
                None => written.losses.push("games that cannot be read"),
            }
        }
        Ok(())
    }

    /// A text record gets a game for each variation, and a save only the one on the board.
    fn write_lines(
        &mut self,
        format: Format,
        dropped: Option<Node>,
        game: &mut Game<AnyPosition>,
        written: &mut Written,
    ) -> Result<(), String> {
        let mut tree = copy_of(self.tree(), 0)?;
        dropped.into_iter().try_for_each(|node| tree.remove(node)).map_err(text)?;
        let mut ends = Vec::from_iter(tree.lines());
        if format != Format::Text {
            written.losses.extend((ends.len() > 1).then_some(Written::VARIATIONS));
            ends = Vec::from_iter(self.line.iter().map(|stop| stop.node).rfind(|&node| tree.contains(node)));
        }
        let is_detail = |name: &str| name.len() > 1 && !PLAIN.contains(&name);
        let has_comment =
            |node| tree.value(node, "C").is_some() && (node != Node::ROOT || format != Format::Text);
        if tree
            .nodes()
            .any(|node| has_comment(node) || tree.fields(node).any(|field| is_detail(field.name())))
        {
            written.losses.push("comments and other details");
        }
        if record::outlines(self.sgf.borrow_owner()).nth(1).is_some() {
            written.losses.push("other games");
        }
        for end in ends {
            if self.show(end, game).is_err() {
                written.losses.push("illegal moves");
            }
            written.bytes.extend(encode(game, format).map_err(text)?);
        }
        if format == Format::Text {
            let comment = self.text(Node::ROOT, "C").unwrap_or_default();
            written.bytes.extend(comment.lines().flat_map(|line| format!("# {line}\n").into_bytes()));
        }
        Ok(())
    }
}

/// The properties that every format holds, or that nobody would miss.
const PLAIN: [&str; 17] =
    ["GM", "FF", "CA", "AP", "ST", "SZ", "RU", "GS", "KM", "HA", "RE", "AB", "AW", "PL", "TB", "TW", "DT"];

/// `tree` in memory of its own, with `room` for more edits.
fn copy_of<'a>(tree: &Index<'a>, room: usize) -> Result<Index<'a>, String> {
    match tree.copy_to(Vec::new()) {
        Err(record::TreeError::Full { needed }) => tree.copy_to(vec![0; needed + room]),
        other => other,
    }
    .map_err(text)
}
