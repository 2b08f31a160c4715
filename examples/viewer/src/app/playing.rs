//! Moves, marks and endings at this window. Each becomes a part of the study.

use gridstone::opening::Step;
use gridstone::{Ending, Event, Move, Standing};

use super::{Action, App, text};
use crate::sound::Cue;
use crate::words;

impl App {
    /// What a click on `mv` means now.
    pub fn action_on(&self, mv: Move) -> Action {
        match mv {
            Move::Place(point) if self.game.standing() == Standing::Counting => Action::Mark(point),
            Move::Place(point) if self.prompt().is_some() => Action::Take(Step::At(point)),
            _ => Action::Play(mv),
        }
    }

    /// A move or a step in words.
    pub(super) fn name_of(&self, action: Action) -> String {
        match (action, action.on_board()) {
            (_, Some(mv)) => self.game.board().move_name(mv).to_string(),
            (Action::Take(Step::Keep), _) => format!("take {}", words::player(&self.game, self.actor())),
            (Action::Take(Step::Swap), _) => format!("take {}", words::player(&self.game, !self.actor())),
            (Action::Take(Step::Declare(count)), _) => words::counted(count.into(), "offer"),
            _ => "defer".into(),
        }
    }

    pub(super) fn change_history(&mut self, action: Action) -> Result<(), String> {
        let (player, side) = (self.game.to_move(), self.side_of(self.actor()));
        match action {
            Action::Play(mv) => {
                self.cue = Some(Cue::of_move(&self.game.preview(mv).map_err(text)?, self.you()));
                self.add(Event::Move(player, mv))?;
                self.press_clock(side)?;
            }
            Action::Take(step) => {
                self.cue = action.on_board().map(|_| Cue::Move);
                self.take_step(step)?;
                // All that one person does in a row is one move on the clock.
                if self.side_of(self.actor()) != side {
                    self.press_clock(side)?;
                }
            }
            Action::Mark(point) => {
                self.game.mark(point, !self.game.dead().contains(point)).map_err(text)?;
                self.study.keep_marks(&self.game);
                self.unsaved = true;
            }
            Action::Accept | Action::Resume if self.game.standing() != Standing::Counting => {
                return Err("the game is not being counted".into());
            }
            Action::Accept => self.add(Event::End(Ending::Score(
                self.game.count().map(|count| count.lead()).unwrap_or_default(),
            )))?,
            Action::Resume => self.add(Event::Resume)?,
            Action::End(ending) => self.add(Event::End(ending))?,
            _ => self.add(Event::End(Ending::Resignation { loser: self.resigner() }))?,
        }
        if let Standing::Over(outcome) = self.game.standing() {
            self.cue = Some(Cue::of_outcome(outcome, self.you()));
        }
        Ok(())
    }

    pub(super) fn add(&mut self, event: Event) -> Result<(), String> {
        if std::mem::take(&mut self.is_taking_back) {
            self.study.drop_taken_back()?;
        }
        self.reviewing = false;
        self.unsaved |= self.study.add(event, &mut self.game)?;
        Ok(())
    }
}
