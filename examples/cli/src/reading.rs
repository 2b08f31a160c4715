//! The games of one file, as the options ask for them to be read.

use std::iter::{Enumerate, Peekable};

use clap::Args;
use gridstone::go::KoRule;
use gridstone::record::{
    self, Cursor, Format, Illegal, Node, Obstacle, Outline, Outlines, Overrides, ReadError, Reader, Record,
    Tree,
};
use gridstone::{AnyPosition, AnyRules, Game, GameKind, HalfPoints};
use gridstone_files::{by_name, game_parser, index, parse_komi, replay, rules_parser};

#[derive(Args)]
pub struct Reading {
    /// Read the records as this game, whatever they say
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<GameKind>,
    /// Referee by these rules, whatever the records say
    #[arg(long, ignore_case = true, value_parser = rules_parser())]
    rules: Option<AnyRules>,
    /// Referee Go by this ko rule
    #[arg(long, ignore_case = true, value_parser = by_name(KoRule::ALL.iter().map(|ko| ko.name()), KoRule::parse))]
    ko: Option<KoRule>,
    /// Count Go with this komi
    #[arg(long, allow_negative_numbers = true, value_name = "POINTS", value_parser = parse_komi)]
    komi: Option<HalfPoints>,
    /// Take this line of an SGF game's tree; they count from 0, the main line, in the order of the file
    #[arg(long, value_name = "N", default_value_t = 0)]
    line: usize,
}

impl Reading {
    pub fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        (overrides.kind, overrides.rules) = (self.game, self.rules);
        (overrides.ko, overrides.komi) = (self.ko, self.komi);
        overrides
    }

    pub fn games<'a>(&self, bytes: &'a [u8]) -> FileGames<'a> {
        let records = record::read(bytes).with(self.overrides()).enumerate().peekable();
        FileGames { records, outlines: record::outlines(bytes).enumerate() }
    }

    /// Replays the chosen line in `game` up to its first illegal move, and returns its record and that move.
    /// Another line than the main one is written to `spare`, and read from there.
    pub fn replay<'s, 'a: 's>(
        &self,
        games: &mut FileGames<'a>,
        found: Found<'a>,
        game: &mut Game<AnyPosition>,
        spare: &'s mut Vec<u8>,
    ) -> Result<(Record<'s>, Option<Illegal>), String> {
        if self.line == 0 {
            let record = found.record.map_err(|error| error.to_string())?;
            return replay(&record, game).map(|illegal| (record, illegal));
        }
        let outline = games.outline(&found)?.ok_or_else(|| self.no_line(1))?;
        let mut tree = index(&outline)?;
        let leaf = tree.lines().nth(self.line).ok_or_else(|| self.no_line(outline.lines()))?;
        promote(&mut tree, leaf).map_err(|error| error.to_string())?;
        // Only the tree knows where the file has a node.
        let stop = Cursor::with(self.overrides()).go_to(&tree, leaf, game).err();
        let location = stop.and_then(|stop| tree.location(stop.node));
        if let (Some(Obstacle::Unreadable(problem)), Some(location)) =
            (stop.map(|stop| stop.obstacle), location)
        {
            return Err(format!("{location}: {problem}"));
        }
        spare.clear();
        tree.write(&mut |bytes| spare.extend(bytes)).map_err(|error| error.to_string())?;
        let record =
            record::read(spare).with(self.overrides()).next().expect("a reader gives a game or an error");
        let record =
            record.map_err(|error| format!("in line {} of the tree: {}", self.line, error.problem()))?;
        let mut illegal = replay(&record, game)?;
        illegal.iter_mut().for_each(|illegal| illegal.location = location);
        Ok((record, illegal))
    }

    fn no_line(&self, lines: u32) -> String {
        match lines {
            1 => format!("there is no line {}: the game has only its main line, 0", self.line),
            _ => format!("there is no line {}: the game has the lines 0 to {}", self.line, lines - 1),
        }
    }
}

/// Makes the line to `leaf` the main one. The result of the old main line is not its result.
fn promote(tree: &mut Tree<'_, Vec<u8>>, leaf: Node) -> Result<(), record::TreeError> {
    let mut next = Some(Node::ROOT);
    while let Some(node) = next {
        tree.unset(node, "RE")?;
        next = tree.first_child(node);
    }
    tree.make_main(leaf)
}

pub struct Found<'a> {
    pub index: usize,
    pub is_last: bool,
    pub record: Result<Record<'a>, ReadError>,
}

pub struct FileGames<'a> {
    records: Peekable<Enumerate<Reader<'a>>>,
    /// It goes through the file only if it is asked.
    outlines: Enumerate<Outlines<'a>>,
}

impl<'a> FileGames<'a> {
    /// The tree of the latest game, if that is SGF. A game that cannot be refereed may still have one.
    pub fn outline(&mut self, found: &Found<'a>) -> Result<Option<Outline<'a>>, String> {
        if found.record.as_ref().is_ok_and(|record| record.format() != Format::Sgf) {
            return Ok(None);
        }
        match (self.outlines.find(|&(index, _)| index == found.index), &found.record) {
            (Some((_, Ok(outline))), _) => Ok(Some(outline)),
            (_, Err(error)) => Err(error.to_string()),
            (outline, _) => {
                outline.map(|(_, outline)| outline).transpose().map_err(|error| error.to_string())
            }
        }
    }
}

impl<'a> Iterator for FileGames<'a> {
    type Item = Found<'a>;

    fn next(&mut self) -> Option<Found<'a>> {
        let (index, record) = self.records.next()?;
        Some(Found { index, is_last: self.records.peek().is_none(), record })
    }
}
