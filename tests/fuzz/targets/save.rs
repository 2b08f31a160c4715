//! Saves, with a right checksum wherever their header says that they end.
#![no_main]

use gridstone::record::LoadError;
use gridstone_fuzz::{AnyGame, check_history, referee};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut game = AnyGame::default();
    let ends: Vec<usize> = (0..=bytes.len()).collect();
    let end = ends.partition_point(|&end| game.load(&bytes[..end]) == Err(LoadError::Truncated));
    let body = &bytes[..end.saturating_sub(4)];
    let save = [body, &crc32fast::hash(body).to_le_bytes()].concat();

    game = AnyGame::default();
    match game.load(&save) {
        Ok(()) => check_history(&mut game),
        Err(_) => assert_eq!(game, AnyGame::default()),
    }
    referee(&save);
});
