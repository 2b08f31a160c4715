//! The game as the protocol sees it: either colour may move at any time, even after two passes.

use gridstone::go::Rules;
use gridstone::record::{self, Overrides};
use gridstone::{
    AnyRules, Event, FixedGame, Game, Go, HalfPoints, Move, Player, Position, Refusal, Setup, SetupError,
    Standing,
};

use crate::describe;

/// Moves in a game, with the stones of any setup after the first move.
const MAX_ENTRIES: usize = 4096;

#[derive(Clone, Default)]
pub struct GtpGame(Box<FixedGame<Go, MAX_ENTRIES>>);

impl GtpGame {
    pub fn new(start: Go) -> GtpGame {
        GtpGame(Box::new(FixedGame::new(start)))
    }

    /// The first game of a file, before its move number `stop` if it has one.
    pub fn load(bytes: &[u8], rules: Option<Rules>, stop: u32) -> Result<GtpGame, String> {
        let mut overrides = Overrides::default();
        overrides.rules = rules.map(AnyRules::Go);
        let record = record::read(bytes).with(overrides).next().ok_or("there is no game in it")?;
        let mut game = GtpGame::default();
        let illegal = gridstone_files::replay(&record.map_err(|error| error.to_string())?, &mut game.0)?;
        if let Some(illegal) = illegal.filter(|illegal| illegal.number < stop) {
            return Err(describe::illegal(game.0.board(), illegal));
        }
        game.0.seek(stop.saturating_sub(1));
        // The protocol has no result, so play can go on.
        if game.0.ending().is_some() {
            game.0.undo();
        }
        Ok(game)
    }

    pub fn history(&self) -> &Game<Go> {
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

    fn resumed(&self) -> Result<GtpGame, Refusal> {
        let mut game = self.clone();
        if game.0.standing() == Standing::Counting {
            game.0.resume().map_err(|_| Refusal::HistoryFull)?;
        }
        Ok(game)
    }

    /// A copy in which it is the turn of `player`, to think about.
    pub fn with_turn(&self, player: Player) -> Result<GtpGame, String> {
        let mut game = self.resumed().map_err(|refusal| refusal.to_string())?;
        if game.0.to_move() != player {
            let [black, white] = Player::BOTH.map(|owner| self.position().owned(owner));
            game.0.set_up(&Setup::with_stones(black, white, player)).map_err(|error| error.to_string())?;
        }
        Ok(game)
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
