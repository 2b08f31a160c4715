//! What SGF says about a game beside its moves.

use super::lexer::PropertyName;
use super::moves::mover;
use super::tree::main_line;
use super::value::Value;
use crate::record::source::Source;

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// `C`: a comment on the position after a move.
    Comment,
    /// `PB`: Black's name.
    BlackPlayer,
    /// `PW`: White's name.
    WhitePlayer,
    /// `BR`: Black's rank.
    BlackRank,
    /// `WR`: White's rank.
    WhiteRank,
    /// `DT`: the date, best as `2024-05-17`.
    Date,
    /// `EV`: the event.
    Event,
    /// `RO`: the round.
    Round,
    /// `PC`: the place.
    Place,
    /// `GN`: a name for the game.
    GameName,
    /// `GC`: a comment on the whole game.
    GameComment,
    /// `SO`: where the record comes from.
    Source,
    /// `CP`: its copyright.
    Copyright,
}

impl Topic {
    /// Every topic.
    pub const ALL: &[Topic] = &[
        Topic::Comment,
        Topic::BlackPlayer,
        Topic::WhitePlayer,
        Topic::BlackRank,
        Topic::WhiteRank,
        Topic::Date,
        Topic::Event,
        Topic::Round,
        Topic::Place,
        Topic::GameName,
        Topic::GameComment,
        Topic::Source,
        Topic::Copyright,
    ];

    /// The name of its SGF property.
    pub const fn property(self) -> &'static str {
        match self {
            Topic::Comment => "C",
            Topic::BlackPlayer => "PB",
            Topic::WhitePlayer => "PW",
            Topic::BlackRank => "BR",
            Topic::WhiteRank => "WR",
            Topic::Date => "DT",
            Topic::Event => "EV",
            Topic::Round => "RO",
            Topic::Place => "PC",
            Topic::GameName => "GN",
            Topic::GameComment => "GC",
            Topic::Source => "SO",
            Topic::Copyright => "CP",
        }
    }
}

/// Text for [`write_sgf`](super::write_sgf) to put in a record. It may hold any character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note<'a> {
    pub(super) topic: Topic,
    pub(super) after_move: u32,
    pub(super) text: &'a str,
}

impl<'a> Note<'a> {
    /// A note on the game. As a [`Topic::Comment`] it stands before the first move.
    pub const fn new(topic: Topic, text: &'a str) -> Note<'a> {
        Note { topic, after_move: 0, text }
    }

    /// A comment on the position after that many moves, or on the last if there are fewer.
    pub const fn comment(after_move: u32, text: &'a str) -> Note<'a> {
        Note { topic: Topic::Comment, after_move, text }
    }
}

/// One value of an SGF property, from [`Record::properties`](crate::record::Record::properties).
#[derive(Clone, Debug)]
pub struct Property<'a> {
    name: PropertyName,
    value: Value<'a>,
    after_move: u32,
}

impl<'a> Property<'a> {
    /// The name in capitals, such as `PB`.
    pub fn name(&self) -> &str {
        core::str::from_utf8(&self.name).unwrap_or_default()
    }

    /// The topic, if the writer takes this property as a [`Note`].
    pub fn topic(&self) -> Option<Topic> {
        Topic::ALL.iter().copied().find(|topic| self.name == topic.property().as_bytes())
    }

    /// How many moves have been made at its node.
    pub const fn after_move(&self) -> u32 {
        self.after_move
    }

    /// The value without escapes, and with LF for line ends. It is in the file's character set,
    /// which the property `CA` may name, except that UTF-16 becomes UTF-8.
    pub fn value(&self) -> impl Iterator<Item = u8> + use<'a> {
        self.value.bytes()
    }
}

pub(in crate::record) fn other_properties(game: Source<'_>) -> impl Iterator<Item = Property<'_>> {
    const READ: [&[u8]; 12] =
        [b"B", b"W", b"AB", b"AW", b"AE", b"PL", b"GM", b"SZ", b"RU", b"KM", b"HA", b"GS"];
    let mut moves = 0u32;
    main_line(game).flat_map(move |node| {
        moves = moves.saturating_add(node.clone().filter(|(name, _)| mover(name).is_some()).count() as u32);
        let after_move = moves;
        let others = node.filter(|(name, _)| !READ.contains(&name.as_slice()));
        others.map(move |(name, value)| Property { name, value, after_move })
    })
}
