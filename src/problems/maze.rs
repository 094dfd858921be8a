//! The maze problem (Nowcoder HJ43, POJ 3984): cross a grid of `0` and `1` from the top left to
//! the bottom right.
//!
//! ```
//! use gridwave::maze::{self, Judge, Maze};
//!
//! let grid: Maze = "2 3\n0 1 0\n0 0 0".parse()?;
//! let mut search = maze::Search::new();
//! let mut answer = String::new();
//! maze::write_route(maze::solve(&mut search, &grid)?, Judge::Nowcoder, &mut answer)?;
//! assert_eq!(answer, "(0,0)\n(1,0)\n(1,1)\n(1,2)\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! From an array, the grid is [`Maze::from_tiles(&rows, 1)`](crate::Grid::from_tiles). For more
//! than 10×10, use [`Grid![rows, cols]`](macro@crate::Grid) and
//! [`Search![rows, cols]`](macro@crate::Search) in place of the two types here.

use core::fmt::{self, Write};

use super::line::Line;
use super::rules::RuleError;
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::Map;
use crate::search::SearchView;
use crate::search::route::Route;

const MAX_SIDE: u16 = 10;

/// A maze of up to 10×10.
pub type Maze = crate::Grid![MAX_SIDE, MAX_SIDE];

/// A search for mazes of up to 10×10.
pub type Search = crate::Search![MAX_SIDE, MAX_SIDE];

/// Whose spelling of a cell to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Judge {
    /// `(0,0)`
    #[default]
    Nowcoder,
    /// `(0, 0)`
    Poj,
}

/// Finds a shortest route from the top left of `maze` to the bottom right.
///
/// # Errors
/// Those of [`SearchView::solve`].
pub fn solve<'a, M: Map + ?Sized>(
    search: &'a mut SearchView,
    maze: &'a M,
) -> Result<Route<'a, M>, Error> {
    let size = maze.size();
    let exit = Cell::new(size.rows.saturating_sub(1), size.cols.saturating_sub(1));
    search.solve(maze, Cell::new(0, 0), &[exit])
}

/// Writes the cells of `route` as `judge` wants them: one a line, with both ends. Each line is
/// one call of [`Write::write_str`].
///
/// # Errors
/// Only those of `out`.
pub fn write_route<M: Map + ?Sized, W: Write + ?Sized>(
    route: Route<'_, M>,
    judge: Judge,
    out: &mut W,
) -> fmt::Result {
    let comma = match judge {
        Judge::Nowcoder => ",",
        Judge::Poj => ", ",
    };
    route.cells().try_for_each(|Cell { row, col }| {
        Line::new().text("(")?.number(row)?.text(comma)?.number(col)?.text(")")?.send(out)
    })
}

/// Checks `maze` against the original bounds.
///
/// # Errors
/// [`RuleError::MazeSize`].
pub fn check_rules<M: Map + ?Sized>(maze: &M) -> Result<(), RuleError> {
    let size = maze.size();
    let is_legal = |side| (2..=MAX_SIDE).contains(&side);
    if is_legal(size.rows) && is_legal(size.cols) { Ok(()) } else { Err(RuleError::MazeSize(size)) }
}
