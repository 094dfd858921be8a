//! A micromouse maze, whose walls lie between its cells.

use std::sync::{Mutex, MutexGuard};

use gridwave::{Cell, EdgeMap, Size};

use crate::input::MAX_SIDE;

pub type Walls = MutexGuard<'static, EdgeMap![MAX_SIDE, MAX_SIDE]>;

/// Too large for the stack.
static WALLS: Mutex<EdgeMap![MAX_SIDE, MAX_SIDE]> = Mutex::new(EdgeMap::new());

/// A maze of `size`, with every inner wall unknown.
pub fn unknown(size: Size) -> Walls {
    let mut walls = WALLS.lock().expect("there is one thread");
    walls.reset(size).expect("the size is within the limits");
    walls
}

/// Where a contest starts.
pub fn bottom_left(size: Size) -> Cell {
    Cell::new(size.rows - 1, 0)
}

/// Where a contest ends.
pub fn centre(size: Size) -> Vec<Cell> {
    let is_central = |at: u16, side: u16| ((side - 1) / 2..=side / 2).contains(&at);
    size.cells()
        .filter(|at| is_central(at.row, size.rows) && is_central(at.col, size.cols))
        .collect()
}
