//! Looking at the history, and moving through it.

use super::{Ending, Entry, Game, Step};
use crate::grid::PointSet;
use crate::play::{Move, Player, Position, Standing};

/// Something that happened in a game, and that undo takes back in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A player moved.
    Move(Player, Move),
    /// The board was set up anew in mid-game.
    Setup,
    /// Go: play went on after two passes.
    Resume,
    /// The game was ended.
    End(Ending),
}

/// What an undo or a redo changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The event that was undone or redone.
    pub event: Event,
    /// The points that gained a stone, or the boxes that gained an owner. The position says whose.
    pub added: PointSet,
    /// The points that lost a stone, or the boxes that lost an owner.
    pub removed: PointSet,
    /// Who moves next.
    pub to_move: Player,
    /// How the game stands now.
    pub standing: Standing,
}

impl Entry {
    /// The event that this entry completes.
    pub(crate) fn event(&self) -> Option<Event> {
        match self.step() {
            Step::Move(player, mv) => Some(Event::Move(player, mv)),
            Step::Resume => Some(Event::Resume),
            Step::FinishSetup(_) => Some(Event::Setup),
            Step::Toggle(..) => None,
        }
    }

    fn as_move(&self) -> Option<(Player, Move)> {
        if let Step::Move(player, mv) = self.step() { Some((player, mv)) } else { None }
    }
}

impl<P: Position> Game<P> {
    /// The position that the game started from.
    pub fn start_position(&self) -> P {
        let mut start = self.position;
        self.past().iter().rev().for_each(|entry| entry.revert(&mut start));
        start
    }

    /// What has happened, oldest first.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::default();
    /// game.play(Move::Pass)?;
    /// game.end(Ending::Draw)?;
    /// assert!(game.events().eq([Event::Move(Player::Black, Move::Pass), Event::End(Ending::Draw)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> {
        self.past().iter().filter_map(Entry::event).chain(self.ending().map(Event::End))
    }

    /// What has been undone, in the order in which redo would bring it back.
    pub fn undone_events(&self) -> impl DoubleEndedIterator<Item = Event> {
        let entries = self.entries().get(self.past().len()..).unwrap_or_default();
        let ending = self.timeline.ending.filter(|_| !self.timeline.ended);
        entries.iter().filter_map(Entry::event).chain(ending.map(Event::End))
    }

    /// Each move that has been played, with its player, oldest first.
    pub fn played_moves(&self) -> impl DoubleEndedIterator<Item = (Player, Move)> {
        self.past().iter().filter_map(Entry::as_move)
    }

    /// The latest move, with its player.
    pub fn last_move(&self) -> Option<(Player, Move)> {
        self.played_moves().next_back()
    }

    /// The number of [`moves`](Self::moves) once everything has been redone.
    pub fn total_moves(&self) -> u32 {
        self.entries().iter().filter_map(Entry::as_move).count() as u32
    }

    /// Takes back the latest event, which can be an [`Ending`]. Returns `None` at the start.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// game.play(Move::place(7, 7))?;
    /// let change = game.undo().unwrap();
    /// assert_eq!((change.removed.first(), change.to_move), (Some(Point::new(7, 7)), Player::Black));
    /// assert_eq!(game.redo().unwrap().added, change.removed);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Change> {
        self.travel(Self::back)
    }

    /// Brings back the event that was undone last. Returns `None` if there is none.
    pub fn redo(&mut self) -> Option<Change> {
        self.travel(Self::forward)
    }

    /// Undoes or redoes until `moves` moves are played, and whatever came before the next move.
    /// A number past the last move goes to the end. Returns the number of moves now played.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::default();
    /// record::identify(b"go 9\nE5 C3 G7")?.replay(&mut game)?;
    /// game.seek(1);
    /// assert_eq!((game.moves(), game.total_moves()), (1, 3));
    /// assert_eq!(game.seek(u32::MAX), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seek(&mut self, moves: u32) -> u32 {
        while self.moves() > moves && self.back().is_some() {}
        while (self.moves() < moves || !matches!(self.undone_events().next(), Some(Event::Move(..))))
            && self.forward().is_some()
        {}
        self.moves()
    }

    /// Undoes the latest move of `player` and all that followed, so that they can choose again.
    /// Returns how many moves were undone: 0, and no change, if they have not moved.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// game.play(Move::place(7, 7))?;
    /// game.play(Move::place(8, 8))?; // The computer's answer.
    /// assert_eq!((game.undo_turn(Player::Black), game.to_move()), (2, Player::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo_turn(&mut self, player: Player) -> u32 {
        let Some(later) = self.played_moves().rev().position(|(mover, _)| mover == player) else { return 0 };
        let before = self.moves();
        before.wrapping_sub(self.seek(before.wrapping_sub(later as u32).wrapping_sub(1)))
    }

    /// How many take-backs in a row have led here, for a program that limits them: the moves that are
    /// undone, or 1 if only something else is. The moves of `computer` are not counted, because a
    /// reply is taken back together with the move that it answers.
    ///
    /// ```
    /// # use gridstone::{FixedGame, Gomoku, Move, Player};
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// game.play(Move::place(7, 7))?;
    /// game.play(Move::place(8, 8))?;
    /// game.undo_turn(Player::Black);
    /// assert_eq!((game.take_backs(None), game.take_backs(Some(Player::White))), (2, 1));
    /// # Ok::<(), gridstone::Refusal>(())
    /// ```
    pub fn take_backs(&self, computer: Option<Player>) -> u32 {
        let counts = |event: &Event| matches!(*event, Event::Move(player, _) if Some(player) != computer);
        let moves = self.undone_events().filter(counts).count() as u32;
        moves.max(self.undone_events().next().is_some().into())
    }

    /// Forgets what could be redone. The game must not have been ended.
    pub(crate) fn forget_undone(&mut self) {
        self.timeline.cut();
    }

    #[inline(never)] // Undo and redo share it, to save flash.
    fn travel(&mut self, go: fn(&mut Self) -> Option<Event>) -> Option<Change> {
        let before = [self.position.owned(Player::Black), self.position.owned(Player::White)];
        let event = go(self)?;
        self.change_since(&before, event)
    }

    #[inline(never)] // Its sets should not lie on the stack while a move is made again.
    fn change_since(&self, before: &[PointSet; 2], event: Event) -> Option<Change> {
        let (added, removed) = (PointSet::EMPTY, PointSet::EMPTY);
        let mut change = Change { event, added, removed, to_move: self.to_move(), standing: self.standing() };
        for (before, player) in before.iter().zip(Player::BOTH) {
            change.add(before, &self.position.owned(player));
        }
        Some(change)
    }

    pub(crate) fn back(&mut self) -> Option<Event> {
        if let Some(ending) = self.ending() {
            self.timeline.ended = false;
            return Some(Event::End(ending));
        }
        // This reverts the entry that completes the event, and for a setup also the toggles before it.
        let mut undone = None;
        while let Some(&entry) = self.past().last() {
            match (entry.event(), undone) {
                (Some(_), Some(_)) => break,
                (event, _) => undone = undone.or(event),
            }
            entry.revert(&mut self.position);
            self.timeline.played -= 1;
            self.forget_board();
        }
        self.timeline.moves -= u32::from(matches!(undone, Some(Event::Move(..))));
        undone
    }

    fn forward(&mut self) -> Option<Event> {
        while let Some(&entry) = self.entries().get(self.timeline.played as usize) {
            let before = self.fingerprint();
            entry.step().apply(&mut self.position);
            self.timeline.played += 1;
            self.remember(before);
            if let Some(event) = entry.event() {
                self.timeline.moves += u32::from(matches!(event, Event::Move(..)));
                return Some(event);
            }
        }
        let ending = self.timeline.ending.filter(|_| !self.timeline.ended)?;
        self.timeline.ended = true;
        Some(Event::End(ending))
    }
}

impl Change {
    fn add(&mut self, before: &PointSet, after: &PointSet) {
        for (y, (added, removed)) in self.added.rows.iter_mut().zip(&mut self.removed.rows).enumerate() {
            *added |= after.row(y) & !before.row(y);
            *removed |= before.row(y) & !after.row(y);
        }
    }
}
