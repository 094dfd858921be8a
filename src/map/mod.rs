//! Maps: where one may step.

pub(crate) mod capacity;
mod closure;
mod edge;
mod grid;
pub(crate) mod layout;

pub use closure::FnMap;
pub use edge::{EdgeMap, Wall};
pub use grid::Grid;
pub(crate) use grid::Packed;

use crate::geometry::{Cell, Direction, Size};

/// Says where one may step. Implement it to search your own data in place.
///
/// A step goes between two open neighbours with no wall between them. Each wall belongs to the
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

    /// The whole map as words, for the search to take 16 cells at a time. The type cannot be
    /// named outside this crate, so only its own maps offer this.
    #[doc(hidden)]
    #[inline]
    fn packed(&self) -> Option<Packed<'_>> {
        None
    }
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

            fn packed(&self) -> Option<Packed<'_>> {
                M::packed(self)
            }
        }
    )*};
}

forward_map!(&M, &mut M);

/// The cell that an inner wall belongs to: the one above it or to its left. The outer wall, and
/// everything beyond it, has none.
#[inline]
pub(crate) const fn wall_owner(size: Size, cell: Cell, side: Direction) -> Option<Cell> {
    let neighbour = cell.wrapping_step(side);
    if !size.contains(cell) || !size.contains(neighbour) {
        return None;
    }
    Some(match side {
        Direction::Down | Direction::Right => cell,
        Direction::Up | Direction::Left => neighbour,
    })
}

/// Whether `map` allows a step from `from`, which is on the grid and taken to be open.
#[inline(always)]
pub(crate) fn allows<M: Map + ?Sized>(map: &M, from: Cell, direction: Direction) -> bool {
    let to = from.wrapping_step(direction);
    map.size().contains(to)
        && map.is_open(to)
        && !match direction {
            Direction::Down => map.has_wall_below(from),
            Direction::Up => map.has_wall_below(to),
            Direction::Right => map.has_wall_right(from),
            Direction::Left => map.has_wall_right(to),
        }
}
