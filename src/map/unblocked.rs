//! A map with a few of its cells opened.

use super::{Form, Map};
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Patch, Tile, Tiling};

/// A map in which a few named cells are open, whatever it says of them. Nothing is copied, a packed
/// map stays packed, and walls between cells still stand.
///
/// On a map that blocks occupied tiles, it lets a unit leave its own, and reach a chest or an enemy:
///
/// ```
/// use gridwave::{Cell, Error, Grid, Search, Unblocked};
///
/// let occupied: Grid![1, 4] = Grid::from_tiles(&[*b"#..#"], b'#');
/// let (hero, chest) = (Cell::new(0, 0), Cell::new(0, 3));
/// let mut search = <Search![1, 4]>::new();
/// assert_eq!(search.solve(&occupied, hero, &[chest]).err(), Some(Error::StartBlocked(hero)));
///
/// let map = Unblocked::new(&occupied, [hero, chest]);
/// assert_eq!(search.solve(&map, hero, &[chest])?.len(), 3);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Unblocked<M, C> {
    map: M,
    cells: C,
    /// Two sieves that most look-ups fall through without reading the list: every named cell's bit
    /// within its tile, and a bit for its tile's index modulo 32.
    places: Mask,
    tiles: u32,
}

#[inline(always)]
const fn tile_bit(tile: Tile) -> u32 {
    1_u32.wrapping_shl(tile.index as u32)
}

impl<M: Map, C: AsRef<[Cell]>> Unblocked<M, C> {
    /// `map`, or a reference to one, with `cells` open. They may be an array or a slice, and any that
    /// are off the grid are ignored.
    pub fn new(map: M, cells: C) -> Self {
        let mut unblocked = Self { map, cells, places: Mask::NONE, tiles: 0 };
        (unblocked.places, unblocked.tiles) =
            unblocked.patches().fold((Mask::NONE, 0), |(places, tiles), Patch { tile, cells }| {
                (places | cells, tiles | tile_bit(tile))
            });
        unblocked
    }

    #[inline(always)]
    fn patches(&self) -> impl Iterator<Item = Patch> {
        let size = self.map.size();
        let inside = self.cells.as_ref().iter().filter(move |&&cell| size.contains(cell));
        inside.map(move |&cell| Tiling::new(size).patch(cell))
    }

    /// The named cells of the tile at `index`.
    #[cold]
    fn named(&self, index: usize) -> Mask {
        let here = self.patches().filter(|patch| patch.tile.index == index);
        here.fold(Mask::NONE, |cells, patch| cells | patch.cells)
    }
}

impl<M: Map, C: AsRef<[Cell]>> Map for Unblocked<M, C> {
    #[inline]
    fn size(&self) -> Size {
        self.map.size()
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        self.map.is_open(cell) || self.size().contains(cell) && self.cells.as_ref().contains(&cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.map.has_wall_below(cell)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.map.has_wall_right(cell)
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        match self.map.tile_form() {
            Form::Grid(plane) => Form::Packed(plane.open.len()),
            form => form,
        }
    }

    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        let open = self.map.tile_open(tile, cells);
        if self.tiles & tile_bit(tile) == 0 || (cells.without(open) & self.places).is_empty() {
            return open;
        }
        open | cells & self.named(tile.index)
    }

    #[inline(always)]
    fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
        self.map.tile_unwalled(tile, cells, direction)
    }
}

summarise!([M: Map, C] Unblocked<M, C>, |unblocked| size: unblocked.map.size());
