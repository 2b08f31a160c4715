use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    let (input, out) = (io::BufReader::new(io::stdin()), io::BufWriter::new(io::stdout().lock()));
    gridstone_cli::run(env::args_os().collect(), input, out)
}
