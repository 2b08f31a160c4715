//! The wins that the opponent for Gomoku claims, played out by the rules against every defence.

use gridstone::bot::{self, Brief, Grade, Level, Opponent, Strength, Threat};
use gridstone::gomoku::RuleSet;
use gridstone::*;

type Thinker = Opponent<Gomoku, Vec<u32>>;

fn think(thinker: &mut Thinker, position: &Gomoku, strength: impl Into<Strength>, seed: u64) -> Move {
    thinker.start_with(&FixedGame::<_, 1>::new(*position), &Brief::new(strength, seed)).unwrap();
    thinker.finish();
    thinker.best_move().unwrap()
}

fn after(position: &Gomoku, mv: Move) -> Gomoku {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}

fn wins(position: &Gomoku, mv: Move) -> bool {
    position.preview(mv).is_ok_and(|report| report.standing.winner() == Some(position.to_move()))
}

/// Knows only the rules, and asks the opponent for the attacker's moves.
struct Referee {
    thinker: Thinker,
    /// The attacker's latest five, and the latest move that allowed no defence. Most defences lose to the same.
    five: Move,
    blow: Move,
}

impl Referee {
    fn has_five(&mut self, position: &Gomoku) -> bool {
        let found =
            [self.five].into_iter().chain(position.legal_moves().iter()).find(|&mv| wins(position, mv));
        found.inspect(|&five| self.five = five).is_some()
    }

    fn is_blow(&mut self, position: &Gomoku, mv: Move) -> bool {
        position.preview(mv).is_ok_and(|report| report.standing.is_playing()) && {
            let next = after(position, mv);
            next.legal_moves().iter().all(|defence| self.has_five(&after(&next, defence)))
        }
    }

    /// Asserts that `attacker` wins whatever the other player does.
    fn confirm(&mut self, position: &Gomoku, attacker: Player) {
        if !position.standing().is_playing() {
            assert_eq!(position.standing().winner(), Some(attacker), "{position:?}");
        } else if position.to_move() != attacker {
            position
                .legal_moves()
                .iter()
                .for_each(|defence| self.confirm(&after(position, defence), attacker));
        } else if !self.has_five(position) && !self.is_blow(position, self.blow) {
            let mv = think(&mut self.thinker, position, Level::MAX, 0);
            assert_eq!(self.thinker.forced_win().map(|win| win.player), Some(attacker), "{position:?}");
            if self.is_blow(position, mv) {
                self.blow = mv;
            } else {
                self.confirm(&after(position, mv), attacker);
            }
        }
    }
}

/// Every position of games between weak grades, on small boards under all the rules.
fn positions(games: u64, mut visit: impl FnMut(&Gomoku, u64)) {
    let mut player = Opponent::new(vec![0; bot::words(4096)]);
    for seed in 0..games {
        let (mut rng, mut rules) = (Rng::new(seed), RuleSet::ALL[seed as usize % 4].rules());
        rules.overline_wins = seed & 4 != 0;
        let mut position =
            Gomoku::new(Size::new(8 + rng.below(3) as u8, 8 + rng.below(3) as u8), rules).unwrap();
        while position.standing().is_playing() {
            visit(&position, seed);
            let grade = Grade::new(4 + rng.below(4) as u8).unwrap();
            position = after(&position, think(&mut player, &position, grade, rng.below(1000).into()));
        }
    }
}

#[test]
fn every_forced_win_holds_against_every_defence() {
    let thinker = |bytes| Opponent::new(vec![0; bot::words(bytes)]);
    let mut referee = Referee { thinker: thinker(200_000), five: Move::Pass, blow: Move::Pass };
    let (mut claimants, mut seen) = ([thinker(4096), thinker(200_000)], [[0; 3]; 4]);
    let mut lines = [0; 2];
    positions(48, |position, seed| {
        let (claimant, is_large) = (&mut claimants[seed as usize / 8 % 2], seed / 8 % 2 == 1);
        let best = think(claimant, position, Grade::new(14).unwrap(), seed);
        let Some(win) = claimant.forced_win() else { return };
        let is_own = win.player == position.to_move();
        referee.confirm(&if is_own { after(position, best) } else { *position }, win.player);
        seen[seed as usize % 4][if is_own { usize::from(win.by_fours) } else { 2 }] += 1;

        let line = claimant.candidate(0).unwrap().line().to_vec();
        let end = line.iter().fold(*position, |position, &mv| after(&position, mv));
        assert!(line.len() <= win.moves.into() && end.standing().winner() != Some(!win.player));
        if is_large && is_own {
            lines[usize::from(end.standing().winner().is_some())] += 1;
        }
    });
    assert!(seen.as_flattened().iter().all(|&count| count > 0), "{seen:?}");
    assert!(lines[1] > 9 * lines[0], "{} lines stop short of the five, and {} reach it", lines[0], lines[1]);
}

#[test]
fn a_threat_of_five_wins_and_one_of_fours_leaves_so_many_fives() {
    let mut seen = [0; 6];
    positions(16, |position, _| {
        let player = position.to_move();
        for point in position.size().points() {
            let (threat, mv) = (Threat::at(position, player, point), Move::Place(point));
            assert_eq!(threat == Some(Threat::Five), wins(position, mv));
            assert!(position.preview(mv).is_ok() || threat.is_none());
            threat.into_iter().for_each(|threat| seen[threat as usize] += 1);
            if position.preview(mv).is_ok_and(|report| report.standing.is_playing()) {
                let fives = |position: &Gomoku| {
                    let is_five = |&at: &Point| Threat::at(position, player, at) == Some(Threat::Five);
                    position.size().points().filter(is_five).count()
                };
                if threat >= Some(Threat::Three) && fives(position) == 0 {
                    let expected = usize::from(threat >= Some(Threat::Four))
                        + usize::from(threat == Some(Threat::DoubleFour));
                    assert_eq!(fives(&after(position, mv)).min(2), expected, "{point:?} in {position:?}");
                }
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}
