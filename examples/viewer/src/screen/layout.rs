//! The parts of the window, in units: at 940x700 a unit is a pixel.

use crate::canvas::{Area, Spot};

/// The picture grows and shrinks as a whole, and is centred in a window of another shape.
const WIDTH: f32 = 940.0;
const HEIGHT: f32 = 700.0;
const BORDER: f32 = 14.0;
const PANEL_WIDTH: f32 = 312.0;
const CAPTION_WIDTH: f32 = 84.0;
const HEADER_HEIGHT: f32 = 72.0;
const PLAYER_HEIGHT: f32 = 52.0;
/// Above any notes.
const MOVES_HEIGHT: f32 = 132.0;
pub const BUTTON_HEIGHT: f32 = 32.0;
pub const GAP: f32 = 6.0;

pub struct Layout {
    /// Pixels in a unit.
    pub scale: f32,
    pub window: Area,
    pub header: Area,
    pub board: Area,
    pub panel: Area,
    /// From the top of the panel.
    pub games: Area,
    pub players: [Area; 2],
    pub tabs: Area,
    /// The settings, or the moves and the notes.
    page: Area,
    /// The rows of buttons at its bottom.
    pub commands: [Area; 3],
}

impl Layout {
    pub fn new((width, height): (usize, usize)) -> Layout {
        let (width, height) = (width.max(1) as f32, height.max(1) as f32);
        let scale = (width / WIDTH).min(height / HEIGHT);
        let window = Area { x: 0.0, y: 0.0, width: width / scale, height: height / scale };
        let (x, y) = ((window.width - WIDTH) / 2.0, (window.height - HEIGHT) / 2.0);
        let content = Area { x, y, width: WIDTH, height: HEIGHT }.inset(BORDER);

        let header = Area { width: content.width - PANEL_WIDTH - BORDER, height: HEADER_HEIGHT, ..content };
        let panel = Area { x: content.right() - PANEL_WIDTH, width: PANEL_WIDTH, ..content };
        let between = |area: Area, top: f32, bottom: f32| Area { y: top, height: bottom - top, ..area };
        let games = Area { height: BUTTON_HEIGHT, ..panel };
        let players: [Area; 2] = rows(panel, games.bottom() + BORDER, PLAYER_HEIGHT);
        let tabs = Area { y: players[1].bottom() + BORDER, ..games };
        let commands = rows(panel, panel.bottom() + GAP - 3.0 * (BUTTON_HEIGHT + GAP), BUTTON_HEIGHT);
        let board = between(header, header.bottom() + BORDER, content.bottom());
        let page = between(panel, tabs.bottom() + BORDER, commands[0].y - BORDER);
        Layout { scale, window, header, board, panel, games, players, tabs, page, commands }
    }

    pub fn spot(&self, (x, y): Spot) -> Spot {
        (x / self.scale, y / self.scale)
    }

    /// The caption of a row of the settings, and its buttons.
    pub fn setting(&self, index: usize) -> (Area, Area) {
        let row = Area {
            y: self.page.y + index as f32 * (BUTTON_HEIGHT + 10.0),
            height: BUTTON_HEIGHT,
            ..self.page
        };
        (
            Area { width: CAPTION_WIDTH, ..row },
            Area { x: row.x + CAPTION_WIDTH, width: row.width - CAPTION_WIDTH, ..row },
        )
    }

    pub fn moves_and_notes(&self, has_notes: bool) -> (Area, Area) {
        let moves = Area { height: if has_notes { MOVES_HEIGHT } else { self.page.height }, ..self.page };
        let y = moves.bottom() + GAP;
        (moves, Area { y, height: self.page.bottom() - y, ..moves })
    }
}

fn rows<const N: usize>(panel: Area, top: f32, height: f32) -> [Area; N] {
    std::array::from_fn(|row| Area { y: top + row as f32 * (height + GAP), height, ..panel })
}
