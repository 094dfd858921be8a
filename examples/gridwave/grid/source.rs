//! Giving the library a size along with a text, and finding its errors in that text.

use std::fmt::Display;

use gridwave::Size;
use gridwave::read::{Expected, Found, ReadError};

use super::legend::is_printed;
use crate::failure::Failure;

/// A text, of which a reader gets a respelling with the same lines and columns.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// A size that was stated elsewhere. The reader gets it first, as a header on a line.
    pub size: Option<Size>,
}

impl<'a> Source<'a> {
    pub fn unsized_text(text: &'a str) -> Self {
        Self { text, size: None }
    }

    pub fn header(self) -> String {
        self.size.map_or(String::new(), |Size { rows, cols }| format!("{rows} {cols}\n"))
    }

    /// The rest of the line from where `error` is. The end of the input is shown at the end of the
    /// last line that is not blank.
    pub fn place(self, error: ReadError) -> &'a str {
        let end = self.text.trim_end().len();
        let above = (error.line as usize - 1).saturating_sub(self.size.iter().count());
        match self.text.lines().nth(above) {
            Some(line) if error.found != Found::EndOfInput => {
                let start = line.char_indices().nth(error.column as usize - 1);
                &line[start.map_or(line.len(), |(start, _)| start)..]
            }
            _ => &self.text[end..end],
        }
    }

    /// The failure for `error`, which says that `expected` was.
    pub fn failure_expecting(self, error: ReadError, expected: impl Display) -> Failure<'a> {
        let at = self.place(error);
        let found = match (error.found, at.chars().next()) {
            (Found::Char(_), Some(written)) => Found::Char(written),
            (found, _) => found,
        };
        Failure::text(at, found, expected)
    }

    pub fn failure(self, error: ReadError) -> Failure<'a> {
        let advice = match (error.expected, error.found) {
            (Expected::MazeCell, Found::Char('2'..='9')) => {
                "; for other digits, add --start and --goal, or --format map and --wall"
            }
            (Expected::MazeCell, Found::Char('.')) => ", with no decimal point",
            (Expected::FilledField, _) if self.size.is_none() => {
                "; to skip blank rows and columns round a grid, put its size on a line above"
            }
            (Expected::MazeCell | Expected::BoardCell | Expected::Post, Found::Char(c))
                if is_printed(c) =>
            {
                "; for a map of other symbols, name its walls with --wall"
            }
            (Expected::OuterWall, Found::Char('+')) => "; if that is a wall, add --wall '+'",
            (Expected::MouseCell, Found::Char(c)) if c.is_alphabetic() => {
                "; name other marks with --start and --goal"
            }
            _ => "",
        };
        self.failure_expecting(error, format_args!("{}{advice}", error.expected))
    }
}
