//! Go, Gomoku and Dots and Boxes over a serial port, in 16 KiB of RAM.
#![no_std]
#![no_main]

mod serial;

use core::fmt::{self, Display, Write};

use gridstone::bot::{self, FixedOpponent, Level, Opponent};
use gridstone::record::save_bound;
use gridstone::{AnyPosition, AnyRules, Ending, FixedGame, Game, GameKind, Move, Size, Standing};
use panic_halt as _;
use serial::Serial;

const CAPACITY: usize = 512;
const WORDS: usize = bot::words(bot::MIN_BYTES);
const HELP: &str = "go|gomoku|boxes [SIZE [RULES]] starts a game. Then type a move (D4, pass; h0,0, v0,0),\n\
    undo, redo, resign, save, load HEX or quit. After two passes: dead D4, accept or resume.\n\
    computer [LEVEL] plays a move, or after two passes in Go marks the dead stones.";
const EMPTY_BOARD: AnyPosition = match gridstone::Go::new(Size::square(19), gridstone::go::Rules::JAPANESE) {
    Ok(go) => AnyPosition::Go(go),
    Err(_) => panic!("Go is played on 19x19"),
};

/// Room for `load` and a save in hexadecimal.
type TypedLine = heapless::Vec<u8, { 8 + 2 * save_bound(CAPACITY) }>;

/// Why a command did nothing, in words.
struct Refused(heapless::String<80>);

impl<T: Display> From<T> for Refused {
    fn from(why: T) -> Refused {
        let mut text = heapless::String::new();
        let _ = write!(text, "{why}");
        Refused(text)
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` makes these safe references, so that none is ever on the stack.
    static mut GAME: FixedGame<AnyPosition, CAPACITY> = FixedGame::new(EMPTY_BOARD);
    static mut OPPONENT: FixedOpponent<AnyPosition, WORDS> = Opponent::new([0; WORDS]);
    static mut LINE: TypedLine = TypedLine::new();

    let mut serial = Serial::start();
    let _ = writeln!(serial, "{HELP}");
    loop {
        let _ = write!(serial, "> ");
        LINE.clear();
        while let Some(byte) = serial.read() {
            // A line that does not fit is cut short, and so not understood.
            _ = if matches!(byte, 8 | 0x7f) { LINE.pop() } else { LINE.push(byte).err() };
        }
        let _ = match obey(LINE, GAME, OPPONENT, &mut serial) {
            Ok(()) => show(GAME, &mut serial),
            Err(_) if LINE.is_empty() => Ok(()),
            Err(Refused(why)) => writeln!(serial, "refused: {why}"),
        };
    }
}

fn obey(
    line: &mut [u8],
    game: &mut Game<AnyPosition>,
    opponent: &mut Opponent<AnyPosition>,
    serial: &mut Serial,
) -> Result<(), Refused> {
    if line.starts_with(b"load ") {
        return Ok(game.load(from_hex(&mut line[5..]))?);
    }
    let mut words = line.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    let board = game.board();
    let parse = |word: &[u8]| board.parse_move(word).ok_or("not understood");
    match words.next().unwrap_or_default() {
        b"quit" => cortex_m::peripheral::SCB::sys_reset(),
        b"undo" => _ = game.undo().ok_or("nothing to undo")?,
        b"redo" => _ = game.redo().ok_or("nothing to redo")?,
        b"accept" => _ = game.accept_count()?,
        b"resume" => game.resume()?,
        b"resign" => game.end(Ending::Resignation { loser: game.to_move() })?,
        b"dead" => game.mark(
            words.next().and_then(|word| parse(word).ok()).and_then(Move::point).ok_or("no point")?,
            true,
        )?,
        b"computer" => computer(game, opponent, words.next().unwrap_or(b"1"))?,
        b"save" => {
            write!(serial, "load ")?;
            // On a real board, these bytes would go to flash.
            game.save_to(&mut |bytes| bytes.iter().for_each(|byte| _ = write!(serial, "{byte:02x}")));
            writeln!(serial)?;
        }
        word => match GameKind::parse(word) {
            Some(kind) => game.restart(&start(kind, words.next(), words.next())?),
            None => _ = game.play(parse(word)?)?,
        },
    }
    Ok(())
}

fn start(kind: GameKind, size: Option<&[u8]>, rules: Option<&[u8]>) -> Result<AnyPosition, Refused> {
    let size = size.map_or(Some(kind.default_size()), Size::parse).ok_or("not a size")?;
    let rules =
        rules.map_or(Some(AnyRules::default_for(kind)), AnyRules::parse).filter(|rules| rules.kind() == kind);
    Ok(AnyPosition::new(size, rules.ok_or("not rules of that game")?)?)
}

fn computer(
    game: &mut Game<AnyPosition>,
    opponent: &mut Opponent<AnyPosition>,
    level: &[u8],
) -> Result<(), Refused> {
    let level = Level::new(level[0].wrapping_sub(b'0')).ok_or("not a level")?;
    let seed = game.moves().into();
    if game.standing() == Standing::Counting {
        opponent.start_dead_stones(game, seed)
    } else {
        opponent.start(game, level, seed)
    }?;
    while !opponent.think(10) {
        // Feed a watchdog between slices.
    }
    match opponent.dead_stones() {
        Some(dead) => game.set_dead(dead)?,
        None => _ = game.play(opponent.best_move().ok_or("the game is over")?)?,
    }
    Ok(())
}

/// Decodes in place. The checksum finds whatever was no digit.
fn from_hex(text: &mut [u8]) -> &[u8] {
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    for index in 0..text.len() / 2 {
        text[index] = digit(text[2 * index]) << 4 | digit(text[2 * index + 1]);
    }
    &text[..text.len() / 2]
}

fn show(game: &Game<AnyPosition>, serial: &mut Serial) -> fmt::Result {
    let name = |player| game.board().kind().player_name(player);
    writeln!(serial, "{}", game.position())?;
    match (game.standing(), game.count()) {
        (Standing::Over(outcome), _) => {
            writeln!(serial, "{} wins by {}", outcome.winner.map_or("nobody", name), outcome.cause.text())
        }
        (Standing::Counting, Some(count)) => writeln!(serial, "black leads by {}", count.lead()),
        _ => writeln!(serial, "{} to move", name(game.to_move())),
    }
}
