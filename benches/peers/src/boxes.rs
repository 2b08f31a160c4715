//! Boxes has no crate to compare with. This loop knows only 6x6, and keeps all lines in one word.

use std::hint::black_box;

use gridstone::Rng;
use gridstone_benches::Work;

use crate::Peer;

const LINES: usize = 84;

pub fn peers(scale: u32) -> Vec<Peer> {
    vec![Peer::new("Boxes playout 6x6", "a loop on one u128", move || playouts(16 * scale))]
}

/// For each line, the sides of the two boxes beside it. A box off the board can never be complete.
fn boxes_beside() -> [[u128; 2]; LINES] {
    let mut beside = [[u128::MAX; 2]; LINES];
    for (x, y) in (0..36).map(|index| (index % 6, index / 6)) {
        let sides = [6 * y + x, 6 * (y + 1) + x, 42 + 7 * y + x, 42 + 7 * y + x + 1];
        for (index, &line) in sides.iter().enumerate() {
            beside[line][index % 2] = sides.iter().map(|side| 1 << side).sum();
        }
    }
    beside
}

fn playouts(count: u32) -> Work {
    let (beside, mut rng) = (black_box(boxes_beside()), Rng::new(2));
    let mut order: [u8; LINES] = std::array::from_fn(|line| line as u8);
    let mut work = Work { units: count.into(), ..Work::default() };
    for _ in 0..count {
        let (mut lines, mut lead, mut sign) = (0u128, 0, 1);
        for left in (1..=LINES).rev() {
            order.swap(rng.below(left as u32) as usize, left - 1);
            let line = order[left - 1];
            lines |= 1 << line;
            let taken: i32 =
                beside[usize::from(line)].iter().map(|sides| i32::from(sides & !lines == 0)).sum();
            lead += sign * taken;
            sign = if taken == 0 { -sign } else { sign };
            work.sum += 1;
        }
        work.wins += u64::from(lead > 0);
    }
    work
}
