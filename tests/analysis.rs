//! Grades, candidates, and what the opponent keeps between moves, in all three games.

use gridstone::bot::{self, Brief, Candidate, Grade, Level, Opponent, Strength, Threat};
use gridstone::*;

type AnyGame = FixedGame<AnyPosition, 512>;
type Thinker = Opponent<AnyPosition, Vec<u32>>;

const GAMES: [&str; 4] = ["go 7 chinese", "gomoku 9\nE5", "gomoku 9 renju\nE5", "boxes 4"];

fn thinker(bytes: usize) -> Thinker {
    Opponent::new(vec![0; bot::words(bytes)])
}

fn game(text: &str) -> AnyGame {
    let mut game = AnyGame::default();
    record::identify(text.as_bytes()).unwrap().replay(&mut game).unwrap();
    game
}

fn graded(number: u8, seed: u64) -> Brief {
    Brief::new(Grade::new(number).unwrap(), seed)
}

fn best(thinker: &mut Thinker, game: &AnyGame, brief: Brief) -> Move {
    thinker.start_with(game, &brief).unwrap();
    thinker.finish();
    thinker.best_move().unwrap()
}

#[test]
fn candidates_begin_with_the_best_move_and_have_legal_lines_at_every_moment() {
    for (text, bytes) in GAMES.into_iter().flat_map(|text| [(text, 4096), (text, 400_000)]) {
        let (mut game, mut thinker, mut rng, mut most) = (game(text), thinker(bytes), Rng::new(1), [0; 2]);
        while game.standing().is_playing() && game.moves() < 40 {
            let mut brief = graded(if rng.below(3) == 0 { 1 + rng.below(20) as u8 } else { 16 }, 3);
            (brief.candidates, brief.remembers) = (4, true);
            thinker.start_with(&game, &brief).unwrap();
            for work in [0, 200, 1000, 3000, 9000] {
                thinker.think_large(work);
                let candidates: Vec<Candidate> = thinker.candidates().collect();
                assert!(candidates.first().is_none_or(|first| Some(first.mv) == thinker.best_move()));
                for (rank, candidate) in candidates.iter().enumerate() {
                    assert!(
                        candidates[..rank].iter().all(|other| other.mv != candidate.mv),
                        "{candidates:?}"
                    );
                    assert!(candidate.line()[0] == candidate.mv && candidate.assessment.chance <= 1000);
                    assert!(game.legal_moves().contains(candidate.mv));
                    let mut position = *game.position();
                    assert!(candidate.line().iter().all(|&mv| position.play(mv).is_ok()), "{candidate:?}");
                    most = [most[0].max(rank + 1), most[1].max(candidate.line().len())];
                }
            }
            game.play(thinker.best_move().unwrap()).unwrap();
        }
        assert!(most[0] >= 4 && (bytes == 4096 || most[1] >= 3), "{text} in {bytes} bytes: {most:?}");
    }
}

#[test]
fn candidates_are_judged_from_the_side_of_black() {
    let mut thinker = thinker(400_000);
    let mut brief = Brief::new(Level::ALL[2], 0);
    brief.candidates = 8;
    best(&mut thinker, &game("gomoku\nA1 G8 O1 H8 A15 I8"), brief);
    let chances: Vec<u16> = thinker.candidates().map(|candidate| candidate.assessment.chance).collect();
    assert!(chances.is_sorted_by(|a, b| a >= b) && chances.len() >= 2 && chances[0] < 500, "{chances:?}");

    let rows = "...OX../OOOOX../XXXXX../......./XXXXXXX/OOOOOOO/.O.O.O.";
    let go = game(&format!("go 7 chinese\nkomi 12.5\nsetup {rows} white"));
    best(&mut thinker, &go, brief);
    let first = thinker.candidate(0).unwrap();
    assert!(
        first.mv == Move::place(1, 0) && first.assessment.chance < 100 && first.assessment.lead.0 < 0,
        "{first:?}"
    );
}

#[test]
fn ownership_follows_the_living_stones() {
    let go = game("go 7\nsetup ...XO../.O.XO../...XO../XXXXOOO/...XO../...XOX./...XO.. black");
    let mut thinker = thinker(4096);
    thinker.start_with(&go, &Brief::new(Strength::Unlimited, 0)).unwrap();
    assert_eq!(thinker.ownership(Point::new(0, 0)), None);
    // This is enough for the counts to be halved.
    assert!(!thinker.think(250_000));
    for point in Size::square(7).points() {
        let sign = if point.x <= 3 { 1 } else { -1 };
        assert!((500..=1000).contains(&(sign * thinker.ownership(point).unwrap())), "{point:?}");
    }
    assert_eq!(thinker.ownership(Point::new(7, 0)), None);
}

#[test]
fn it_keeps_its_tree_only_if_the_game_has_gone_on_from_it() {
    let mut brief = graded(14, 1);
    brief.remembers = true;
    let (start, mut first) = (game("go 7 chinese\nD4"), thinker(1 << 20));
    best(&mut first, &start, brief);
    let line = first.candidate(0).unwrap().line().to_vec();
    let names = format!("{} {}", start.board().move_name(line[0]), start.board().move_name(line[1]));
    for (text, keeps) in
        [("go 7 chinese\nD4", true), ("go 7 chinese\nA1", false), ("go 7 chinese\nkomi 0\nD4", false)]
    {
        let (game, mut again, mut fresh) =
            (game(&format!("{text} {names}")), first.clone(), thinker(1 << 20));
        for thinker in [&mut again, &mut fresh] {
            thinker.start_with(&game, &brief).unwrap();
            thinker.think(10_000);
        }
        let visits = |thinker: &Thinker| thinker.candidates().map(|candidate| candidate.visits).sum::<u32>();
        assert_eq!(visits(&again) > visits(&fresh) + 20, keeps, "{text}");
        assert_eq!(again.candidates().eq(fresh.candidates()), !keeps, "{text}");
    }
}

/// Whether it passes over a five, leaves one, leaves a box on offer, or fills a point among its own safe stones.
fn is_nonsense(position: &AnyPosition, mv: Move) -> bool {
    let own = position.to_move();
    match (position, mv.point()) {
        (AnyPosition::Go(go), Some(point)) => {
            let around =
                go.size().points().filter(|at| at.x.abs_diff(point.x).max(at.y.abs_diff(point.y)) == 1);
            around.into_iter().all(|at| go.owner(at) == Some(own) && go.liberties(at).len() > 1)
        }
        (AnyPosition::Gomoku(gomoku), Some(point)) => {
            let is_five = |player, at| Threat::at(gomoku, player, at) == Some(Threat::Five);
            let fives =
                |player| gomoku.size().points().filter(|&at| is_five(player, at)).collect::<PointSet>();
            let can_block = fives(!own).len() == 1 && fives(!own).intersects(gomoku.legal_moves().points());
            if fives(own).is_empty() { can_block && !is_five(!own, point) } else { !is_five(own, point) }
        }
        (AnyPosition::Boxes(boxes), _) => {
            boxes.chains().any(|chain| chain.is_open) && boxes.preview(mv).unwrap().to_move != own && {
                let mut next = *boxes;
                next.play(mv).unwrap().standing.is_playing()
            }
        }
        _ => false,
    }
}

#[test]
fn only_the_lowest_three_grades_play_nonsense() {
    let mut thinker = thinker(4096);
    for text in GAMES {
        let mut nonsense = [0; 8];
        for (number, seed) in (1..=8).flat_map(|number| (0..3).map(move |seed| (number, seed))) {
            let mut game = game(text);
            while game.standing().is_playing() && game.moves() < 120 {
                let mv = best(&mut thinker, &game, graded(number, 1000 * seed + u64::from(game.moves())));
                nonsense[usize::from(number - 1)] += u32::from(is_nonsense(game.position(), mv));
                game.play(mv).unwrap();
            }
        }
        assert!(
            nonsense[3..] == [0; 5] && (nonsense[0] > 0 || text.starts_with("go ")),
            "{text}: {nonsense:?}"
        );
    }
}

#[test]
fn chains_and_loops_are_told_apart() {
    let ring = "h0,0 h1,0 h0,2 h1,2 v0,0 v0,1 v2,0 v2,1";
    let chains = |lines: &str| {
        let AnyPosition::Boxes(boxes) = *game(&format!("boxes 4x2\n{ring} {lines}")).position() else {
            panic!()
        };
        Vec::from_iter(boxes.chains().map(|chain| (chain.boxes.len(), chain.is_loop, chain.is_open)))
    };
    assert_eq!(chains(""), [(4, true, false)]);
    assert_eq!(chains("v1,0 h2,0"), [(4, false, true), (1, false, false)]);
    assert_eq!(chains("h2,0 h3,0 h3,1 h2,2"), [(4, true, false), (3, false, false)]);
}
