//! Cells, sizes and directions.

mod cell;
mod direction;
mod set;

pub use cell::{Cell, Size};
pub use direction::{Direction, Run, Turn};
pub use set::DirectionSet;
