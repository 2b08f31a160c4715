//! SGF on `sgf-parse`, which builds a tree and referees nothing.

use std::fs;

use gridstone_benches::Work;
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

pub fn peer(file: &str) -> Peer {
    let file = file.to_owned();
    Peer::new("SGF read and refereed", "sgf-parse", move || parse(&file))
}

fn parse(file: &str) -> Work {
    let games = sgf_parse::go::parse(file).expect("a readable collection");
    let properties = games.iter().flat_map(|game| game.main_variation()).flat_map(|node| node.properties());
    let moves = properties.filter(|property| matches!(property, Prop::B(_) | Prop::W(_)));
    Work { units: file.len() as u64, sum: moves.count() as i64, wins: 0 }
}
