//! Taking moves back, setting up and saving a position of Go.

use super::position::NO_KO;
use super::{Compensation, Go, KoRule, RuleSet, Rules, Scoring, playout};
use crate::grid::{Point, PointSet, count_bits, lowest_bit};
use crate::play::{
    Board, Effect, Engine, GameKind, HalfPoints, Move, Plane, Player, Playout, Refusal, Report, Rng,
    SavedRules, SetupError, TurnState, find_overlap,
};

/// The capture mark of a suicide. The other marks are the sides on which a move captured.
///
/// ```text
///      4        3      2      1       0
/// +---------+-------+------+------+-------+
/// | suicide | south | east | west | north |
/// +---------+-------+------+------+-------+
/// ```
const SUICIDE: u8 = 1 << 4;

impl Engine for Go {
    const ONLY_GAME: Option<GameKind> = Some(GameKind::Go);

    type Scratch = playout::Field;
    const BLANK_SCRATCH: Self::Scratch = playout::Field::BLANK;

    fn clear(&mut self, board: Board) -> Option<()> {
        (board.kind == GameKind::Go).then(|| *self = Go::blank(board.size, Rules::JAPANESE))
    }

    fn as_go_mut(&mut self) -> Option<&mut Go> {
        Some(self)
    }

    fn load_rules(&mut self, saved: &SavedRules) -> Option<()> {
        let [set, options, komi_low, komi_high, handicap, 0, 0, 0, counters @ ..] = &saved.0 else {
            return None;
        };
        self.rules = Rules {
            set: *RuleSet::ALL.get(usize::from(*set))?,
            komi: HalfPoints(i16::from_le_bytes([*komi_low, *komi_high]).into()),
            ko: *KoRule::ALL.get(usize::from(options & 3))?,
            scoring: *Scoring::ALL.get(usize::from(options >> 2 & 3))?,
            compensation: *Compensation::ALL.get(usize::from(options >> 4 & 3))?,
            suicide: options & 64 != 0,
            removal: options & 128 != 0,
            handicap: *handicap,
        };
        for (counter, bytes) in self.prisoners.iter_mut().chain(&mut self.passed).zip(counters.as_chunks().0)
        {
            *counter = u32::from_le_bytes(*bytes);
        }
        self.rules.check().ok()
    }

    fn save_rules(&self) -> SavedRules {
        let rules = &self.rules;
        let mut saved = [0; SavedRules::LEN];
        let [set, options, komi_low, komi_high, handicap, _, _, _, counters @ ..] = &mut saved;
        *set = rules.set as u8;
        *options = rules.ko as u8
            | (rules.scoring as u8) << 2
            | (rules.compensation as u8) << 4
            | u8::from(rules.suicide) << 6
            | u8::from(rules.removal) << 7;
        [*komi_low, *komi_high] = (rules.komi.0 as i16).to_le_bytes();
        *handicap = rules.handicap;
        for (counter, bytes) in self.prisoners.iter().chain(&self.passed).zip(counters.as_chunks_mut().0) {
            *bytes = counter.to_le_bytes();
        }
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
            self.stones.toggle(point, player);
        }
    }

    fn finish_setup(&mut self, to_move: Player) -> Result<(), SetupError> {
        find_overlap(self)?;
        let mut breathing = PointSet::EMPTY;
        for player in Player::BOTH {
            breathing.update(|y, _| self.stones.empty_row(y));
            breathing.flood_by(&|y| self.stones.row(y, player));
            breathing.update(|y, row| self.stones.row(y, player) & !row);
            if let Some(point) = breathing.first() {
                return Err(SetupError::NoLiberty(point));
            }
        }
        (self.to_move, self.passes, self.ko) = (to_move, 0, NO_KO);
        Ok(())
    }

    fn turn_state(&self) -> TurnState {
        TurnState::new(self.to_move, self.passes, self.ko.to_bits())
    }

    fn restore_turn(&mut self, turn: TurnState) {
        (self.to_move, self.passes, self.ko) =
            (turn.to_move(), turn.passes(), Point::from_bits(turn.detail()));
    }

    fn allows_turn(&self, turn: TurnState) -> bool {
        let ko = Point::from_bits(turn.detail());
        let (y, column) = (usize::from(ko.y), 1u32 << (ko.x % 32));
        // A ko point is empty, and has only the opponent's stones beside it.
        let open = PointSet::build(|y| self.stones.empty_row(y) | self.stones.row(y, turn.to_move()));
        let is_ko = turn.passes() == 0 && self.stones.empty_row(y) & !open.adjacent_row(y) & column != 0;
        turn.passes() <= 2 && (ko == NO_KO || is_ko)
    }

    fn give_turn(&mut self, player: Player) {
        if self.to_move != player {
            (self.to_move, self.ko) = (player, NO_KO);
        }
    }

    #[inline]
    fn capture_marks(report: &Report) -> u8 {
        match (report.effect, report.played) {
            (Effect::SelfCaptured, _) => SUICIDE,
            (Effect::Captured, Move::Place(point)) => {
                point.sides().iter().rev().fold(0, |capture_marks, &side| {
                    capture_marks << 1 | u8::from(report.points.contains(side))
                })
            }
            _ => 0,
        }
    }

    /// Stones that were taken had no other liberty, so they are exactly the empty regions they left.
    fn take_back(&mut self, player: Player, mv: Move, capture_marks: u8, turn: TurnState) {
        self.restore_turn(turn);
        let Move::Place(point) = mv else {
            self.passed[player.index()] = self.passed[player.index()].wrapping_sub(1);
            return;
        };
        if capture_marks != 0 {
            let loser = if capture_marks == SUICIDE { player } else { !player };
            let (mut lost, mut rows) = (PointSet::EMPTY, 0u32);
            for bit in (0..5).filter(|bit| capture_marks >> bit & 1 != 0) {
                let seed = point.sides().get(bit).copied().unwrap_or(point);
                rows |= u32::from(lost.toggle(seed)) << (seed.y % 32);
            }
            lost.flood_until(rows, &|y| self.stones.empty_row(y), &mut |y, _| {
                rows |= 1 << y;
                false
            });
            let prisoners = &mut self.prisoners[(!loser).index()];
            while rows != 0 {
                let y = lowest_bit(rows) as usize;
                rows &= rows - 1;
                self.stones.toggle_row(y, lost.row(y), loser);
                *prisoners = prisoners.wrapping_sub(count_bits(lost.row(y)));
            }
        }
        self.stones.toggle(point, player);
    }

    fn run_playouts(
        &self,
        scratch: &mut Self::Scratch,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        on_end: impl FnMut(&Go, Playout),
    ) {
        playout::run(self, scratch, rng, count, max_moves, on_move, on_end);
    }

    fn as_go(&self) -> Option<&Go> {
        Some(self)
    }
}
