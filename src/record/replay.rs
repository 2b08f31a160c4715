//! What every format's reader drives: a position that follows the record, and perhaps a game.

use core::fmt;

use super::{LoadError, Location, Problem, Warning};
use crate::game::{Step, dead_chains, setup_entries};
use crate::play::Engine;
use crate::{
    AnyPosition, AnyRules, Ending, Game, Move, Player, PointSet, Position, Refusal, Setup, Size, Standing,
};

/// The move at which a record stops being a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    /// Its number, from 1.
    pub number: u32,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// Why it is illegal.
    pub reason: Refusal,
    /// Where the file has it. A save has no lines, and so no location.
    pub location: Option<Location>,
}

/// Why a record was not replayed to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The game stands just before this move.
    Illegal(Illegal),
    /// The game is as it was.
    Load(LoadError),
}

impl From<LoadError> for ReplayError {
    fn from(error: LoadError) -> ReplayError {
        ReplayError::Load(error)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReplayError::Illegal(illegal) => {
                write!(f, "move {} is illegal: {}", illegal.number, illegal.reason)
            }
            ReplayError::Load(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ReplayError {}

/// What a game has to do to follow a record. Only a move can be refused, by superko.
pub(super) enum Instruction<'a> {
    Play(Player, Move),
    Become(&'a AnyPosition),
    Resume,
    /// A game takes it only after two passes.
    Mark(&'a PointSet),
    End(Ending),
}

impl Instruction<'_> {
    /// Does it in `game`. The record has already been tried on a position, and the game has room for it.
    pub(super) fn perform<P: Position>(self, game: &mut Game<P>) -> Result<(), Refusal> {
        match self {
            Instruction::Play(player, mv) => _ = game.play_as(player, mv)?,
            Instruction::Become(position) => _ = P::try_from(*position).map(|position| game.adopt(&position)),
            Instruction::Resume => _ = game.resume(),
            Instruction::Mark(stones) => _ = game.set_dead(stones),
            Instruction::End(ending) => _ = game.end(ending),
        }
        Ok(())
    }
}

pub(super) type Follower<'g> = &'g mut dyn FnMut(Instruction<'_>) -> Result<(), Refusal>;

/// Follows a record on a position, and hands each step on to a game if there is one. After an illegal
/// move it ignores the rest, while the reader goes on to check the spelling.
pub(super) struct Replay<'g> {
    pub(super) start: AnyPosition,
    pub(super) position: AnyPosition,
    pub(super) moves: u32,
    pub(super) entries: usize,
    pub(super) ending: Option<Ending>,
    pub(super) illegal: Option<Illegal>,
    pub(super) warnings: u8,
    follower: Follower<'g>,
}

impl<'g> Replay<'g> {
    pub(super) fn new(follower: Follower<'g>) -> Replay<'g> {
        let (start, position) = Default::default();
        Replay { start, position, moves: 0, entries: 0, ending: None, illegal: None, warnings: 0, follower }
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings |= warning.bit();
    }

    pub(super) fn begin(&mut self, size: Size, rules: AnyRules) -> Result<(), Problem> {
        self.change_to(&AnyPosition::new(size, rules).map_err(Problem::Setup)?);
        Ok(())
    }

    pub(super) fn set_up(&mut self, setup: &Setup) -> Result<(), Problem> {
        if self.illegal.is_none() {
            let mut next = self.position;
            next.set_up(setup).map_err(Problem::Setup)?;
            self.change_to(&next);
        }
        Ok(())
    }

    pub(super) fn change_to(&mut self, next: &AnyPosition) {
        if self.entries == 0 {
            self.start = *next;
        } else {
            self.entries = self.entries.saturating_add(setup_entries(&self.position, next));
        }
        self.position = *next;
        self.tell(Instruction::Become(next));
    }

    /// Without a `player`, it is whoever's turn it is. Go play may go on after two passes.
    pub(super) fn play(
        &mut self,
        player: Option<Player>,
        mv: Move,
        location: Option<Location>,
    ) -> Result<(), Problem> {
        if self.illegal.is_some() {
            return Ok(());
        }
        self.resume();
        let player = player.unwrap_or(self.position.to_move());
        let answer = self.position.play_as(player, mv);
        match answer.and_then(|_| (self.follower)(Instruction::Play(player, mv))) {
            Ok(()) => {
                (self.moves, self.entries) = (self.moves.saturating_add(1), self.entries.saturating_add(1))
            }
            Err(Refusal::NoSuchMove) => return Err(Problem::NoPass),
            Err(reason) => {
                self.illegal = Some(Illegal {
                    number: self.moves.saturating_add(1),
                    player,
                    played: mv,
                    reason,
                    location,
                });
            }
        }
        Ok(())
    }

    pub(super) fn is_counting(&self) -> bool {
        self.illegal.is_none() && self.position.standing() == Standing::Counting
    }

    /// Does nothing unless play has stopped.
    pub(super) fn resume(&mut self) {
        if self.is_counting() {
            Step::Resume.apply(&mut self.position);
            self.entries = self.entries.saturating_add(1);
            self.tell(Instruction::Resume);
        }
    }

    /// Takes the record's word that the chains of `stones`, and no others, are dead.
    pub(super) fn mark(&mut self, stones: &PointSet) -> Result<(), Problem> {
        if let (None, Some(go)) = (self.illegal, self.position.as_go()) {
            let chains = dead_chains(go, stones).map_err(Problem::Count)?;
            self.tell(Instruction::Mark(&chains));
        }
        Ok(())
    }

    /// Ends the game with the record's result, unless the board has already decided it.
    pub(super) fn end(&mut self, ending: Option<Ending>) {
        if let (Some(ending), None, None) = (ending, self.illegal, self.position.standing().outcome()) {
            self.ending = Some(ending);
            self.tell(Instruction::End(ending));
        }
    }

    fn tell(&mut self, instruction: Instruction<'_>) {
        let _ = (self.follower)(instruction);
    }
}
