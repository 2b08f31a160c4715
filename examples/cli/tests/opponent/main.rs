//! The commands that use the opponent, run as a user runs them.

mod advice;
mod gtp;

use std::io::{Seek, Write};
use std::process::Command;

/// Black has the left and White the right, each with a dead stone inside: B6 and F2.
const FINISHED: &str = "...XO../.O.XO../...XO../XXXXOOO/...XO../...XOX./...XO..";

/// The exit status and the standard output.
fn gridstone(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstone"));
    let output = command.args(arguments.split(' ')).stdin(stdin).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}
