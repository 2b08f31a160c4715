//! A game with somebody elsewhere: actions become requests, and the board follows the referee.

use gridstone::net::{self, News, Next, Offer, Presence, Stage};
use gridstone::opening::Step;
use gridstone::{AnyPosition, Move, Player, Standing};
use gridstone_files::Details;

use super::{Action, App, Notice, text};
use crate::choice::Choice;
use crate::sound::Cue;
use crate::study::save_of;
use crate::{files, words};

impl App {
    pub(super) fn check_network(&self, action: Action) -> Result<(), String> {
        let Some(remote) = &self.remote else { return Ok(()) };
        let (client, standing) = (&remote.client, self.game.standing());
        Err(match action {
            Action::Start(_) | Action::Side(_) | Action::Hint if remote.watches => "you are only watching",
            Action::Start(_) if remote.is_playing() => "finish this game first",
            Action::Browse => "records are opened in a window of their own",
            Action::Analyse if remote.is_playing() => "there is no analysis against a person",
            Action::Side(_) if !remote.is_host() || client.player().is_some() => {
                "only a waiting host picks a side"
            }
            Action::Hint if standing != Standing::Counting => "there are no hints against a person",
            _ if self.request(action).is_none() && action != Action::Hint => return Ok(()),
            _ if remote.watches => "you are only watching",
            _ if client.player().is_none() => "there is no opponent yet",
            _ if client.stage() != Stage::Seated => "there is no link to the game",
            Action::Offer(Offer::Rematch) | Action::Agree(_) | Action::Decline => return Ok(()),
            _ if client.game().standing().outcome().is_some() => "the game is over",
            _ if !self.study.is_at_end() => "step forward to the last move first",
            Action::Play(_) | Action::Take(_) if standing.is_playing() && !client.can_move() => {
                "it is not your turn"
            }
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
            Action::Take(step) => net::Action::Step(step),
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

    /// Takes what the network has brought. Returns whether that shows.
    pub(super) fn listen(&mut self) -> bool {
        let Some(remote) = &mut self.remote else { return false };
        let (stage, news) = (remote.client.stage(), remote.poll());
        if stage != remote.client.stage() {
            self.notice = None;
        }
        news.iter().for_each(|&news| self.hear(news));
        if news.iter().any(changes_game) {
            let copied = self.copy_game();
            self.report(copied);
        }
        news.iter().any(|news| !matches!(news, News::Pong | News::Time(_)))
    }

    /// The computer has marked the window's copy. The marks count only once the referee has them.
    pub(super) fn suggest_marks(&mut self) {
        let (Some(remote), AnyPosition::Go(go)) = (&mut self.remote, self.game.position()) else { return };
        let differences = *self.game.dead() ^ *remote.client.game().dead();
        for point in differences.iter().filter(|&point| go.chain(point).first() == Some(point)) {
            let _ = remote.act(net::Action::Mark { point, dead: self.game.dead().contains(point) });
        }
        let copied = self.copy_game();
        self.report(copied);
    }

    /// The window has a copy, so that a player can step through it.
    fn copy_game(&mut self) -> Result<(), String> {
        let turn = self.remote.as_ref().and_then(|remote| remote.client.turn());
        // A rematch does not wait for a question.
        if self.copied.zip(turn).is_some_and(|(old, new)| old.next == Next::Nobody && new.number > old.number)
        {
            let saved = self
                .rescue()
                .map(|path| path.map(|path| format!("The last game is saved as {}.", path.display())));
            self.notice =
                saved.map_or_else(|problem| Some(Notice::Problem(problem)), |news| news.map(Notice::News));
        }
        let Some((remote, terms)) =
            self.remote.as_ref().and_then(|remote| Some((remote, remote.client.terms()?)))
        else {
            return Ok(());
        };
        let mut details = Details::of_today(terms.clock());
        details.names = Player::BOTH.map(|player| remote.client.name(player).copied());
        self.game.load(&save_of(remote.client.game())).map_err(text)?;
        self.study = files::study_of(&self.game, &details)?;
        self.cursor.take_if(|&mut mv| terms.board().index_of(mv).is_none());
        self.computer.findings.take_if(|_| remote.is_playing());
        self.shows_setup &= self.copied.is_some();
        (self.choice, self.copied, self.unsaved, self.reviewing) =
            (Choice::exactly(&terms), turn, !remote.watches, false);
        self.consult_computer(Action::Step(0))
    }

    fn hear(&mut self, news: News) {
        let Some(client) = self.remote.as_ref().map(|remote| &remote.client) else { return };
        let (you, standing) = (client.player(), client.game().standing());
        let name = |player| words::player(client.game(), player);
        self.cue = match (news, standing) {
            (News::Over { .. }, Standing::Over(outcome)) => Some(Cue::of_outcome(outcome, you)),
            (News::Moved(..), _) => client.report().map(|report| Cue::of_move(report, you)),
            (News::Stepped(_, Step::At(_)), _) => Some(Cue::Move),
            _ => self.cue,
        };
        let told = match news {
            News::Refused(reason) => return self.report(Err(reason.to_string())),
            News::Hello { .. } | News::Pong | News::Time(_) | News::Named(..) | News::Ready { .. } => return,
            News::Stepped(_, Step::Swap) => Some("The colours are swapped.".into()),
            News::Back(player) => Some(format!("{} is back.", name(player))),
            News::Declined(player) if Some(player) != you => Some(format!("{} declines.", name(player))),
            News::Moved(player, Move::Pass) if Some(player) != you && standing.is_playing() => {
                Some(format!("{} passed.", name(player)))
            }
            News::Undone { .. } => Some("The move is taken back.".into()),
            News::Resumed if client.is_playing_out() => None,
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
    matches!(
        news,
        Game { .. }
            | Watching(_)
            | Named(..)
            | Stepped(..)
            | Moved(..)
            | Undone { .. }
            | Marked { .. }
            | Resumed
            | Over { .. }
    )
}
