//! Dots and Boxes.

mod diagram;
mod engine;
mod playout;
mod position;

pub use position::Boxes;
