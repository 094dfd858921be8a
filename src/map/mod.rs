//! Maps: where one may step.

pub(crate) mod any;
mod asked;
pub(crate) mod capacity;
mod closure;
mod edge;
pub(crate) mod grid;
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

    /// A number that changes whenever an edit opens a way. A flood notes it, and gives
    /// [`Error::Stale`](crate::Error::Stale) for a map that has another. A clone has the same.
    ///
    /// A `Grid` and an `EdgeMap` count their edits. Two grids that are made from different tiles or texts also
    /// have different numbers.
    ///
    /// By default it never changes. gridwave cannot see the edits of such a map or of a closure, nor that a map
    /// was replaced by any other means. After those, start a new flood: the old one's moves are still legal, but
    /// may go the long way, or round in a circle.
    fn openings(&self) -> u32 {
        0
    }

    /// The cell that a step from `cell` toward `way` leads to, unless it is blocked or behind a wall, or either
    /// is off the grid.
    ///
    /// ```
    /// use gridwave::{Cell, Direction, Grid, Map};
    ///
    /// let (grid, corner): (Grid![2, 2], _) = (Grid::from_tiles(&[*b".#", *b".."], b'#'), Cell::new(0, 0));
    /// assert_eq!(Direction::ALL.map(|way| grid.neighbour(corner, way)), [Some(Cell::new(1, 0)), None, None, None]);
    /// ```
    fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.size().contains(cell).then(|| step(self, cell, way))?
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

/// Whether the neighbour of `cell` toward `way` is open, with no wall between. Both are on the grid.
#[inline(always)]
pub(crate) fn is_clear(map: &(impl Map + ?Sized), cell: Cell, way: Direction) -> bool {
    let next = cell.wrapping_step(way);
    let owner = if way.is_forward() { cell } else { next };
    map.is_open(next)
        && !if way.is_vertical() { map.has_wall_below(owner) } else { map.has_wall_right(owner) }
}

/// [`Map::neighbour`], for a `cell` that is on the grid.
pub(crate) fn step(map: &(impl Map + ?Sized), cell: Cell, way: Direction) -> Option<Cell> {
    let next = cell.wrapping_step(way);
    (map.size().contains(next) && is_clear(map, cell, way)).then_some(next)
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

            fn openings(&self) -> u32 {
                M::openings(self)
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
