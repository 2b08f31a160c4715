//! SGF games with all their variations.

pub mod cursor;
pub mod edit;
pub mod fields;
pub mod nodes;
pub mod outline;
