use core::fmt::{self, Write};

use super::{APPLICATION, Note, Topic};
use crate::game::Step;
use crate::go::RuleSet;
use crate::record::WriteError;
use crate::record::marks::are_agreed;
use crate::record::options::changed_options;
use crate::record::result::ResultText;
use crate::record::writer::plain_start;
use crate::{
    AnyPosition, AnyRules, Ending, Game, GameKind, Move, Player, Point, PointSet, Position, Standing,
};

const MOVES_PER_LINE: u32 = 12;

/// Writes the played part of `game` as SGF in UTF-8, with its dead stones, its result and `notes`.
/// Comments must be in the order of their moves.
///
/// ```
/// use gridstone::record::{Note, Topic, write_sgf};
/// use gridstone::{FixedGame, Go, Move};
///
/// let mut game = FixedGame::<Go, 8>::default();
/// game.play(Move::place(3, 3))?;
/// let mut sgf = String::new();
/// write_sgf(&game, [Note::new(Topic::Event, "Club night"), Note::comment(1, "[sic]")], &mut sgf)?;
/// assert!(sgf.ends_with("EV[Club night]\n;B[dd]C[[sic\\]])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_sgf<'a, P, N>(game: &Game<P>, notes: N, out: &mut impl Write) -> Result<(), WriteError>
where
    P: Position,
    N: IntoIterator<Item = Note<'a>, IntoIter: Clone>,
{
    let notes = notes.into_iter();
    if game.board().kind() == GameKind::Boxes {
        return Err(WriteError::Boxes);
    }
    let start = plain_start(game)?;
    let comments = notes.clone().filter(|note| note.topic == Topic::Comment);
    if !comments.clone().is_sorted_by_key(|note| note.after_move) {
        return Err(WriteError::CommentOrder);
    }
    write_root(&start, game.ending().or_else(|| board_ending(game.standing())), notes, out)?;

    let mut comments = comments.peekable();
    let mut write_comments = |moves: u32, out: &mut dyn Write| {
        let is_due = |note: &Note<'_>| note.after_move <= moves || moves == game.moves();
        write_text(Topic::Comment, &mut core::iter::from_fn(|| comments.next_if(is_due)), out)
    };
    write_comments(0, out)?;
    let (mut before, mut position, mut moves) = (start, start, 0);
    let mut steps = game.past().iter().map(|entry| entry.step()).peekable();
    while let Some(step) = steps.next() {
        step.apply(&mut position);
        match step {
            Step::Move(player, mv) => {
                write_move(player, mv, moves % MOVES_PER_LINE == 0, out)?;
                moves += 1;
                write_comments(moves, out)?;
            }
            // A move after two passes shows that play resumed, so nothing else has to.
            Step::Resume if matches!(steps.peek(), Some(Step::Move(..))) => {}
            Step::Resume => write!(out, ";PL[{}]", letter(position.to_move()))?,
            Step::FinishSetup(_) => {
                out.write_str("\n;").and_then(|()| write_setup(Some(&before), &position, out))?
            }
            Step::Toggle(..) => continue,
        }
        before = position;
    }
    if are_agreed(&position, game.dead(), game.ending())
        && let Some(count) = game.count()
    {
        for (name, player) in [("TB", Player::Black), ("TW", Player::White)] {
            write_points(name, &(*count.territory(player) | *game.dead() & position.owned(!player)), out)?;
        }
    }
    Ok(out.write_str(")\n")?)
}

/// The nearest that `RE` comes to a result that the board shows.
fn board_ending(standing: Standing) -> Option<Ending> {
    Some(standing.outcome()?.winner.map_or(Ending::Draw, |winner| Ending::Decision { loser: !winner }))
}

fn write_root<'a>(
    start: &AnyPosition,
    ending: Option<Ending>,
    notes: impl Iterator<Item = Note<'a>> + Clone,
    out: &mut dyn Write,
) -> fmt::Result {
    let (game, size, rules) = (start.board().kind(), start.size(), start.rules());
    let number = if game == GameKind::Go { 1 } else { 4 };
    write!(
        out,
        "(;GM[{number}]FF[4]CA[UTF-8]AP[{APPLICATION}:{}]SZ[{}",
        env!("CARGO_PKG_VERSION"),
        size.width
    )?;
    if size.width != size.height {
        write!(out, ":{}", size.height)?;
    }
    write!(out, "]RU[{}]", rules_name(&rules))?;
    for (index, (option, value)) in changed_options(&rules).enumerate() {
        write!(out, "{}[{option}:{value}]", if index == 0 { "GS" } else { "" })?;
    }
    if let AnyRules::Go(rules) = rules {
        write!(out, "KM[{}]", rules.komi)?;
        if rules.handicap > 0 {
            write!(out, "HA[{}]", rules.handicap)?;
        }
    }
    ending.map_or(Ok(()), |ending| write!(out, "RE[{}]", ResultText(game, ending)))?;
    for &topic in Topic::ALL.iter().filter(|&&topic| topic != Topic::Comment) {
        write_text(topic, &mut notes.clone().filter(|note| note.topic == topic), out)?;
    }
    if AnyPosition::new(size, rules) != Ok(*start) {
        write_setup(None, start, out)?;
    }
    Ok(())
}

fn rules_name(rules: &AnyRules) -> &'static str {
    match rules {
        AnyRules::Go(rules) => match rules.set {
            RuleSet::Japanese => "Japanese",
            RuleSet::Chinese => "Chinese",
            RuleSet::Aga => "AGA",
            RuleSet::NewZealand => "NZ",
            RuleSet::TrompTaylor => "Tromp-Taylor",
            RuleSet::Ing => "GOE",
        },
        other => other.name().unwrap_or_default(),
    }
}

/// Writes the notes as one value, since a node may have a property only once.
fn write_text(topic: Topic, notes: &mut dyn Iterator<Item = Note<'_>>, out: &mut dyn Write) -> fmt::Result {
    let has_lines = matches!(topic, Topic::Comment | Topic::GameComment);
    let mut started = false;
    for note in notes {
        match (core::mem::replace(&mut started, true), has_lines) {
            (false, _) => write!(out, "{}[", topic.property())?,
            (true, true) => out.write_str("\n\n")?,
            (true, false) => out.write_str(", ")?,
        }
        let mut characters = note.text.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                ']' | '\\' => out.write_char('\\').and_then(|()| out.write_char(character))?,
                '\r' if characters.peek() == Some(&'\n') => {}
                '\r' | '\n' if has_lines => out.write_char('\n')?,
                _ => out.write_char(if character.is_ascii_control() { ' ' } else { character })?,
            }
        }
    }
    if started { out.write_char(']') } else { Ok(()) }
}

fn write_move(player: Player, mv: Move, on_new_line: bool, out: &mut dyn Write) -> fmt::Result {
    write!(out, "{};{}", if on_new_line { "\n" } else { "" }, letter(player))?;
    match mv.point() {
        Some(point) => write_point(point, out),
        None => out.write_str("[]"),
    }
}

/// What changed from `before`, or from an empty board.
fn write_setup(before: Option<&AnyPosition>, after: &AnyPosition, out: &mut dyn Write) -> fmt::Result {
    let stones = |position: &AnyPosition| Player::BOTH.map(|player| position.owned(player));
    let ([black, white], [old_black, old_white]) =
        (stones(after), before.map_or([PointSet::EMPTY; 2], stones));
    let mut changed = (black ^ old_black) | (white ^ old_white);
    if changed.is_empty() && before.is_some() {
        // Even a setup that changes nothing lifts a ko ban, so it has to name some point.
        changed.insert(Point::new(0, 0));
    }
    write_points("AB", &(changed & black), out)?;
    write_points("AW", &(changed & white), out)?;
    write_points("AE", &(changed - black - white), out)?;
    write!(out, "PL[{}]", letter(after.to_move()))
}

fn write_points(name: &str, points: &PointSet, out: &mut dyn Write) -> fmt::Result {
    if !points.is_empty() {
        out.write_str(name)?;
    }
    points.iter().try_for_each(|point| write_point(point, out))
}

fn write_point(point: Point, out: &mut dyn Write) -> fmt::Result {
    let text = [b'[', point.x.wrapping_add(b'a'), point.y.wrapping_add(b'a'), b']'];
    text.into_iter().try_for_each(|byte| out.write_char(byte.into()))
}

fn letter(player: Player) -> &'static str {
    if player == Player::Black { "B" } else { "W" }
}
