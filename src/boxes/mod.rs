//! Dots and Boxes.

mod chains;
mod diagram;
mod engine;
mod playout;
mod position;

pub use chains::Chain;
pub use position::Boxes;
