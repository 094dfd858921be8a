//! A packed map of the walls between cells.

use super::capacity::Capacity;
use super::saved::{self, RestoreError, Saved};
use super::walls::{self, Sides, Wall};
use super::{Form, Map};
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::tile::{Mask, Tile, Tiling, tile_mut};

/// Names the [`EdgeMap`](struct@EdgeMap) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! EdgeMap {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::EdgeMap<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::TILES },
        >
    };
}

/// A map of the walls between cells, as a micromouse learns them, at four bits a cell. Name the
/// type with [`EdgeMap![rows, cols]`](macro@crate::EdgeMap).
///
/// Each wall is stored once, so it is the same from both sides. The outer wall is always closed.
/// To search the map, say what unknown walls are: [`assume_open`](Self::assume_open) or
/// [`assume_closed`](Self::assume_closed).
///
/// ```
/// use gridwave::{Cell, Direction, EdgeMap, Error, Search, Wall};
///
/// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 1));
/// let mut walls = <EdgeMap![2, 2]>::new();
/// walls.set_wall(start, Direction::Right, Wall::Closed)?;
/// assert_eq!(walls.wall(goal, Direction::Left), Wall::Closed);
///
/// let mut search = <Search![2, 2]>::new();
/// assert_eq!(search.solve(walls.assume_open(), start, &[goal])?.len(), 3);
/// assert_eq!(search.solve(walls.assume_closed(), start, &[goal]).err(), Some(Error::NoRoute));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct EdgeMap<const ROWS: usize, const COLS: usize, const TILES: usize> {
    open: Seen<false, ROWS, COLS, TILES>,
    closed: Seen<true, ROWS, COLS, TILES>,
}

/// The walls that have been seen to be closed, or those seen to be open. Each is a [`Map`] by itself,
/// in which every other wall is the opposite.
#[derive(Clone)]
struct Seen<const CLOSED: bool, const ROWS: usize, const COLS: usize, const TILES: usize> {
    /// How far the size falls short of the capacity, so that a fresh map is all zeros.
    shortfall: Size,
    tiles: [Sides; TILES],
}

/// Turns a size into its shortfall from `ROWS` by `COLS`, or back.
const fn complement<const ROWS: usize, const COLS: usize>(size: Size) -> Size {
    let full = Capacity::<ROWS, COLS>::SIZE;
    Size::new(full.rows.wrapping_sub(size.rows), full.cols.wrapping_sub(size.cols))
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> EdgeMap<ROWS, COLS, TILES> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<TILES>();

    /// The bytes that [`save`](Self::save) needs for a map of that size. It is 140 for 16×16.
    pub const SAVED_LEN: usize = saved::len(Self::CAPACITY);

    /// A map of the full capacity with every inner wall unknown. It is all zeros, so a `static`
    /// costs no flash.
    pub const fn new() -> Self {
        let _ = Self::CAPACITY;
        let (shortfall, tiles) = (Size::new(0, 0), [Sides::NONE; TILES]);
        Self { open: Seen { shortfall, tiles }, closed: Seen { shortfall, tiles } }
    }

    /// Makes this a map of `size` with every inner wall unknown.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the map as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        let mut index = 0;
        while index < Tiling::new(size).count()
            && let Some(open) = tile_mut(&mut self.open.tiles, index)
            && let Some(closed) = tile_mut(&mut self.closed.tiles, index)
        {
            (*open, *closed, index) = (Sides::NONE, Sides::NONE, index.wrapping_add(1));
        }
        self.resize(size);
        Ok(())
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        complement::<ROWS, COLS>(self.open.shortfall)
    }

    /// The wall on one `side` of `cell`. The outer wall, and everything beyond it, is closed.
    pub fn wall(&self, cell: Cell, side: Direction) -> Wall {
        walls::get(self.size(), &self.open.tiles, &self.closed.tiles, cell, side)
    }

    /// Records the wall on one `side` of `cell`.
    ///
    /// # Errors
    /// [`Error::Outside`], or [`Error::OuterWall`] for making the outer wall anything but closed.
    pub const fn set_wall(&mut self, cell: Cell, side: Direction, wall: Wall) -> Result<(), Error> {
        if self.is_fresh() {
            self.resize(self.size());
        }
        walls::set(self.size(), &mut self.open.tiles, &mut self.closed.tiles, cell, side, wall)
    }

    /// The map with unknown walls taken as open: the best that exploring could find.
    pub const fn assume_open(&self) -> &(impl Map + use<ROWS, COLS, TILES>) {
        self.fenced()
    }

    /// The map with unknown walls taken as closed: what is safe to drive.
    pub const fn assume_closed(&self) -> &(impl Map + use<ROWS, COLS, TILES>) {
        &self.open
    }

    /// Writes the map to the start of `bytes`, for EEPROM or flash, and gives the length. The form is
    /// versioned, checksummed and the same on every chip: docs/formats.md has it.
    ///
    /// ```
    /// use gridwave::{Cell, Direction, EdgeMap, RestoreError, Wall};
    ///
    /// type Maze = EdgeMap![16, 16];
    /// let (mut explored, mut after_reboot) = (Maze::new(), Maze::new());
    /// let mut eeprom = [0xff; Maze::SAVED_LEN];
    /// assert_eq!(after_reboot.restore(&eeprom), Err(RestoreError::Erased));
    ///
    /// explored.set_wall(Cell::new(15, 0), Direction::Right, Wall::Closed)?;
    /// explored.save(&mut eeprom)?;
    /// after_reboot.restore(&eeprom)?;
    /// assert_eq!(after_reboot, explored);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], for which nothing is written.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        saved::save(self.size(), |cell, side| self.wall(cell, side), bytes)
    }

    /// Makes this the map that was [`save`](Self::save)d at the start of `bytes`, with its size.
    ///
    /// # Errors
    /// Any [`RestoreError`], which leaves the map as it was.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let saved = Saved::check(bytes, Self::CAPACITY)?;
        // The size fits, and the only walls that can be refused are outer ones, which stay closed.
        let _ = self.reset(saved.size);
        saved.replay(|cell, side, wall| _ = self.set_wall(cell, side, wall));
        Ok(())
    }

    /// Drops the rows after the first `rows`. The last one kept must have no wall recorded below it.
    pub(crate) const fn truncate(&mut self, rows: u16) {
        self.resize(Size::new(rows, self.size().cols));
    }

    /// Whether nothing has been written since [`new`](Self::new), not even the outer wall.
    const fn is_fresh(&self) -> bool {
        matches!(self.closed, Seen { shortfall: Size { rows: 0, cols: 0 }, .. })
            && matches!(self.closed.tiles.last(), Some(&Sides::NONE))
    }

    /// The closed walls, with the outer one. A constant stands in for those of a fresh map.
    const fn fenced(&self) -> &Seen<true, ROWS, COLS, TILES> {
        let blank = &const {
            let mut map = Self::new();
            map.resize(Self::CAPACITY);
            map.closed
        };
        if self.is_fresh() { blank } else { &self.closed }
    }

    const fn resize(&mut self, size: Size) {
        let shortfall = complement::<ROWS, COLS>(size);
        (self.open.shortfall, self.closed.shortfall) = (shortfall, shortfall);
        walls::fence(size, &mut self.closed.tiles);
    }
}

impl<const CLOSED: bool, const ROWS: usize, const COLS: usize, const TILES: usize> Map
    for Seen<CLOSED, ROWS, COLS, TILES>
{
    #[inline(always)]
    fn size(&self) -> Size {
        complement::<ROWS, COLS>(self.shortfall)
    }

    #[inline(always)]
    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Down)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Right)
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Edges(TILES)
    }

    #[inline(always)]
    fn tile_open(&self, _: Tile, cells: Mask) -> Mask {
        cells
    }

    #[inline(always)]
    fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
        let seen = Sides::of(&self.tiles, tile, direction);
        if CLOSED { cells.without(seen) } else { cells & seen }
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Default
    for EdgeMap<ROWS, COLS, TILES>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> PartialEq
    for EdgeMap<ROWS, COLS, TILES>
{
    fn eq(&self, other: &Self) -> bool {
        let used = ..Tiling::new(self.size()).count();
        self.size() == other.size()
            && self.open.tiles.get(used) == other.open.tiles.get(used)
            && self.fenced().tiles.get(used) == other.fenced().tiles.get(used)
    }
}

impl<const ROWS: usize, const COLS: usize, const TILES: usize> Eq for EdgeMap<ROWS, COLS, TILES> {}

summarise!(
    [const ROWS: usize, const COLS: usize, const TILES: usize] EdgeMap<ROWS, COLS, TILES>,
    |map| size: map.size()
);
