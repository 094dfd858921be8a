//! A packed map of the walls between cells.

use super::Map;
use super::any::AnyTerrain;
use super::capacity::Capacity;
use super::saved::{self, RestoreError, Saved};
use super::terrain::Walls;
use super::walls::{self, Opened, Planes, Sides, Wall};
use crate::block::{self, get_mut};
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};

/// Names the [`EdgeMap`](struct@EdgeMap) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! EdgeMap {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::EdgeMap<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::BLOCKS },
        >
    };
}

/// A map of the walls between cells, as a micromouse learns them, at four bits a cell. Name the
/// type with [`EdgeMap![rows, cols]`](macro@crate::EdgeMap).
///
/// Each wall is stored once, so it is the same from both sides. The outer wall is always closed.
/// To search the map, say what unknown walls are: [`assume_open`](Self::assume_open) or
/// [`assume_closed`](Self::assume_closed). A flood of one is stale for the other. `{:#?}` prints its picture.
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
pub struct EdgeMap<const ROWS: usize, const COLS: usize, const BLOCKS: usize> {
    open: Seen<false, ROWS, COLS, BLOCKS>,
    closed: Seen<true, ROWS, COLS, BLOCKS>,
}

/// The walls that have been seen to be closed, or those seen to be open. Each is a [`Map`] by itself,
/// in which every other wall is the opposite.
#[derive(Clone)]
struct Seen<const CLOSED: bool, const ROWS: usize, const COLS: usize, const BLOCKS: usize> {
    /// It is `None` until the outer wall is among the closed ones, so that a new map is all zeros.
    /// Only [`EdgeMap::resize`] gives a size, and only [`EdgeMap::closed`] reads the closed walls.
    size: Option<Size>,
    openings: u32,
    blocks: [Sides; BLOCKS],
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> EdgeMap<ROWS, COLS, BLOCKS> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<BLOCKS>();

    /// The bytes that [`save`](Self::save) needs for a map of that size.
    pub const SAVED_LEN: usize = saved::len(Self::CAPACITY);

    /// A map of the full capacity with every inner wall unknown. It is all zeros, so a `static`
    /// costs no flash.
    pub const fn new() -> Self {
        let _ = Self::CAPACITY;
        let (size, openings, blocks) = (None, 0, [Sides::NONE; BLOCKS]);
        Self { open: Seen { size, openings, blocks }, closed: Seen { size, openings, blocks } }
    }

    /// Makes this a map of `size` with every inner wall unknown.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the map as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        let had_walls = walls::fence(self.size(), &mut self.closed.blocks);
        self.closed.count(had_walls);
        let mut index = 0;
        while index < block::count(size)
            && let Some(open) = get_mut(&mut self.open.blocks, index)
            && let Some(closed) = get_mut(&mut self.closed.blocks, index)
        {
            (*open, *closed, index) = (Sides::NONE, Sides::NONE, index.wrapping_add(1));
        }
        self.resize(size);
        Ok(())
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        match self.open.size {
            Some(size) => size,
            None => Self::CAPACITY,
        }
    }

    /// The wall on one `side` of `cell`. The outer wall, and everything beyond it, is closed.
    pub fn wall(&self, cell: Cell, side: Direction) -> Wall {
        Planes { size: self.size(), open: &self.open.blocks[..], closed: &self.closed().blocks }
            .wall(cell, side)
    }

    /// Records the wall on one `side` of `cell`.
    ///
    /// # Errors
    /// [`Error::Outside`], or [`Error::OuterWall`] for making the outer wall anything but closed.
    pub const fn set_wall(&mut self, cell: Cell, side: Direction, wall: Wall) -> Result<(), Error> {
        match self.store(cell, side, wall) {
            Ok(opened) => {
                self.closed.count(opened.assuming_open);
                self.open.count(opened.assuming_closed);
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// The map with unknown walls taken as open: the best that exploring could find.
    pub const fn assume_open(&self) -> &(impl Map + use<ROWS, COLS, BLOCKS>) {
        self.closed()
    }

    /// The map with unknown walls taken as closed: what is safe to drive.
    pub const fn assume_closed(&self) -> &(impl Map + use<ROWS, COLS, BLOCKS>) {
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
        if saved.size != self.size() {
            let _ = self.reset(saved.size);
        }
        saved.replay(|cell, side, wall| _ = self.set_wall(cell, side, wall));
        Ok(())
    }

    /// [`set_wall`](Self::set_wall) with nothing counted, for a map that is still being made.
    #[inline(always)]
    pub(crate) const fn store(
        &mut self,
        cell: Cell,
        side: Direction,
        wall: Wall,
    ) -> Result<Opened, Error> {
        let size = self.size();
        if self.closed.size.is_none() {
            self.resize(size);
        }
        let (open, closed) = (&mut self.open.blocks, &mut self.closed.blocks);
        Planes::<&mut [Sides]> { size, open, closed }.set_wall(cell, side, wall)
    }

    /// Takes on `size`, and keeps the walls. None may be recorded on its outer wall or beyond.
    pub(crate) const fn resize(&mut self, size: Size) {
        (self.open.size, self.closed.size) = (Some(size), Some(size));
        walls::fence(size, &mut self.closed.blocks);
    }

    /// The closed walls, with the outer one. A new map has not stored that yet, so it lends a constant.
    const fn closed(&self) -> &Seen<true, ROWS, COLS, BLOCKS> {
        let blank = &const {
            let mut map = Self::new();
            map.resize(Self::CAPACITY);
            map.closed
        };
        if self.closed.size.is_some() { &self.closed } else { blank }
    }
}

impl<const CLOSED: bool, const ROWS: usize, const COLS: usize, const BLOCKS: usize>
    Seen<CLOSED, ROWS, COLS, BLOCKS>
{
    const fn count(&mut self, has_opened: bool) {
        self.openings = self.openings.wrapping_add(has_opened as u32);
    }
}

impl<const CLOSED: bool, const ROWS: usize, const COLS: usize, const BLOCKS: usize> Map
    for Seen<CLOSED, ROWS, COLS, BLOCKS>
{
    fn size(&self) -> Size {
        self.size.unwrap_or(Capacity::<ROWS, COLS>::SIZE)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.size().contains(cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        walls::has(self.size(), &self.blocks, cell, Direction::Down) != Some(!CLOSED)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        walls::has(self.size(), &self.blocks, cell, Direction::Right) != Some(!CLOSED)
    }

    /// One view's number is even and the other's odd, so that a flood of one never answers for the other.
    fn openings(&self) -> u32 {
        self.openings << 1 | u32::from(!CLOSED)
    }

    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        Some(AnyTerrain::Walls(Walls::new(&self.blocks, CLOSED)))
    }

    fn __has_posts(&self) -> bool {
        true
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Default
    for EdgeMap<ROWS, COLS, BLOCKS>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> PartialEq
    for EdgeMap<ROWS, COLS, BLOCKS>
{
    fn eq(&self, other: &Self) -> bool {
        let used = ..block::count(self.size());
        self.size() == other.size()
            && self.open.blocks.get(used) == other.open.blocks.get(used)
            && self.closed().blocks.get(used) == other.closed().blocks.get(used)
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Eq for EdgeMap<ROWS, COLS, BLOCKS> {}
