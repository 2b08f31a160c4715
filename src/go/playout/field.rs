//! The board of a playout.
//!
//! Moves are drawn from a list of empty points, and drawn again if they will not do. Late in a
//! game most empty points are eyes that neither player may fill, so an eye that is drawn is
//! *parked*: it leaves the list until it turns false or becomes a chain's last liberty.
//!
//! Whether a point is a friend, a foe or empty cannot be predicted, so the code avoids branching on
//! it. Spots without a stone are their own chain, whose count absorbs the updates meant for stones.

use core::hint::select_unpredictable as select;

use super::cells::{BORDER, Cells, EMPTY, Kinds, SLOTS, holds, how_many, parked, stone, sum};
use crate::go::Go;
use crate::go::position::NO_KO;
use crate::go::spot::{NO_SPOT, Spot, corners_of, point_of, spot_of};
use crate::grid::{Point, PointSet};
use crate::play::{Player, Position, Rng};

/// A chain counts its *contacts*: pairs of one of its stones and an empty point beside that stone. It is
/// captured when it has none. This is the mask of the count's lowest field.
///
/// ```text
///  31                     20 19                10 9                  0
/// +-------------------------+--------------------+--------------------+
/// | sum of the parked spots | with parked points | with listed points |
/// +-------------------------+--------------------+--------------------+
/// ```
const LISTED: u32 = 1023;
/// The count of a spot without a stone: far from zero whatever its neighbours do.
const PLENTY: u32 = 512;

/// What parking `eye` adds to a chain's count for each contact with it.
fn parking(eye: Spot) -> u32 {
    ((eye as u32) << 20).wrapping_add((1 << 10) - 1)
}

#[inline(always)]
fn each<T, U>([a, b, c, d]: [T; 4], mut f: impl FnMut(T) -> U) -> [U; 4] {
    [f(a), f(b), f(c), f(d)]
}

fn least<T: Ord>([a, b, c, d]: [T; 4]) -> T {
    a.min(b).min(c.min(d))
}

fn greatest<T: Ord>([a, b, c, d]: [T; 4]) -> T {
    a.max(b).max(c.max(d))
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    kind: Cells<Kinds>,
    /// The stone that names a stone's chain.
    head: Cells<u16>,
    /// The stones of a chain form a ring.
    next: Cells<u16>,
    /// The contacts of each chain, kept at its head. Like `length`, it stays zero for `NO_SPOT`.
    contacts: Cells<u32>,
    length: Cells<u16>,
    list: [u16; SLOTS],
    listed: usize,
    ko: Spot,
    prisoners: [u32; 2],
}

impl Field {
    pub(in crate::go) const BLANK: Field = Field {
        kind: Cells::filled(0),
        head: Cells::filled(0),
        next: Cells::filled(0),
        contacts: Cells::filled(0),
        length: Cells::filled(0),
        list: [0; SLOTS],
        listed: 0,
        ko: 0,
        prisoners: [0; 2],
    };

    pub(super) fn copy_from(&mut self, go: &Go) {
        self.kind.fill(BORDER);
        self.contacts.fill(PLENTY);
        for cells in [&mut self.head, &mut self.next, &mut self.length] {
            cells.fill(0);
        }
        (self.listed, self.prisoners) = (0, go.prisoners);
        for spot in 0..SLOTS {
            self.head[spot] = spot as u16;
        }
        self.contacts[NO_SPOT] = 0;
        for point in PointSet::full(go.size()) {
            self.kind[spot_of(point)] = EMPTY;
        }
        for player in Player::BOTH {
            // Every part of a legal position is legal, so nothing is captured here.
            for point in go.owned(player) {
                self.place(spot_of(point), sum(self.kind.sides(spot_of(point))), player);
            }
        }
        for point in go.empty_points() {
            self.enlist(spot_of(point));
        }
        self.ko = go.ko().map_or(NO_SPOT, spot_of);
    }

    /// Puts the stones on the empty board of `go`, and sets its ko point and prisoners.
    pub(super) fn copy_to(&self, go: &mut Go) {
        let size = go.size();
        let mut sets = [PointSet::EMPTY; 2];
        let [black, white] = &mut sets;
        for (y, (black, white)) in
            black.rows.iter_mut().zip(&mut white.rows).enumerate().take(size.height.into())
        {
            for &kind in self.kind.row(y, size.width.into()).iter().rev() {
                *black = *black << 1 | u32::from(kind == stone(Player::Black));
                *white = *white << 1 | u32::from(kind == stone(Player::White));
            }
        }
        for player in Player::BOTH {
            go.flip(&sets[player.index()], player);
        }
        go.ko = if self.ko == NO_SPOT { NO_KO } else { point_of(self.ko) };
        go.prisoners = self.prisoners;
    }

    /// Plays a random move for `player`. Returns `None` for a pass.
    #[inline(always)]
    pub(super) fn step(&mut self, player: Player, rng: &mut Rng) -> Option<Point> {
        let mut untried = self.listed;
        while untried > 0 {
            let drawn = rng.below(untried as u32) as usize % SLOTS;
            let at = Spot::from(self.list[drawn]);
            let around = sum(self.kind.sides(at));
            if !holds(around, EMPTY) {
                let (own_eye, foe_eye) = (self.is_eye(at, around, player), self.is_eye(at, around, !player));
                let in_atari = self.in_atari_around(at);
                let helpers = how_many(around - in_atari, stone(player)) | how_many(in_atari, stone(!player));
                // The barrier keeps this one branch; the compiler would make it three.
                if core::hint::black_box(own_eye | (helpers == 0) | (at == self.ko)) {
                    untried -= 1;
                    self.list[drawn] = self.list[untried % SLOTS];
                    self.list[untried % SLOTS] = at as u16;
                    if (own_eye | foe_eye) & (in_atari == 0) {
                        self.unlist(untried);
                        self.kind[at] = select(foe_eye, parked(!player), parked(player));
                        self.add_contacts(at, parking(at));
                    }
                    continue;
                }
            }
            self.unlist(drawn);
            self.place(at, around, player);
            return Some(point_of(at));
        }
        self.ko = NO_SPOT;
        None
    }

    /// Plays a legal move that is off the list. `around` is the sum of its sides.
    #[inline(always)]
    fn place(&mut self, at: Spot, around: Kinds, player: Player) {
        let friend = self.merge_friends(at, player);
        let head = select(friend == NO_SPOT, at, friend);
        let after = select(friend == NO_SPOT, at as u16, self.next[friend]);
        self.next[head] = at as u16;
        self.next[at] = after;
        self.length[head] = self.length[friend] + 1;
        self.contacts[head] = self.contacts[friend].wrapping_add(how_many(around, EMPTY));
        self.head[at] = head as u16;
        self.kind[at] = stone(player);
        self.ko = NO_SPOT;

        let heads = self.heads_around(at);
        let left = each(heads, |head| {
            self.contacts[head] = self.contacts[head].wrapping_sub(1);
            self.contacts[head] & LISTED
        });
        if least(left) == 0 {
            let before = self.listed;
            self.capture_around(at, player);
            let captured = self.listed - before;
            self.prisoners[player.index()] = self.prisoners[player.index()].wrapping_add(captured as u32);
            let is_ko = (friend == NO_SPOT) & !holds(around, EMPTY) & (captured == 1);
            self.ko = select(is_ko, self.list[before % SLOTS].into(), NO_SPOT);
            self.unpark_last_liberties(heads);
        }
        if holds(sum(self.kind.corners(at)), parked(!player)) {
            for eye in corners_of(at) {
                if self.kind[eye] == parked(!player) && !self.is_eye(eye, 0, !player) {
                    self.unpark(eye);
                }
            }
        }
    }

    /// Makes the chains of `player` beside `at` one, and returns it, or `NO_SPOT`.
    #[inline(always)]
    fn merge_friends(&mut self, at: Spot, player: Player) -> Spot {
        let mut friends = self.chains_around(at, player);
        loop {
            let high = greatest(friends);
            let low = least(each(friends, |head| head.wrapping_sub(1))).wrapping_add(1);
            if low == high {
                return high;
            }
            let keep = select(self.length[low] > self.length[high], low, high);
            let gone = low ^ high ^ keep;
            let mut member = gone;
            loop {
                self.head[member] = keep as u16;
                member = self.next[member].into();
                if member == gone {
                    break;
                }
            }
            (self.next[keep], self.next[gone]) = (self.next[gone], self.next[keep]);
            self.length[keep] += self.length[gone];
            self.contacts[keep] = self.contacts[keep].wrapping_add(self.contacts[gone]);
            friends = each(friends, |head| select(head == gone, keep, head));
        }
    }

    #[inline(always)]
    fn capture_around(&mut self, at: Spot, player: Player) {
        loop {
            let foes = self.chains_around(at, !player);
            let dead = greatest(each(foes, |head| select(self.contacts[head] == 0, head, NO_SPOT)));
            if dead == NO_SPOT {
                return;
            }
            // The head goes last, as the others still add to its count.
            let mut member = dead;
            loop {
                member = self.next[member].into();
                self.add_contacts(member, 1);
                self.head[member] = member as u16;
                self.contacts[member] = PLENTY;
                self.enlist(member);
                if member == dead {
                    break;
                }
            }
        }
    }

    /// A chain with no listed contact and at most four parked ones may be down to one eye.
    /// That eye would be the mean of their spots, and account for all of them.
    #[inline(always)]
    fn unpark_last_liberties(&mut self, heads: [Spot; 4]) {
        let parked_only = |contacts: u32| ((contacts & LISTED) << 3 | contacts >> 10 & 1023) as usize;
        if least(each(heads, |head| parked_only(self.contacts[head]))) > 4 {
            return;
        }
        for head in heads {
            let count = parked_only(self.contacts[head]);
            if (1..=4).contains(&count) {
                let eye = (self.contacts[head] >> 20) as usize / count;
                let is_parked = holds(self.kind[eye], parked(Player::Black) | parked(Player::White));
                if is_parked && self.heads_around(eye).iter().filter(|&&other| other == head).count() == count
                {
                    self.unpark(eye);
                }
            }
        }
    }

    /// Whether `at` is an eye of `player`: only their stones are beside it, and its corners hold at most
    /// one foe, or none if it is on the edge.
    #[inline(always)]
    fn is_eye(&self, at: Spot, around: Kinds, player: Player) -> bool {
        let corners = sum(self.kind.corners(at));
        let flaws = how_many(corners, stone(!player)) + u32::from(holds(corners, BORDER));
        !holds(around, EMPTY | stone(!player)) & (flaws < 2)
    }

    /// The sum of the kinds on those sides of `at` whose chain has no other liberty.
    #[inline(always)]
    fn in_atari_around(&self, at: Spot) -> Kinds {
        let (heads, kinds) = (self.heads_around(at), self.kind.sides(at));
        sum(each([0, 1, 2, 3], |side| {
            let here = sum(each(heads, |other| (other == heads[side]).into()));
            select(self.contacts[heads[side]] == here, kinds[side], 0)
        }))
    }

    #[inline(always)]
    fn heads_around(&self, at: Spot) -> [Spot; 4] {
        each(self.head.sides(at), Spot::from)
    }

    /// The heads of the stones of `player` beside `at`, and `NO_SPOT` for the other sides.
    #[inline(always)]
    fn chains_around(&self, at: Spot, player: Player) -> [Spot; 4] {
        let (heads, kinds) = (self.heads_around(at), self.kind.sides(at));
        each([0, 1, 2, 3], |side| select(kinds[side] == stone(player), heads[side], NO_SPOT))
    }

    #[inline(always)]
    fn add_contacts(&mut self, at: Spot, change: u32) {
        for head in self.heads_around(at) {
            self.contacts[head] = self.contacts[head].wrapping_add(change);
        }
    }

    fn enlist(&mut self, at: Spot) {
        self.kind[at] = EMPTY;
        self.list[self.listed % SLOTS] = at as u16;
        self.listed += 1;
    }

    fn unlist(&mut self, index: usize) {
        self.listed -= 1;
        self.list[index % SLOTS] = self.list[self.listed % SLOTS];
    }

    fn unpark(&mut self, eye: Spot) {
        self.enlist(eye);
        self.add_contacts(eye, parking(eye).wrapping_neg());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Rules;
    use crate::{Move, Size};

    /// Its owner may not fill it, and the other player cannot.
    fn is_closed_to_both(go: &Go, eye: Point, owner: Player) -> bool {
        let is_off = |point: &Point| !go.size().contains(*point);
        let foes = eye.corners().iter().filter(|&&corner| go.owner(corner) == Some(!owner)).count();
        let is_sound = |side: Point| go.owner(side) == Some(owner) && go.liberties(side).len() > 1;
        eye.sides().iter().all(|side| is_off(side) || is_sound(*side))
            && foes + usize::from(eye.corners().iter().any(is_off)) < 2
    }

    /// A point that stays parked wrongly is a move that is never drawn, which a single game rarely shows.
    #[test]
    fn only_points_that_nobody_may_play_stay_parked() {
        let (mut rng, mut seen) = (Rng::new(1), 0);
        for _ in 0..100 {
            let mut go = Go::new(Size::square(9), Rules::CHINESE).unwrap();
            let mut field = Field::BLANK;
            field.copy_from(&go);
            while let Some(point) = field.step(go.to_move(), &mut rng) {
                go.play(Move::Place(point)).unwrap();
                for owner in Player::BOTH {
                    for eye in go.size().points().filter(|&eye| field.kind[spot_of(eye)] == parked(owner)) {
                        assert!(is_closed_to_both(&go, eye, owner), "{eye:?} on\n{go}");
                        seen += 1;
                    }
                }
            }
        }
        assert!(seen > 1000, "{seen}");
    }
}
