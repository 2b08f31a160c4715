//! What a record says of a game that has just been played.

use std::time::SystemTime;

use gridstone::clock::TimeControl;
use gridstone::net::Name;
use gridstone::record::{Format, Note, Timing, Topic, write_timed_sgf};
use gridstone::{AnyPosition, Game, Player};

pub struct Details {
    /// By colour.
    pub names: [Option<Name>; 2],
    date: String,
    clock: Option<TimeControl>,
}

impl Details {
    /// The date is that of UTC.
    pub fn of_today(clock: Option<TimeControl>) -> Details {
        let now = humantime::format_rfc3339(SystemTime::now()).to_string();
        Details { names: [None; 2], date: now[.."2000-01-01".len()].into(), clock }
    }

    /// `game` in the most widely read format that can hold it. A text record has the details as comments.
    pub fn encode_in_best_format(&self, game: &Game<AnyPosition>) -> (Format, Vec<u8>) {
        let names = Player::BOTH
            .into_iter()
            .filter_map(|player| Some((player, self.names[player.index()].as_ref()?.as_str())));
        let topic = |player: Player| [Topic::BlackPlayer, Topic::WhitePlayer][player.index()];
        let notes = names.clone().map(|(player, name)| Note::new(topic(player), name));
        let (mut timing, mut sgf) = (Timing::default(), String::new());
        timing.control = self.clock;
        if write_timed_sgf(game, notes.chain([Note::new(Topic::Date, &self.date)]), &timing, [], &mut sgf)
            .is_ok()
        {
            return (Format::Sgf, sgf.into());
        }
        let (format, mut file) = crate::encode_in_best_format(game);
        if format == Format::Text {
            file.extend(format!("# date: {}\n", self.date).bytes());
            file.extend(self.clock.iter().flat_map(|clock| format!("# clock: {clock}\n").into_bytes()));
            let kind = game.board().kind();
            file.extend(
                names.flat_map(|(player, name)| {
                    format!("# {}: {name}\n", kind.player_name(player)).into_bytes()
                }),
            );
        }
        (format, file)
    }
}
