//! A packed map of the walls between cells.

use super::capacity::Capacity;
use super::layout::{Layout, fill, word_mut};
use super::{Map, wall_owner};
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};

/// Names the [`EdgeMap`](struct@EdgeMap) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! EdgeMap {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::EdgeMap<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::WORDS },
        >
    };
}

/// What is known of the wall between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Wall {
    /// Not seen yet.
    #[default]
    Unknown,
    /// Seen to be absent.
    Open,
    /// Seen to be there.
    Closed,
}

/// The plane of a word that marks walls known to be open, and the one for closed walls.
const OPEN: u32 = 0x0000_ffff;
const CLOSED: u32 = 0xffff_0000;

/// The walls that one word's cells own.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sides {
    below: u32,
    right: u32,
}

const UNKNOWN: Sides = Sides { below: 0, right: 0 };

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
pub struct EdgeMap<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    // The two views wrap the data, so that both can be lent for as long as the map itself.
    Hopeful<ROWS, COLS, WORDS>,
);

/// The view in which only closed walls block.
#[derive(Clone)]
struct Hopeful<const ROWS: usize, const COLS: usize, const WORDS: usize>(Wary<ROWS, COLS, WORDS>);

/// The data, and the view in which only open walls let one pass.
#[derive(Clone)]
struct Wary<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    /// How far the size falls short of the capacity, so that a fresh map is all zeros.
    shortfall: Size,
    words: [Sides; WORDS],
}

/// Turns a size into its shortfall from `ROWS` by `COLS`, or back.
const fn complement<const ROWS: usize, const COLS: usize>(size: Size) -> Size {
    let full = Capacity::<ROWS, COLS>::SIZE;
    Size::new(full.rows.wrapping_sub(size.rows), full.cols.wrapping_sub(size.cols))
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> EdgeMap<ROWS, COLS, WORDS> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<WORDS>();

    /// A map of the full capacity with every inner wall unknown. It is all zeros, so a `static`
    /// costs no flash.
    pub const fn new() -> Self {
        let _ = Self::CAPACITY;
        Self(Hopeful(Wary { shortfall: Size::new(0, 0), words: [UNKNOWN; WORDS] }))
    }

    /// Makes this a map of `size` with every inner wall unknown.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the map as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        fill(&mut self.0.0.words, Layout::new(size).words(), UNKNOWN);
        self.0.0.shortfall = complement::<ROWS, COLS>(size);
        Ok(())
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        complement::<ROWS, COLS>(self.0.0.shortfall)
    }

    /// The wall on one `side` of `cell`. The outer wall, and everything beyond it, is closed.
    pub fn wall(&self, cell: Cell, side: Direction) -> Wall {
        let Some(owner) = wall_owner(self.size(), cell, side) else { return Wall::Closed };
        match self.0.0.bits(owner, side) {
            0 => Wall::Unknown,
            bits if bits & OPEN != 0 => Wall::Open,
            _ => Wall::Closed,
        }
    }

    /// Records the wall on one `side` of `cell`.
    ///
    /// # Errors
    /// [`Error::Outside`], or [`Error::OuterWall`] for making the outer wall anything but closed.
    pub const fn set_wall(&mut self, cell: Cell, side: Direction, wall: Wall) -> Result<(), Error> {
        const_try!(Error::unless_inside(cell, self.size()));
        let Some(owner) = wall_owner(self.size(), cell, side) else {
            return if let Wall::Closed = wall { Ok(()) } else { Err(Error::OuterWall(cell)) };
        };
        let place = Layout::new(self.size()).place(owner);
        if let Some(sides) = word_mut(&mut self.0.0.words, place.word()) {
            let word = match side {
                Direction::Down | Direction::Up => &mut sides.below,
                Direction::Right | Direction::Left => &mut sides.right,
            };
            *word &= !place.mask();
            match wall {
                Wall::Unknown => {}
                Wall::Open => *word |= place.mask() & OPEN,
                Wall::Closed => *word |= place.mask() & CLOSED,
            }
        }
        Ok(())
    }

    /// The map with unknown walls taken as open: the best that exploring could find.
    pub const fn assume_open(&self) -> &(impl Map + use<ROWS, COLS, WORDS>) {
        &self.0
    }

    /// The map with unknown walls taken as closed: what is safe to drive.
    pub const fn assume_closed(&self) -> &(impl Map + use<ROWS, COLS, WORDS>) {
        &self.0.0
    }

    /// Drops the rows after the first `rows`. The last one kept must have no wall recorded below it.
    pub(crate) const fn truncate(&mut self, rows: u16) {
        self.0.0.shortfall = complement::<ROWS, COLS>(Size::new(rows, self.size().cols));
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Wary<ROWS, COLS, WORDS> {
    /// Both bits of the wall that `owner` stores for moves along `axis`.
    #[inline]
    fn bits(&self, owner: Cell, axis: Direction) -> u32 {
        let place = Layout::new(self.size()).place(owner);
        let sides = self.words.get(place.word()).unwrap_or(&UNKNOWN);
        match axis {
            Direction::Down | Direction::Up => sides.below & place.mask(),
            Direction::Right | Direction::Left => sides.right & place.mask(),
        }
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Map for Wary<ROWS, COLS, WORDS> {
    fn size(&self) -> Size {
        complement::<ROWS, COLS>(self.shortfall)
    }

    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.bits(cell, Direction::Down) & OPEN == 0
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.bits(cell, Direction::Right) & OPEN == 0
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Map for Hopeful<ROWS, COLS, WORDS> {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.0.bits(cell, Direction::Down) & CLOSED != 0
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.0.bits(cell, Direction::Right) & CLOSED != 0
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Default
    for EdgeMap<ROWS, COLS, WORDS>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> PartialEq
    for EdgeMap<ROWS, COLS, WORDS>
{
    fn eq(&self, other: &Self) -> bool {
        let used = ..Layout::new(self.size()).words();
        self.size() == other.size() && self.0.0.words.get(used) == other.0.0.words.get(used)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Eq for EdgeMap<ROWS, COLS, WORDS> {}

summarise!(
    [const ROWS: usize, const COLS: usize, const WORDS: usize] EdgeMap<ROWS, COLS, WORDS>,
    |map| size: map.size()
);
