use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, EventMask, WindowClass};

use crate::Press;

/// Only one connection can have the presses in a window, so a child of it gets them. Keys pass on to the parent.
pub fn events(parent: u32) -> Option<Box<dyn FnMut() -> Option<Press>>> {
    let (display, _) = x11rb::connect(None).ok()?;
    // The parent cuts it to size.
    let (child, side) = (display.generate_id().ok()?, i16::MAX as u16);
    let options = CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
    display
        .create_window(0, child, parent, 0, 0, side, side, 0, WindowClass::INPUT_ONLY, 0, &options)
        .ok()?;
    display.map_window(child).ok()?.check().ok()?;
    Some(Box::new(move || {
        loop {
            let Event::ButtonPress(press) = display.poll_for_event().ok()?? else { continue };
            match press.detail {
                1 => return Some(Press::Click(press.event_x.into(), press.event_y.into())),
                4 => return Some(Press::Wheel(-1)),
                5 => return Some(Press::Wheel(1)),
                _ => {}
            }
        }
    }))
}
