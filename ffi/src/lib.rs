//! The C interface of gridstone. `.ci/generate` makes `include/gridstone.h` from this crate, so the
//! doc comments of public items are written for C programmers.
//!
//! `export` declares functions, and `pointer` holds all that touches a caller's memory.

#![no_std]
#![allow(unsafe_code, non_camel_case_types)]
// The header states once what every function asks of its pointers.
#![allow(clippy::missing_safety_doc)]

#[macro_use]
mod export;
#[macro_use]
mod strings;

#[cfg(all(feature = "standalone", target_arch = "arm", target_os = "none"))]
mod arm_memory;
mod buffer;
mod family;
mod pointer;
mod prelude;

pub mod analysis;
pub mod board;
mod boxes;
pub mod clock;
pub mod counting;
pub mod game;
pub mod go;
pub mod gomoku;
pub mod history;
pub mod journal;
pub mod moves;
pub mod net;
pub mod opening;
pub mod opponent;
pub mod plan;
pub mod playout;
pub mod points;
pub mod position;
pub mod properties;
pub mod reader;
pub mod report;
pub mod rules;
pub mod save;
pub mod sensor;
pub mod setup;
pub mod standing;
pub mod status;
pub mod status_text;
pub mod steps;
pub mod time_control;
pub mod timing;
pub mod tree;
pub mod version;
pub mod watcher;
pub mod writer;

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
