//! What the modules of exported functions need. The modules that it names cannot use it.

pub(crate) use core::ffi::{c_char, c_void};

pub(crate) use gridstone::Position;

pub(crate) use crate::pointer::Opaque;
pub(crate) use crate::{board::*, family::*, moves::*, points::*, standing::*, status::*};
