//! The bounds and rules that the two problems state.

use core::fmt;

use crate::geometry::{Cell, Size};

/// A rule of the original problem that a grid breaks, from
/// [`maze::check_rules`](crate::maze::check_rules) or
/// [`princess::check_rules`](crate::princess::check_rules). Such a grid can still be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RuleError {
    /// A maze has from 2 to 10 rows and columns.
    MazeSize(Size),
    /// A board's side is from 3 to 99, though the sequel's may be 2.
    BoardSide(u16),
    /// A board's side is odd, except in the sequel.
    EvenSide(u16),
    /// The bot is in the centre.
    BotOffCentre(Cell),
    /// The princess is in a corner.
    PrincessOffCorner(Cell),
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MazeSize(size) => write!(f, "rows and columns must be from 2 to 10, not {size}"),
            Self::BoardSide(side) => write!(f, "N must be from 3 to 99, not {side}"),
            Self::EvenSide(side) => write!(f, "N must be odd, not {side}"),
            Self::BotOffCentre(cell) => write!(f, "the bot must be in the centre, not at {cell}"),
            Self::PrincessOffCorner(cell) => {
                write!(f, "the princess must be in a corner, not at {cell}")
            }
        }
    }
}

impl core::error::Error for RuleError {}
