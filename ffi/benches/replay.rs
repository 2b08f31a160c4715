//! The replays of `replay.c`, through the Rust API.

#![allow(unsafe_code)]

use std::hint::black_box;

use gridstone::{Board, Boxes, FixedGame, GameKind, Go, Gomoku, Move, Position, Refusal, Report};

/// The moves of one game, in the form that a Rust program would hold them in.
pub struct Script(Vec<Move>);

/// An empty script, which is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn rust_script_new() -> Box<Script> {
    Box::new(Script(Vec::new()))
}

/// Adds the move with this index on the usual board of the game `kind`.
#[unsafe(no_mangle)]
pub extern "C" fn rust_script_push(script: &mut Script, kind: u8, index: u32) {
    let game = GameKind::ALL[usize::from(kind)];
    let board = Board::new(game, game.default_size()).expect("the usual size is valid");
    script.0.push(board.move_at(index as usize).expect("the index is of this board"));
}

#[inline(always)]
fn accepted(script: &Script, reports: bool, mut play: impl FnMut(Move) -> Result<Report, Refusal>) -> usize {
    if reports {
        script.0.iter().filter(|&&mv| black_box(&play(mv)).is_ok()).count()
    } else {
        script.0.iter().filter(|&&mv| play(mv).is_ok()).count()
    }
}

macro_rules! replays {
    ($($Position:ty, $on_position:ident, $in_game:ident;)*) => {$(
        /// How many moves of the script a position accepts.
        #[unsafe(no_mangle)]
        pub extern "C" fn $on_position(script: &Script, reports: bool) -> usize {
            // As in C, the size and the rules are known only at run time.
            let mut position = black_box(<$Position>::default());
            let moves = accepted(script, reports, |mv| position.play(mv));
            black_box(&position);
            moves
        }

        /// How many moves of the script a game accepts.
        #[unsafe(no_mangle)]
        pub extern "C" fn $in_game(script: &Script, reports: bool) -> usize {
            let mut game = FixedGame::<$Position, 512>::new(black_box(Default::default()));
            let moves = accepted(script, reports, |mv| game.play(mv));
            black_box(&game);
            moves
        }
    )*};
}
replays! {
    Go, rust_go_position, rust_go_game;
    Gomoku, rust_gomoku_position, rust_gomoku_game;
    Boxes, rust_boxes_position, rust_boxes_game;
}
