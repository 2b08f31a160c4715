//! Network play, with no sockets and a clock that the tests turn.

mod connection;
mod hosted;
mod links;
mod saves;
mod stalling;
mod transcripts;
mod wire;

use gridstone::net::{Client, Limits, Referee, Request, Seat, Secret, Terms};
use gridstone::{AnyPosition, FixedGame};

type Memory = FixedGame<AnyPosition, 300>;

const SECRETS: [Secret; 2] = [Secret::new([0xaa; 16]), Secret::new([0xbb; 16])];

/// A referee, and what it has sent to each seat.
struct Match {
    referee: Referee<Memory>,
    sent: [Vec<u8>; 2],
    now: u64,
}

impl Match {
    fn new(terms: &str, limits: &Limits) -> Match {
        let (terms, mut sent) = (Terms::parse(terms).unwrap(), [Vec::new(), Vec::new()]);
        let mut send = |seat: Seat, line: &[u8]| sent[seat.index()].extend(line);
        let referee = Referee::new(Memory::default(), &terms, limits, SECRETS, 0, &mut send).unwrap();
        Match { referee, sent, now: 0 }
    }

    fn say(&mut self, seat: Seat, line: impl AsRef<[u8]>) {
        let request = Request::parse(line.as_ref(), Some(self.referee.game().board())).unwrap();
        self.referee
            .receive(seat, &request, self.now, &mut |seat, line| self.sent[seat.index()].extend(line));
    }

    fn disconnect(&mut self, seat: Seat) {
        self.referee.disconnect(seat, self.now, &mut |seat, line| self.sent[seat.index()].extend(line));
    }

    fn wait(&mut self, time: u64) {
        self.now += time;
        self.referee.tick(self.now, &mut |seat, line| self.sent[seat.index()].extend(line));
    }

    fn take(&mut self, seat: Seat) -> String {
        String::from_utf8(std::mem::take(&mut self.sent[seat.index()])).unwrap()
    }

    #[track_caller]
    fn assert_known_to(&self, seat: Seat, client: &Client<Memory>) {
        assert_eq!(client.game(), self.referee.game());
        assert_eq!(
            (client.turn(), client.player()),
            (Some(self.referee.turn()), Some(self.referee.player(seat)))
        );
    }
}

fn written(write: impl FnOnce(&mut dyn FnMut(&[u8]))) -> String {
    let mut bytes = Vec::new();
    write(&mut |line| bytes.extend(line));
    String::from_utf8(bytes).unwrap()
}
