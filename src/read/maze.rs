//! The maze format: an optional header of one or two numbers, then `0` and `1`.
//!
//! The numbers are the rows and the columns, on one line or two. Neither starts with `0`, so a `0`
//! in place of the rows means no header, and in place of the columns it means a square.

use core::str::FromStr;

use super::error::{Expected, Found, ReadError};
use super::lexer::{Fault, Symbol};
use super::number::Number;
use super::table::{Event, Rules, Table};
use super::{Reader, Sealed};
use crate::geometry::Size;
use crate::map::Grid;

/// The next thing that a maze may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Rows,
    /// The columns, on the line of the rows.
    Columns,
    /// The columns, on a line of their own.
    ColumnsBelow,
    /// The end of the header's line. With cells after it, `1 1` or a second line of `1` could as
    /// well be the start of a row.
    LineEnd,
    FirstCell,
    Cells,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    stage: Stage,
    number: Number,
    /// The header's first number.
    rows: u16,
    table: Table,
}

impl State {
    /// Takes a symbol above the cells, and says whether it belongs to the header. Any other goes
    /// on to the table. `follows` is whether a maze came before, so that this one needs a header.
    fn read_header(
        &mut self,
        symbol: Symbol,
        capacity: Size,
        follows: bool,
    ) -> Result<bool, Fault> {
        let takes_number = matches!(self.stage, Stage::Rows | Stage::Columns | Stage::ColumnsBelow);
        let is_zero = symbol == Symbol::Byte(b'0') && self.number.is_empty();
        if takes_number && !is_zero && self.number.push(symbol) {
            return Ok(true);
        } else if !self.number.is_empty() {
            self.end_number(capacity)?;
        }

        let is_end = symbol.is_content() || symbol == Symbol::EndOfInput;
        self.stage = match self.stage {
            Stage::Rows if follows && symbol.is_content() => return Err(Expected::Header.into()),
            Stage::Rows if symbol.is_content() => Stage::Cells,
            Stage::Columns if self.rows == 1 && is_zero => return Err(Expected::Header.into()),
            Stage::Columns if symbol == Symbol::EndOfLine => Stage::ColumnsBelow,
            Stage::Columns | Stage::ColumnsBelow if is_end => {
                if self.rows > capacity.cols {
                    let found = Found::Number(self.rows.into());
                    return Err(Fault::new(found, Expected::Side(capacity.cols)));
                }
                self.table.declare(Size::new(self.rows, self.rows));
                Stage::Cells
            }
            Stage::LineEnd if symbol.is_content() => return Err(Expected::Header.into()),
            Stage::LineEnd if symbol == Symbol::EndOfLine => Stage::FirstCell,
            Stage::LineEnd | Stage::FirstCell if is_end => Stage::Cells,
            stage => stage,
        };
        Ok(!matches!(self.stage, Stage::Rows | Stage::Cells))
    }

    fn end_number(&mut self, capacity: Size) -> Result<(), Fault> {
        if self.stage == Stage::Rows {
            self.rows = self.number.finish(1, capacity.rows, Expected::Side(capacity.rows))?;
            self.stage = Stage::Columns;
        } else {
            let cols = self.number.finish(1, capacity.cols, Expected::Side(capacity.cols))?;
            self.table.declare(Size::new(self.rows, cols));
            let is_like_row = self.stage == Stage::ColumnsBelow || self.table.size.area() == 1;
            self.stage = if is_like_row { Stage::LineEnd } else { Stage::FirstCell };
        }
        Ok(())
    }

    /// The size of a complete maze, unless it is a lone row with no header that could be a square.
    fn confirm(&self) -> Result<Size, Fault> {
        if let Size { rows: 1, cols } = self.table.size
            && !self.table.has_header()
            && (2..=255_u16).any(|side| side.wrapping_mul(side) == cols)
        {
            return Err(Fault::new(Found::Row(cols.into()), Expected::Header));
        }
        Ok(self.table.size)
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Grid<ROWS, COLS, BLOCKS> {
    /// [`Table::skim`], for a format that spells its cells `open` and `wall`.
    pub(super) fn skim_cells(
        &mut self,
        table: &mut Table,
        bytes: &[u8],
        [open, wall]: [u8; 2],
    ) -> usize {
        let size = table.size;
        table.skim(bytes, Self::CAPACITY, |cell, byte| {
            let is_cell = byte == open || byte == wall;
            if is_cell {
                self.store(cell, size, byte == wall);
            }
            is_cell
        })
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> Sealed
    for Grid<ROWS, COLS, BLOCKS>
{
    type State = State;
    const START: State =
        State { stage: Stage::Rows, number: Number::EMPTY, rows: 0, table: Table::START };
    const BLANK: Self = Self::EMPTY;

    fn skim(&mut self, state: &mut State, bytes: &[u8]) -> usize {
        self.skim_cells(&mut state.table, bytes, *b"01")
    }

    fn read_symbol(
        &mut self,
        state: &mut State,
        symbol: Symbol,
        follows: bool,
    ) -> Result<bool, Fault> {
        let capacity = Self::CAPACITY;
        if state.stage != Stage::Cells && state.read_header(symbol, capacity, follows)? {
            return Ok(false);
        }
        let is_cell = |byte| matches!(byte, b'0' | b'1');
        let rules = Rules { capacity, is_square: false, is_cell, cell: Expected::MazeCell };
        match state.table.event_for(symbol, rules)? {
            Event::Nothing => {}
            Event::Cell(cell, byte) => _ = self.store(cell, state.table.size, byte == b'1'),
            Event::Complete => {
                self.seal(state.confirm()?);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads one maze: a header, then `0` for open and `1` for blocked.
impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> FromStr
    for Grid<ROWS, COLS, BLOCKS>
{
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::read_all([text.as_bytes()])
    }
}
