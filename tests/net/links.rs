//! Two clients that do anything and one that watches, over links that delay, lose and repeat lines, and break.

use std::collections::VecDeque;

use gridstone::net::{Action, Client, Limits, Offer, Stage};
use gridstone::opening::Step;
use gridstone::{Move, Player, Rng, Standing};

use crate::hosted::{Hosted, Memory};
use crate::{SECRETS, written};

const IDLE: u32 = 4_000_000;

struct End {
    link: usize,
    version: u32,
    client: Client<Memory>,
    up: VecDeque<String>,
    down: VecDeque<String>,
}

impl End {
    fn call(&mut self, call: impl FnOnce(&mut Client<Memory>, &mut dyn FnMut(&[u8]))) {
        self.up.extend(written(|send| call(&mut self.client, send)).lines().map(String::from));
    }

    fn carry_up(&mut self, game: &mut Hosted) {
        self.up.pop_front().inspect(|line| game.say(self.link, line));
    }

    fn carry_down(&mut self, game: &mut Hosted) {
        self.down.extend(std::mem::take(&mut game.sent[self.link]).split_inclusive('\n').map(String::from));
        if let Some(line) = self.down.pop_front() {
            self.call(|client, send| _ = client.receive(&mut line.as_bytes(), game.now, send).expect(&line));
        }
    }

    fn reconnect(&mut self, game: &mut Hosted) {
        game.cut(self.link);
        game.sent[self.link].clear();
        self.up.clear();
        self.down.clear();
        let version = self.version;
        self.call(|client, send| client.greet_in(version, None, IDLE, game.now, send));
        // A link whose greeting is lost is closed, which is one more break.
        self.carry_up(game);
    }

    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        let (game, offer) = (self.client.game(), Offer::ALL[rng.below(4) as usize]);
        Some(match (rng.below(40), game.standing()) {
            (0, _) if rng.below(5) == 0 => Action::Resign,
            (1..3, _) => Action::Offer(offer),
            (3..7, _) => Action::Accept(self.client.offer()?.1),
            (7, _) => Action::Decline,
            (8..20, _) if self.client.opening().is_some_and(|opening| opening.prompt().is_some()) => {
                Action::Step([Step::Keep, Step::Swap, Step::Defer, Step::Declare(2)][rng.below(4) as usize])
            }
            (8..12, Standing::Counting) => Action::Resume,
            (8..18, Standing::Playing) => Action::Play(Move::Pass),
            (_, Standing::Playing) => Action::Play(game.legal_moves().random(rng)?),
            (_, Standing::Counting) => Action::Mark {
                point: game.played_moves().find_map(|(_, mv)| mv.point())?,
                dead: rng.below(2) == 0,
            },
            _ => Action::Offer(Offer::Rematch),
        })
    }
}

fn start(terms: &str) -> (Hosted, [End; 3]) {
    let mut limits = Limits::DEFAULT;
    (limits.move_time, limits.grace, limits.max_moves, limits.max_rate) = (0, 0, 60, 0);
    limits.idle = 0;
    let mut game = Hosted::started(terms, &limits);
    let mut ends = [0, 1, 2].map(|link| {
        let client = match SECRETS.get(link) {
            Some(&secret) => Client::returning(Memory::default(), secret),
            None => Client::watching(Memory::default(), None),
        };
        End { link, version: game.host.terms().version(), client, up: VecDeque::new(), down: VecDeque::new() }
    });
    ends.iter_mut().for_each(|end| end.reconnect(&mut game));
    settle(&mut game, &mut ends);
    (game, ends)
}

/// Lets a few pings pass over links that now work.
fn settle(game: &mut Hosted, ends: &mut [End; 3]) {
    for _ in 0..3 {
        game.now += u64::from(IDLE / 4);
        ends.iter_mut().for_each(|end| end.call(|client, send| client.tick(game.now, send).unwrap()));
        while game.sent.iter().any(|sent| !sent.is_empty())
            || ends.iter().any(|end| end.up.len() + end.down.len() > 0)
        {
            for end in &mut *ends {
                end.carry_up(game);
                end.carry_down(game);
            }
        }
    }
    for end in ends {
        assert_eq!(end.client.stage(), if end.link < 2 { Stage::Seated } else { Stage::Watching });
        game.assert_known_to(&end.client);
    }
}

#[test]
fn clients_end_up_with_the_referees_game() {
    let mut rounds = 0;
    for seed in 0..240 {
        let terms = [
            "go 4",
            "go 7 aga handicap=2",
            "gomoku 5 renju",
            "boxes 2",
            "gomoku 5 opening=swap2 clock=1h+1h",
            "gomoku 5 opening=soosyrv-8",
        ][seed % 6];
        let ((mut game, mut ends), mut rng) = (start(terms), Rng::new(seed as u64));
        for step in 1..=3000 {
            let end = &mut ends[rng.below(5) as usize % 3];
            match rng.below(200) {
                0 => end.reconnect(&mut game),
                1 => _ = end.up.pop_front(),
                2 => _ = end.down.pop_front(),
                3 => end.up.extend(end.up.front().cloned()),
                4 => end.down.front().cloned().into_iter().for_each(|line| end.down.push_front(line)),
                5 if rng.below(10) == 0 => {
                    game.restart();
                    ends.iter_mut().for_each(|end| end.reconnect(&mut game));
                }
                6..50 => {
                    if let Some(action) = end.random_action(&mut rng) {
                        end.call(|client, send| _ = client.act(action, game.now, send));
                    }
                }
                50..100 => end.carry_up(&mut game),
                _ => end.carry_down(&mut game),
            }
            if step % 300 == 0 {
                settle(&mut game, &mut ends);
            }
        }
        rounds += game.host.round();
    }
    assert!(rounds > 500, "only {rounds} games were played");
}

#[test]
fn a_move_that_was_lost_with_its_link_is_played_once() {
    for arrives in [false, true] {
        let (mut game, mut ends) = start("boxes 1");
        let mv = game.host.game().board().parse_move("h0,0").unwrap();
        ends[0].call(|client, send| client.act(Action::Play(mv), 0, send).unwrap());
        if arrives {
            ends[0].carry_up(&mut game);
        }
        ends[0].reconnect(&mut game);
        settle(&mut game, &mut ends);
        assert!(game.host.game().played_moves().eq([(Player::FIRST, mv)]));
        assert!(!ends[0].client.can_move() && ends[1].client.can_move());
    }
}
