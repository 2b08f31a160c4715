//! Strategies and short ways to say things.

use gridstone::record::{self, Illegal};
use gridstone::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub type AnyGame = FixedGame<AnyPosition, 2048>;

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Every size of the game. Small ones come more often, as more happens on them.
pub fn sizes(game: GameKind) -> impl Strategy<Value = Size> {
    let (least, most) = (game.min_side(), game.max_side());
    let side = move |most: u8| least..=most;
    prop_oneof![4 => (side(least + 4), side(least + 4)), 2 => (side(most), side(most)), 1 => Just((most, most))]
        .prop_map(|(width, height)| Size::new(width, height))
}

pub fn go_rules() -> impl Strategy<Value = go::Rules> {
    let scoring = select(&[go::Scoring::Area, go::Scoring::Territory, go::Scoring::PassStones]);
    let changed =
        (select(go::RuleSet::ALL), select(go::KoRule::ALL), any::<bool>(), -2000..=2000, scoring, 0..4u8);
    let changed = changed.prop_map(|(set, ko, suicide, komi, scoring, handicap)| {
        let mut rules = set.rules();
        (rules.ko, rules.suicide, rules.komi) = (ko, suicide, HalfPoints(komi));
        (rules.scoring, rules.handicap) = (scoring, handicap);
        rules
    });
    prop_oneof![select(go::RuleSet::ALL).prop_map(go::RuleSet::rules), changed]
}

pub fn gomoku_rules() -> impl Strategy<Value = gomoku::Rules> {
    (select(gomoku::RuleSet::ALL), any::<[bool; 2]>()).prop_map(|(set, options)| {
        let mut rules = set.rules();
        [rules.forbidden_loses, rules.overline_wins] = options;
        rules
    })
}

pub fn empty_boards() -> impl Strategy<Value = AnyPosition> {
    prop_oneof![
        2 => (sizes(GameKind::Go), go_rules().prop_map(AnyRules::Go)),
        1 => (sizes(GameKind::Gomoku), gomoku_rules().prop_map(AnyRules::Gomoku)),
        1 => (sizes(GameKind::Boxes), Just(AnyRules::Boxes)),
    ]
    .prop_map(|(size, rules)| AnyPosition::new(size, rules).unwrap())
}

/// Positions from the start to the end of random games.
pub fn positions() -> impl Strategy<Value = AnyPosition> {
    (empty_boards(), any::<u64>(), 0..200u32).prop_map(|(mut position, seed, percent)| {
        position.playout(&mut Rng::new(seed), position.size().area() as u32 * percent / 100);
        position
    })
}

pub use gridstone::Rng;

pub fn random_point(size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.below(size.width.into()) as u8, rng.below(size.height.into()) as u8)
}

/// Does one random thing that a user can do. With `edits`, setups and moves out of turn too.
pub fn act(game: &mut Game<AnyPosition>, rng: &mut Rng, edits: bool) {
    let loser = Player::BOTH[rng.below(2) as usize];
    let point = random_point(game.board().size(), rng);
    match (game.standing(), rng.below(100)) {
        (Standing::Counting, ..50) => _ = game.mark(point, rng.below(4) > 0),
        (Standing::Counting, ..75) => _ = game.resume(),
        (Standing::Counting, ..90) => _ = game.accept_count(),
        (Standing::Over(_), ..30) | (_, ..2) => _ = game.undo(),
        (_, 2) => {
            let lead = HalfPoints(rng.below(41) as i32 - 20);
            let endings = [
                Ending::Resignation { loser },
                Ending::Time { loser },
                Ending::Forfeit { loser },
                Ending::Decision { loser },
                Ending::Draw,
                Ending::NoResult,
                Ending::Score(lead),
            ];
            let _ = game.end(endings[rng.below(7) as usize]);
        }
        (_, 3..7) if edits => {
            let mut setup = game.position().contents();
            setup.to_move = loser;
            if game.board().kind() == GameKind::Boxes {
                Move::around(point).into_iter().for_each(|line| setup.draw(line, true));
                setup.put(point, Some(loser));
            } else {
                for _ in 0..rng.below(4) {
                    let owner = Player::BOTH.get(rng.below(3) as usize).copied();
                    setup.put(random_point(game.board().size(), rng), owner);
                }
            }
            let _ = game.set_up(&setup);
        }
        (_, 7..12) => _ = game.play(Move::Pass),
        (_, choice) => {
            if let Some(mv) = game.legal_moves().random(rng) {
                let player = if edits && choice < 16 { loser } else { game.to_move() };
                let _ = game.play_as(player, mv);
            }
        }
    }
}

pub fn random_game(start: AnyPosition, seed: u64, actions: u32, edits: bool) -> AnyGame {
    let (mut game, mut rng) = (AnyGame::new(start), Rng::new(seed));
    (0..actions).for_each(|_| act(&mut game, &mut rng, edits));
    game
}

/// The first game of a record, up to its first illegal move.
pub fn replay(bytes: impl AsRef<[u8]>) -> (AnyGame, Option<Illegal>) {
    let mut game = AnyGame::default();
    let record = record::identify(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}"));
    match record.replay(&mut game) {
        Ok(()) => (game, None),
        Err(record::ReplayError::Illegal(illegal)) => (game, Some(illegal)),
        Err(error) => panic!("{error}"),
    }
}

#[track_caller]
pub fn legal(bytes: impl AsRef<[u8]>) -> AnyGame {
    let (game, illegal) = replay(bytes);
    assert_eq!(illegal, None);
    game
}

/// The number of the illegal move, and the reason.
pub fn illegal(bytes: impl AsRef<[u8]>) -> Option<(u32, Refusal)> {
    replay(bytes).1.map(|illegal| (illegal.number, illegal.reason))
}

pub fn board(game: &Game<AnyPosition>) -> String {
    game.position().board_text().to_string()
}

pub fn go_of(game: &Game<AnyPosition>) -> Go {
    Go::try_from(*game.position()).unwrap()
}

pub fn named(board: Board, names: &str) -> PointSet {
    names.split_whitespace().map(|name| board.parse_move(name).unwrap().point().unwrap()).collect()
}

/// Every move with an index, and some that the board does not have.
pub fn candidates(board: Board) -> impl Iterator<Item = Move> {
    let Size { width, height } = board.size();
    let outside = [(width, 0), (0, height), (width + 1, 0), (0, height + 1), (255, 255), (32, 0), (0, 32)];
    let strays = outside.into_iter().map(|(x, y)| Point::new(x, y));
    let strays = strays
        .flat_map(|point| [Move::Place(point), Move::Horizontal(point), Move::Vertical(point), Move::Pass]);
    (0..board.index_count()).map(move |index| board.move_at(index).unwrap()).chain(strays)
}
