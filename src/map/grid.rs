//! A packed map of blocked cells.

use super::capacity::Capacity;
use super::{Form, Map};
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Patch, Tile, Tiling, tile_mut};

/// Names the [`Grid`](struct@Grid) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! Grid {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::Grid<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::TILES },
        >
    };
}

/// A map of open and blocked cells, at one bit a cell. Name the type with
/// [`Grid![rows, cols]`](macro@crate::Grid).
///
/// ```
/// use gridwave::{Cell, Grid, Map};
///
/// // Built by the compiler, and kept in flash.
/// static LEVEL: Grid![2, 4] = Grid::from_tiles(&[*b"..#.", *b"#..."], b'#');
/// assert!(!LEVEL.is_open(Cell::new(0, 2)));
///
/// let mut edited = LEVEL.clone();
/// edited.set_open(Cell::new(0, 2), true)?;
/// assert!(edited.is_open(Cell::new(0, 2)));
/// # Ok::<(), gridwave::Error>(())
/// ```
///
/// [`str::parse`] reads a grid from a maze of `0` and `1`. For `#` and `.`, with `S` and `G`, parse
/// a [`Course`](crate::read::Course).
#[derive(Clone)]
pub struct Grid<const ROWS: usize, const COLS: usize, const TILES: usize> {
    size: Size,
    /// Padding is never open. The tiles after this size's hold whatever a larger grid left there.
    open: [Mask; TILES],
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Grid<ROWS, COLS, TILES> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<TILES>();

    /// A grid of no cells, to [`reset`](Self::reset) later. Unlike [`new`](Self::new) it is all
    /// zeros, so a `static` in RAM costs no flash.
    pub const EMPTY: Self = {
        let _ = Self::CAPACITY;
        Self { size: Size::new(0, 0), open: [Mask::NONE; TILES] }
    };

    /// An open grid of the full capacity.
    pub const fn new() -> Self {
        let mut grid = Self::EMPTY;
        grid.lay(Self::CAPACITY, Mask::ALL);
        grid
    }

    /// A grid the size of `tiles`, blocked wherever a tile equals `wall`. A row may be numbers, or
    /// text as `*b"..#"`, where the `*` makes the byte string an array.
    ///
    /// Tiles that exceed the capacity fail the build:
    ///
    /// ```compile_fail,E0080
    /// let grid: gridwave::Grid![2, 2] = gridwave::Grid::from_tiles(&[[0, 1, 0]], 1);
    /// ```
    pub const fn from_tiles<const R: usize, const C: usize>(
        tiles: &[[u8; C]; R],
        wall: u8,
    ) -> Self {
        const {
            assert!(
                R <= ROWS && C <= COLS,
                "gridwave: the array is larger than the grid's capacity"
            );
        }
        let size = Capacity::<R, C>::SIZE;
        let mut grid = Self::EMPTY;
        let mut cell = Cell::new(0, 0);
        let mut rest = tiles.as_flattened();
        while let [tile, later @ ..] = rest {
            grid.store(cell, size, *tile == wall);
            cell.col = cell.col.wrapping_add(1);
            if cell.col == size.cols {
                cell = Cell::new(cell.row.wrapping_add(1), 0);
            }
            rest = later;
        }
        grid.seal(size);
        grid
    }

    /// A grid of the cells that `map` blocks, which a search takes about twice as fast as a
    /// closure or a map of your own. Walls between cells are left out.
    ///
    /// ```
    /// use gridwave::{FnMap, Grid};
    ///
    /// let heights = [[1, 9], [2, 3]];
    /// let grid = <Grid![8, 8]>::from_map(&FnMap::from_tiles(&heights, |&height| height < 5))?;
    /// assert_eq!(grid, Grid::from_tiles(&[*b".#", *b".."], b'#'));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`].
    pub fn from_map<M: Map + ?Sized>(map: &M) -> Result<Self, Error> {
        let (mut grid, size) = (Self::EMPTY, map.size());
        grid.reset(size)?;
        let tiling = Tiling::new(size);
        let tiles = core::iter::successors(Some(Tile::FIRST), |&tile| Some(tiling.after(tile)));
        for (tile, open) in tiles.zip(&mut grid.open).take(tiling.count()) {
            *open = map.tile_open(tile, *open);
        }
        Ok(grid)
    }

    /// Makes this an open grid of `size`.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the grid as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        self.lay(size, Mask::ALL);
        Ok(())
    }

    /// Opens or blocks `cell`.
    ///
    /// # Errors
    /// [`Error::Outside`].
    pub const fn set_open(&mut self, cell: Cell, open: bool) -> Result<(), Error> {
        const_try!(Error::unless_inside(cell, self.size));
        self.store(cell, self.size, !open);
        Ok(())
    }

    /// Stores a cell of a grid that will be [`seal`](Self::seal)ed at `size`. The first row does
    /// not depend on `size`, and no row depends on the height, so those may be unknown yet.
    pub(crate) const fn store(&mut self, cell: Cell, size: Size, blocked: bool) {
        let Patch { tile, cells: mask } = Tiling::new(size).patch(cell);
        if let Some(open) = tile_mut(&mut self.open, tile.index) {
            open.set(mask, !blocked);
        }
    }

    /// Makes this a grid of `size`, once all of its cells are stored.
    pub(crate) const fn seal(&mut self, size: Size) {
        self.lay(size, Mask::NONE);
    }

    /// Takes on `size`, opens `opened` in each of its tiles, and blocks the padding.
    const fn lay(&mut self, size: Size, opened: Mask) {
        self.size = size;
        let tiling = Tiling::new(size);
        let mut tile = Tile::FIRST;
        while tile.index < tiling.count()
            && let Some(open) = tile_mut(&mut self.open, tile.index)
        {
            *open = tile.inside(size, Mask(open.0 | opened.0));
            tile = tiling.after(tile);
        }
    }

    #[inline(always)]
    fn plane(&self) -> Plane<'_> {
        let open = self.open.get(..Tiling::new(self.size).count()).unwrap_or_default();
        Plane { size: self.size, open }
    }

    #[inline(always)]
    fn whole(&self) -> Plane<'_> {
        Plane { size: self.size, open: &self.open }
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Map for Grid<ROWS, COLS, TILES> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        self.whole().is_open(cell)
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Grid(self.plane())
    }

    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        self.whole().tile_open(tile, cells)
    }

    #[inline(always)]
    fn tile_unwalled(&self, _: Tile, cells: Mask, _: Direction) -> Mask {
        cells
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Default for Grid<ROWS, COLS, TILES> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> PartialEq
    for Grid<ROWS, COLS, TILES>
{
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.plane().open == other.plane().open
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Eq for Grid<ROWS, COLS, TILES> {}

summarise!(
    [const ROWS: usize, const COLS: usize, const TILES: usize] Grid<ROWS, COLS, TILES>,
    |grid| size: grid.size()
);

/// The open cells of a [`Grid`](struct@Grid) of any capacity.
#[derive(Clone, Copy, Debug)]
pub struct Plane<'a> {
    pub(crate) size: Size,
    pub(crate) open: &'a [Mask],
}

impl Map for Plane<'_> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        let Patch { tile, cells: mask } = Tiling::new(self.size).patch(cell);
        self.size.contains(cell) && !self.tile_open(tile, mask).is_empty()
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Grid(*self)
    }

    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        self.open.get(tile.index).map_or(Mask::NONE, |&open| open & cells)
    }

    #[inline(always)]
    fn tile_unwalled(&self, _: Tile, cells: Mask, _: Direction) -> Mask {
        cells
    }
}
