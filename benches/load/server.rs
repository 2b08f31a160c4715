//! The server under test, as a process of its own.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::Outcome;

pub struct Server {
    pub address: SocketAddr,
    process: Child,
    command: PathBuf,
    records: TempDir,
    state: Option<TempDir>,
}

impl Server {
    /// It has the default limits, keeps records and logs as usual.
    pub fn start(command: &Path, keeps_state: bool) -> Outcome<Server> {
        let (records, state) = (TempDir::new()?, keeps_state.then(TempDir::new).transpose()?);
        let (process, address) = Server::spawn(command, &records, state.as_ref())?;
        Ok(Server { address, process, command: command.into(), records, state })
    }

    pub fn kill_and_restart(&mut self) -> Outcome<()> {
        self.process.kill().and(self.process.wait())?;
        (self.process, self.address) = Server::spawn(&self.command, &self.records, self.state.as_ref())?;
        Ok(())
    }

    fn spawn(command: &Path, records: &TempDir, state: Option<&TempDir>) -> Outcome<(Child, SocketAddr)> {
        let mut process = Command::new(command)
            .args(["serve", "--listen", "127.0.0.1:0", "--records"])
            .arg(records.path())
            .args(state.iter().flat_map(|state| [Path::new("--state"), state.path()]))
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{}: {error}", command.display()))?;
        let mut log = BufReader::new(process.stderr.take().ok_or("no log")?);
        let mut lines = (&mut log).lines().map_while(Result::ok);
        let address = lines.find_map(|line| line.split_once("listening on ")?.1.parse().ok());
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Ok((process, address.ok_or("the server did not start")?))
    }

    /// Waits until there are `count` records, and reads them without their comments.
    pub async fn records(&self, count: usize) -> io::Result<Vec<String>> {
        loop {
            let paths = fs::read_dir(self.records.path())?.flatten().map(|entry| entry.path());
            let whole: Vec<_> =
                paths.filter(|path| path.extension().is_some_and(|end| end == "txt")).collect();
            if whole.len() >= count {
                let game_of = |text: String| text.split('#').next().unwrap_or_default().into();
                return whole.iter().map(|path| fs::read_to_string(path).map(game_of)).collect();
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// The most that was ever resident, where Linux tells.
    pub fn peak_memory(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(format!("{:.0} MiB", line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
