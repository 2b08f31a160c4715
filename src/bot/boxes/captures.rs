//! What to do when there are coins to take.

use super::coins::{Coins, Cut};

#[derive(Clone, Copy)]
pub(super) struct Capture {
    pub(super) take: Cut,
    /// The *double-deal*: a line that hands the last coins back, so that the opponent has to open the
    /// next chain. It is set only at the last chance for one, because until then taking cannot be wrong.
    pub(super) decline: Cut,
    /// The coins that the double-deal costs.
    pub(super) toll: i16,
}

impl<const TRAIL: usize> Coins<TRAIL> {
    /// Takes coins in an order that leaves the cheapest double-deal for last.
    pub(super) fn next_capture(&self) -> Option<Capture> {
        let mut found: Option<Capture> = None;
        for cell in self.cells().filter(|&cell| self.degree(cell) == 1) {
            let capture = self.capture_from(cell);
            let free = |take: Cut| Some(Capture { take, decline: Cut::NONE, toll: 0 });
            match found {
                _ if capture.toll == 0 => return Some(capture),
                None => found = Some(capture),
                // The same four coins, from their other end.
                Some(first) if self.beyond(first.decline) == capture.decline.cell() && first.toll == 4 => {}
                Some(first) => {
                    return free(if first.toll > capture.toll { first.take } else { capture.take });
                }
            }
        }
        found
    }

    fn capture_from(&self, cell: usize) -> Capture {
        let take = self.first_string(cell);
        let (mut string, mut links) = (take, 0);
        while links < 3 && self.degree(self.beyond(string)) == 2 {
            (string, links) = (self.onward(string), links + 1);
        }
        let toll = match (links, self.degree(self.beyond(string))) {
            (1, 3..) => 2,
            (2, 1) => 4,
            _ => 0,
        };
        Capture { take, decline: if toll == 0 { Cut::NONE } else { self.onward(take) }, toll }
    }
}
