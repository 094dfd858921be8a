//! The maze format: an optional header of one or two numbers, then `0` and `1`.
//!
//! One number on a line is the side of a square, unless the next line is the columns. A number such
//! as `10` may be either those or cells. It is the columns if the square has no room for it, as a
//! row or as all of its cells, or else if the line after it is too long for the square.

use core::str::FromStr;

use super::error::{Expected, Found, ReadError};
use super::gap::Punctuation::{self, Opener};
use super::lexer::{Fault, Symbol};
use super::number::Number;
use super::table::{Event, Rules, Table};
use super::{Reader, Sealed};
use crate::geometry::{Cell, Size};
use crate::map::Grid;

/// What the reader is at. Those up to `Columns` read the header, and those from `BelowRows` on
/// watch for its second line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Stage {
    /// Nothing but punctuation has come.
    Start,
    /// Within the header's first number.
    Rows,
    /// After it, on its line.
    AfterRows,
    /// Within the header's second number.
    Columns,
    /// Cells, on the line that the header is on.
    BesideHeader,
    Cells,
    /// Below a line of one number, where nothing but punctuation has come.
    BelowRows,
    /// Within a number of 0s and 1s there, which the table takes as the square's cells too.
    Undecided,
    /// After it, on its line.
    AfterUndecided,
    /// Below it, where it made a whole first row.
    Tied,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    stage: Stage,
    number: Number,
    /// The header's first number.
    rows: u16,
    /// The latest cells that were not skimmed, with 1 for a wall and the last in bit 0.
    latest: u8,
    table: Table,
}

impl State {
    /// Takes a symbol above the cells, and says whether it is a digit of the header. Any other
    /// goes on to the table.
    fn read_header(
        &mut self,
        symbol: Symbol,
        capacity: Size,
        follows: bool,
    ) -> Result<bool, Fault> {
        let (limit, within) = match self.stage {
            Stage::Start | Stage::Rows => (capacity.rows, Stage::Rows),
            _ => (capacity.cols, Stage::Columns),
        };
        let is_next = follows && self.stage == Stage::Start;
        let expected = if is_next { Expected::NextHeader } else { Expected::Side(limit) };

        match (self.stage, symbol) {
            // No number in a header starts with 0, so that is the first cell.
            (Stage::Start, Symbol::Char('0')) if !follows => self.stage = Stage::Cells,
            // `1 0` is more likely a row than a maze of one cell.
            (Stage::AfterRows, Symbol::Char('0')) if self.rows > 1 => {
                self.declare(self.rows, capacity)?;
            }
            (Stage::Start | Stage::AfterRows, Symbol::Char('0')) => {
                return Err(expected.into());
            }
            _ if self.number.push(symbol) => {
                self.stage = within;
                return Ok(true);
            }
            _ if symbol.is_content() => return Err(expected.into()),
            (Stage::Rows, _) => {
                (self.rows, self.stage) =
                    (self.number.finish(1, limit, expected)?, Stage::AfterRows);
            }
            (Stage::Columns, _) => {
                let cols = self.number.finish(1, limit, expected)?;
                self.declare(cols, capacity)?;
            }
            _ => {}
        }

        if self.stage == Stage::AfterRows && !matches!(symbol, Symbol::Char(_)) {
            if follows && self.rows == 1 {
                return Err(Fault::new(Found::Row(1), Expected::NextHeader));
            }
            // Where no such square fits, the columns must follow.
            if self.rows <= capacity.cols || symbol == Symbol::EndOfInput {
                self.declare(self.rows, capacity)?;
                self.stage = Stage::BelowRows;
            }
        }
        Ok(false)
    }

    /// Follows the lines below a header of one number, for as long as one may be the columns.
    fn watch_for_columns(&mut self, symbol: Symbol) {
        let (digits, square) = (u32::from(self.number.digits()), self.table.size);
        let is_all_cells = digits == square.area();
        self.stage = match (self.stage, symbol) {
            (Stage::Tied, _) if self.table.next_cell().row > 1 => Stage::Cells,
            (Stage::Tied, _) => Stage::Tied,
            (Stage::BelowRows, Symbol::Char('0')) => Stage::Cells,
            (Stage::BelowRows | Stage::Undecided, Symbol::Char('0' | '1')) if !is_all_cells => {
                self.number.push(symbol);
                Stage::Undecided
            }
            (Stage::BelowRows | Stage::Undecided, Symbol::Char('0'..='9')) => Stage::Columns,
            (_, Symbol::Char(c)) if matches!(Punctuation::of(c), None | Some(Opener)) => {
                Stage::Cells
            }
            (Stage::BelowRows, _) => Stage::BelowRows,
            (_, Symbol::Char(_)) => Stage::AfterUndecided,
            _ if is_all_cells || digits == square.cols.into() => Stage::Tied,
            _ => Stage::Columns,
        };
    }

    /// Makes a tied number the columns if `symbol` overruns the square's second row, and says
    /// whether it did. That row is then the start of the first.
    fn break_tie(&mut self, symbol: Symbol, capacity: Size) -> bool {
        if self.stage == Stage::Tied
            && self.table.next_cell() == Cell::new(1, self.rows)
            && matches!(symbol, Symbol::Char('0' | '1'))
            && let Ok(cols) = self.number.finish(1, capacity.cols, Expected::Header)
        {
            self.table.restart(Size::new(self.rows, cols), self.rows);
            self.stage = Stage::Cells;
            return true;
        }
        false
    }

    fn declare(&mut self, cols: u16, capacity: Size) -> Result<(), Fault> {
        if cols > capacity.cols {
            return Err(Fault::new(Found::Number(cols.into()), Expected::Side(capacity.cols)));
        }
        self.table.restart(Size::new(self.rows, cols), 0);
        self.stage = Stage::BesideHeader;
        Ok(())
    }

    /// [`Table::event_for`], with the header before it.
    fn event_for(&mut self, symbol: Symbol, capacity: Size, follows: bool) -> Result<Event, Fault> {
        if self.stage >= Stage::BelowRows {
            self.watch_for_columns(symbol);
        }
        if self.stage <= Stage::Columns && self.read_header(symbol, capacity, follows)? {
            return Ok(Event::Nothing);
        }
        if self.stage == Stage::BesideHeader {
            if symbol == Symbol::EndOfLine {
                self.stage = Stage::Cells;
            } else if follows && symbol.is_content() && self.table.size.area() == 1 {
                // After a maze, `1 1 0` is a surplus row and not a maze of one cell.
                return Err(Expected::NextHeader.into());
            }
        }
        let is_cell = |c| matches!(c, '0' | '1');
        let rules = Rules { capacity, is_square: false, is_cell, cell: Expected::MazeCell };
        self.table.event_for(symbol, rules)
    }

    /// [`Table::confirm`], which also refuses a lone row that could be a square.
    fn confirm(&self) -> Result<Size, Fault> {
        if let Size { rows: 1, cols } = self.table.size
            && !self.table.has_header()
            && (2..=255_u16).any(|side| side.wrapping_mul(side) == cols)
        {
            return Err(Fault::new(Found::Row(cols.into()), Expected::Header));
        }
        self.table.confirm()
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
    const START: State = State {
        stage: Stage::Start,
        number: Number::EMPTY,
        rows: 0,
        latest: 0,
        table: Table::START,
    };
    const BLANK: Self = Self::EMPTY;

    fn skim(&mut self, state: &mut State, bytes: &[u8]) -> usize {
        if state.stage >= Stage::BelowRows {
            return 0;
        }
        self.skim_cells(&mut state.table, bytes, *b"01")
    }

    fn read_symbol(
        &mut self,
        state: &mut State,
        symbol: Symbol,
        follows: bool,
    ) -> Result<bool, Fault> {
        if state.break_tie(symbol, Self::CAPACITY) {
            for col in (0..state.rows).rev() {
                self.store(Cell::new(0, col), state.table.size, state.latest & 1 == 1);
                state.latest >>= 1;
            }
        }
        match state.event_for(symbol, Self::CAPACITY, follows)? {
            Event::Nothing => {}
            Event::Cell(cell, c) => {
                self.store(cell, state.table.size, c == '1');
                state.latest = state.latest << 1 | u8::from(c == '1');
            }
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
