//! The minifb window: input goes out, frames come in.
//!
//! This thread only polls and copies finished frames. Another one plays and draws, so the window always answers.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use gridstone_clicks::{Clicks, Press};
use minifb::{InputCallback, Key, MouseMode, ScaleMode, Window, WindowOptions};
use signal_hook::consts::signal;

use crate::canvas::Spot;

const POLL: Duration = Duration::from_millis(5);
/// minifb does not say when the window has been uncovered, so the frame is shown again now and then.
const REFRESH: Duration = Duration::from_millis(500);

/// Places are in pixels.
pub enum Input {
    Resize(usize, usize),
    Pointer(Option<Spot>),
    Click(Spot),
    /// Notches towards the user.
    Wheel(i32),
    Key {
        key: Key,
        is_repeat: bool,
    },
    /// It is not wanted if a signal has stopped the viewer.
    Close {
        is_wanted: bool,
    },
}

pub struct Frame {
    /// `0x00RRGGBB`, row by row.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub title: String,
}

/// The keys that have gone down or up since the last poll. The system repeats a key that is held.
#[derive(Clone, Default)]
struct Keys(Rc<RefCell<Vec<(Key, bool)>>>);

impl InputCallback for Keys {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        self.0.borrow_mut().push((key, down));
    }
}

/// The flag is set by a signal that would have ended the process.
pub fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal::SIGHUP, is_stopped.clone())?;
    signal_hook::flag::register(signal::SIGINT, is_stopped.clone())?;
    signal_hook::flag::register(signal::SIGTERM, is_stopped.clone())?;
    Ok(is_stopped)
}

pub fn open((width, height): (usize, usize)) -> Result<Window, String> {
    let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new("gridstone", width, height, options)
        .map_err(|error| format!("cannot open a window; is there a display? ({error})"))?;
    window.set_target_fps(0);
    Ok(window)
}

/// Returns when the window is closed, the viewer `is_stopped`, or no more frames can come.
pub fn run(
    mut window: Window,
    inputs: &Sender<Input>,
    frames: &Receiver<Frame>,
    is_stopped: &AtomicBool,
) -> Result<(), String> {
    let (keys, mut held, mut clicks) = (Keys::default(), HashSet::new(), Clicks::of(&mut window));
    window.set_input_callback(Box::new(keys.clone()));
    let send = |input| drop(inputs.send(input));
    let (mut size, mut pointer, mut is_active) = ((0, 0), None, false);
    let (mut frame, mut due) = (None, Instant::now());
    while window.is_open() && !is_stopped.load(Ordering::Relaxed) {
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
        if size != window.get_size() {
            size = window.get_size();
            send(Input::Resize(size.0, size.1));
        }
        if pointer != window.get_mouse_pos(MouseMode::Discard) {
            pointer = window.get_mouse_pos(MouseMode::Discard);
            send(Input::Pointer(pointer));
        }
        clicks.take(&window).into_iter().for_each(|press| match press {
            Press::Click(x, y) => send(Input::Click((x, y))),
            Press::Wheel(notches) => send(Input::Wheel(notches)),
        });
        // A key that is let go in another window is never seen to go up.
        if std::mem::replace(&mut is_active, window.is_active()) && !is_active {
            held.clear();
        }
        for (key, is_down) in keys.0.take() {
            if is_down {
                send(Input::Key { key, is_repeat: !held.insert(key) })
            } else {
                _ = held.remove(&key)
            }
        }
    }
    Ok(())
}

fn show(window: &mut Window, frame: &Frame) -> Result<(), String> {
    let shown = window.update_with_buffer(&frame.pixels, frame.width, frame.pixels.len() / frame.width);
    window.set_title(&frame.title);
    shown.map_err(|error| format!("cannot draw in the window ({error})"))
}
