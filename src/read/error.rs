//! What is wrong with a text, and where.

use core::fmt;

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
    /// The byte within the line, from 1.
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
    /// An ASCII character.
    Char(char),
    /// A byte that is not ASCII.
    NotAscii,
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
    /// A separator with no cell before it.
    EmptyField,
    /// A map with spaces but no `.`, in which the spaces may be floor.
    BlankFloor,
}

/// What a reader needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Expected {
    /// A grid: there was nothing but blanks.
    Grid,
    /// A number of rows or columns, from 1 to this capacity.
    Side(u16),
    /// The bot's row or column, from 0 to this.
    Coordinate(u16),
    /// A maze's rows and columns, as the text could be read in more than one way, or follows
    /// another maze.
    Header,
    /// `0` or `1`.
    MazeCell,
    /// `-`, `m` or `p`.
    BoardCell,
    /// `#`, `.`, `S` or `G`.
    MapCell,
    /// The same separator between all the cells. In a lone row with no header it must be spelled
    /// alike too, as that row may be several.
    Separator,
    /// A row of this many cells.
    Row(u16),
    /// This many more rows.
    MoreRows(u16),
    /// Nothing more: the grid is complete.
    EndOfGrid,
    /// One grid, in one block of rows.
    OneGrid,
    /// No more goals than this capacity, which is `u16::MAX` for any larger one.
    AtMostGoals(u16),
    /// Exactly one bot, on the cell that the header gives, if it gives one.
    OneBot,
    /// Exactly one princess.
    OnePrincess,
    /// At most one start.
    OneStart,
    /// A whole micromouse wall or a whole gap, between posts of `o` or `+`.
    Wall,
    /// The wall round a micromouse maze.
    OuterWall,
    /// A micromouse cell: blank, or with `S` or `G` in the middle.
    MouseCell,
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
            Self::Char(' ' | '\t') => f.write_str("a blank"),
            Self::Char(c) if c.is_ascii_graphic() => write!(f, "'{c}'"),
            Self::Char(c) => write!(f, "U+{:04X}", u32::from(c)),
            Self::NotAscii => f.write_str("a byte that is not ASCII"),
            Self::Number(u32::MAX) => f.write_str("a number above four billion"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Row(cells) => write!(f, "a row of {}", Count(cells, "cell")),
            Self::Blocks => f.write_str("blocks of rows with a blank line between"),
            Self::EmptyField => f.write_str("an empty field"),
            Self::BlankFloor => f.write_str("spaces that may be floor"),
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
            Self::Side(limit) => write!(f, "a side from 1 to the limit of {limit}"),
            Self::Coordinate(last) => write!(f, "the bot's row and column, from 0 to {last}"),
            Self::Header => f.write_str("a maze's rows and columns, on a line of their own"),
            Self::MazeCell => f.write_str("0 or 1"),
            Self::BoardCell => f.write_str("'-', 'm' or 'p'"),
            Self::MapCell => f.write_str("'#', '.', 'S' or 'G'"),
            Self::Separator => f.write_str("the same separator between all cells"),
            Self::Row(cells) => write!(f, "a row of {}", count(cells, "cell")),
            Self::MoreRows(rows) => write!(f, "{}", count(rows, "more row")),
            Self::EndOfGrid => f.write_str("nothing after the last row"),
            Self::OneGrid => f.write_str("one grid, as there is no header"),
            Self::AtMostGoals(limit) => write!(f, "at most {}", count(limit, "goal")),
            Self::OneBot => f.write_str("exactly one bot, 'm', where any header puts it"),
            Self::OnePrincess => f.write_str("exactly one princess, 'p', on the board"),
            Self::OneStart => f.write_str("only one start"),
            Self::Wall => f.write_str("a whole wall or a whole gap, between posts of 'o' or '+'"),
            Self::OuterWall => f.write_str("the outer wall"),
            Self::MouseCell => f.write_str("a blank cell, or 'S' or 'G' in its middle"),
        }
    }
}
