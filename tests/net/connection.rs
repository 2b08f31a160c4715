//! A connection's limits, to the byte and the millisecond.

use gridstone::net::{Connection, Limits, MAX_LINE, Reason, Request};

use crate::written;

/// The requests that were passed on, and the answers.
fn feed(connection: &mut Connection, text: &str, now: u64) -> (Vec<Request>, String) {
    let (mut bytes, mut requests) = (text.as_bytes(), Vec::new());
    let answers = written(|send| {
        while let Ok(Some(request)) = connection.receive(&mut bytes, None, now, send) {
            requests.push(request);
        }
    });
    (requests, answers)
}

fn greeted() -> Connection {
    let mut connection = Connection::new(&Limits::DEFAULT, 0);
    assert_eq!(feed(&mut connection, "hello 9\n", 0).1, "hello 1 idle=600000\n");
    connection
}

#[test]
fn pieces_of_any_size_are_read_alike() {
    let text = "hello 1\r\n\nping\rplay go 99\nplay boxes room=x\r\nmove 1 A1\nresign\n";
    let whole = feed(&mut greeted(), text, 0);
    assert_eq!(
        (whole.0.len(), &*whole.1),
        (2, "hello 1 idle=600000\npong\nrefused bad-terms\nrefused no-seat\n")
    );
    for size in 1..text.len() {
        let (mut connection, mut joined) = (greeted(), (Vec::new(), String::new()));
        for piece in text.as_bytes().chunks(size) {
            let (requests, answers) = feed(&mut connection, str::from_utf8(piece).unwrap(), 0);
            joined.0.extend(requests);
            joined.1 += &answers;
        }
        assert_eq!(joined, whole);
    }
}

#[test]
fn nothing_is_read_after_an_error() {
    for (text, error) in
        [("play\n", "no-hello"), ("hello 0\n", "bad-version"), ("hello 1\nhi\n", "bad-message")]
    {
        let mut connection = Connection::new(&Limits::DEFAULT, 0);
        assert!(feed(&mut connection, text, 0).1.ends_with(&format!("error {error}\n")));
        assert_eq!(feed(&mut connection, "hello 1\nplay\n", 0), (vec![], String::new()));
    }
}

#[test]
fn the_longest_line_counts_its_end() {
    assert_eq!(feed(&mut greeted(), &format!("{:1$}\n", "ping", MAX_LINE - 1), 0).1, "pong\n");
    assert_eq!(feed(&mut greeted(), &format!("{:MAX_LINE$}", "ping"), 0).1, "error line-too-long\n");
}

#[test]
fn the_rate_allows_a_burst_of_four_seconds() {
    let mut connection = greeted();
    assert_eq!(feed(&mut connection, &"\n".repeat(200), 100_000).1, "");
    (1..1000).for_each(|line| assert_eq!(feed(&mut connection, "ping\n", 100_000 + 20 * line).1, "pong\n"));
    assert_eq!(feed(&mut connection, "\n", 100_000 + 20 * 1000 - 1).1, "error too-fast\n");
}

#[test]
fn only_whole_lines_keep_a_link_alive() {
    assert_eq!(Connection::new(&Limits::DEFAULT, 0).deadline(), Some(30_000));
    let mut connection = greeted();
    assert_eq!(feed(&mut connection, "hello 1 idle=700000\n", 0).1, "hello 1 idle=600000\n");
    assert_eq!(feed(&mut connection, "hello 1 idle=500\n", 100).1, "hello 1 idle=500\n");
    feed(&mut connection, "pin", 400);
    assert_eq!(connection.tick(65_536, 599, &mut |_| {}), Ok(()));
    assert_eq!(connection.clone().tick(65_537, 599, &mut |_| {}), Err(Reason::NotReading));
    assert_eq!(connection.tick(0, 600, &mut |_| {}), Err(Reason::Idle));
}
