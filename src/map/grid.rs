//! A packed map of blocked cells.

use super::Map;
use super::capacity::Capacity;
use super::layout::{Layout, Place, fill, set_bit};
use crate::error::Error;
use crate::geometry::{Cell, Size};

/// Names the [`Grid`](struct@Grid) type that holds up to `rows` by `cols` cells.
#[macro_export]
macro_rules! Grid {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::Grid<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::WORDS },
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
pub struct Grid<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    size: Size,
    /// A set bit is a blocked cell, a fence, or a place after the last row.
    words: [u16; WORDS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// The largest size that this type holds.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<WORDS>();

    /// A grid of no cells, to [`reset`](Self::reset) later. Unlike [`new`](Self::new) it is all
    /// zeros, so a `static` in RAM costs no flash.
    pub const EMPTY: Self = {
        let _ = Self::CAPACITY;
        Self { size: Size::new(0, 0), words: [0; WORDS] }
    };

    /// An open grid of the full capacity.
    pub const fn new() -> Self {
        let mut grid = Self::EMPTY;
        grid.seal(Self::CAPACITY);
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

    /// Makes this an open grid of `size`.
    ///
    /// # Errors
    /// [`Error::TooLarge`], which leaves the grid as it was.
    pub const fn reset(&mut self, size: Size) -> Result<(), Error> {
        const_try!(Error::unless_fits(size, Self::CAPACITY));
        fill(&mut self.words, Layout::new(size).words(), 0);
        self.seal(size);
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
        set_bit(&mut self.words, Layout::new(size).place(cell), blocked);
    }

    /// Makes this a grid of `size`, once all of its cells are stored.
    pub(crate) const fn seal(&mut self, size: Size) {
        self.size = size;
        Layout::new(size).fence(&mut self.words);
    }

    /// The words after these hold whatever a larger grid left there.
    #[inline]
    fn used(&self) -> &[u16] {
        self.words.get(..Layout::new(self.size).words()).unwrap_or_default()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Map for Grid<ROWS, COLS, WORDS> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        let size = self.size();
        size.contains(cell) && Packed(&self.words).is_open(Layout::new(size).place(cell))
    }

    #[inline]
    fn packed(&self) -> Option<Packed<'_>> {
        Some(Packed(self.used()))
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Default for Grid<ROWS, COLS, WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> PartialEq
    for Grid<ROWS, COLS, WORDS>
{
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.used() == other.used()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Eq for Grid<ROWS, COLS, WORDS> {}

summarise!(
    [const ROWS: usize, const COLS: usize, const WORDS: usize] Grid<ROWS, COLS, WORDS>,
    |grid| size: grid.size()
);

/// The blocked cells of a [`Grid`](struct@Grid) of any capacity, so that all share one search in
/// flash.
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a>(pub(crate) &'a [u16]);

impl Packed<'_> {
    /// The blocked cells of one word, which are none past the end.
    #[inline]
    pub(crate) fn blocked(self, word: usize) -> u16 {
        self.0.get(word).copied().unwrap_or(0)
    }

    /// Whether `place` is an open cell. One past the end is not.
    #[inline]
    pub(crate) fn is_open(self, place: Place) -> bool {
        self.0.get(place.word()).is_some_and(|&word| place.bits(word.into()) == 0)
    }
}
