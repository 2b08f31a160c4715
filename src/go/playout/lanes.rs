//! Eight random games at once on a small board, one in each lane of a vector.
//!
//! A step tries one random point in every game, and branches only to end its flood. A game whose point turns
//! out to be suicide bans it, and draws again in the next step. A game that ends is replaced at once.

use super::boards::Boards;
use super::{Observer, Order};
use crate::go::Go;
use crate::grid::PointSet;
use crate::grid::simd::{Octet, OctetTask, dispatch_octets};
use crate::play::{HalfPoints, Move, Player, Playout, Position, Rng};

/// Plays the games of `order` if lanes are the quickest way to, and says whether it did.
pub(super) fn play(order: &Order, rng: &mut Rng, observer: &mut impl Observer) -> bool {
    // With fewer games than lanes, some would be idle throughout.
    let is_worth_it = order.count >= 8 && order.max_moves > 0 && order.start.passes() < 2;
    is_worth_it && dispatch_octets(InLanes(order, rng, observer)) == Some(true)
}

struct InLanes<'a, W>(&'a Order<'a>, &'a mut Rng, &'a mut W);

impl<W: Observer> OctetTask for InLanes<'_, W> {
    type Output = bool;

    /// On larger boards the floods take longer than the bookkeeping of a `Field`.
    #[inline(always)]
    fn run<O: Octet>(self) -> bool {
        let InLanes(order, rng, observer) = self;
        match order.start.size() {
            size if Boards::<O, 3>::can_hold(size) => play_all::<O, 3, W>(order, rng, observer),
            size if O::IS_ONE_REGISTER && Boards::<O, 7>::can_hold(size) => {
                play_all::<O, 7, W>(order, rng, observer)
            }
            _ => return false,
        }
        true
    }
}

#[inline(always)]
fn play_all<O: Octet, const WORDS: usize, W: Observer>(order: &Order, rng: &mut Rng, observer: &mut W) {
    let (start, last_move) = (order.start, O::splat((order.max_moves - 1).min(i32::MAX as u32 - 1)));
    let board = Boards::<O, WORDS>::splat(&PointSet::full(start.size()));
    let edge = board - ((board.east() & board.west()) & (board.north() & board.south()));
    let lead_when_level = start.lead().0 - 2 * start.area();
    let first = Games::new(start);
    let (mut games, mut dice) = (first, Dice::<O>::new(rng));
    // Every game that is started counts, or the short ones would count too often.
    let (mut unstarted, mut busy) = (order.count - 8, u8::MAX);
    while busy != 0 {
        let (dot, is_refused) = games.try_move(board, edge, dice.roll());
        if W::SEES_MOVES {
            for lane in (0..8).filter(|&lane| busy >> lane & 1 != 0 && is_refused.lanes()[lane] == 0) {
                observer.on_move(lane, dot.lane(lane).first().map_or(Move::Pass, Move::Place));
            }
        }
        let has_ended = games.passes.exceeds(O::splat(1)) | games.moves.exceeds(last_move);
        if has_ended.is_zero() {
            continue;
        }
        let [own, foe] = games.areas(board, has_ended);
        let (leads, moves, passes) =
            ((own.len() - foe.len()).lanes(), games.moves.lanes(), games.passes.lanes());
        let mut ended = has_ended.signs() as u8 & busy;
        while let lane @ ..8 = ended.trailing_zeros() as usize {
            ended ^= 1 << lane;
            let mover = Player::from_bit(start.to_move() as u32 ^ moves[lane]);
            let lead = HalfPoints(lead_when_level + (leads[lane] as i32) * [2, -2][mover.index()]);
            let playout = Playout { moves: moves[lane], finished: passes[lane] >= 2, lead };
            observer.on_end(lane, playout, |player| if player == mover { own } else { foe }.lane(lane));
            busy ^= u8::from(unstarted == 0) << lane;
            unstarted = unstarted.saturating_sub(1);
        }
        games.restart(&first, has_ended);
    }
}

/// A game in each lane, as the player to move there sees it.
#[derive(Clone, Copy)]
struct Games<O, const WORDS: usize> {
    own: Boards<O, WORDS>,
    foe: Boards<O, WORDS>,
    /// The ko point, and the suicides that have been tried in this turn.
    banned: Boards<O, WORDS>,
    moves: O,
    /// The passes in a row.
    passes: O,
}

impl<O: Octet, const WORDS: usize> Games<O, WORDS> {
    #[inline(always)]
    fn new(start: &Go) -> Self {
        Games {
            own: Boards::splat(&start.owned(start.to_move())),
            foe: Boards::splat(&start.owned(!start.to_move())),
            banned: Boards::splat(&PointSet::from_iter(start.ko())),
            moves: O::splat(0),
            passes: O::splat(start.passes().into()),
        }
    }

    #[inline(always)]
    fn restart(&mut self, first: &Self, lanes: O) {
        self.own = self.own.unless(lanes) | first.own.only(lanes);
        self.foe = self.foe.unless(lanes) | first.foe.only(lanes);
        self.banned = self.banned.unless(lanes) | first.banned.only(lanes);
        self.moves = self.moves.and_not(lanes);
        self.passes = self.passes.and_not(lanes) | (first.passes & lanes);
    }

    /// The empty points but own eyes, those that are banned, and those that are plainly suicide.
    #[inline(always)]
    fn candidates(&self, board: Boards<O, WORDS>, edge: Boards<O, WORDS>) -> Boards<O, WORDS> {
        let Games { own, foe, banned, .. } = *self;
        let empty = board - own - foe;
        let (one_foe, two_foes) = (foe.east() | foe.west(), foe.east() & foe.west());
        let (above, below) = (one_foe.south(), one_foe.north());
        let false_eyes = (above & below) | two_foes.north() | two_foes.south() | (edge & (above | below));
        let (across, along) = (empty.east() | empty.west(), empty.north() | empty.south());
        let two_liberties =
            (empty.east() & empty.west()) | (empty.north() & empty.south()) | (across & along);
        let mut safe = foe & two_liberties;
        for _ in 0..2 {
            safe = safe | (safe.adjacent() & foe);
        }
        (empty - banned) & ((board - own).adjacent() | false_eyes) & (board - safe).adjacent()
    }

    /// Returns the point that was tried, if any, and the lanes where it was refused.
    #[inline(always)]
    fn try_move(
        &mut self,
        board: Boards<O, WORDS>,
        edge: Boards<O, WORDS>,
        random: O,
    ) -> (Boards<O, WORDS>, O) {
        let candidates = self.candidates(board, edge);
        let (dot, is_pass) = (candidates.draw(random), candidates.none());
        let (own, foe, sides) = (self.own | dot, self.foe, dot.adjacent() & board);
        let is_alone = (sides - foe).none();

        // Liberties spread along the chains until they reach all that is in doubt, or can go no further.
        let doubtful = (sides & foe) | dot.unless(is_alone);
        let (across, down) =
            ((own & own.west()) | (foe & foe.west()), (own & own.north()) | (foe & foe.north()));
        let mut alive = (board - own - foe).adjacent();
        let all_breathe = loop {
            let before = alive;
            alive = alive.spread(across, down);
            let all_breathe = (doubtful - alive).none();
            if (alive ^ before).merged().and_not(all_breathe).is_zero() {
                break all_breathe;
            }
        };

        let captured = (foe - alive).unless(all_breathe);
        let is_refused = captured.none().and_not(all_breathe.and_not(is_alone) | is_pass);
        self.banned = (self.banned | dot).only(is_refused) | captured.only(is_alone & captured.at_most_one());
        self.own = self.own.only(is_refused) | (foe - captured).unless(is_refused);
        self.foe = foe.only(is_refused) | own.unless(is_refused);
        self.moves = self.moves + O::splat(1).and_not(is_refused);
        self.passes = (self.passes & is_refused) | ((self.passes + O::splat(1)) & is_pass);
        (dot, is_refused)
    }

    /// In `lanes`, the stones of each player and the points that reach only them: the mover's first.
    #[inline(always)]
    fn areas(&self, board: Boards<O, WORDS>, lanes: O) -> [Boards<O, WORDS>; 2] {
        let (mut own, mut foe, empty) = (self.own, self.foe, (board - self.own - self.foe).only(lanes));
        loop {
            let (more_own, more_foe) = ((own.adjacent() & empty) - own, (foe.adjacent() & empty) - foe);
            if (more_own | more_foe).merged().is_zero() {
                return [own - foe, foe - own];
            }
            (own, foe) = (own | more_own, foe | more_foe);
        }
    }
}

/// Marsaglia's xorshift generator of two words, in each lane. Their sum hides that it is linear.
struct Dice<O>(O, O);

impl<O: Octet> Dice<O> {
    #[inline(always)]
    fn new(rng: &mut Rng) -> Self {
        let mut seeds = || core::array::from_fn(|_| rng.below(u32::MAX) + 1);
        Dice(O::load(seeds()), O::load(seeds()))
    }

    /// Numbers below 2²⁴.
    #[inline(always)]
    fn roll(&mut self) -> O {
        let Dice(older, newer) = *self;
        let mixed = older ^ older << O::splat(8);
        *self = Dice(newer, newer ^ newer >> O::splat(22) ^ mixed ^ mixed >> O::splat(9));
        (older + newer) >> O::splat(8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Rules;
    use crate::{Point, Size};

    /// Replays the game of each lane, and compares its end.
    struct Referee {
        start: Go,
        games: [(Go, u32); 8],
        ended: u32,
    }

    fn is_eye(go: &Go, point: Point) -> bool {
        let is_off = |point: &Point| !go.size().contains(*point);
        let foes = point.corners().iter().filter(|&&corner| go.owner(corner) == Some(!go.to_move())).count();
        point.sides().iter().all(|side| is_off(side) || go.owner(*side) == Some(go.to_move()))
            && foes + usize::from(point.corners().iter().any(is_off)) < 2
    }

    impl Observer for Referee {
        const SEES_MOVES: bool = true;

        fn on_move(&mut self, lane: usize, mv: Move) {
            let (go, moves) = &mut self.games[lane];
            match mv.point() {
                Some(point) => assert!(!is_eye(go, point), "{point:?} on\n{go}"),
                None => assert!(go.legal_moves().points().iter().all(|point| is_eye(go, point)), "{go}"),
            }
            go.play(mv).unwrap();
            *moves += 1;
        }

        fn on_end(&mut self, lane: usize, playout: Playout, area: impl Fn(Player) -> PointSet) {
            let (go, moves) = core::mem::replace(&mut self.games[lane], (self.start, 0));
            assert_eq!(playout, Playout { moves, finished: go.passes() == 2, lead: go.lead() });
            assert_eq!(Player::BOTH.map(area), Player::BOTH.map(|player| go.area_of(player)));
            self.ended += 1;
        }
    }

    #[test]
    fn the_games_of_the_lanes_replay_as_legal() {
        let mut rng = Rng::new(1);
        for (width, height) in [(1, 1), (2, 2), (9, 1), (1, 14), (5, 4), (9, 9), (10, 9), (13, 13), (15, 14)]
        {
            for _ in 0..20 {
                let mut start = Go::new(Size::new(width, height), Rules::AGA).unwrap();
                let area = start.size().area() as u32;
                let (opening, max_moves) = (rng.below(2 * area), 1 + rng.below(4 * area));
                start.playout(&mut rng, opening);
                _ = start.resume();
                let mut referee = Referee { start, games: [(start, 0); 8], ended: 0 };
                // Which boards are played in lanes depends on the CPU.
                let has_lanes = play(&Order { start: &start, count: 11, max_moves }, &mut rng, &mut referee);
                assert_eq!(referee.ended, if has_lanes { 11 } else { 0 });
            }
        }
    }
}
