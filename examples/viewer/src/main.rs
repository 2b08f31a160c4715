//! Go, Gomoku and Dots and Boxes in a window. Every rule is the library's.
//!
//! `window` turns the mouse and the keys into inputs, `screen` turns those into the actions that
//! `app` performs on the game, and draws the result.

mod app;
mod board;
mod canvas;
mod choice;
mod files;
mod link;
mod options;
mod remote;
mod screen;
mod seat;
mod sound;
mod study;
mod theme;
mod window;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;

use clap::Parser;

use app::App;
use options::Options;
use screen::Screen;
use sound::Speaker;
use window::{Frame, Input};

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            let _ = writeln!(io::stderr(), "viewer: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), String> {
    let is_stopped = window::stop_on_signals().map_err(|error| format!("cannot handle signals: {error}"))?;
    let mut app = App::new(options)?;
    let window = window::open(options.window)?;
    let (input_sender, inputs) = mpsc::channel();
    let (frame_sender, frames) = mpsc::channel();
    // Some systems allow a window only on the main thread, so it is the game that moves out.
    let player = thread::spawn(move || {
        play(&mut app, &inputs, frame_sender);
        app.rescue()
    });
    let shown = window::run(window, &input_sender, &frames, &is_stopped);
    let _ = input_sender.send(Input::Close { is_wanted: !is_stopped.load(Ordering::Relaxed) });
    if let Some(path) = player.join().map_err(|_| "the game stopped unexpectedly")?? {
        let _ = writeln!(io::stdout(), "The game is saved as {}", path.display());
    }
    shown
}

/// Acts on every input, lets the computer and the network work a little, and draws once for all of that.
fn play(app: &mut App, inputs: &Receiver<Input>, frames: Sender<Frame>) {
    let mut screen = Screen::default();
    let speaker = Speaker::open();
    app.has_speaker = speaker.is_some();
    loop {
        let first = match inputs.recv_timeout(app.rest()) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut changed = false;
        for input in first.into_iter().chain(inputs.try_iter()) {
            if let Input::Close { is_wanted } = input {
                return app.remote.iter_mut().for_each(|remote| remote.keeps_seat = !is_wanted);
            }
            changed |= screen.handle(app, input);
            if app.has_quit {
                return;
            }
        }
        changed |= app.work();
        if let Some(speaker) = &speaker {
            speaker.play(app.cue.take(), app.muted);
        }
        if changed && let Some(frame) = screen.draw(app) {
            let _ = frames.send(frame);
        }
    }
}
