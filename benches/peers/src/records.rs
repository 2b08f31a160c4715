//! SGF on the first release of gridstone, and on `sgf-parse`, which builds a tree and referees nothing.

use std::fs;

use gridstone_benches::{SGF, Work};
use sgf_parse::go::Prop;

use crate::Peer;

/// The SGF files of a folder as one collection, but for those that `sgf-parse` cannot take.
pub fn collection(folder: &str) -> String {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path()));
    paths.sort();
    let files = paths.iter().filter_map(|path| fs::read_to_string(path).ok());
    let games = Vec::from_iter(files.filter(|file| sgf_parse::go::parse(file).is_ok()));
    println!("{} of {} files are read.\n", games.len(), paths.len());
    games.concat()
}

pub fn peers(file: &str) -> Vec<Peer> {
    let (ours, theirs) = (file.to_owned(), file.to_owned());
    vec![
        Peer::new(SGF, "3e2d798", 15.0, move || read_as_released(&ours)),
        Peer { target: None, ..Peer::new(SGF, "sgf-parse", 1.0, move || parse(&theirs)) },
    ]
}

fn read_as_released(file: &str) -> Work {
    let (mut game, mut sum) = (released::FixedGame::<released::Go, 1024>::default(), 0);
    for record in released::record::read(file.as_bytes()) {
        record.expect("a readable game").replay(&mut game).expect("a legal game");
        sum += i64::from(game.moves());
    }
    Work { units: file.len() as u64, sum, wins: 0 }
}

fn parse(file: &str) -> Work {
    let games = sgf_parse::go::parse(file).expect("a readable collection");
    let properties = games.iter().flat_map(|game| game.main_variation()).flat_map(|node| node.properties());
    let moves = properties.filter(|property| matches!(property, Prop::B(_) | Prop::W(_)));
    Work { units: file.len() as u64, sum: moves.count() as i64, wins: 0 }
}
