//! Every click in a minifb window, however short.
//!
//! minifb tells the button's state and not its events, so it loses a touchpad's tap, which is over before the next
//! update. Under X11 an invisible window on top of it takes the events instead. Elsewhere the state has to do.

#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use minifb::{MouseButton, MouseMode, Window};

pub enum Press {
    /// The left button, so many pixels from the left and from the top.
    Click(f32, f32),
    /// A notch of the wheel: -1 away from the user, and 1 towards them.
    Wheel(i32),
}

pub struct Clicks {
    events: Option<Box<dyn FnMut() -> Option<Press>>>,
    was_down: bool,
}

impl Clicks {
    pub fn of(window: &mut Window) -> Clicks {
        // After this the display knows the window.
        window.update();
        #[cfg(all(unix, not(target_os = "macos")))]
        let events = x11::events(window.get_window_handle() as u32);
        #[cfg(not(all(unix, not(target_os = "macos"))))]
        let events = None;
        Clicks { events, was_down: false }
    }

    /// What has come since the last call. Call it after each update of the window.
    pub fn take(&mut self, window: &Window) -> Vec<Press> {
        if let Some(next) = &mut self.events {
            return std::iter::from_fn(next).collect();
        }
        let was_down = std::mem::replace(&mut self.was_down, window.get_mouse_down(MouseButton::Left));
        let click = window.get_mouse_pos(MouseMode::Discard).filter(|_| self.was_down && !was_down);
        let turn = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0);
        let wheel = turn.map(|(_, up)| Press::Wheel(if up > 0.0 { -1 } else { 1 }));
        click.map(|(x, y)| Press::Click(x, y)).into_iter().chain(wheel).collect()
    }
}
