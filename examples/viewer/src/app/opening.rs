//! An opening rule at this window: its steps become nodes, and a swap takes the computer's side along.

use gridstone::opening::{Opening, Person, Prompt, Step};
use gridstone::{Event, Player};

use super::{App, text};

impl App {
    pub fn opening(&self) -> Option<&Opening> {
        self.remote.as_ref().map_or(self.opening.as_ref(), |remote| remote.client.opening())
    }

    /// What the opening waits for.
    pub fn prompt(&self) -> Option<Prompt> {
        self.opening()?.prompt().filter(|_| self.game.standing().is_playing())
    }

    /// The colour of whoever acts next.
    pub fn actor(&self) -> Player {
        self.opening()
            .zip(self.prompt())
            .map_or(self.game.to_move(), |(opening, prompt)| opening.colour_of(prompt.person))
    }

    /// The colour that the person who now has `player` began with, and the other way round.
    pub(super) fn side_of(&self, player: Player) -> Player {
        self.opening.as_ref().map_or(player, |opening| opening.person_of(player).side())
    }

    pub(super) fn take_step(&mut self, step: Step) -> Result<(), String> {
        let moves = self.game.moves();
        self.change_opening(|opening, app| opening.play(&mut app.game, step).map_err(text))?;
        match self.game.last_move().filter(|_| self.game.moves() > moves) {
            Some((player, mv)) => self.add(Event::Move(player, mv)),
            None => Ok(()),
        }
    }

    /// Takes back the opening's last step, and any of the computer's after it, unless the game has gone on.
    pub(super) fn undo_steps(&mut self) -> Result<bool, String> {
        let (moves, mut has_undone) = (self.game.moves(), false);
        while (!has_undone || self.computer.side() == Some(self.actor()))
            && self.change_opening(|opening, app| Ok(matches!(opening.undo(&mut app.game), Ok(Some(_)))))?
        {
            has_undone = true;
        }
        if has_undone {
            self.study.go(self.study.at() - (moves - self.game.moves()) as usize, &mut self.game)?;
            self.study.drop_taken_back()?;
        }
        Ok(has_undone)
    }

    fn change_opening<T: Default>(
        &mut self,
        change: impl FnOnce(&mut Opening, &mut App) -> Result<T, String>,
    ) -> Result<T, String> {
        let Some(mut opening) = self.opening else { return Ok(T::default()) };
        let (before, changed) = (opening.colour_of(Person::First), change(&mut opening, self)?);
        if opening.colour_of(Person::First) != before {
            self.computer.wanted = self.computer.wanted.map(Player::opponent);
        }
        self.opening = Some(opening);
        Ok(changed)
    }
}
