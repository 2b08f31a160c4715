//! What a search can tell at any moment: its best moves, and a forced win.

use super::memory::table_in;
use super::score::{self, Score, is_loss};
use super::search::Search;
use super::table::Key;
use crate::Gomoku;
use crate::bot::{Assessment, Candidate};
use crate::gomoku::Rules;
use crate::grid::{Point, points_of};
use crate::play::{Engine, HalfPoints, Move, Plane, Player, Position};

/// A win in Gomoku that no defence can stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Who wins. If that is the player to move, the best move begins the win.
    pub player: Player,
    /// The most moves that it takes, of both players, with the one that makes five. A quicker win may exist.
    pub moves: u8,
    /// Whether it takes fours alone. Otherwise it takes open threes too.
    pub by_fours: bool,
}

impl Search {
    /// Whether a pass saves a lost game.
    fn draws(&self) -> bool {
        self.may_draw && is_loss(self.score)
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        let best = self.ranking.points[0];
        Some(if best == Point::NOWHERE || self.draws() { Move::Pass } else { Move::Place(best) })
    }

    fn assess(&self, score: Score) -> Assessment {
        let own = score::chance(score);
        Assessment {
            chance: if self.player == Player::Black { own } else { 1000 - own },
            lead: HalfPoints(0),
        }
    }

    pub(crate) fn assessment(&self) -> Option<Assessment> {
        self.is_scored.then(|| self.assess(if self.draws() { 0 } else { self.score }))
    }

    pub(crate) fn forced_win(&self) -> Option<ForcedWin> {
        let (player, moves) = (self.proof.attacker, self.proof.moves);
        (moves > 0).then_some(ForcedWin { player, moves, by_fours: self.proof.threes == 0 })
    }

    pub(crate) fn candidate(&self, rank: usize, memory: &[u32]) -> Option<Candidate> {
        let (mv, assessment) = match rank {
            0 => (self.best_move()?, self.assessment()?),
            // A score from a lower depth may be too hopeful.
            _ => self
                .ranking
                .get(rank)
                .filter(|_| self.is_scored)
                .map(|(at, score)| (Move::Place(at), self.assess(score.min(self.score))))?,
        };
        let mut candidate = Candidate::new(mv, assessment);
        self.add_line(rank == 0 && self.proof.moves > 0, memory, &mut candidate);
        Some(candidate)
    }

    /// Follows the best moves in the table, of the search or of the proof, for as long as the rules allow them.
    #[inline(never)] // Its position should not add to the stack frame of the other games.
    fn add_line(&self, is_proved: bool, memory: &[u32], candidate: &mut Candidate) {
        let table = table_in(memory.get(..self.effort.words as usize).unwrap_or(memory));
        let mut position =
            Gomoku::blank(self.board.size, Rules { forbidden_loses: false, ..self.board.rules });
        let mut key = self.set_up_root(&mut position);
        let mut next = candidate.mv.point();
        let line = core::iter::from_fn(|| {
            let point = next?;
            key.toggle(point, position.to_move());
            position.play_with(Move::Place(point), |_| ()).ok()?;
            next = table
                .find(if is_proved { key.of_proof(self.proof.attacker) } else { key })
                .map(|found| found.best);
            Some(Move::Place(point))
        });
        candidate.expect(line.skip(1));
    }

    /// Puts the stones that the search began with on a blank position, and returns their key.
    #[inline(never)]
    fn set_up_root(&self, position: &mut Gomoku) -> Key {
        let mut key = self.board.key;
        for player in Player::BOTH {
            for point in points_of(|y| self.board.row(y, player)) {
                if self.path.moves().any(|tried| tried == point) {
                    key.toggle(point, player);
                } else {
                    position.toggle(Plane::of(player), point);
                }
            }
        }
        // These stones were a position before.
        _ = position.finish_setup(self.player);
        key
    }
}
