//! Cells, sizes and directions.

mod cell;
mod direction;

pub use cell::{Cell, Size};
pub use direction::{Direction, DirectionSet, Turn};
