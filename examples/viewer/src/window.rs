//! The minifb window: input goes out, frames come in.
//!
//! minifb tells the mouse button's state, not its events, so a click between two polls is lost.
//! This thread therefore only polls and copies finished frames; another one plays and draws.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};

use crate::canvas::Spot;

const POLL: Duration = Duration::from_millis(5);
/// minifb does not say when the window has been uncovered, so the frame is shown again now and then.
const REFRESH: Duration = Duration::from_millis(500);

/// Places are in pixels.
pub enum Input {
    Resize(usize, usize),
    Pointer(Option<Spot>),
    Click(Spot),
    Key(Key),
    Close,
}

pub struct Frame {
    /// `0x00RRGGBB`, row by row.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub title: String,
}

/// Keys do come as events, with the system's own repeat.
struct Keys(Sender<Input>);

impl InputCallback for Keys {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        if down {
            let _ = self.0.send(Input::Key(key));
        }
    }
}

pub fn open((width, height): (usize, usize)) -> Result<Window, String> {
    let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new("gridstone", width, height, options)
        .map_err(|error| format!("cannot open a window; is there a display? ({error})"))?;
    window.set_target_fps(0);
    Ok(window)
}

/// Returns when the window is closed, or no more frames can come.
pub fn run(mut window: Window, inputs: &Sender<Input>, frames: &Receiver<Frame>) -> Result<(), String> {
    window.set_input_callback(Box::new(Keys(inputs.clone())));
    let send = |input| drop(inputs.send(input));
    let (mut size, mut pointer, mut was_down) = ((0, 0), None, false);
    let (mut frame, mut due) = (None, Instant::now());
    while window.is_open() {
        match frames.recv_timeout(POLL) {
            Ok(next) => (frame, due) = (Some(frames.try_iter().last().unwrap_or(next)), Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if let Some(frame) = frame.as_ref().filter(|_| due <= Instant::now()) {
            show(&mut window, frame)?;
            due = Instant::now() + REFRESH;
        } else {
            window.update();
        }
        // Showing a frame polls too.
        let down = window.get_mouse_down(MouseButton::Left);
        if down && !was_down {
            // minifb reads the pointer before the button, so the place may be older than the press.
            window.update();
            window.get_mouse_pos(MouseMode::Discard).into_iter().for_each(|spot| send(Input::Click(spot)));
        }
        was_down = down;
        if size != window.get_size() {
            size = window.get_size();
            send(Input::Resize(size.0, size.1));
        }
        if pointer != window.get_mouse_pos(MouseMode::Discard) {
            pointer = window.get_mouse_pos(MouseMode::Discard);
            send(Input::Pointer(pointer));
        }
    }
    Ok(())
}

fn show(window: &mut Window, frame: &Frame) -> Result<(), String> {
    let shown = window.update_with_buffer(&frame.pixels, frame.width, frame.pixels.len() / frame.width);
    window.set_title(&frame.title);
    shown.map_err(|error| format!("cannot draw in the window ({error})"))
}
