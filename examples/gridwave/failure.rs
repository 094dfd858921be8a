//! Why the program stopped, and what it doubts.

use std::fmt::Display;
use std::io::{self, Write};

use gridwave::read::{Expected, Found, ReadError};

use crate::span::{Span, Spot};
use crate::words::{SUBSTITUTE, end_of};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// A message is its cause, and then any pieces of advice, each after a semicolon and a space.
pub enum Failure {
    /// Bad usage, or bad input that has no place in a text.
    General(String),
    Write(io::Error),
    /// What was found at a spot, and what was expected.
    Text(Spot, String),
    /// The grid that starts here breaks a rule, or an end is off it.
    Grid(Spot, String),
    NoRoute(Spot, String),
}

impl Failure {
    pub fn text(at: impl Into<Spot>, found: impl Display, expected: impl Display) -> Self {
        Self::Text(at.into(), format!("found {found}, expected {expected}"))
    }

    /// The failure of finding the character that starts `at`.
    pub fn unexpected(at: Span, expected: impl Display) -> Self {
        let undo = |c| if c == SUBSTITUTE { char::REPLACEMENT_CHARACTER } else { c };
        Self::text(at, at.chars().next().map(undo).map_or(Found::EndOfLine, Found::Char), expected)
    }

    pub fn no_format(at: Span) -> Self {
        let expected = "one that --help lists; for any other map, name its open cells with --floor";
        Self::text(at, "text that fits no format", expected)
    }

    /// The error that one of the library's readers found in `text`.
    pub fn read<'a>(
        text: Span<'a>,
        ReadError { line, column, found, expected, .. }: ReadError,
    ) -> Self {
        let line = text.lines().nth(line as usize - 1).filter(|_| found != Found::EndOfInput);
        let place =
            |line: Span<'a>| line.characters().nth(column as usize - 1).unwrap_or(line.end());
        let at = line.map_or(end_of(text), place);
        let is_unprinted = matches!(found, Found::Char(c) if c.is_control());
        let advice = match expected {
            _ if is_unprinted => return Self::unexpected(at, expected),
            Expected::MazeCell | Expected::BoardCell => "; for other cells, see --floor in --help",
            Expected::FilledField => "; to skip empty fields round a grid, put its size above it",
            Expected::MouseCell => {
                "; name another start with --start; name other goals with --goal"
            }
            _ => "",
        };
        Self::text(at, found, format!("{expected}{advice}"))
    }
}

/// Tells of a reading that may not be meant. The answer stands even if this cannot be written.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "gridwave: note: {message}");
}
