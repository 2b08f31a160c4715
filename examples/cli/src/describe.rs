//! A refereed game in words, and as JSON.

use gridstone::record::{Format, Illegal, Record};
use gridstone::{
    AnyPosition, Board, Cause, Ending, Game, HalfPoints, Move, Player, PointSet, Position, Standing, gomoku,
};
use serde_json::{Value, json};

use crate::games::Fields;

/// `Go 9x9, japanese rules, komi 6.5, 40 moves`.
pub fn heading(game: &Game<AnyPosition>) -> String {
    let (board, position) = (game.board(), game.position());
    let mut parts = vec![format!("{} {}", board.kind(), board.size())];
    parts.extend(position.rules().name().map(|name| format!("{name} rules")));
    if let AnyPosition::Go(go) = position {
        parts.push(format!("komi {}", go.rules().komi));
    }
    parts.push(format!("{} move{}", game.moves(), if game.moves() == 1 { "" } else { "s" }));
    parts.join(", ")
}

/// What the board alone does not show.
pub fn details(game: &Game<AnyPosition>) -> Vec<String> {
    let list = |title: &str, points: &PointSet| {
        (!points.is_empty()).then(|| format!("{title}: {}", names(game.board(), points).join(" ")))
    };
    let lines = match game.position() {
        AnyPosition::Go(go) => {
            let [black, white] = Player::BOTH.map(|player| go.prisoners(player));
            [Some(format!("Prisoners: Black has taken {black}, White {white}")), list("Dead", game.dead())]
        }
        AnyPosition::Gomoku(gomoku) => [
            list("Winning line", &gomoku.winning_line()),
            list("Forbidden to Black", &gomoku.forbidden_points()),
        ],
        AnyPosition::Boxes(boxes) => [
            Some(format!(
                "Boxes: First has {}, Second {}",
                boxes.score(Player::FIRST),
                boxes.score(Player::SECOND)
            )),
            None,
        ],
        _ => [None, None],
    };
    lines.into_iter().flatten().collect()
}

/// Whose turn it is, or the result.
pub fn status(game: &Game<AnyPosition>) -> String {
    let name = |player: Player| player_name(game.board(), player);
    let outcome = match game.standing() {
        Standing::Playing => return format!("{} is to move", name(game.to_move())),
        Standing::Counting => {
            let lead = game.count().map_or(HalfPoints(0), |count| count.lead());
            let standing = lead
                .leader()
                .map_or("level".into(), |leader| format!("{} leads by {}", name(leader), lead.abs()));
            let basis =
                if game.dead().is_empty() { "with no stone removed" } else { "without the dead stones" };
            return format!("Both players passed; {basis}, {standing}");
        }
        Standing::Over(outcome) => outcome,
    };
    let result = match (outcome.winner, game.ending()) {
        (Some(winner), Some(Ending::Score(lead))) => format!("{} wins by {}", name(winner), lead.abs()),
        (Some(winner), _) => format!("{} wins by {}", name(winner), outcome.cause.text()),
        _ if outcome.cause == Cause::NoResult => "No result".into(),
        _ => format!("Drawn by {}", outcome.cause.text()),
    };
    if game.ending().is_some() { format!("{result}, as recorded") } else { result }
}

pub fn illegal(board: Board, illegal: Illegal) -> String {
    let name = board
        .index_of(illegal.played)
        .map_or(String::new(), |_| format!(" {}", board.move_name(illegal.played)));
    let place = illegal.location.map_or(String::new(), |place| format!(", {place}"));
    let player = player_name(board, illegal.player);
    format!("Move {} ({player}{name}{place}) is illegal: {}", illegal.number, illegal.reason)
}

pub fn player_name(board: Board, player: Player) -> String {
    let (initial, rest) = board.kind().player_name(player).split_at(1);
    initial.to_uppercase() + rest
}

pub fn names(board: Board, points: &PointSet) -> Vec<String> {
    points.iter().map(|point| board.move_name(Move::Place(point)).to_string()).collect()
}

/// The fields of `check --json`.
pub fn fields(game: &Game<AnyPosition>, record: Option<&Record<'_>>, illegal: Option<Illegal>) -> Fields {
    let (board, position) = (game.board(), game.position());
    let mut fields = Fields::new();
    let mut add = |name: &'static str, value: Value| fields.push((name, value));
    add("game", board.kind().name().into());
    add("size", board.size().to_string().into());
    if let Some(name) = position.rules().name() {
        add("rules", name.into());
    }
    add("moves", game.moves().into());
    add("to_move", board.kind().player_name(game.to_move()).into());
    add("board", position.board_text().to_string().into());
    add(
        "illegal",
        illegal.map(|illegal| json!({"move": illegal.number, "reason": illegal.reason.name()})).into(),
    );
    let result = position
        .standing()
        .outcome()
        .map_or("open", |outcome| outcome.winner.map_or("draw", |winner| board.kind().player_name(winner)));
    match position {
        AnyPosition::Go(go) => {
            add("komi", points(go.rules().komi));
            add("captured_by_black", go.prisoners(Player::Black).into());
            add("captured_by_white", go.prisoners(Player::White).into());
            add("area", go.area().into());
        }
        AnyPosition::Gomoku(gomoku) => {
            add("result", result.into());
            add("line", names(board, &gomoku.winning_line()).into());
            if gomoku.rules().set == gomoku::RuleSet::Renju {
                add("forbidden", names(board, &gomoku.forbidden_points()).into());
            }
        }
        AnyPosition::Boxes(boxes) => {
            add("result", result.into());
            add("first", boxes.score(Player::FIRST).into());
            add("second", boxes.score(Player::SECOND).into());
        }
        _ => {}
    }
    if let Some(record) = record.filter(|record| record.format() == Format::Sgf) {
        add("nodes", record.nodes().into());
        add("lines", record.lines().into());
    }
    fields
}

/// A whole number where it is one.
pub fn points(HalfPoints(halves): HalfPoints) -> Value {
    if halves % 2 == 0 { (halves / 2).into() } else { (f64::from(halves) / 2.0).into() }
}
