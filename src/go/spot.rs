//! Points as indices into an array, for the boards of playouts and of the opponent.
//!
//! A border lies around the board, so every point has eight neighbours at fixed distances. One
//! column of border serves both sides:
//!
//! ```text
//!    #0    #1    #2  ...   #19      # border
//!   #20    21    22  ...    39      the top row
//!   #40    41    42  ...    59
//!   ...
//!  #400  #401  #402  ...  #419  #420
//! ```

use crate::grid::Point;

/// The index of a point, or of a place on the border.
pub(crate) type Spot = usize;

/// The distance to the spot below.
pub(crate) const STRIDE: usize = 20;
/// How many spots the largest board and its border have.
pub(crate) const SPOTS: usize = 21 * STRIDE + 1;
/// A spot on the border. It stands for a pass, for no point and for no chain.
pub(crate) const NO_SPOT: Spot = 0;

pub(crate) const fn spot_of(point: Point) -> Spot {
    (point.y as usize + 1) * STRIDE + point.x as usize + 1
}

/// [`NO_SPOT`] gives a point that is on no board.
pub(crate) const fn point_of(spot: Spot) -> Point {
    // This divides by `STRIDE`, exactly for every spot. Small cores have no divider.
    let row = (spot * 205) >> 12;
    Point::new(((spot - row * STRIDE) as u8).wrapping_sub(1), (row as u8).wrapping_sub(1))
}

/// North, west, east and south.
pub(crate) const fn sides_of(spot: Spot) -> [Spot; 4] {
    [spot.wrapping_sub(STRIDE), spot.wrapping_sub(1), spot + 1, spot + STRIDE]
}

/// North-west, north-east, south-west and south-east.
pub(crate) const fn corners_of(spot: Spot) -> [Spot; 4] {
    [spot.wrapping_sub(STRIDE + 1), spot.wrapping_sub(STRIDE - 1), spot + STRIDE - 1, spot + STRIDE + 1]
}
