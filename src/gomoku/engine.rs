//! Taking moves back, setting up and saving a position of Gomoku.

use super::{Gomoku, RuleSet, Rules, playout};
use crate::grid::{Point, PointSet};
use crate::play::{
    Board, Cause, Engine, GameKind, Move, Plane, Player, Playout, Refusal, Report, Rng, SavedRules,
    SetupError, Standing, TurnState, find_overlap,
};

/// Every standing that a position can have. The detail of a `TurnState` is an index into this.
const STANDINGS: [Standing; 6] = [
    Standing::Playing,
    Standing::over(Some(Player::Black), Cause::Five),
    Standing::over(Some(Player::White), Cause::Five),
    Standing::over(None, Cause::FullBoard),
    Standing::over(None, Cause::Passes),
    Standing::over(Some(Player::White), Cause::ForbiddenMove),
];

impl Engine for Gomoku {
    const ONLY_GAME: Option<GameKind> = Some(GameKind::Gomoku);

    type Scratch = playout::Vacancies;
    const BLANK_SCRATCH: Self::Scratch = playout::Vacancies::empty(Point::new(0, 0));

    fn as_gomoku(&self) -> Option<&Gomoku> {
        Some(self)
    }

    fn clear(&mut self, board: Board) -> Option<()> {
        (board.kind == GameKind::Gomoku).then(|| *self = Gomoku::blank(board.size, Rules::FREESTYLE))
    }

    fn as_gomoku_mut(&mut self) -> Option<&mut Gomoku> {
        Some(self)
    }

    fn load_rules(&mut self, saved: &SavedRules) -> Option<()> {
        let [set, options @ ..4, rest @ ..] = &saved.0 else { return None };
        let set = *RuleSet::ALL.get(usize::from(*set))?;
        self.rules = Rules { set, forbidden_loses: options & 1 != 0, overline_wins: options & 2 != 0 };
        rest.iter().all(|&byte| byte == 0).then_some(())
    }

    fn save_rules(&self) -> SavedRules {
        let mut saved = [0; SavedRules::LEN];
        saved[0] = self.rules.set as u8;
        saved[1] = u8::from(self.rules.forbidden_loses) | u8::from(self.rules.overline_wins) << 1;
        SavedRules(saved)
    }

    fn plane_row(&self, plane: Plane, y: usize) -> u32 {
        plane.player().map_or(0, |player| self.stones.row(y, player))
    }

    #[inline]
    fn play_into(&mut self, report: &mut Report) -> Result<(), Refusal> {
        self.play_in_full(report)
    }

    #[inline(always)]
    fn play_if_quiet(&mut self, mv: Move) -> bool {
        self.place_if_quiet(mv)
    }

    fn toggle(&mut self, plane: Plane, point: Point) {
        if let Some(player) = plane.player() {
            self.vacant =
                self.vacant.wrapping_add_signed(if self.stones.has(point, player) { 1 } else { -1 });
            self.stones.toggle(point, player);
        }
    }

    fn finish_setup(&mut self, to_move: Player) -> Result<(), SetupError> {
        find_overlap(self)?;
        let mut standing =
            if self.vacant == 0 { Standing::over(None, Cause::FullBoard) } else { Standing::Playing };
        for player in Player::BOTH {
            if self.find_wins(player, &mut { PointSet::EMPTY }) {
                if standing.winner().is_some() {
                    return Err(SetupError::TwoWinners);
                }
                standing = Standing::over(Some(player), Cause::Five);
            }
        }
        (self.to_move, self.passes, self.standing) = (to_move, 0, standing);
        Ok(())
    }

    #[inline]
    fn turn_state(&self) -> TurnState {
        let standing = STANDINGS.iter().position(|&standing| standing == self.standing).unwrap_or(0);
        TurnState::new(self.to_move, self.passes, standing as u16)
    }

    fn restore_turn(&mut self, turn: TurnState) {
        (self.to_move, self.passes) = (turn.to_move(), turn.passes());
        self.standing = STANDINGS.get(usize::from(turn.detail())).copied().unwrap_or(Standing::Playing);
    }

    fn allows_turn(&self, turn: TurnState) -> bool {
        let open_renju = self.rules.set == RuleSet::Renju && self.standing.is_playing();
        let Some(&standing) = STANDINGS.get(usize::from(turn.detail())) else { return false };
        match (standing.outcome().map(|outcome| outcome.cause), turn.passes()) {
            (None, 1) | (Some(Cause::Passes), 2) => open_renju,
            (Some(Cause::ForbiddenMove), 0) => self.rules.forbidden_loses && self.standing.winner().is_none(),
            (_, passes) => passes == 0 && standing == self.standing,
        }
    }

    fn give_turn(&mut self, player: Player) {
        self.to_move = player;
    }

    fn take_back(&mut self, player: Player, mv: Move, _capture_marks: u8, turn: TurnState) {
        if let Move::Place(point) = mv {
            self.toggle(Plane::of(player), point);
        }
        self.restore_turn(turn);
    }

    fn run_playouts(
        &self,
        scratch: &mut Self::Scratch,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        on_end: impl FnMut(&Gomoku, Playout),
    ) {
        playout::run(self, scratch, rng, count, max_moves, on_move, on_end);
    }
}
