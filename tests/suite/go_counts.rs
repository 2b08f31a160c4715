//! Counts of positions and of move sequences that others have worked out.

use gridstone::go::{KoRule, Rules};
use gridstone::*;

/// From Tromp and Farnebäck, "Combinatorics of Go".
#[test]
fn legal_positions() {
    for (width, height, expected) in [
        (1, 1, 1),
        (1, 2, 5),
        (1, 3, 15),
        (1, 4, 41),
        (1, 5, 113),
        (2, 2, 57),
        (2, 3, 489),
        (2, 4, 4125),
        (2, 5, 35_117),
        (3, 3, 12_675),
        (3, 4, 321_689),
    ] {
        let go = Go::new(Size::new(width, height), Rules::JAPANESE).unwrap();
        let is_legal = |&(mut digits): &usize| {
            let mut setup = Setup::new(Player::Black);
            for point in go.size().points() {
                setup.put(point, Player::BOTH.get(digits % 3).copied());
                digits /= 3;
            }
            { go }.set_up(&setup).is_ok()
        };
        assert_eq!((0..3usize.pow(go.size().area() as u32)).filter(is_legal).count(), expected);
    }
}

fn sequences(game: &mut Game<Go>, depth: u32) -> u64 {
    let legal = game.legal_moves();
    if depth == 1 {
        return legal.len() as u64;
    }
    let after = |mv| {
        game.play(mv).unwrap();
        let count = sequences(game, depth - 1);
        game.undo();
        count
    };
    legal.iter().map(after).sum()
}

fn assert_sequences(side: u8, ko: KoRule, first_depth: u32, expected: &[u64]) {
    let mut rules = Rules::JAPANESE;
    rules.ko = ko;
    let mut game = FixedGame::<Go, 16>::new(Go::new(Size::square(side), rules).unwrap());
    for (depth, &expected) in (first_depth..).zip(expected) {
        assert_eq!(sequences(&mut game, depth), expected, "{side}x{side}, {ko:?}, depth {depth}");
    }
}

#[test]
fn move_sequences() {
    assert_sequences(2, KoRule::Simple, 1, &[5, 21, 68, 156, 316, 604, 1168, 2592, 5768, 12_120]);
    assert_sequences(2, KoRule::Positional, 6, &[604, 1088, 2184, 4184, 8024]);
    assert_sequences(2, KoRule::Situational, 6, &[604, 1112, 2312, 4544, 8800]);
    assert_sequences(3, KoRule::Simple, 1, &[10, 91, 738, 5281, 33_384, 179_712, 842_728]);
    assert_sequences(3, KoRule::Positional, 6, &[179_712, 842_696]);
    assert_sequences(3, KoRule::Situational, 6, &[179_712, 842_728, 3_271_784]);
    assert_sequences(5, KoRule::Simple, 1, &[26, 651, 15_650, 361_041]);
    assert_sequences(9, KoRule::Simple, 1, &[82, 6643, 531_522]);
}

#[test]
#[ignore = "takes a minute; .ci/run has it"]
fn long_move_sequences() {
    assert_sequences(3, KoRule::Simple, 8, &[3_271_816, 11_287_000, 33_846_304]);
    assert_sequences(3, KoRule::Positional, 8, &[3_271_208, 11_279_096, 33_786_208]);
    assert_sequences(3, KoRule::Situational, 9, &[11_285_528, 33_830_592]);
    assert_sequences(5, KoRule::Positional, 5, &[7_984_104, 168_755_200]);
    assert_sequences(9, KoRule::Simple, 4, &[42_002_809, 3_277_745_256]);
}
