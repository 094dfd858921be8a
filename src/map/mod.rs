//! Maps: where one may step.

mod asked;
pub(crate) mod capacity;
mod closure;
mod edge;
mod grid;
pub(crate) mod saved;
mod unblocked;
pub(crate) mod walls;

pub use closure::FnMap;
pub use edge::EdgeMap;
pub use grid::Grid;
pub use saved::RestoreError;
pub use unblocked::Unblocked;
pub use walls::Wall;

use self::grid::Plane;
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Patch, Shift, Shifts, Tile};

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

    // The search speaks to a map a tile at a time, through the three methods below. Their types
    // cannot be named outside this crate, so only its own maps replace the defaults, which ask cell
    // by cell. One of `tile_open` and `tile_unwalled` must keep the search out of a tile's padding.

    /// How the map is stored.
    #[doc(hidden)]
    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Asked
    }

    /// Those of `cells` on which one may stand.
    #[doc(hidden)]
    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        asked::open(self.size(), tile, cells, |cell| self.is_open(cell))
    }

    /// Those of `cells` that own no wall across `direction`: none below them for a step down or up,
    /// and none to their right for a step right or left.
    #[doc(hidden)]
    #[inline(always)]
    fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
        cells.without(asked::walled(self, tile, cells, direction))
    }
}

/// How a map is stored.
#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    /// In some way of the user's, so that each cell costs a call.
    Asked,
    /// As a size alone, since every cell is open.
    Open,
    /// As up to this many tiles.
    Packed(usize),
    /// The same, for walls between cells, which a picture shows with posts.
    Edges(usize),
    /// As a [`Grid`](struct@Grid). The search takes this plane in its place, so that all capacities
    /// share one copy of the code.
    Grid(Plane<'a>),
}

impl Form<'_> {
    #[inline(always)]
    pub(crate) fn is_asked(self) -> bool {
        matches!(self, Self::Asked)
    }

    /// Whether the shortcut for corridors pays. An open map has none, asking would cost too much, and
    /// an 8-bit chip has too few registers to hold a tile.
    #[inline(always)]
    pub(crate) fn suits_shortcut(self) -> bool {
        !matches!(self, Self::Asked | Self::Open) && !cfg!(target_arch = "avr")
    }

    /// `tiles`, in a way that shows the optimiser that the map has as many. One test of an index then
    /// serves both the labels and the map.
    #[inline(always)]
    pub(crate) fn limit(self, tiles: usize) -> usize {
        match self {
            Self::Asked | Self::Open => tiles,
            Self::Packed(most) | Self::Edges(most) => tiles.min(most),
            Self::Grid(plane) => plane.open.len(),
        }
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

            #[inline(always)]
            fn tile_form(&self) -> Form<'_> {
                M::tile_form(self)
            }

            #[inline(always)]
            fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
                M::tile_open(self, tile, cells)
            }

            #[inline(always)]
            fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
                M::tile_unwalled(self, tile, cells, direction)
            }
        }
    )*};
}

forward_map!(&M, &mut M);

/// [`Map::tile_open`], which adds to `asked` if that takes questions.
#[inline(always)]
pub(crate) fn open<M: Map + ?Sized>(map: &M, tile: Tile, cells: Mask, asked: &mut usize) -> Mask {
    if !map.tile_form().is_asked() {
        return map.tile_open(tile, cells);
    }
    asked::open(map.size(), tile, cells, |cell| {
        *asked = asked.wrapping_add(1);
        map.is_open(cell)
    })
}

/// Where `shift` takes `cells` of the tile `from` in the tile `to`, crossing no wall. Only those that
/// are `wanted` need be right, which spares a map that is asked.
#[inline(always)]
pub(crate) fn arrivals<M: Map + ?Sized>(
    map: &M,
    from: Tile,
    shift: Shift,
    to: Tile,
    mut cells: Mask,
    wanted: Mask,
) -> Mask {
    if map.tile_form().is_asked() {
        cells = shift.undo(shift.apply(cells) & wanted);
    }
    match shift.direction {
        way @ (Direction::Down | Direction::Right) => {
            shift.apply(map.tile_unwalled(from, cells, way))
        }
        way @ (Direction::Up | Direction::Left) => map.tile_unwalled(to, shift.apply(cells), way),
    }
}

/// Those of `wanted`, in the tile of `from`, that are a move from one of its cells and across no wall.
#[inline(always)]
pub(crate) fn spread_within<M: Map + ?Sized>(
    map: &M,
    from: Patch,
    shifts: Shifts,
    wanted: Mask,
) -> Mask {
    let (Patch { tile, cells }, mut all) = (from, Mask::NONE);
    Direction::each(
        #[inline(always)]
        |way| all = all | arrivals(map, tile, shifts.within(way), tile, cells, wanted),
    );
    all & wanted
}
