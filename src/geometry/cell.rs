//! Where a cell is, and how large a grid is.

use core::fmt;

use super::{Direction, Run};

/// A place on a grid, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// use gridwave::{Cell, Direction};
///
/// let corner = Cell::new(0, 0);
/// assert_eq!(corner.step(Direction::Down), Some(Cell::new(1, 0)));
/// assert_eq!(corner.step(Direction::Left), None);
/// assert_eq!(corner.to_string(), "(0,0)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Cell {
    /// Rows from the top.
    pub row: u16,
    /// Columns from the left.
    pub col: u16,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The neighbour in `direction`, unless a coordinate would leave `u16`.
    ///
    /// [`Size::contains`] tells whether it is on a given grid.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let fits = match direction {
            Direction::Down => self.row < u16::MAX,
            Direction::Up => self.row > 0,
            Direction::Right => self.col < u16::MAX,
            Direction::Left => self.col > 0,
        };
        if fits { Some(self.wrapping_step(direction)) } else { None }
    }

    /// The Manhattan distance to `other`: the moves that it would take with nothing in the way.
    ///
    /// ```
    /// use gridwave::Cell;
    ///
    /// assert_eq!(Cell::new(1, 5).manhattan(Cell::new(3, 2)), 5);
    /// ```
    pub const fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row) as u32).wrapping_add(self.col.abs_diff(other.col) as u32)
    }

    /// A step back from 0 gives `u16::MAX`, which no grid contains.
    pub(crate) const fn wrapping_step(self, direction: Direction) -> Self {
        self.after(Run { direction, count: 1 })
    }

    /// The run from here to `end`, if that is in the same row or column. Otherwise it ends elsewhere.
    pub(crate) const fn run_to(self, end: Self) -> Run {
        if self.row == end.row {
            let direction = if self.col < end.col { Direction::Right } else { Direction::Left };
            Run { direction, count: self.col.abs_diff(end.col) }
        } else {
            let direction = if self.row < end.row { Direction::Down } else { Direction::Up };
            Run { direction, count: self.row.abs_diff(end.row) }
        }
    }

    /// Where `run` ends if it begins here. It wraps as [`wrapping_step`](Self::wrapping_step) does.
    pub(crate) const fn after(self, Run { direction, count }: Run) -> Self {
        let Self { row, col } = self;
        let by = if direction.is_forward() { count } else { count.wrapping_neg() };
        if direction.is_vertical() {
            Self::new(row.wrapping_add(by), col)
        } else {
            Self::new(row, col.wrapping_add(by))
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// The extent of a grid.
///
/// ```
/// use gridwave::{Cell, Size};
///
/// let size = Size::new(2, 3);
/// assert!(size.contains(Cell::new(1, 2)));
/// assert!(!size.contains(Cell::new(2, 1)));
/// assert_eq!(size.to_string(), "2x3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    /// The height.
    pub rows: u16,
    /// The width.
    pub cols: u16,
}

impl Size {
    /// A grid `rows` high and `cols` wide.
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// Whether `cell` is on a grid of this size.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell of a grid of this size, in reading order.
    ///
    /// ```
    /// use gridwave::{Cell, Size};
    ///
    /// assert!(Size::new(2, 1).cells().eq([Cell::new(0, 0), Cell::new(1, 0)]));
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) const fn area(self) -> u32 {
        (self.rows as u32).wrapping_mul(self.cols as u32)
    }

    /// How many cells come before `cell` in reading order.
    pub(crate) const fn index_of(self, cell: Cell) -> u32 {
        Self::new(cell.row, self.cols).area().wrapping_add(cell.col as u32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
