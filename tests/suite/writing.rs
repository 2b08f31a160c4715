//! SGF and text records, written and read again.

use gridstone::record::{self, Buffer, Format, Note, Topic, WriteError, write_sgf, write_text};
use gridstone::*;
use proptest::prelude::*;

use crate::support::*;

fn sgf(game: &AnyGame, notes: &[Note]) -> Result<String, WriteError> {
    let mut text = String::new();
    write_sgf(game, notes.iter().copied(), &mut text).inspect_err(|_| assert_eq!(text, "")).map(|()| text)
}

fn text(game: &AnyGame) -> Result<String, WriteError> {
    let mut text = String::new();
    write_text(game, &mut text).inspect_err(|_| assert_eq!(text, "")).map(|()| text)
}

fn assert_reads_as(written: &str, game: &AnyGame) {
    let read = legal(written);
    assert_eq!(
        (read.start_position(), read.position(), read.dead()),
        (game.start_position(), game.position(), game.dead()),
        "{written}"
    );
    assert!(read.events().eq(game.events()), "{written}");
    assert_eq!(record::identify(written.as_bytes()).unwrap().warnings().count(), 0);
}

/// An empty board, or one set up with the stones of a game.
fn starts() -> impl Strategy<Value = AnyPosition> {
    (positions(), any::<bool>()).prop_map(|(position, with_stones)| {
        let mut start = AnyPosition::new(position.size(), position.rules()).unwrap();
        if with_stones && position.rules() != AnyRules::Boxes {
            start.set_up(&position.contents()).unwrap();
        }
        start
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn sgf_holds_a_game(start in starts(), seed: u64, actions in 0..150u32) {
        let game = random_game(start, seed, actions, true);
        match sgf(&game, &[]) {
            Ok(written) => assert_reads_as(&written, &game),
            Err(error) => assert_eq!((error, start.rules()), (WriteError::Boxes, AnyRules::Boxes)),
        }
    }

    #[test]
    fn text_holds_a_game(start in starts(), seed: u64, actions in 0..150u32) {
        let game = random_game(start, seed, actions, false);
        assert_reads_as(&text(&game).unwrap(), &game);
    }

    #[test]
    fn text_stays_text(name in r"[\]\[\\;():BWa é表]{0,12}", comment in r"[\]\[\\;():BWa é表\n]{0,30}") {
        let game = legal("go 9\nE5 C3 pass");
        let written = sgf(&game, &[Note::comment(2, &comment), Note::new(Topic::WhitePlayer, &name)]).unwrap();
        assert_reads_as(&written, &game);
        let properties = record::identify(written.as_bytes()).unwrap().properties();
        let notes = properties.filter_map(|property| Some((property.topic()?, property.after_move(), property.value().collect())));
        assert_eq!(notes.collect::<Vec<_>>(), [(Topic::WhitePlayer, 0, name.into_bytes()), (Topic::Comment, 2, comment.into_bytes())]);
    }
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    assert_eq!(text(&legal("(;B[aa];AB[bb])")), Err(WriteError::LateSetup));
    assert_eq!(text(&legal("(;B[aa];B[bb])")), Err(WriteError::OutOfTurn));
    assert_eq!(text(&legal("(;SZ[2];W[aa])")).unwrap(), "go 2x2 japanese\nkomi 0\nsetup ../.. white\nA2\n");
    for record in ["go 3\nB3 A3 A2", "boxes\nh0,0"] {
        assert_eq!(text(&AnyGame::new(*legal(record).position())), Err(WriteError::Start));
    }
    assert_eq!(
        sgf(&legal("go\nD4"), &[Note::comment(1, ""), Note::comment(0, "")]),
        Err(WriteError::CommentOrder)
    );
}

#[test]
fn sgf_is_plain_ff4() {
    let game = legal("go 3x2 chinese\nko simple\nB2 A1 B1 pass pass\ndead A1\nresult W+1.5");
    let notes = [Note::new(Topic::Date, "2026-01-02\n"), Note::comment(9, "a"), Note::comment(9, "b\r\nc")];
    let expected = format!(
        "(;GM[1]FF[4]CA[UTF-8]AP[gridstone:{}]SZ[3:2]RU[Chinese]GS[ko:simple]KM[7.5]RE[W+1.5]DT[2026-01-02 ]\n\
         ;B[ba];W[ab];B[bb];W[];B[]C[a\n\nb\nc]TB[aa][ca][ab][cb])\n",
        env!("CARGO_PKG_VERSION")
    );
    assert_eq!(sgf(&game, &notes).unwrap(), expected);
}

#[test]
fn writing_by_format_gives_what_each_writer_gives() {
    let (go, boxes) = (legal("go 9\nE5 C3"), legal("boxes\nh0,0"));
    let write = |game: &AnyGame, format| {
        let mut file = Vec::new();
        let written = record::write(game, format, [], &mut |bytes| file.extend(bytes));
        written.inspect_err(|_| assert_eq!(file, [])).map(|()| file)
    };
    assert_eq!(write(&go, Format::Sgf), sgf(&go, &[]).map(String::into_bytes));
    assert_eq!(write(&go, Format::Text), text(&go).map(String::into_bytes));
    assert_eq!(legal(write(&boxes, Format::Save).unwrap()), boxes);
    assert_eq!(write(&boxes, Format::Sgf), Err(WriteError::Boxes));
    assert_eq!(write(&go, Format::Psq), Err(WriteError::ReadOnlyFormat));
}

#[test]
fn nothing_is_said_to_be_dead_only_where_the_result_is_that_count() {
    for (result, dead) in [("B+17.5", Some(PointSet::EMPTY)), ("B+3", None), ("W+R", None)] {
        let game = legal(format!("go 5\nC3 pass pass\nresult {result}"));
        for &format in Format::WRITABLE {
            let mut file = Vec::new();
            record::write(&game, format, [], &mut |bytes| file.extend(bytes)).unwrap();
            assert_eq!(record::identify(&file).unwrap().dead_stones(), dead, "{result} {format:?}");
        }
    }
}

#[test]
fn a_short_buffer_says_what_it_needs() {
    let game = legal("gomoku\nH8");
    let mut bytes = [0; 10];
    let mut buffer = Buffer::new(&mut bytes);
    write_text(&game, &mut buffer).unwrap();
    assert_eq!(buffer.finish().unwrap_err().needed, text(&game).unwrap().len());
}
