//! Cells, sizes and directions.

mod area;
mod cell;
mod direction;
mod set;

pub(crate) use area::{Area, Gap};
pub use cell::{Cell, Size};
pub use direction::{Direction, Run, Turn};
pub use set::DirectionSet;
