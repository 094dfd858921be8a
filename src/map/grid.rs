//! A packed map of blocked cells.

use super::Map;
use super::any::{AnyTerrain, with_terrain};
use super::capacity::Capacity;
use super::terrain::{OpenCells, Terrain};
use crate::block::{self, Block, Layout, Mask, Patch, get_mut};
use crate::error::Error;
use crate::geometry::{Cell, Size};
use crate::question::scramble;

/// Names the [`Grid`](struct@Grid) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! Grid {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::Grid<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::BLOCKS },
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
/// `{:#?}` prints its picture, which suits the message of a failed assertion.
///
/// [`str::parse`] reads a grid from a maze of `0` and `1`. For `#` and `.`, with `S` and `G`, parse
/// a [`Course`](crate::read::Course).
#[derive(Clone)]
pub struct Grid<const ROWS: usize, const COLS: usize, const BLOCKS: usize> {
    size: Size,
    openings: u32,
    /// Padding is never open. The blocks after this size's hold whatever a larger grid left there.
    open: [Mask; BLOCKS],
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Grid<ROWS, COLS, BLOCKS> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<BLOCKS>();

    /// A grid of no cells, to [`reset`](Self::reset) later. Unlike [`new`](Self::new) it is all
    /// zeros, so a `static` in RAM costs no flash.
    pub const EMPTY: Self = {
        let _ = Self::CAPACITY;
        Self { size: Size::new(0, 0), openings: 0, open: [Mask::NONE; BLOCKS] }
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
    pub const fn from_tiles<const TILE_ROWS: usize, const TILE_COLS: usize>(
        tiles: &[[u8; TILE_COLS]; TILE_ROWS],
        wall: u8,
    ) -> Self {
        Self::from_tiles_with_walls(tiles, &[wall])
    }

    /// The same, for a level with several kinds of solid tile: it is blocked wherever a tile is one of
    /// `walls`.
    ///
    /// ```
    /// use gridwave::Grid;
    ///
    /// const LEVEL: Grid![2, 3] = Grid::from_tiles_with_walls(&[*b".#~", *b"T,."], b"#~T");
    /// assert_eq!(LEVEL, Grid::from_tiles(&[*b".##", *b"#.."], b'#'));
    /// ```
    pub const fn from_tiles_with_walls<const TILE_ROWS: usize, const TILE_COLS: usize>(
        tiles: &[[u8; TILE_COLS]; TILE_ROWS],
        walls: &[u8],
    ) -> Self {
        const {
            assert!(
                TILE_ROWS <= ROWS && TILE_COLS <= COLS,
                "gridwave: the array is larger than the grid's capacity"
            );
        }
        let size = Capacity::<TILE_ROWS, TILE_COLS>::SIZE;
        let mut grid = Self::EMPTY;
        let mut cell = Cell::new(0, 0);
        let mut rest = tiles.as_flattened();
        while let [tile, later @ ..] = rest {
            grid.store(cell, size, contains(walls, *tile));
            cell.col = cell.col.wrapping_add(1);
            if cell.col == size.cols {
                cell = Cell::new(cell.row.wrapping_add(1), 0);
            }
            rest = later;
        }
        grid.seal(size);
        grid
    }

    /// A grid of the cells that `map` blocks, which a search takes two or three times as fast as a
    /// closure or a map of your own.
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
    /// [`Error::TooLarge`], or [`Error::HasWall`] if a wall lies between two cells. Copy such a map into an
    /// [`EdgeMap`](struct@crate::EdgeMap).
    pub fn from_map<M: Map + ?Sized>(map: &M) -> Result<Self, Error> {
        let (mut grid, size) = (Self::EMPTY, map.size());
        Error::unless_fits(size, Self::CAPACITY)?;
        grid.lay(size, Mask::ALL);
        if let Some(cell) = super::first_wall(map) {
            return Err(Error::HasWall(cell));
        }
        let layout = Layout::new(size);
        for (index, open) in grid.open.iter_mut().enumerate().take(layout.count) {
            *open = with_terrain!(map, |terrain| terrain.open(&layout, Block(index), *open).cells);
        }
        grid.seal(size);
        Ok(grid)
    }

    /// Makes this an open grid of `size`.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the grid as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        if has_blocked(self.size, &self.open) {
            self.openings = self.openings.wrapping_add(1);
        }
        self.lay(size, Mask::ALL);
        Ok(())
    }

    /// Opens or blocks `cell`.
    ///
    /// # Errors
    /// [`Error::Outside`].
    pub const fn set_open(&mut self, cell: Cell, open: bool) -> Result<(), Error> {
        const_try!(Error::unless_inside(cell, self.size));
        let has_opened = self.store(cell, self.size, !open);
        self.openings = self.openings.wrapping_add(has_opened as u32);
        Ok(())
    }

    /// Stores a cell of a grid that will be [`seal`](Self::seal)ed at `size`. The first row does
    /// not depend on `size`, and no row depends on the height, so those may be unknown yet.
    /// It says whether that has opened the cell.
    pub(crate) const fn store(&mut self, cell: Cell, size: Size, blocked: bool) -> bool {
        let Patch { block, cells } = Patch::of(size, cell);
        let Some(open) = get_mut(&mut self.open, block.0) else { return false };
        let was_blocked = open.0 & cells.0 == 0;
        open.set(cells, !blocked);
        was_blocked && !blocked
    }

    /// Makes this a grid of `size`, once all of its cells are stored. Its count of openings begins at a
    /// number that follows from them, so that it does not pass for another grid that it replaces.
    pub(crate) const fn seal(&mut self, size: Size) {
        self.openings = self.lay(size, Mask::NONE);
    }

    /// Takes on `size`, opens `opened` in each of its blocks, and closes the padding. It gives a hash of
    /// the blocked cells, which is 0 if there are none.
    const fn lay(&mut self, size: Size, opened: Mask) -> u32 {
        self.size = size;
        let (layout, mut block, mut hash) = (Layout::new(size), Block(0), 0);
        while block.0 < layout.count
            && let Some(open) = get_mut(&mut self.open, block.0)
        {
            let inside = layout.inside(block, Mask::ALL);
            *open = Mask(inside.0 & (open.0 | opened.0));
            hash = scramble(hash ^ inside.without(*open).0);
            block.0 = block.0.wrapping_add(1);
        }
        hash
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Map for Grid<ROWS, COLS, BLOCKS> {
    fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        let Patch { block, cells } = Patch::of(self.size, cell);
        self.size.contains(cell)
            && self.open.get(block.0).is_some_and(|&open| !(open & cells).is_empty())
    }

    fn openings(&self) -> u32 {
        self.openings
    }

    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        Some(AnyTerrain::OpenCells(OpenCells(&self.open)))
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Default
    for Grid<ROWS, COLS, BLOCKS>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> PartialEq
    for Grid<ROWS, COLS, BLOCKS>
{
    fn eq(&self, other: &Self) -> bool {
        let used = ..block::count(self.size);
        self.size == other.size && self.open.get(used) == other.open.get(used)
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Eq for Grid<ROWS, COLS, BLOCKS> {}

/// Whether a cell of a grid of `size` is missing from its plane of `open` cells.
pub(crate) const fn has_blocked(size: Size, mut open: &[Mask]) -> bool {
    let (layout, mut block) = (Layout::new(size), Block(0));
    while block.0 < layout.count
        && let [cells, rest @ ..] = open
    {
        if cells.0 != layout.inside(block, Mask::ALL).0 {
            return true;
        }
        open = rest;
        block.0 = block.0.wrapping_add(1);
    }
    false
}

/// `slice::contains`, for `const fn`s.
const fn contains(mut bytes: &[u8], wanted: u8) -> bool {
    while let [byte, rest @ ..] = bytes {
        if *byte == wanted {
            return true;
        }
        bytes = rest;
    }
    false
}
