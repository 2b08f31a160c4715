use std::collections::HashSet;

use gridstone::{Boxes, Move, Player, Point, PointSet, Position, Refusal};

use super::Grid;

pub struct Oracle {
    pub owners: Grid,
    pub lines: HashSet<Move>,
    pub to_move: Player,
}

fn sides(Point { x, y }: Point) -> [Move; 4] {
    let (horizontal, vertical) =
        (|x, y| Move::Horizontal(Point::new(x, y)), |x, y| Move::Vertical(Point::new(x, y)));
    [horizontal(x, y), horizontal(x, y + 1), vertical(x, y), vertical(x + 1, y)]
}

impl Oracle {
    pub fn new(boxes: &Boxes) -> Oracle {
        Oracle { owners: Grid::of(boxes), lines: boxes.lines().iter().collect(), to_move: boxes.to_move() }
    }

    pub fn drawn_sides(&self, point: Point) -> usize {
        sides(point).iter().filter(|side| self.lines.contains(side)).count()
    }

    pub fn judge(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            _ if self.owners.size.points().all(|point| self.owners.get(point).is_some()) => {
                Err(Refusal::GameOver)
            }
            Move::Pass | Move::Place(_) => Err(Refusal::NoSuchMove),
            _ if self.lines.contains(&mv) => Err(Refusal::Occupied),
            _ if !self.owners.size.points().any(|point| sides(point).contains(&mv)) => Err(Refusal::OffBoard),
            _ => Ok(()),
        }
    }

    /// Returns the boxes completed.
    pub fn play(&mut self, mv: Move) -> PointSet {
        self.judge(mv).unwrap();
        self.lines.insert(mv);
        let is_new = |&point: &Point| sides(point).contains(&mv) && self.drawn_sides(point) == 4;
        let completed: PointSet = self.owners.size.points().filter(is_new).collect();
        completed.iter().for_each(|point| self.owners.set(point, Some(self.to_move)));
        if completed.is_empty() {
            self.to_move = !self.to_move;
        }
        completed
    }
}
