//! The C interface of gridstone. `ffi/generate` makes `include/gridstone.h` from this crate, so the
//! doc comments of public items are written for C programmers.
//!
//! `export` declares functions, and `pointer` holds all that touches a caller's memory.

#![no_std]
#![allow(unsafe_code, non_camel_case_types)]
// The header states once what every function asks of its pointers.
#![allow(clippy::missing_safety_doc)]

#[macro_use]
mod export;
#[cfg(all(feature = "standalone", target_arch = "arm", target_os = "none"))]
mod arm_memory;
mod buffer;
mod family;
mod pointer;

// The header follows this order.
pub mod status;

pub mod version;

pub mod standing;

pub mod points;

pub mod moves;

pub mod board;

pub mod rules;

pub mod report;

pub mod position;

pub mod go;

pub mod gomoku;

pub mod boxes;

pub mod game;

pub mod history;

pub mod counting;

pub mod playout;

pub mod save;

pub mod reader;

pub mod properties;

pub mod text;

pub mod sgf;

pub mod sensor;

pub mod opponent;

pub mod net;

/// What every module of exported functions needs.
mod prelude {
    pub(crate) use core::ffi::{c_char, c_void};

    pub(crate) use gridstone::Position;

    pub(crate) use crate::family::*;
    pub(crate) use crate::pointer::Opaque;
    pub(crate) use crate::{board::*, moves::*, points::*, standing::*, status::*};
}

#[cfg(all(feature = "standalone", not(test)))]
#[panic_handler]
fn unreachable_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "prove-no-panic")]
    {
        unsafe extern "C" {
            safe fn a_gridstone_function_can_panic();
        }
        a_gridstone_function_can_panic();
    }
    loop {
        core::hint::spin_loop();
    }
}
