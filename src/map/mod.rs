//! Maps: where one may step.

pub(crate) mod any;
mod asked;
pub(crate) mod capacity;
mod closure;
mod edge;
mod grid;
pub(crate) mod saved;
pub(crate) mod terrain;
mod unblocked;
pub(crate) mod walls;

pub use closure::FnMap;
pub use edge::EdgeMap;
pub use grid::Grid;
pub use saved::RestoreError;
pub use unblocked::Unblocked;
pub use walls::Wall;

use self::any::AnyTerrain;
use crate::geometry::{Cell, Direction, Size};

/// Says where one may step. Implement it to search your own data in place.
///
/// A move goes between two open neighbours with no wall between them. Each wall belongs to the
/// cell above it or to its left, so it cannot differ from one side to the other.
///
/// gridwave asks only about cells inside [`size`](Map::size), and never about the outer wall.
/// A map may change between calls, but its answers must hold still while it is borrowed, by a
/// call or by a [`Route`](crate::Route).
///
/// ```
/// use gridwave::{Cell, Map, Search, Size};
///
/// /// An empty room with a fence under its first row, and a gate at the far end.
/// struct Paddock;
///
/// impl Map for Paddock {
///     fn size(&self) -> Size { Size::new(2, 4) }
///     fn is_open(&self, _: Cell) -> bool { true }
///     fn has_wall_below(&self, cell: Cell) -> bool { cell.col != 3 }
/// }
///
/// let mut search = <Search![2, 4]>::new();
/// assert_eq!(search.solve(&Paddock, Cell::new(0, 0), &[Cell::new(1, 0)])?.len(), 7);
/// # Ok::<(), gridwave::Error>(())
/// ```
pub trait Map {
    /// The size of the grid.
    fn size(&self) -> Size;

    /// Whether one may stand on `cell`.
    fn is_open(&self, cell: Cell) -> bool;

    /// Whether a wall lies between `cell` and the one below it. By default there is none.
    fn has_wall_below(&self, cell: Cell) -> bool {
        let _ = cell;
        false
    }

    /// Whether a wall lies between `cell` and the one to its right. By default there is none.
    fn has_wall_right(&self, cell: Cell) -> bool {
        let _ = cell;
        false
    }

    /// How this crate's own maps are searched. Any other is asked cell by cell.
    #[doc(hidden)]
    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        None
    }

    /// Whether a picture has posts even if no wall stands between them.
    #[doc(hidden)]
    fn __has_posts(&self) -> bool {
        false
    }
}

/// The first cell, in reading order, that has an inner wall below it or to its right.
pub(crate) fn first_wall(map: &(impl Map + ?Sized)) -> Option<Cell> {
    let size = map.size();
    size.cells().find(|&cell| {
        size.contains(cell.wrapping_step(Direction::Down)) && map.has_wall_below(cell)
            || size.contains(cell.wrapping_step(Direction::Right)) && map.has_wall_right(cell)
    })
}

macro_rules! forward_map {
    ($($reference:ty),*) => {$(
        impl<M: Map + ?Sized> Map for $reference {
            fn size(&self) -> Size {
                M::size(self)
            }

            fn is_open(&self, cell: Cell) -> bool {
                M::is_open(self, cell)
            }

            fn has_wall_below(&self, cell: Cell) -> bool {
                M::has_wall_below(self, cell)
            }

            fn has_wall_right(&self, cell: Cell) -> bool {
                M::has_wall_right(self, cell)
            }

            fn __terrain(&self) -> Option<AnyTerrain<'_>> {
                M::__terrain(self)
            }

            fn __has_posts(&self) -> bool {
                M::__has_posts(self)
            }
        }
    )*};
}

forward_map!(&M, &mut M);
