//! `check`, `convert` and `playouts`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/first-game.txt");

struct Run {
    status: i32,
    out: Vec<u8>,
    errors: String,
}

impl Run {
    fn text(&self) -> &str {
        str::from_utf8(&self.out).unwrap()
    }

    fn json(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstone"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may stop reading before the end.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: output.stdout,
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn one_game_gets_its_board_and_its_result() {
    let run = run(&["check", SAMPLE], "");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.text().contains("\n   A B C D E F G\n 7 . . . X O . .\n"), "{}", run.text());
    assert!(run.text().ends_with("Black leads by 1.5.\nEvery move is legal.\n"), "{}", run.text());
}

#[test]
fn json_has_the_fields_of_each_game() {
    let input = "go 2 aga\nA1 B1 A1\ngomoku 5 renju\nA1\nboxes 1\nh0,0 h0,1 v0,0 v1,0\ngo 99";
    let run = run(&["check", "--json", "-"], input);
    let expected = [
        json!({"file": "-", "index": 0, "game": "go", "size": "2x2", "rules": "aga", "moves": 2, "to_move": "black",
            "board": "../XO", "illegal": {"move": 3, "reason": "occupied"}, "komi": 7.5,
            "captured_by_black": 0, "captured_by_white": 0, "area": 0}),
        json!({"file": "-", "index": 1, "game": "gomoku", "size": "5x5", "rules": "renju", "moves": 1,
            "to_move": "white", "board": "...../...../...../...../X....", "illegal": null, "result": "open",
            "line": [], "forbidden": []}),
        json!({"file": "-", "index": 2, "game": "boxes", "size": "1x1", "moves": 4, "to_move": "second",
            "board": "2", "illegal": null, "result": "second", "first": 0, "second": 1}),
        json!({"file": "-", "index": 3, "error": "line 7, column 1: Go is played on 1x1 to 19x19, not on 99x99"}),
    ];
    assert_eq!((run.json(), run.status), (expected.into(), 2));
}

#[test]
fn many_files_get_a_line_each_and_the_worst_status() {
    let illegal = run(&["check", "-", SAMPLE], "go 9\nE5 E5");
    assert_eq!((illegal.status, illegal.text().lines().count()), (1, 3));
    assert!(illegal.text().contains("Move 2 (White E5, line 2, column 4) is illegal: occupied"));

    let missing = run(&["check", "missing.sgf", "-", SAMPLE], "go 9\nE5 E5");
    assert!(missing.status == 2 && missing.errors.contains("missing.sgf: cannot read the file"));
    assert!(missing.text().ends_with("3 games: 1 legal, 1 with an illegal move, 1 unreadable\n"));
}

#[test]
fn limits_are_stated() {
    let passes = |count: usize| run(&["check", "-"], "go\n".to_owned() + &"pass ".repeat(count));
    assert_eq!(passes(10_000).status, 0);
    assert!(passes(20_001).errors.contains("the limit is 20000"));
    assert!(run(&["check", "-"], vec![b' '; (64 << 20) + 1]).errors.contains("the limit of 64 MiB"));
}

#[test]
fn a_game_survives_every_format() {
    let convert = |to: &str, input: &[u8]| {
        let run = run(&["convert", "-", "--to", to], input);
        assert_eq!((run.status, run.errors.as_str()), (0, ""));
        run.out
    };
    let text = convert("text", &std::fs::read(SAMPLE).unwrap());
    assert!(text.ends_with(b"pass\ndead B6\n"));
    assert_eq!(convert("text", &convert("save", &convert("sgf", &text))), text);
}

#[test]
fn sgf_keeps_its_clock_and_an_unknown_overtime_as_text() {
    for (root, kept) in
        [("TM[2h]OT[5X30]", "TM[7200]OT[5x30 byo-yomi]"), ("TM[60]OT[sand\\]é]", "TM[60]OT[sand\\]é]")]
    {
        let run = run(
            &["convert", "-", "--to", "sgf"],
            format!("(;CA[UTF-8]{root};B[aa]BL[9.50]OB[3])").as_bytes(),
        );
        assert!(
            run.text().ends_with(&format!("{kept}\n;B[aa]BL[9.5]OB[3])\n")) && run.errors.is_empty(),
            "{}",
            run.text()
        );
    }
    let run = run(&["convert", "-", "--to", "sgf"], b"(;TM[Quickplay]OT[5x30])");
    assert!(run.text().ends_with("KM[0]OT[5x30])\n") && run.errors.contains("left out: TM\n"));
}

#[test]
fn sgf_keeps_its_notes_and_warns_of_the_rest() {
    let input = b"(;CA[Shift_JIS]PB[\x95\\]DT[2026-01-02];B[aa]TR[aa]C[a \\] b](;W[bb])(;W[cc]))(;)";
    let run = run(&["convert", "-", "--to", "sgf", "--ko", "positional"], input);
    assert!(
        run.text().ends_with("GS[ko:positional]KM[0]PB[表]DT[2026-01-02]\n;B[aa]C[a \\] b];W[bb])\n"),
        "{}",
        run.text()
    );
    for warning in ["variations are left out", "only the first game", "left out: TR\n"] {
        assert!(run.errors.contains(warning), "{}", run.errors);
    }
}

#[test]
fn convert_writes_nothing_that_is_not_the_game() {
    for (input, to, status, cause) in [
        ("boxes", "sgf", 2, "SGF cannot hold"),
        ("(;B[aa];AB[bb])", "text", 2, "setup in mid-game"),
        ("go\nA1 A1", "save", 1, "occupied"),
    ] {
        let run = run(&["convert", "-", "--to", to], input);
        assert!(run.status == status && run.out.is_empty() && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn playouts_depend_only_on_the_seed() {
    let totals = |game: &str, seed: &str| {
        let fields =
            run(&["playouts", game, "--size", "6x6", "--count", "1500", "--seed", seed, "--json"], "").json();
        assert!(fields[0]["per_second"].is_number());
        ["count", "mean_moves", "first_wins"].map(|name| fields[0][name].as_f64().unwrap())
    };
    assert_eq!(totals("boxes", "1")[..2], [1500.0, 84.0]);
    assert_eq!(totals("go", "1"), totals("go", "1"));
    assert_ne!(totals("go", "1"), totals("go", "2"));
    let fastest =
        &run(&["playouts", "go", "--size", "9", "--count", "2003", "--fastest", "--json"], "").json()[0];
    assert!(fastest["count"] == 2003 && (fastest["mean_moves"].as_f64().unwrap() - 111.0).abs() < 2.0);
    assert!(run(&["playouts", "gomoku", "--size", "4"], "").errors.contains("5x5 to 20x20"));
}

const TREE: &str = "(;SZ[3]RE[B+R]XY[kept];B[bb]\n(;W[aa])\n(;W[cc];B[cc])\n(;W[];B[]TB[aa:cc])\n(;W[?]))";

#[test]
fn any_line_of_a_tree_can_be_taken() {
    let line = |command: &str, number: &str| run(&[command, "-", "--line", number], TREE);
    let fields = &run(&["check", "--json", "--line", "2", "-"], TREE).json()[0];
    assert_eq!([&fields["nodes"], &fields["lines"], &fields["moves"]], [8, 4, 3]);
    assert!(line("check", "0").text().contains("from 0 to 3.\nBlack wins by resignation"));
    assert!(line("check", "1").text().contains("Move 3 (Black C1, line 3, column 9) is illegal"));
    assert!(line("score", "2").text().ends_with("Black leads by 8; no stone is dead\n"));
    assert!(line("check", "3").errors.contains("line 5, column 3: not a value"));
    for (run, cause) in [
        (line("hint", "4"), "the lines 0 to 3"),
        (run(&["check", "--line", "1", SAMPLE], ""), "only its main line"),
    ] {
        assert!(run.status == 2 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn whole_keeps_every_game_variation_and_property() {
    let whole = |options: &[&str], input: &[u8]| {
        run(&[&["convert", "-", "--to", "sgf", "--whole"], options].concat(), input)
    };
    let kept = whole(&[], &[TREE.as_bytes(), b"(;SZ[25]CA[Big5]C[\xb3\\\xa5\\\\]])"].concat());
    assert_eq!(
        kept.text(),
        TREE.replace("(;SZ", "(;CA[UTF-8]SZ").replace("];B[bb", "]\n;B[bb")
            + "\n(;SZ[25]CA[UTF-8]C[許功\\]])\n"
    );
    let chosen =
        whole(&["--charset", "euc-kr", "--komi", "7", "--rules", "new-zealand"], b"(;KM[0]PB[\xc0\xcc])");
    assert_eq!(chosen.text(), "(;CA[UTF-8]PB[이]RU[NZ]KM[7])\n");
    let unnamed = whole(&[], b"(;PB[Ren\xe9])");
    assert!(
        unnamed.text().contains("PB[René]") && unnamed.errors.contains("--charset"),
        "{}",
        unnamed.errors
    );
    assert_eq!(whole(&[], b"go 9\nE5\ngomoku\nH8").text().matches("(;GM[").count(), 2);

    let too_many = format!("({})", ";".repeat(4_000_001));
    for (input, cause) in [("(;)(;(;)(;oops))", "`oops`"), (&too_many, "the limit is 4000000")] {
        let run = whole(&[], input.as_bytes());
        assert!(run.status == 2 && run.out.is_empty() && run.errors.contains(cause), "{}", run.errors);
    }
}
