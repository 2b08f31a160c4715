//! The commands that use the opponent, run as a user runs them.

mod advice;
mod gtp;

use std::fs::{self, File};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
/// Black has the left and White the right, each with a dead stone inside: B6 and F2.
const FINISHED: &str = "...XO../.O.XO../...XO../XXXXOOO/...XO../...XOX./...XO..";

/// The path of a new file, relative to where the command runs, since GTP cannot quote a space.
fn file_with(content: impl AsRef<[u8]>) -> String {
    static FILES: AtomicU32 = AtomicU32::new(0);
    let name = format!("opponent-{}", FILES.fetch_add(1, Ordering::Relaxed));
    fs::write(format!("{FOLDER}/{name}"), content).unwrap();
    name
}

/// The exit status and the standard output.
fn gridstone(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let stdin = File::open(format!("{FOLDER}/{}", file_with(input))).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstone"));
    let output = command.args(arguments.split(' ')).current_dir(FOLDER).stdin(stdin).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}
