//! HackerRank's "Bot saves princess", and its sequel: take the bot `m` to the princess `p`.
//!
//! ```
//! use gridwave::Direction;
//! use gridwave::princess::{self, Board};
//!
//! let board: Board = "3\n---\n-m-\np--".parse()?;
//! let mut search = princess::Search::new();
//! let mut answer = String::new();
//! princess::write_route(princess::solve(&mut search, &board)?, &mut answer)?;
//! assert_eq!(answer, "DOWN\nLEFT\n");
//! assert_eq!(princess::next_move(&mut search, &board)?, Direction::Down);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For more than 99×99, use [`BoardUpTo`] and [`Search![side, side]`](macro@crate::Search) in
//! place of the two types here.

use core::ffi::CStr;
use core::fmt::{self, Write};

use super::rules::RuleError;
use crate::error::Error;
use crate::geometry::{Cell, Direction};
use crate::map::Map;
pub use crate::read::board::BoardUpTo;
use crate::read::{Expected, Found, ReadError, Reader};
use crate::search::SearchView;
use crate::search::route::Route;

pub(crate) const MAX_SIDE: u16 = 99;

/// A board of up to 99×99.
pub type Board = BoardUpTo<{ MAX_SIDE as usize }>;

/// A search for boards of up to 99×99.
pub type Search = crate::Search![MAX_SIDE, MAX_SIDE];

impl<const SIDE: usize> BoardUpTo<SIDE> {
    /// The board whose rows are `rows`: strings, or byte arrays in which a NUL ends the row.
    ///
    /// ```
    /// use gridwave::{Cell, princess::Board};
    ///
    /// assert_eq!(Board::from_rows(&["m-", "-p"])?.princess(), Cell::new(1, 1));
    /// # Ok::<(), gridwave::read::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// The first fault, with rows counted as lines.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, ReadError> {
        Self::read_rows(rows.iter().map(AsRef::as_ref))
    }

    fn read_rows<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Result<Self, ReadError> {
        Reader::read_all(rows.flat_map(|row| {
            let row = CStr::from_bytes_until_nul(row).map_or(row, CStr::to_bytes);
            [row.trim_ascii_end(), b"\n"]
        }))
    }
}

/// Finds the fewest moves that take the bot to the princess.
///
/// # Errors
/// [`Error::TooLarge`], if `search` is smaller than the board.
pub fn solve<'a, const SIDE: usize>(
    search: &'a mut SearchView,
    board: &'a BoardUpTo<SIDE>,
) -> Result<Route<'a, BoardUpTo<SIDE>>, Error> {
    search.solve(board, board.bot(), &[board.princess()])
}

/// The bot's next move, which is all that the sequel asks for.
///
/// # Errors
/// Those of [`solve`].
pub fn next_move<const SIDE: usize>(
    search: &mut SearchView,
    board: &BoardUpTo<SIDE>,
) -> Result<Direction, Error> {
    // The two never share a cell, so there is always a move.
    solve(search, board)?.moves().next().ok_or(Error::NoRoute)
}

/// Writes the moves of `route` as the judge wants them, one a line. Each line is one call of
/// [`Write::write_str`].
///
/// # Errors
/// Only those of `out`.
pub fn write_route<M: Map + ?Sized, W: Write + ?Sized>(
    route: Route<'_, M>,
    out: &mut W,
) -> fmt::Result {
    route.moves().try_for_each(|direction| out.write_str(direction.line()))
}

/// The problem's own function: writes the moves for the `n` rows of `grid`. Rows are as in
/// [`Board::from_rows`], and any after the first `n` must be empty.
///
/// It keeps a [`Search`] on the stack, and needs under 4 KiB there in an optimised build.
///
/// ```
/// let mut answer = String::new();
/// gridwave::princess::display_path_to_princess(3, &["---", "-m-", "p--"], &mut answer)?;
/// assert_eq!(answer, "DOWN\nLEFT\n");
/// # Ok::<(), gridwave::princess::DisplayPathError>(())
/// ```
///
/// # Errors
/// A `grid` that is not a board of side `n`, for which nothing is written, or a failed write.
pub fn display_path_to_princess<W: Write + ?Sized>(
    n: usize,
    grid: &[impl AsRef<[u8]>],
    out: &mut W,
) -> Result<(), DisplayPathError> {
    display_rows(n, grid.iter().map(AsRef::as_ref), out)
}

pub(crate) fn display_rows<'a, W: Write + ?Sized>(
    n: usize,
    rows: impl Iterator<Item = &'a [u8]>,
    out: &mut W,
) -> Result<(), DisplayPathError> {
    let board = Board::read_rows(rows).map_err(DisplayPathError::Read)?;
    let side = board.size().cols;
    if n != usize::from(side) {
        let (found, expected) =
            (Found::Row(side.into()), Expected::Row(n.try_into().unwrap_or(u16::MAX)));
        return Err(DisplayPathError::Read(ReadError { line: 1, column: 1, found, expected }));
    }
    // Every board fits this search and has a route. Built at run time, it could be on the stack twice.
    if let Ok(route) = solve(&mut const { Search::new() }, &board) {
        write_route(route, out).map_err(|fmt::Error| DisplayPathError::Write)?;
    }
    Ok(())
}

/// Why [`display_path_to_princess`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DisplayPathError {
    /// The grid is not a board of the given side.
    Read(ReadError),
    /// The output refused a line.
    Write,
}

impl fmt::Display for DisplayPathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::Write => f.write_str("the moves could not be written"),
        }
    }
}

impl core::error::Error for DisplayPathError {}

/// The judge's score, (N × N − moves) / 10. It displays with one decimal place.
///
/// ```
/// use gridwave::princess::{self, Board};
///
/// let score = princess::score(&Board::from_rows(&["---", "-m-", "p--"])?, 2);
/// assert_eq!((score.tenths, score.to_string()), (7, "0.7".into()));
/// # Ok::<(), gridwave::read::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Score {
    /// Ten times the score.
    pub tenths: u32,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

/// The score for reaching the princess in `moves`. It is never below 0.
pub fn score<const SIDE: usize>(board: &BoardUpTo<SIDE>, moves: u32) -> Score {
    Score { tenths: board.size().area().saturating_sub(moves) }
}

/// Checks `board` against the original rules. The sequel allows any side up to 99, and any
/// positions.
///
/// # Errors
/// The first rule that it breaks.
pub fn check_rules<const SIDE: usize>(board: &BoardUpTo<SIDE>) -> Result<(), RuleError> {
    let (side, bot, princess) = (board.size().rows, board.bot(), board.princess());
    let is_end = |index: u16| index == 0 || index == side.wrapping_sub(1);
    if board.is_sequel() && side <= MAX_SIDE {
        Ok(())
    } else if !(3..=MAX_SIDE).contains(&side) {
        Err(RuleError::BoardSide(side))
    } else if side.is_multiple_of(2) {
        Err(RuleError::EvenSide(side))
    } else if bot != Cell::new(side / 2, side / 2) {
        Err(RuleError::BotOffCentre(bot))
    } else if !(is_end(princess.row) && is_end(princess.col)) {
        Err(RuleError::PrincessOffCorner(princess))
    } else {
        Ok(())
    }
}
