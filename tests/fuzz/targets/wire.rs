//! Each line goes to both readers, to a client that trusts it, and from either seat to a referee.
#![no_main]

use gridstone::net::{
    Client, Connection, Limits, Presence, Referee, Request, Seat, Secret, Stage, Terms, Update,
};
use gridstone::{AnyPosition, Board, FixedGame};

type Memory = FixedGame<AnyPosition, 48>;

const SECRETS: [Secret; 2] = [Secret::new([0; 16]), Secret::new([0x11; 16])];

fn survives_writing(line: &[u8], board: Option<Board>) {
    let mut written = Vec::<u8>::new();
    if let Ok(request) = Request::parse(line, board) {
        request.write(board, &mut |line| written.extend(line));
        assert_eq!(Request::parse(&written, board), Ok(request));
    }
    if let Ok(update) = Update::parse(line, board) {
        written.clear();
        update.write(board, &mut |line| written.extend(line));
        assert_eq!(Update::parse(&written, board), Ok(update));
    }
}

/// Hands the referee's lines to clients that miss none of them.
fn deliver(clients: &mut [Client<Memory>; 2], seat: Seat, mut line: &[u8]) {
    let text = String::from_utf8_lossy(line);
    while clients[seat.index()].receive(&mut line, 0, &mut |_| {}).expect(&text).is_some() {}
}

/// The first byte of a line names the seat, and what happens to it first.
fn referee(terms: &Terms, lines: &[&[u8]]) {
    let (mut clients, mut now) = (SECRETS.map(|secret| Client::returning(Memory::default(), secret)), 0);
    let mut send = |seat: Seat, line: &[u8]| deliver(&mut clients, seat, line);
    let mut referee =
        Referee::new(Memory::default(), terms, &Limits::DEFAULT, SECRETS, now, &mut send).unwrap();
    for (&first, line) in lines.iter().filter_map(|line| line.split_first()) {
        let seat = Seat::BOTH[usize::from(first % 2)];
        let back = |seat: Seat| Request::Return { secret: SECRETS[seat.index()], turn: 0 };
        match first {
            b'0'..=b'9' => now += 40_000 * u64::from(first - b'0'),
            b'd' | b'e' => referee.disconnect(seat, now, &mut send),
            b'r' | b's' => referee.receive(seat, &back(seat), now, &mut send),
            b'l' => {
                let mut save = Vec::<u8>::new();
                referee.save_to(now, &mut |piece| save.extend(piece));
                referee = Referee::load(Memory::default(), &save, now).unwrap();
            }
            _ => {}
        }
        // `#` spares the fuzzer the counting of turns.
        let line = String::from_utf8_lossy(line).replace('#', &referee.turn().number.to_string());
        match Request::parse(line.as_bytes(), Some(terms.board())) {
            // A client that lies about what it knows is not told the rest.
            Ok(Request::Return { .. }) | Err(_) => {}
            Ok(request) => referee.receive(seat, &request, now, &mut send),
        }
    }
    for seat in Seat::BOTH.into_iter().filter(|&seat| referee.presence(seat) == Presence::Here) {
        let client = &clients[seat.index()];
        assert_eq!((client.stage(), client.turn()), (Stage::Seated, Some(referee.turn())));
        assert_eq!(client.game(), referee.game());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    let terms = Terms::parse(lines[0]).filter(|terms| terms.version() == 1).or(Terms::parse("go 3")).unwrap();
    lines.iter().filter(|line| line.len() < 100).for_each(|line| survives_writing(line, Some(terms.board())));
    referee(&terms, &lines[1..]);

    let (mut client, mut rest) = (Client::new(Memory::default(), None, None), bytes);
    while !rest.is_empty() {
        let _ = client.receive(&mut rest, 0, &mut |_| {});
    }
    let (mut connection, mut rest) = (Connection::new(&Limits::DEFAULT, 0), bytes);
    while let Ok(Some(_)) = connection.receive(&mut rest, Some(terms.board()), 0, &mut |_| {}) {}
});
