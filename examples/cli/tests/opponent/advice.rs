use serde_json::{Value, json};

use crate::{FINISHED, gridstone};

fn answers(arguments: &str, input: &str) -> (i32, Vec<Value>) {
    let (status, output) = gridstone(&format!("{arguments} --json -"), input);
    (status, output.lines().map(|line| line.parse().unwrap()).collect())
}

#[test]
fn hint_answers_each_game() {
    let input =
        format!("go 7x3\nsetup ...OX.X/OOOOXX./XXXXX.X white\ngo 7\nsetup {FINISHED} black\ngo 9\npass pass");
    let (status, hints) = answers("hint --level 2", &input);
    let moves: Vec<_> =
        hints.iter().map(|hint| (hint["index"].as_u64().unwrap(), hint["move"].as_str())).collect();
    assert_eq!((status, moves), (0, vec![(0, Some("B3")), (1, Some("pass")), (2, None)]));
}

#[test]
fn hint_plays_gomoku_and_boxes() {
    let input = "gomoku 15\nH8 G8 J8 A1 K8 A3 L8\nboxes 2x1\nh0,0 h0,1 h1,0 h1,1";
    let (status, hints) = answers("hint --level 3", input);
    assert_eq!((status, &hints[0]["move"], hints[0].get("lead")), (0, &json!("I8"), None));
    assert_eq!((&hints[1]["move"], &hints[1]["lead"]), (&json!("v1,0"), &json!(-2)));
    let words = "-: First v1,0 (First's chance is 0%, expected lead -2)\n";
    assert_eq!(gridstone("hint -", "boxes 2x1\nh0,0 h0,1 h1,0 h1,1"), (0, words.into()));
}

#[test]
fn a_bad_game_gets_an_error_and_does_not_stop_the_others() {
    let (status, hints) = answers("hint --level 1", "go 9\nE5 E5\ngo 9\nE5");
    assert!(hints[0]["error"].as_str().unwrap().contains("occupied") && hints[1]["move"].is_string());
    assert_eq!(status, 1);

    let (status, scores) = answers("score no-such-file", "boxes 2\ngo 5\nI5\ngo 5\nC3");
    let failed: Vec<_> = scores.iter().map(|score| score["error"].is_string()).collect();
    assert_eq!((status, failed), (2, vec![true, true, true, false]));
    assert_eq!(gridstone("hint --level 6 -", "go 9"), (2, String::new()));
}

#[test]
fn score_counts_by_the_rules_of_the_game() {
    for (rules, dead, margin) in [
        ("japanese", json!(["B6", "F2"]), json!(-0.5)),
        ("new-zealand", json!(["B6", "F2"]), json!(0)),
        ("tromp-taylor", json!([]), json!(-3.5)),
    ] {
        let (status, scores) = answers("score", &format!("go 7 {rules}\nsetup {FINISHED} black"));
        assert_eq!((status, &scores[0]["dead"], &scores[0]["margin"]), (0, &dead, &margin), "{rules}");
    }
}

#[test]
fn score_says_why_a_point_is_no_territory_and_what_was_recorded() {
    let input = "go 7x3\nsetup ..X.XO./..XXOO./..XOO.. black\npass pass\ndead\nresult B+2.5";
    let words = "-: Black leads by 1.5; no stone is dead; no territory, to be filled: D3. \
                 Black wins by 2.5, as recorded\n";
    assert_eq!(gridstone("score --komi 0.5 -", input), (0, words.into()));
    let score = &answers("score --komi -1", input).1[0];
    let fields = ["marked", "margin", "recorded", "must_fill", "in_seki"].map(|field| score[field].clone());
    assert_eq!(fields, [json!(true), json!(3), json!(2.5), json!(["D3"]), json!([])]);
    assert_eq!(gridstone("score --komi 1000.5 -", input), (2, String::new()));
}

#[test]
fn score_keeps_the_marks_of_the_record_unless_told_not_to() {
    let input = format!("go 7 chinese\nsetup {FINISHED} black\npass pass\ndead B6");
    assert_eq!(
        gridstone("score -", &input),
        (0, "-: Black leads by 6.5; marked dead in the record: B6\n".into())
    );
    assert_eq!(
        gridstone("score --ignore-marks -", &input),
        (0, "-: White leads by 0.5; dead: B6 F2\n".into())
    );
}

#[test]
fn hint_gives_candidates_and_what_is_certain() {
    let input = "go 9\nE5\ngomoku\nG8 A1 H8 A3 I8 A5\nboxes 2x1\nh0,0 h0,1 h1,0 h1,1";
    let (status, hints) = answers("hint --grade 15 --candidates 2", input);
    for hint in &hints {
        let first = &hint["candidates"][0];
        assert!(
            first["move"] == hint["move"] && first["line"][0] == hint["move"] && first["chance"].is_number()
        );
    }
    assert_eq!((status, hints[0]["candidates"].as_array().unwrap().len()), (0, 2));
    assert_eq!(hints[1]["forced_win"], json!({"player": "black", "moves": 3, "by_fours": true}));
    assert_eq!(hints[2]["exact_lead"], json!(-2));
    for options in ["--grade 21", "--grade 3 --level 3", "--candidates 0"] {
        assert_eq!(gridstone(&format!("hint {options} -"), "go 9"), (2, String::new()));
    }
}
