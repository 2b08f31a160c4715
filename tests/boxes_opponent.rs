//! The opponent for Dots and Boxes, against a search of every move.

use gridstone::bot::{self, Level, Opponent};
use gridstone::*;

type BoxesGame = FixedGame<Boxes, 760>;
type Thinker = Opponent<Boxes, Vec<u32>>;

fn thinker(bytes: usize) -> Thinker {
    Opponent::new(vec![0; bot::words(bytes)])
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn empty(width: u8, height: u8) -> BoxesGame {
    BoxesGame::new(Boxes::new(Size::new(width, height)).unwrap())
}

fn game(text: &str) -> BoxesGame {
    let mut game = BoxesGame::default();
    record::identify(text.as_bytes()).unwrap().replay(&mut game).unwrap();
    game
}

fn best(thinker: &mut Thinker, game: &Game<Boxes>, level: Level, seed: u64) -> Move {
    thinker.start(game, level, seed).unwrap();
    thinker.finish();
    thinker.best_move().unwrap()
}

fn lead(position: &Boxes) -> i32 {
    position.score(Player::FIRST) as i32 - position.score(Player::SECOND) as i32
}

fn after(position: &Boxes, line: Move) -> Boxes {
    let mut next = *position;
    next.play(line).unwrap();
    next
}

fn offers_a_box(position: &Boxes) -> bool {
    PointSet::full(position.board().size()).iter().any(|point| position.sides(point) == 3)
}

/// Knows the first player's final lead under perfect play, from every position after its root.
struct Oracle {
    lines: Vec<Move>,
    /// By the set of lines drawn since the root: the margin on the rest for the player to move.
    margins: Vec<Option<i32>>,
}

impl Oracle {
    fn new(root: &Boxes) -> Oracle {
        let lines: Vec<Move> = root.legal_moves().iter().collect();
        Oracle { margins: vec![None; 1 << lines.len()], lines }
    }

    fn lead(&mut self, position: &Boxes) -> i32 {
        let legal = position.legal_moves();
        let key = self.lines.iter().fold(0, |key, &line| 2 * key + usize::from(legal.contains(line)));
        let sign = if position.to_move() == Player::FIRST { 1 } else { -1 };
        if self.margins[key].is_none() {
            let margins =
                legal.iter().map(|line| sign * (self.lead(&after(position, line)) - lead(position)));
            self.margins[key] = Some(margins.max().unwrap_or(0));
        }
        lead(position) + sign * self.margins[key].unwrap()
    }
}

/// Careful play makes chains and loops, and careless play leaves several open at once.
fn endgame(rng: &mut Rng, lines_left: usize) -> BoxesGame {
    let mut game = empty(2 + rng.below(4) as u8, 2 + rng.below(4) as u8);
    let careful = [100, 90, 50][rng.below(3) as usize];
    while game.legal_moves().len() > lines_left {
        let (legal, position) = (game.legal_moves(), *game.position());
        let draws = if rng.below(100) < careful { 30 } else { 1 };
        let tried: Vec<Move> = (0..draws).map(|_| legal.random(rng).unwrap()).collect();
        let line = tried.iter().find(|&&line| !offers_a_box(&after(&position, line))).unwrap_or(&tried[0]);
        game.play(*line).unwrap();
    }
    game
}

#[test]
fn every_move_of_an_endgame_is_optimal_and_its_assessment_exact() {
    let (mut rng, mut declined, mut exact) = (Rng::new(1), 0, 0);
    for seed in 0..250 {
        let mut game = endgame(&mut rng, 12);
        let (mut oracle, mut thinker) = (Oracle::new(game.position()), thinker(4096 << rng.below(8)));
        while game.standing().is_playing() {
            let (position, line) = (*game.position(), best(&mut thinker, &game, Level::MAX, seed));
            let perfect = oracle.lead(&position);
            assert_eq!(oracle.lead(&after(&position, line)), perfect, "{line:?} in\n{position}");
            let assessment = thinker.assessment().unwrap();
            let chance = 500 * (perfect.signum() + 1) as u16;
            assert_eq!(
                (assessment.lead, assessment.chance),
                (HalfPoints(2 * perfect), chance),
                "\n{position}"
            );
            assert!(thinker.exact_lead().is_none_or(|lead| lead == HalfPoints(2 * perfect)), "\n{position}");
            exact += u32::from(thinker.exact_lead().is_some());
            if let Some(rival) = thinker.candidate(1).filter(|_| offers_a_box(&position)) {
                assert_eq!(
                    rival.assessment.lead.0,
                    2 * oracle.lead(&after(&position, rival.mv)),
                    "\n{position}"
                );
            }
            declined +=
                u32::from(offers_a_box(&position) && lead(&after(&position, line)) == lead(&position));
            game.play(if rng.below(4) == 0 { game.legal_moves().random(&mut rng).unwrap() } else { line })
                .unwrap();
        }
    }
    assert!(
        declined > 30 && exact > 2500,
        "only {declined} double-deals and {exact} exact leads were tested"
    );
}

#[test]
fn it_solves_small_boards_from_the_start() {
    let mut thinker = thinker(8 << 20);
    for (width, height, lead) in [(1, 1, -1), (2, 2, 2), (3, 2, -2), (3, 3, -3)] {
        best(&mut thinker, &empty(width, height), Level::MAX, 0);
        assert_eq!(thinker.assessment().unwrap().lead, HalfPoints(2 * lead), "{width}x{height}");
    }
}

#[test]
fn from_level_2_it_declines_two_boxes_to_get_a_long_chain() {
    let rails = "h0,0 h1,0 h2,0 h3,0 h4,0 h0,1 h1,1 h2,1 h3,1 h4,1 h0,2 h1,2 h2,2 h3,2 h4,2";
    let game = game(&format!("boxes 5x2\n{rails} v0,0 v1,0 v2,0 v3,0"));
    let moves = Level::ALL.iter().map(|&level| best(&mut thinker(4096), &game, level, 0));
    let names: Vec<String> = moves.map(|line| game.board().move_name(line).to_string()).collect();
    assert_eq!(names, ["v4,0", "v5,0", "v5,0", "v5,0", "v5,0"]);
}

#[test]
fn level_1_takes_every_box_and_sometimes_gives_one_away_but_level_2_does_not() {
    let (mut thinker, mut gifts) = (thinker(4096), [0; 2]);
    for seed in 0..20 {
        let mut game = empty(5, 5);
        while game.standing().is_playing() {
            let position = *game.position();
            let lines = [1, 2]
                .map(|number| best(&mut thinker, &game, level(number), 100 * seed + u64::from(game.moves())));
            if offers_a_box(&position) {
                assert_ne!(lead(&after(&position, lines[0])), lead(&position), "\n{position}");
            } else if game.moves() < 15 {
                (0..2).for_each(|index| {
                    gifts[index] += u32::from(offers_a_box(&after(&position, lines[index])))
                });
            }
            game.play(lines[usize::from(game.moves() > 9)]).unwrap();
        }
    }
    assert!((1..30).contains(&gifts[0]) && gifts[1] == 0, "{gifts:?}");
}

#[test]
fn the_move_is_legal_at_every_moment_on_every_shape() {
    let mut rng = Rng::new(2);
    for (width, height) in [(1, 1), (2, 1), (1, 19), (19, 1), (4, 3), (7, 8), (19, 19)] {
        let (mut game, mut thinker) = (empty(width, height), thinker(4096 << rng.below(4)));
        while game.standing().is_playing() {
            let legal = game.legal_moves();
            thinker.start(&game, level(1 + rng.below(5) as u8), game.moves().into()).unwrap();
            for work in [0, 1, 30, 1000] {
                thinker.think(work);
                assert!(legal.contains(thinker.best_move().unwrap()), "{thinker:?} in\n{}", game.position());
            }
            game.play(thinker.best_move().unwrap()).unwrap();
        }
        thinker.start(&game, Level::MAX, 0).unwrap();
        assert_eq!((thinker.is_done(), thinker.best_move(), thinker.assessment()), (true, None, None));
    }
}

#[test]
fn slices_and_earlier_searches_make_no_difference() {
    let mut rng = Rng::new(3);
    for bytes in [4096, 10_000, 1 << 20] {
        let mut sliced: Thinker = Opponent::new(vec![0x8000_0200; bot::words(bytes)]);
        for seed in 0..6 {
            let (game, mut whole) = (endgame(&mut rng, 26), thinker(bytes));
            whole.start(&game, level(3), seed).unwrap();
            sliced.start(&game, level(3), seed).unwrap();
            while !whole.is_done() {
                whole.think(1999);
                while sliced.work() < whole.work() {
                    sliced.think(rng.below(40).min(whole.work() - sliced.work()));
                }
                let state =
                    |thinker: &Thinker| (thinker.is_done(), thinker.best_move(), thinker.assessment());
                assert_eq!(state(&whole), state(&sliced));
            }
        }
    }
}
