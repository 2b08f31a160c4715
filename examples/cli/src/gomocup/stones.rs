//! The stones as the protocol knows them: by owner, not by colour.

use gridstone::gomoku::Rules;
use gridstone::{FixedGame, Gomoku, Move, Player, Point, Position, Setup, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone)]
pub struct OwnedStones {
    size: Size,
    /// In the order that they came.
    stones: Vec<(Point, Owner)>,
}

impl OwnedStones {
    pub fn new(size: Size) -> Result<OwnedStones, String> {
        Gomoku::new(size, Rules::FREESTYLE).map_err(|error| error.to_string())?;
        Ok(OwnedStones { size, stones: Vec::new() })
    }

    pub fn emptied(&self) -> OwnedStones {
        OwnedStones { size: self.size, stones: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_stones(&self) -> bool {
        !self.stones.is_empty()
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|&(point, _)| point).collect()
    }

    pub fn empty_points(&self) -> usize {
        self.size.area() - self.stones.len()
    }

    /// This board with `points` played in turn, of which the engine has those of its `colour`.
    pub fn in_turns(&self, points: &[Point], colour: Player) -> Result<OwnedStones, String> {
        let owners = Player::BOTH.map(|mover| if mover == colour { Owner::Engine } else { Owner::Opponent });
        points
            .iter()
            .zip(owners.iter().cycle())
            .try_fold(self.emptied(), |stones, (&point, &owner)| stones.with(point, owner))
    }

    fn find(&self, point: Point) -> Result<Option<usize>, String> {
        if !self.size.contains(point) {
            return Err(format!("the point is off the {} board", self.size));
        }
        Ok(self.stones.iter().position(|&(stone, _)| stone == point))
    }

    pub fn with(mut self, point: Point, owner: Owner) -> Result<OwnedStones, String> {
        if self.find(point)?.is_some() {
            return Err(format!("{},{} is occupied", point.x, point.y));
        }
        self.stones.push((point, owner));
        Ok(self)
    }

    pub fn remove(&mut self, point: Point) -> Result<(), String> {
        let index = self.find(point)?.ok_or_else(|| format!("{},{} has no stone", point.x, point.y))?;
        self.stones.remove(index);
        Ok(())
    }

    /// The counts of stones tell, unless the players have not taken turns.
    fn engine_colour(&self) -> Player {
        let own = self.stones.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        match (self.stones.len().checked_sub(2 * own), self.stones.first()) {
            (Some(0), _) => Player::Black,
            (Some(1), _) | (_, Some((_, Owner::Opponent))) => Player::White,
            _ => Player::Black,
        }
    }

    /// The [`position`](Self::position), after the opponent's last stone as a move if the rules allow that.
    pub fn game(&self, rules: Rules) -> Result<FixedGame<Gomoku, 1>, String> {
        let now = self.position(rules)?;
        let replayed =
            self.stones.last().filter(|(_, owner)| *owner == Owner::Opponent).and_then(|&(last, _)| {
                let mut setup =
                    Setup::with_stones(now.owned(Player::Black), now.owned(Player::White), !now.to_move());
                setup.put(last, None);
                let mut before = now;
                before.set_up(&setup).ok()?;
                let mut game = FixedGame::new(before);
                game.play(Move::Place(last))
                    .is_ok_and(|report| report.standing == now.standing())
                    .then_some(game)
            });
        Ok(replayed.unwrap_or(FixedGame::new(now)))
    }

    /// The position with the engine to move.
    pub fn position(&self, rules: Rules) -> Result<Gomoku, String> {
        let colour = self.engine_colour();
        let mut setup = Setup::new(colour);
        for &(point, owner) in &self.stones {
            setup.put(point, Some(if owner == Owner::Engine { colour } else { !colour }));
        }
        let mut position = Gomoku::new(self.size, rules).map_err(|error| error.to_string())?;
        position.set_up(&setup).map_err(|error| error.to_string())?;
        Ok(position)
    }
}
