//! A game with somebody elsewhere: actions become requests, and the board follows the referee.

use std::time::Duration;

use gridstone::net::{self, News, Offer, Presence, Stage};
use gridstone::{AnyPosition, Move, Standing};

use super::{Action, App, Notice, Task, text};
use crate::choice::Choice;
use crate::sound::Cue;
use crate::words;

const POLL: Duration = Duration::from_millis(15);

/// What was last drawn of the link: its stage, its outage, the clock and the grace.
pub(super) type Shown = (Stage, Option<String>, Option<u64>, Option<u64>);

impl App {
    pub(super) fn check_network(&self, action: Action) -> Result<(), String> {
        let Some(remote) = &self.remote else { return Ok(()) };
        let (client, standing) = (&remote.client, self.game.standing());
        Err(match action {
            Action::Start(_) | Action::NextRules if remote.is_playing() => "finish this game first",
            Action::Side(_) if !remote.is_host() || client.player().is_some() => {
                "only a waiting host picks a side"
            }
            Action::Hint if standing != Standing::Counting => "there are no hints against a person",
            _ if self.request(action).is_none() && action != Action::Hint => return Ok(()),
            _ if client.player().is_none() => "there is no opponent yet",
            _ if client.stage() != Stage::Seated => "there is no link to the game",
            Action::Offer(Offer::Rematch) | Action::Agree(_) | Action::Decline => return Ok(()),
            _ if client.game().standing().outcome().is_some() => "the game is over",
            _ if !self.is_at_end() => "step forward to the last move first",
            Action::Play(_) if standing.is_playing() && !client.can_move() => "it is not your turn",
            Action::Undo if self.game.played_moves().all(|(player, _)| Some(player) != client.player()) => {
                "you have no move to take back"
            }
            _ => return Ok(()),
        }
        .into())
    }

    /// What `action` asks of the referee, if there is one.
    pub(super) fn request(&self, action: Action) -> Option<net::Action> {
        self.remote.as_ref()?;
        Some(match action {
            Action::Play(mv) => net::Action::Play(mv),
            Action::Mark(point) => net::Action::Mark { point, dead: !self.game.dead().contains(point) },
            Action::Accept => net::Action::Accept(Offer::Count),
            Action::Resume => net::Action::Resume,
            Action::Resign => net::Action::Resign,
            Action::Undo => net::Action::Offer(Offer::Undo),
            Action::Offer(offer) => net::Action::Offer(offer),
            Action::Agree(offer) => net::Action::Accept(offer),
            Action::Decline => net::Action::Decline,
            _ => return None,
        })
    }

    pub(super) fn ask_referee(&mut self, request: net::Action) -> Result<(), String> {
        self.remote.iter_mut().try_for_each(|remote| remote.act(request)).map_err(text)
    }

    /// How long to wait for input before calling [`work`](Self::work).
    pub fn rest(&self) -> Duration {
        self.patience().min(if self.remote.is_some() { POLL } else { Duration::MAX })
    }

    /// Lets the computer think, and takes what the network has brought. Returns whether that shows.
    pub fn work(&mut self) -> bool {
        let (task, has_thought) = (self.computer.task, self.think());
        let Some(remote) = &mut self.remote else { return has_thought };
        let (stage, news) = (remote.client.stage(), remote.poll());
        let shown = (remote.client.stage(), remote.outage.clone(), remote.clock(), remote.grace());
        if stage != shown.0 {
            self.notice = None;
        }
        if has_thought && task == Some(Task::DeadStones) {
            self.suggest_marks();
        }
        news.iter().for_each(|&news| self.hear(news));
        if news.iter().any(changes_game) {
            self.copy_game();
        }
        let has_changed = self.shown.replace(shown.clone()) != Some(shown);
        has_thought || has_changed || news.iter().any(|&news| news != News::Pong)
    }

    /// The computer has marked the window's copy. The marks count only once the referee has them.
    fn suggest_marks(&mut self) {
        let (Some(remote), AnyPosition::Go(go)) = (&mut self.remote, self.game.position()) else { return };
        let differences = *self.game.dead() ^ *remote.client.game().dead();
        for point in differences.iter().filter(|&point| go.chain(point).first() == Some(point)) {
            let _ = remote.act(net::Action::Mark { point, dead: self.game.dead().contains(point) });
        }
        self.copy_game();
    }

    /// The window has a copy, so that a player can step through it.
    fn copy_game(&mut self) {
        let Some(client) = self.remote.as_ref().map(|remote| &remote.client) else { return };
        let mut save = Vec::new();
        client.game().save_to(&mut |bytes| save.extend(bytes));
        let loaded = self.game.load(&save);
        self.choice = Choice::exactly(self.game.position());
        (self.unsaved, self.reviewing, self.computer.task) = (true, false, None);
        self.report(loaded.map_err(text));
    }

    fn hear(&mut self, news: News) {
        let Some(client) = self.remote.as_ref().map(|remote| &remote.client) else { return };
        let (you, standing) = (client.player(), client.game().standing());
        let name = |player| words::player(client.game(), player);
        self.cue = match (news, standing) {
            (News::Over { .. }, Standing::Over(outcome)) => Some(Cue::of_outcome(outcome, you)),
            (News::Moved(..), _) => client.report().map(|report| Cue::of_move(report, you)),
            _ => self.cue,
        };
        let told = match news {
            News::Refused(reason) => return self.report(Err(reason.to_string())),
            News::Hello { .. } | News::Pong => return,
            News::Back(player) => Some(format!("{} is back.", name(player))),
            News::Declined(player) if Some(player) != you => Some(format!("{} declines.", name(player))),
            News::Moved(player, Move::Pass) if Some(player) != you && standing.is_playing() => {
                Some(format!("{} passed.", name(player)))
            }
            News::Undone { .. } => Some("The move is taken back.".into()),
            News::Resumed => Some("The count is off, and play goes on.".into()),
            _ => None,
        };
        self.notice = told.map(Notice::News);
        if matches!(news, News::Over { .. } | News::Game { .. }) {
            self.question = None;
        }
    }

    /// The opponent's offer that has buttons of its own. The count has them anyway.
    pub fn open_offer(&self) -> Option<Offer> {
        let client = &self.remote.as_ref()?.client;
        let (player, offer) = client.offer()?;
        let can_answer = client.stage() == Stage::Seated && client.opponent() == Presence::Here;
        (can_answer && Some(player) != client.player() && offer != Offer::Count).then_some(offer)
    }
}

fn changes_game(news: &News) -> bool {
    use News::*;
    matches!(news, Game { .. } | Moved(..) | Undone { .. } | Marked { .. } | Resumed | Over { .. })
}
