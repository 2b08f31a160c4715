//! Go, Renju and Dots and Boxes in a window. Every rule is the library's: this only turns clicks
//! into moves, and a position into pixels.

use std::error::Error;

use gridstone::{
    AnyPosition, Board, Boxes, FixedGame, GameKind, Go, Gomoku, Move, Player, Point, Position, Size,
    Standing, go, gomoku,
};
use gridstone_clicks::{Clicks, Press};
use minifb::{Window, WindowOptions};

/// Any of the three games, with a history that is long enough for each.
type Game = FixedGame<AnyPosition, 1024>;
/// Pixels from the left and from the top of the window.
type Pixel = (i32, i32);

const WIDTH: i32 = 630;
/// Above the square board are a row of buttons and a line of text.
const BOARD_TOP: i32 = 80;
const HEIGHT: i32 = BOARD_TOP + WIDTH;
const BUTTONS: [&str; 7] = ["Go", "Renju", "Boxes", "Undo", "Pass", "Accept", "Restart"];
const BUTTON_WIDTH: i32 = WIDTH / BUTTONS.len() as i32;
const BUTTON_HEIGHT: i32 = 40;

const WOOD: u32 = 0xdcb35c;
const INK: u32 = 0x4a3818;
const RED: u32 = 0xd02020;
const PLAYER_COLOURS: [u32; 2] = [0x101010, 0xffffff];

fn main() -> Result<(), Box<dyn Error>> {
    let mut window = Window::new("gridstone", WIDTH as usize, HEIGHT as usize, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut game = Game::new(Go::new(Size::square(9), go::Rules::JAPANESE)?.into());
    let mut refusal = None;
    let mut clicks = Clicks::of(&mut window);
    while window.is_open() {
        for press in clicks.take(&window) {
            if let Press::Click(x, y) = press {
                refusal = click(&mut game, (x as i32, y as i32)).err();
            }
        }

        let message = refusal.as_ref().map_or_else(|| status(&game), |reason| format!("Refused: {reason}"));
        window.set_title(&format!("gridstone | {}, move {} | {message}", game.board().kind(), game.moves()));
        window.update_with_buffer(&draw(&game, &message).0, WIDTH as usize, HEIGHT as usize)?;
    }
    Ok(())
}

/// Does what a click asks for. An error says why not, and the game is then as it was.
fn click(game: &mut Game, pixel: Pixel) -> Result<(), Box<dyn Error>> {
    if pixel.1 < BUTTON_HEIGHT {
        return press(game, BUTTONS.get((pixel.0 / BUTTON_WIDTH) as usize).ok_or("that is no button")?);
    }
    match move_near(game.board(), pixel).ok_or("that is off the board")? {
        // After two passes in Go, a click marks a chain as dead, or as alive again.
        Move::Place(point) if game.standing() == Standing::Counting => {
            let is_dead = game.dead().contains(point);
            game.mark(point, !is_dead)?;
        }
        chosen => _ = game.play(chosen)?,
    }
    Ok(())
}

fn press(game: &mut Game, button: &str) -> Result<(), Box<dyn Error>> {
    match button {
        "Go" => game.restart(&Go::new(Size::square(9), go::Rules::JAPANESE)?.into()),
        "Renju" => game.restart(&Gomoku::new(Size::square(15), gomoku::Rules::RENJU)?.into()),
        "Boxes" => game.restart(&Boxes::new(Size::square(4))?.into()),
        "Undo" => _ = game.undo().ok_or("there is nothing to undo")?,
        "Pass" => _ = game.play(Move::Pass)?,
        "Accept" => _ = game.accept_count()?,
        _ => *game = Game::new(game.start_position()),
    }
    Ok(())
}

/// Whose turn it is, or the result.
fn status(game: &Game) -> String {
    let score = match game.count() {
        Some(count) => Player::BOTH.map(|player| count.tally(player).total().to_string()),
        None => Player::BOTH.map(|player| game.position().owned(player).len().to_string()),
    };
    let [black, white] = &score;
    match game.standing() {
        Standing::Counting => format!("Mark the dead, then accept. Black {black}, White {white}"),
        Standing::Over(outcome) => {
            let result = outcome.winner.map_or("A draw".into(), |winner| format!("{winner:?} wins"));
            match game.board().kind() {
                GameKind::Gomoku => format!("{result} by {}", outcome.cause.text()),
                _ => format!("{result}. Black {black}, White {white}"),
            }
        }
        _ => format!("{:?} to move", game.to_move()),
    }
}

/// The distance between two lines of the grid.
fn spacing(board: Board) -> i32 {
    WIDTH / i32::from(board.grid().width + 1)
}

fn pixel_of(board: Board, point: Point) -> Pixel {
    (spacing(board) * i32::from(point.x + 1), BOARD_TOP + spacing(board) * i32::from(point.y + 1))
}

/// The two ends of a line of Boxes. For a stone both are its centre, and a pass has none.
fn ends_of(board: Board, played: Move) -> Option<(Pixel, Pixel)> {
    let (from, to) = match played {
        Move::Place(point) => (point, point),
        Move::Horizontal(dot) => (dot, Point::new(dot.x + 1, dot.y)),
        Move::Vertical(dot) => (dot, Point::new(dot.x, dot.y + 1)),
        _ => return None,
    };
    Some((pixel_of(board, from), pixel_of(board, to)))
}

fn middle_of(board: Board, played: Move) -> Option<Pixel> {
    ends_of(board, played).map(|(from, to)| ((from.0 + to.0) / 2, (from.1 + to.1) / 2))
}

/// The move that is nearest to `pixel`, legal or not, so that the library can say what is wrong with it.
fn move_near(board: Board, (x, y): Pixel) -> Option<Move> {
    let moves = (0..board.index_count()).filter_map(|index| board.move_at(index));
    let with_distances = moves.filter_map(|candidate| {
        let middle = middle_of(board, candidate)?;
        Some(((middle.0 - x).abs() + (middle.1 - y).abs(), candidate))
    });
    with_distances.min().filter(|nearest| nearest.0 <= spacing(board)).map(|nearest| nearest.1)
}

fn draw(game: &Game, message: &str) -> Canvas {
    let mut canvas = Canvas(vec![WOOD; (WIDTH * HEIGHT) as usize]);
    for (index, label) in (0..).zip(BUTTONS) {
        let left = index * BUTTON_WIDTH;
        canvas.rectangle((left, 0), (left + BUTTON_WIDTH, BUTTON_HEIGHT), -1, INK);
        canvas.text((left + BUTTON_WIDTH / 2, BUTTON_HEIGHT / 2), label, WOOD);
    }
    canvas.text((WIDTH / 2, BOARD_TOP - 10), message, PLAYER_COLOURS[0]);
    match game.position() {
        AnyPosition::Boxes(boxes) => draw_boxes(&mut canvas, boxes),
        _ => draw_stones(&mut canvas, game),
    }
    if let Some(last) = game.last_move().and_then(|(_, played)| middle_of(game.board(), played)) {
        canvas.disc(last, 4, RED);
    }
    canvas
}

fn draw_stones(canvas: &mut Canvas, game: &Game) {
    let board = game.board();
    for point in board.size().points() {
        canvas.rectangle(pixel_of(board, Point::new(0, point.y)), pixel_of(board, point), 1, INK);
        canvas.rectangle(pixel_of(board, Point::new(point.x, 0)), pixel_of(board, point), 1, INK);
    }
    for player in Player::BOTH {
        for stone in game.position().owned(player) {
            // A dead stone shrinks.
            let radius = spacing(board) / if game.dead().contains(stone) { 5 } else { 2 } - 1;
            canvas.disc(pixel_of(board, stone), radius, PLAYER_COLOURS[player.index()]);
        }
    }
}

fn draw_boxes(canvas: &mut Canvas, boxes: &Boxes) {
    let board = boxes.board();
    for player in Player::BOTH {
        for corner in boxes.owned(player) {
            let opposite = pixel_of(board, Point::new(corner.x + 1, corner.y + 1));
            canvas.rectangle(pixel_of(board, corner), opposite, -16, PLAYER_COLOURS[player.index()]);
        }
    }
    for (from, to) in boxes.lines().iter().filter_map(|line| ends_of(board, line)) {
        canvas.rectangle(from, to, 4, INK);
    }
    for dot in board.grid().points() {
        canvas.disc(pixel_of(board, dot), 8, INK);
    }
}

/// The pixels of the window, row by row, each as 0xRRGGBB.
struct Canvas(Vec<u32>);

impl Canvas {
    /// Fills from one corner to the other, and `margin` pixels beyond them on every side.
    fn rectangle(&mut self, from: Pixel, to: Pixel, margin: i32, colour: u32) {
        for y in (from.1 - margin).max(0)..(to.1 + margin).min(HEIGHT) {
            for x in (from.0 - margin).max(0)..(to.0 + margin).min(WIDTH) {
                self.0[(y * WIDTH + x) as usize] = colour;
            }
        }
    }

    fn disc(&mut self, (x, y): Pixel, radius: i32, colour: u32) {
        for down in -radius..radius {
            let reach = (radius * radius - down * (down + 1)).isqrt();
            self.rectangle((x - reach, y + down), (x + reach, y + down + 1), 0, colour);
        }
    }

    /// Writes in capitals around `centre`, with two pixels each way for a dot of the font.
    fn text(&mut self, centre: Pixel, text: &str, colour: u32) {
        let (left, top) = (centre.0 - 6 * text.len() as i32, centre.1 - 4);
        for (place, letter) in (0..).zip(text.to_uppercase().chars()) {
            let found = FONT.iter().find_map(|(letters, rows)| Some((letters.find(letter)?, rows)));
            let Some((index, rows)) = found else { continue };
            for (y, row) in (0..).zip(rows) {
                for (x, _) in (0..5).zip(row[6 * index..].chars()).filter(|dot| dot.1 == '#') {
                    let dot = (left + 12 * place + 2 * x + 2, top + 2 * y);
                    self.rectangle(dot, dot, 1, colour);
                }
            }
        }
    }
}

/// minifb draws no text, so here are some letters of five dots by five.
#[rustfmt::skip]
const FONT: [(&str, [&str; 5]); 3] = [
    ("ABCDEFGHIJKLMN", [
        " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # #   #",
        "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  #",
        "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # # # #",
        "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ##",
        "#   # ####   #### ####  ##### #      #### #   #  ###   ###  #   # ##### #   # #   #",
    ]),
    ("OPQRSTUVWXYZ.,", [
        " ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####            ",
        "#   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #             ",
        "#   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #              ",
        "#   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #            #  ",
        " ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####   #    #   ",
    ]),
    ("0123456789:-", [
        " ###    #   ####  ####  #  #  #####  ###  #####  ###   ###             ",
        "#  ##  ##       #     # #  #  #     #         # #   # #   #   #        ",
        "# # #   #    ###   ###  ##### ####  ####     #   ###   ####        ### ",
        "##  #   #   #         #    #      # #   #   #   #   #     #   #        ",
        " ###   ###  ##### ####     #  ####   ###    #    ###   ###             ",
    ]),
];
