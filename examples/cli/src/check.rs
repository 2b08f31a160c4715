//! `gridstone check`.

use std::io::{self, Write};

use gridstone::record::Record;

use crate::games::{Games, Replayed, Source};
use crate::{Verdict, complain, describe};

pub fn run(games: &Games, out: &mut impl Write) -> io::Result<Verdict> {
    let (mut counts, mut brief) = ([0u64; 3], games.files.len() > 1);
    let worst = games.replay(|source, replayed| {
        let verdict = match replayed {
            Ok((_, None)) => Verdict::Fine,
            Ok((_, Some(_))) => Verdict::Illegal,
            Err(_) => Verdict::Failed,
        };
        counts[verdict as usize] += 1;
        brief |= !source.alone;
        if games.json {
            let fields = replayed.map(|(game, illegal)| describe::fields(game, source.record, illegal));
            source.json(fields, out)?;
        } else {
            print(source, replayed, brief, out)?;
        }
        Ok(verdict)
    })?;
    if brief && !games.json {
        let ([legal, illegal, unread], all) = (counts, counts.iter().sum::<u64>());
        writeln!(out, "{all} games: {legal} legal, {illegal} with an illegal move, {unread} unreadable")?;
    }
    Ok(worst)
}

/// A line, or the board and a few lines.
fn print(source: &Source<'_>, replayed: Replayed<'_>, brief: bool, out: &mut impl Write) -> io::Result<()> {
    let label = source.label();
    let (game, illegal) = match replayed {
        Ok(replayed) => replayed,
        Err(error) => return out.flush().map(|()| complain(format_args!("{label}: {error}"))),
    };
    let (heading, status) = (describe::heading(game), describe::status(game));
    let illegal = illegal.map(|illegal| describe::illegal(game.board(), illegal));
    if brief {
        return writeln!(out, "{label}: {heading}: {}", illegal.unwrap_or(status));
    }
    writeln!(out, "{label}: {heading}\n\n{}\n", game.position())?;
    describe::details(game).iter().try_for_each(|line| writeln!(out, "{line}."))?;
    if let Some(lines @ 2..) = source.record.map(Record::lines) {
        writeln!(out, "The tree has {lines} lines; --line takes one from 0 to {}.", lines - 1)?;
    }
    writeln!(out, "{status}.\n{}.", illegal.as_deref().unwrap_or("Every move is legal"))
}
