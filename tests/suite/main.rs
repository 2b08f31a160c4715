//! The library, tested through its public items only. `.ci/run` repeats this on every back end.

mod boxes;
mod counting;
mod game;
mod go;
mod go_counts;
mod golden;
mod gomoku;
mod oracle;
mod positions;
mod reading;
mod saves;
mod sensor;
mod servers;
mod support;
mod territory;
mod trees;
mod writing;
