//! What can go wrong with a map or a search.

use core::fmt;

use crate::geometry::{Cell, Size};

/// `?`, for `const fn`s.
macro_rules! const_try {
    ($result:expr) => {
        if let Err(error) = $result {
            return Err(error);
        }
    };
}

pub(crate) type Result<T = (), E = Error> = core::result::Result<T, E>;

/// Why a map or a search has no answer. The storage stays usable after every one.
///
/// Starting on a goal is not an error: it gives an empty route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The flood is complete, and walls cut the start off from every goal.
    NoRoute,
    /// The flood has not come this far yet. Advance it and ask again.
    NotReached,
    /// The goals are not those of the flood, an edit has [opened](crate::Map::openings) a way, or
    /// its route is broken. Search again.
    Stale,
    /// No search is under way: none was started, the last one was refused, or it was
    /// [`Costs::solve`](crate::Costs::solve), which leaves no flood.
    NotStarted,
    /// The list of goals is empty.
    NoGoal,
    /// The start is a blocked cell.
    StartBlocked(Cell),
    /// A goal is a blocked cell.
    GoalBlocked(Cell),
    /// A cell is not on the grid.
    Outside {
        /// The cell that was given.
        cell: Cell,
        /// The size of the grid.
        size: Size,
    },
    /// The outer wall of an edge-wall map, beside this cell, cannot be anything but closed.
    OuterWall(Cell),
    /// A [`Grid`](struct@crate::Grid) cannot hold the wall that lies below this cell or to its right.
    HasWall(Cell),
    /// The grid has more rows or more columns than the storage was declared for.
    TooLarge {
        /// The size of the grid.
        size: Size,
        /// The largest size that fits.
        capacity: Size,
    },
    /// The search was started on a map of another size.
    SizeChanged {
        /// The size of the map that the search was started on.
        expected: Size,
        /// The size of the map that was given now.
        found: Size,
    },
    /// The scratch or the bytes that were lent are too few for a grid of this size.
    BufferTooSmall(Size),
    /// The straightest route has more than the 4,094 turns that its scratch can count.
    TooManyTurns,
    /// The cheapest route costs more than the storage's [`MOST`](crate::Costs::MOST).
    TooCostly,
    /// The flood ran the other way. Ask for a [`route`](crate::Costs::route) after `flood`, and for the
    /// [`way_back`](crate::Costs::way_back) after `outward`.
    WrongWay,
    /// In a table of [`Times`](crate::moves::Times), the time for this many cells or steps is missing, or is
    /// less than the one before.
    BadTime(u16),
}

impl Error {
    pub(crate) const fn unless_inside(cell: Cell, size: Size) -> Result<(), Self> {
        if size.contains(cell) { Ok(()) } else { Err(Self::Outside { cell, size }) }
    }

    pub(crate) const fn unless_fits(size: Size, capacity: Size) -> Result<(), Self> {
        if size.rows <= capacity.rows && size.cols <= capacity.cols {
            Ok(())
        } else {
            Err(Self::TooLarge { size, capacity })
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRoute => f.write_str("no route leads from the start to a goal"),
            Self::NotReached => f.write_str("the search has not reached the start yet"),
            Self::Stale => f.write_str("the search is stale: the map or the goals have changed"),
            Self::NotStarted => f.write_str("no search has been started"),
            Self::NoGoal => f.write_str("there is no goal"),
            Self::StartBlocked(cell) => write!(f, "the start {cell} is on a wall"),
            Self::GoalBlocked(cell) => write!(f, "the goal {cell} is on a wall"),
            Self::Outside { cell, size } => write!(f, "{cell} is outside the {size} grid"),
            Self::OuterWall(cell) => write!(f, "the outer wall beside {cell} is always closed"),
            Self::HasWall(cell) => write!(f, "a grid of cells cannot hold the wall beside {cell}"),
            Self::TooLarge { size, capacity } => {
                write!(f, "the {size} grid is too large for storage of {capacity}")
            }
            Self::SizeChanged { expected, found } => {
                write!(f, "the search was started on a {expected} map, but this one is {found}")
            }
            Self::BufferTooSmall(size) => write!(f, "the buffer is too small for the {size} grid"),
            Self::TooManyTurns => f.write_str("the straightest route has more than 4,094 turns"),
            Self::TooCostly => f.write_str("the route costs more than the storage can count"),
            Self::WrongWay => {
                f.write_str("`route` follows `flood`, and `way_back` follows `outward`")
            }
            Self::BadTime(1) => f.write_str("the table of times is empty"),
            Self::BadTime(count) => {
                write!(f, "time {count} of the table is less than the one before")
            }
        }
    }
}

impl core::error::Error for Error {}
