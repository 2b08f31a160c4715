//! Taking moves back, setting up and saving a position of Boxes.

use super::{Boxes, playout};
use crate::grid::{MAX_SIDE, Point, count_bits, points_of};
use crate::play::{
    Board, Engine, GameKind, Move, Plane, Player, Playout, Position, Refusal, Report, Rng, SavedRules, Setup,
    SetupError, TurnState,
};

impl Engine for Boxes {
    const ONLY_GAME: Option<GameKind> = Some(GameKind::Boxes);

    type Scratch = playout::Sheet;
    const BLANK_SCRATCH: Self::Scratch = playout::Sheet::BLANK;

    fn as_boxes(&self) -> Option<&Boxes> {
        Some(self)
    }

    fn clear(&mut self, board: Board) -> Option<()> {
        (board.kind == GameKind::Boxes).then(|| *self = Boxes::blank(board.size))
    }

    fn load_rules(&mut self, saved: &SavedRules) -> Option<()> {
        saved.0.iter().all(|&byte| byte == 0).then_some(())
    }

    fn save_rules(&self) -> SavedRules {
        SavedRules([0; SavedRules::LEN])
    }

    fn plane_row(&self, plane: Plane, y: usize) -> u32 {
        self.lines.get(plane as usize).unwrap_or(&self.seconds).row(y)
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn play_into(&mut self, report: &mut Report) -> Result<(), Refusal> {
        self.play_in_full(report)
    }

    fn toggle(&mut self, plane: Plane, point: Point) {
        self.lines.get_mut(plane as usize).unwrap_or(&mut self.seconds).toggle(point);
    }

    fn finish_setup(&mut self, to_move: Player) -> Result<(), SetupError> {
        if let Some(point) = points_of(|y| self.seconds.row(y) & !self.complete_row(y)).next() {
            return Err(SetupError::BoxOwner(point));
        }
        self.restore_turn(TurnState::new(to_move, 0, 0));
        Ok(())
    }

    fn check_setup(&self, setup: &Setup) -> Result<(), SetupError> {
        let wrong = self.owned(Player::FIRST) ^ setup.owned[0];
        wrong.first().map_or(Ok(()), |point| Err(SetupError::BoxOwner(point)))
    }

    fn turn_state(&self) -> TurnState {
        TurnState::new(self.to_move, 0, 0)
    }

    fn restore_turn(&mut self, turn: TurnState) {
        self.to_move = turn.to_move();
        let firsts: u32 =
            (0..MAX_SIDE).map(|y| count_bits(self.complete_row(y) & !self.seconds.row(y))).sum();
        self.scores = [firsts as u16, self.seconds.len() as u16];
    }

    fn allows_turn(&self, turn: TurnState) -> bool {
        turn.passes() == 0 && turn.detail() == 0
    }

    fn give_turn(&mut self, player: Player) {
        self.to_move = player;
    }

    fn take_back(&mut self, player: Player, mv: Move, _capture_marks: u8, turn: TurnState) {
        let Some(dot) = mv.point() else { return };
        let vertical = matches!(mv, Move::Vertical(_));
        self.lines[usize::from(vertical)].toggle(dot);
        for &(y, mut boxes) in &self.completed_by(dot, vertical) {
            if let Some(seconds) = self.seconds.rows.get_mut(y) {
                *seconds &= !boxes;
            }
            // Smaller than `count_ones` on a small core, and there are at most two.
            while boxes != 0 {
                self.scores[player.index()] -= 1;
                boxes &= boxes - 1;
            }
        }
        self.give_turn(turn.to_move());
    }

    fn run_playouts(
        &self,
        scratch: &mut Self::Scratch,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        on_end: impl FnMut(&Boxes, Playout),
    ) {
        playout::run(self, scratch, rng, count, max_moves, on_move, on_end);
    }
}
