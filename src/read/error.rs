//! What is wrong with a text, and where.

use core::fmt;

use crate::geometry::Cell;

/// Why a text is not a grid.
///
/// ```
/// use gridwave::maze::Maze;
/// use gridwave::read::{Expected, Found};
///
/// let error = "2 2\n0 0\n2 0".parse::<Maze>().unwrap_err();
/// assert_eq!((error.found, error.expected), (Found::Char('2'), Expected::MazeCell));
/// assert_eq!(error.to_string(), "line 3, column 1: found '2', expected 0 or 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: u32,
    /// The character within the line, from 1.
    pub column: u32,
    /// What is there.
    pub found: Found,
    /// What should be.
    pub expected: Expected,
}

/// What a reader met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Found {
    /// A character. Bytes that are not UTF-8 are U+FFFD.
    Char(char),
    /// The end of a line.
    EndOfLine,
    /// The end of the input.
    EndOfInput,
    /// A number, or `u32::MAX` for any larger one.
    Number(u32),
    /// A row of this many cells.
    Row(u32),
    /// Rows that blank lines split into blocks.
    Blocks,
    /// A separator with no cell before it. Where only later text shows that it matters, such as
    /// above the first cell, the error is located at that text.
    EmptyField,
}

/// What a reader needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Expected {
    /// A grid: there was nothing but blanks and punctuation.
    Grid,
    /// A number of rows or columns, from 1 to this capacity.
    Side(u16),
    /// The bot's row or column, from 0 to this.
    Coordinate(u16),
    /// A header, without which the text could be read in more than one way.
    Header,
    /// After a maze, another maze's header or nothing.
    NextHeader,
    /// `0` or `1`.
    MazeCell,
    /// `-`, `m` or `p`.
    BoardCell,
    /// `#`, `.`, `S` or `G`.
    MapCell,
    /// The separator that the row's earlier cells have.
    Separator,
    /// A row of this many cells.
    Row(u16),
    /// The end of the row, after this many cells.
    EndOfRow(u16),
    /// This many more rows.
    MoreRows(u16),
    /// Nothing more: the grid is complete.
    EndOfGrid,
    /// One grid, in one block of rows.
    OneGrid,
    /// No more rows than this capacity.
    AtMostRows(u16),
    /// No more columns than this capacity.
    AtMostColumns(u16),
    /// No more goals than this capacity.
    AtMostGoals(u32),
    /// Exactly one bot.
    OneBot,
    /// The bot on the cell that the header gives.
    BotAt(Cell),
    /// Exactly one princess.
    OnePrincess,
    /// At most one start.
    OneStart,
    /// A micromouse post, `o` or `+`.
    Post,
    /// A whole micromouse wall, or a whole gap.
    Wall,
    /// The wall round a micromouse maze.
    OuterWall,
    /// A micromouse cell: blank, or with `S` or `G` in the middle.
    MouseCell,
    /// A cell in every field. Only a header makes up for empty ones, and only outside the rows.
    FilledField,
    /// In a grid of one row with no header, gaps that are all alike. It may be several rows.
    EvenRow,
    /// Brackets round all the rows, without which a line end in a row looks like the row's end.
    ListOfRows,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, found, expected } = self;
        write!(f, "line {line}, column {column}: found {found}, expected {expected}")
    }
}

impl core::error::Error for ReadError {}

/// A count and its noun, which takes an `s` unless there is one.
struct Count(u32, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("a blank"),
            Self::Char(char::REPLACEMENT_CHARACTER) => f.write_str("bytes that are not UTF-8"),
            Self::Char(c) if c.is_ascii_graphic() => write!(f, "'{c}'"),
            Self::Char(c) => write!(f, "U+{:04X}", u32::from(c)),
            Self::Number(u32::MAX) => f.write_str("a number above four billion"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Row(cells) => write!(f, "a row of {}", Count(cells, "cell")),
            Self::Blocks => f.write_str("blocks of rows with a blank line between"),
            Self::EmptyField => f.write_str("an empty field"),
            Self::EndOfLine => f.write_str("the end of the line"),
            Self::EndOfInput => f.write_str("the end of the input"),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: u16, noun| Count(count.into(), noun);
        match *self {
            Self::Grid => f.write_str("a grid, but the input is empty"),
            Self::Side(limit) => write!(f, "a size from 1 to the limit of {limit}"),
            Self::Coordinate(last) => write!(f, "the bot's row and column, from 0 to {last}"),
            Self::Header => f.write_str("a header to say whether it is one row or a square"),
            Self::NextHeader => f.write_str("another maze's header, and no surplus row"),
            Self::MazeCell => f.write_str("0 or 1"),
            Self::BoardCell => f.write_str("'-', 'm' or 'p'"),
            Self::MapCell => f.write_str("'#', '.', 'S' or 'G'"),
            Self::Separator => f.write_str("the separator that the row began with"),
            Self::Row(cells) => write!(f, "a row of {}", count(cells, "cell")),
            Self::EndOfRow(cells) => write!(f, "the row to end after {}", count(cells, "cell")),
            Self::MoreRows(rows) => write!(f, "{}", count(rows, "more row")),
            Self::EndOfGrid => f.write_str("nothing after the last row"),
            Self::OneGrid => f.write_str("one grid, as there is no header"),
            Self::AtMostRows(limit) => write!(f, "at most {}", count(limit, "row")),
            Self::AtMostColumns(limit) => write!(f, "at most {}", count(limit, "column")),
            Self::AtMostGoals(limit) => write!(f, "at most {}", Count(limit, "goal")),
            Self::OneBot => f.write_str("exactly one bot, 'm', on the board"),
            Self::BotAt(cell) => write!(f, "the bot at {cell}, as the header says"),
            Self::OnePrincess => f.write_str("exactly one princess, 'p', on the board"),
            Self::OneStart => f.write_str("only one start"),
            Self::Post => f.write_str("a post, 'o' or '+'"),
            Self::Wall => f.write_str("a whole wall, '---' or '|', or a whole gap"),
            Self::OuterWall => f.write_str("the outer wall"),
            Self::MouseCell => f.write_str("a blank cell, or 'S' or 'G' in its middle"),
            Self::FilledField => f.write_str("a cell in every field, even an open one"),
            Self::EvenRow => f.write_str("one separator all along it, or a line for each row"),
            Self::ListOfRows => f.write_str("brackets round the whole grid, as a row wraps"),
        }
    }
}
