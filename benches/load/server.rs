//! The server under test, as a process of its own.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::Outcome;

pub struct Server {
    pub address: SocketAddr,
    process: Child,
    records: TempDir,
}

impl Server {
    /// It has the default limits, keeps records and logs as usual.
    pub fn start(command: &Path) -> Outcome<Server> {
        let records = TempDir::new()?;
        let mut process = Command::new(command)
            .args(["serve", "--listen", "127.0.0.1:0", "--records"])
            .arg(records.path())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{}: {error}", command.display()))?;
        let mut log = BufReader::new(process.stderr.take().ok_or("no log")?);
        let mut lines = (&mut log).lines().map_while(Result::ok);
        let address = lines.find_map(|line| line.split_once("listening on ")?.1.parse().ok());
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Ok(Server { address: address.ok_or("the server did not start")?, process, records })
    }

    /// Waits until there are `count` records, and reads them.
    pub async fn records(&self, count: usize) -> io::Result<Vec<String>> {
        loop {
            let paths = fs::read_dir(self.records.path())?.flatten().map(|entry| entry.path());
            let whole: Vec<_> =
                paths.filter(|path| path.extension().is_some_and(|end| end == "txt")).collect();
            if whole.len() >= count {
                return whole.iter().map(fs::read_to_string).collect();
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
