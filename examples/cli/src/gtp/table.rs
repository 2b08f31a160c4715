//! The game as the protocol sees it: either colour may move at any time, even after two passes.

use gridstone::go::Rules;
use gridstone::record::{self, Overrides};
use gridstone::{
    AnyRules, Event, FixedGame, Game, Go, HalfPoints, Move, Player, Position, Refusal, Setup, SetupError,
    Standing,
};

use crate::{describe, input};

/// Moves in a game, with the stones of any setup after the first move.
const MAX_ENTRIES: usize = 4096;

#[derive(Clone, Default)]
pub struct Table(Box<FixedGame<Go, MAX_ENTRIES>>);

impl Table {
    pub fn new(start: Go) -> Table {
        Table(Box::new(FixedGame::new(start)))
    }

    /// The first game of a file, before its move number `stop` if it has one.
    pub fn load(bytes: &[u8], rules: Option<Rules>, stop: u32) -> Result<Table, String> {
        let mut overrides = Overrides::default();
        overrides.rules = rules.map(AnyRules::Go);
        let record = record::read(bytes).with(overrides).next().ok_or("there is no game in it")?;
        let mut table = Table::default();
        let illegal = input::replay(&record.map_err(|error| error.to_string())?, &mut table.0)?;
        if let Some(illegal) = illegal.filter(|illegal| illegal.number < stop) {
            return Err(describe::illegal(table.0.board(), illegal));
        }
        table.0.seek(stop.saturating_sub(1));
        // The protocol has no result, so play can go on.
        if table.0.ending().is_some() {
            table.0.undo();
        }
        Ok(table)
    }

    pub fn game(&self) -> &Game<Go> {
        &self.0
    }

    pub fn position(&self) -> &Go {
        self.0.position()
    }

    /// A refusal changes nothing.
    pub fn play(&mut self, player: Player, mv: Move) -> Result<(), Refusal> {
        let mut next = self.resumed()?;
        next.0.play_as(player, mv)?;
        *self = next;
        Ok(())
    }

    fn resumed(&self) -> Result<Table, Refusal> {
        let mut table = self.clone();
        if table.0.standing() == Standing::Counting {
            table.0.resume().map_err(|_| Refusal::HistoryFull)?;
        }
        Ok(table)
    }

    /// A copy in which it is the turn of `player`, to think about.
    pub fn with_turn(&self, player: Player) -> Result<Table, String> {
        let mut table = self.resumed().map_err(|refusal| refusal.to_string())?;
        if table.0.to_move() != player {
            let [black, white] = Player::BOTH.map(|owner| self.position().owned(owner));
            table.0.set_up(&Setup::with_stones(black, white, player)).map_err(|error| error.to_string())?;
        }
        Ok(table)
    }

    /// Takes back the last move. Returns false, and changes nothing, if there is none.
    pub fn undo(&mut self) -> bool {
        let Some((player, _)) = self.0.last_move() else { return false };
        self.0.undo_turn(player);
        if self.0.events().next_back() == Some(Event::Resume) {
            self.0.undo();
        }
        true
    }

    pub fn set_komi(&mut self, komi: HalfPoints) -> Result<(), SetupError> {
        self.0.set_komi(komi)
    }
}
