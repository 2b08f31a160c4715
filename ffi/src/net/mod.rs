//! Network play. docs/protocol.md specifies the messages.

pub mod client;
pub mod connection;
pub mod host;
mod reason;
pub mod referee;
pub mod request;
pub mod terms;
pub mod update;

use gridstone::Board;

use crate::pointer::{In, Out};
use crate::prelude::*;
use crate::save::gridstone_write_callback;

/// A caller's callback for lines, with its context.
#[derive(Clone, Copy)]
pub(crate) struct Outlet {
    write: extern "C" fn(*mut c_void, *const u8, usize),
    context: *mut c_void,
}

impl Outlet {
    fn new(write: gridstone_write_callback, context: Out<c_void>) -> Answer<Outlet> {
        Ok(Outlet { write: write.ok_or(GRIDSTONE_NULL_POINTER)?, context: context.context() })
    }

    fn sink(self) -> impl FnMut(&[u8]) {
        move |line| (self.write)(self.context, line.as_ptr(), line.len())
    }
}

fn optional_board(board: In<gridstone_board>) -> Answer<Option<Board>> {
    board.optional()?.map(|board| board.to_board()).transpose()
}

/// Lets `read` take from `bytes`, and stores how many it took, whatever it answers.
fn take_from<T>(
    bytes: &[u8],
    used: Out<usize>,
    read: impl FnOnce(&mut &[u8]) -> Result<Option<T>, gridstone::net::Reason>,
) -> Answer<T> {
    let (used, mut rest) = (used.required()?, bytes);
    let message = read(&mut rest);
    used.write(bytes.len().wrapping_sub(rest.len()));
    Ok(message?.ok_or(GRIDSTONE_NO_MORE)?)
}

/// Runs `work` in a stack frame of its own, so that a large struct does not lie under the deep calls before it.
#[inline(never)]
fn apart(work: impl FnOnce()) {
    work()
}
