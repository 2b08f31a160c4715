use gridstone::go::{KoRule, Rules};
use gridstone::{Go, Move, Player, Point, Position, Refusal};

use super::Grid;

#[derive(Clone)]
pub struct Oracle {
    pub grid: Grid,
    pub to_move: Player,
    pub prisoners: [u32; 2],
    pub passes: u8,
    pub rules: Rules,
    /// The board before each move, and who was to move.
    seen: Vec<(Grid, Player)>,
}

pub fn neighbours(grid: &Grid, point: Point) -> impl Iterator<Item = Point> {
    [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |(dx, dy)| grid.step(point, dx, dy))
}

/// The points connected to `start` that hold the same as it does.
pub fn region(grid: &Grid, start: Point) -> Vec<Point> {
    let (mut region, mut done) = (vec![start], 0);
    let mut included = [[false; 19]; 19];
    included[usize::from(start.y)][usize::from(start.x)] = true;
    while let Some(&point) = region.get(done) {
        for next in neighbours(grid, point).filter(|&next| grid.get(next) == grid.get(start)) {
            if !std::mem::replace(&mut included[usize::from(next.y)][usize::from(next.x)], true) {
                region.push(next);
            }
        }
        done += 1;
    }
    region
}

fn touches(grid: &Grid, region: &[Point], owner: Option<Player>) -> bool {
    region.iter().any(|&point| neighbours(grid, point).any(|next| grid.get(next) == owner))
}

/// Takes the chain on `point` off if it has no liberty, and returns how many stones that was.
fn clear(grid: &mut Grid, point: Point) -> u32 {
    let chain = region(grid, point);
    if touches(grid, &chain, None) {
        return 0;
    }
    chain.iter().for_each(|&stone| grid.set(stone, None));
    chain.len() as u32
}

impl Oracle {
    /// From a position with no ko.
    pub fn new(go: &Go) -> Oracle {
        let prisoners = Player::BOTH.map(|player| go.prisoners(player));
        Oracle {
            grid: Grid::of(go),
            to_move: go.to_move(),
            prisoners,
            passes: 0,
            rules: go.rules(),
            seen: Vec::new(),
        }
    }

    /// The board after a move, and the stones that each player takes by it.
    pub fn judge(&self, mv: Move) -> Result<(Grid, [u32; 2]), Refusal> {
        let (mut grid, mut taken, player) = (self.grid.clone(), [0; 2], self.to_move);
        let point = match mv {
            _ if self.passes == 2 => return Err(Refusal::GameOver),
            Move::Pass => return Ok((grid, taken)),
            Move::Place(point) if !grid.size.contains(point) => return Err(Refusal::OffBoard),
            Move::Place(point) if grid.get(point).is_some() => return Err(Refusal::Occupied),
            Move::Place(point) => point,
            _ => return Err(Refusal::NoSuchMove),
        };
        grid.set(point, Some(player));
        for next in neighbours(&self.grid, point) {
            if grid.get(next) == Some(!player) {
                taken[player.index()] += clear(&mut grid, next);
            }
        }
        let lost = clear(&mut grid, point);
        taken[(!player).index()] = lost;
        if lost == 1 || lost > 1 && !self.rules.suicide {
            return Err(Refusal::Suicide);
        }
        if self.seen.last().is_some_and(|(before, _)| *before == grid) {
            return Err(Refusal::Ko);
        }
        let counts = |to_move| {
            self.rules.ko == KoRule::Positional || self.rules.ko == KoRule::Situational && to_move == !player
        };
        if self.seen.iter().any(|(earlier, to_move)| counts(*to_move) && *earlier == grid) {
            return Err(Refusal::Superko);
        }
        Ok((grid, taken))
    }

    pub fn play(&mut self, mv: Move) {
        let (grid, taken) = self.judge(mv).unwrap();
        self.seen.push((std::mem::replace(&mut self.grid, grid), self.to_move));
        self.prisoners = [0, 1].map(|index| self.prisoners[index] + taken[index]);
        self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        self.to_move = !self.to_move;
    }

    /// Whose stone `point` is, or who alone its empty region touches.
    pub fn area_owner(&self, point: Point) -> Option<Player> {
        self.grid.get(point).or_else(|| {
            let region = region(&self.grid, point);
            match Player::BOTH.map(|player| touches(&self.grid, &region, Some(player))) {
                [true, false] => Some(Player::Black),
                [false, true] => Some(Player::White),
                _ => None,
            }
        })
    }

    pub fn area(&self) -> i32 {
        let sign = |owner| if owner == Player::Black { 1 } else { -1 };
        self.grid.size.points().filter_map(|point| self.area_owner(point)).map(sign).sum()
    }

    /// What a playout may choose from, if there is anything.
    pub fn is_playout_move(&self, point: Point) -> bool {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(dx, dy)| self.grid.step(point, dx, dy));
        let foes =
            corners.iter().flatten().filter(|&&corner| self.grid.get(corner) == Some(!self.to_move)).count();
        let is_eye = neighbours(&self.grid, point).all(|next| self.grid.get(next) == Some(self.to_move))
            && foes <= usize::from(!corners.contains(&None));
        !is_eye && self.judge(Move::Place(point)).is_ok()
    }
}
