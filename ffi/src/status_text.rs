//! Statuses in words.

use crate::prelude::*;

export! {
    /// A few words for people, such as "that is off the board". Never NULL.
    fn gridstone_status_text(status: gridstone_status) -> *const c_char {
        text_of(status)
    }

    /// A name for programs, such as "off-board". Never NULL.
    fn gridstone_status_name(status: gridstone_status) -> *const c_char {
        name_of(status)
    }
}
