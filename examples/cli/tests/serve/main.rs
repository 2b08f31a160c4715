//! The server, as a process on loopback, with real sockets.

mod games;
mod limits;
mod lobby;
mod records;
#[cfg(unix)]
mod restarts;
mod returns;

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const COMMAND: &str = env!("CARGO_BIN_EXE_gridstone");
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    process: Child,
    address: SocketAddr,
    log: Receiver<String>,
    /// What it logged before it listened.
    #[cfg_attr(not(unix), expect(dead_code))]
    first_lines: String,
}

impl Server {
    fn start(options: &[&str]) -> Server {
        Server::start_with(Command::new(COMMAND), options)
    }

    fn start_with(mut command: Command, options: &[&str]) -> Server {
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(options).stderr(Stdio::piped());
        let (mut process, (sender, log)) = (command.spawn().unwrap(), mpsc::channel::<String>());
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut first_lines = String::new();
        while !first_lines.contains("listening on ") {
            first_lines += &log.recv_timeout(PATIENCE).expect(&first_lines);
        }
        let address = first_lines.rsplit(' ').next().unwrap().parse().unwrap();
        Server { process, address, log, first_lines }
    }

    /// Waits for a line of the log with this text, and returns what follows it.
    #[track_caller]
    fn logs(&self, text: &str) -> String {
        loop {
            if let Some((_, rest)) = self.log.recv_timeout(PATIENCE).expect(text).split_once(text) {
                return rest.into();
            }
        }
    }

    fn connect(&self) -> Player {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).unwrap();
        Player { link: BufReader::new(stream), secret: String::new() }
    }

    fn greet(&self) -> Player {
        let mut player = self.connect();
        player.asks("hello 1", "hello 1");
        player
    }

    /// A new link, on which the player of `secret` has been told the whole game.
    fn returner(&self, secret: &str) -> (Player, Vec<String>) {
        let mut player = self.connect();
        player.asks(&format!("hello 2\nreturn {secret}"), "hello 2");
        let told = player.sits();
        (player, told)
    }

    fn waiter(&self, wish: &str) -> Player {
        let mut player = self.greet();
        player.asks(&format!("play {wish}"), "waiting");
        player
    }

    fn pair(&self, terms: &str) -> [Player; 2] {
        let mut players = [self.waiter(terms), self.greet()];
        players[1].says(&format!("play {terms}"));
        players.iter_mut().for_each(|player| drop(player.sits()));
        players
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

struct Player {
    link: BufReader<TcpStream>,
    secret: String,
}

impl Player {
    fn sends(&mut self, bytes: &[u8]) {
        self.link.get_mut().write_all(bytes).unwrap();
    }

    fn says(&mut self, line: &str) {
        self.sends(format!("{line}\n").as_bytes());
    }

    #[track_caller]
    fn hears(&mut self, start: &str) -> String {
        let mut line = String::new();
        self.link.read_line(&mut line).expect(start);
        assert!(line.starts_with(start) && line.ends_with('\n'), "expected {start:?}, and got {line:?}");
        line.trim_end().into()
    }

    #[track_caller]
    fn asks(&mut self, line: &str, answer: &str) -> String {
        self.says(line);
        self.hears(answer)
    }

    /// Takes a seat, and returns the lines between that and `ready`.
    #[track_caller]
    fn sits(&mut self) -> Vec<String> {
        self.secret = self.hears("seat ").split(' ').nth(1).unwrap().into();
        std::iter::repeat_with(|| self.hears("")).take_while(|line| !line.starts_with("ready")).collect()
    }

    #[track_caller]
    fn is_dropped(&mut self, reason: &str) {
        self.hears(&format!("error {reason}"));
        assert_eq!(self.link.fill_buf().unwrap(), b"");
    }
}

/// One of two players makes a request, and both hear the same lines.
#[track_caller]
fn step(players: &mut [Player; 2], by: usize, request: &str, answers: &[&str]) {
    players[by].says(request);
    for player in players {
        for answer in answers {
            player.hears(answer);
        }
    }
}
