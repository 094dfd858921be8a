//! The maze format: an optional header of one or two numbers, then `0` and `1`.

use core::str::FromStr;

use super::error::{Expected, Found, ReadError};
use super::lexer::{Fault, Symbol};
use super::number::Number;
use super::table::{Event, Rules, Table};
use super::{Reader, Sealed};
use crate::geometry::Size;
use crate::map::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Header,
    /// Cells, on the line that the header is on.
    BesideHeader,
    Cells,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    stage: Stage,
    number: Number,
    /// The header's first number, or 0 before it.
    rows: u16,
    table: Table,
}

impl State {
    /// Takes a symbol of the header. The one that ends the header goes on to the table.
    fn take_header(&mut self, symbol: Symbol, capacity: Size, follows: bool) -> Result<(), Fault> {
        let limit = if self.rows == 0 { capacity.rows } else { capacity.cols };
        let is_next = follows && self.rows == 0 && self.number.is_empty();
        let expected = if is_next { Expected::NextHeader } else { Expected::Side(limit) };

        // No number in a header starts with 0, so that is the first cell.
        if symbol == Symbol::Char('0') && self.number.is_empty() {
            return match self.rows {
                0 if !follows => {
                    self.stage = Stage::Cells;
                    Ok(())
                }
                // `1 0` is more likely a row than a maze of one cell.
                0 | 1 => Err(symbol.instead_of(expected)),
                side => self.declare(side, capacity),
            };
        }
        if self.number.push(symbol) {
            return Ok(());
        }
        if symbol.is_content()
            || symbol == Symbol::EndOfInput && self.rows == 0 && self.number.is_empty()
        {
            return Err(symbol.instead_of(if symbol.is_content() {
                expected
            } else {
                Expected::Grid
            }));
        }
        if !self.number.is_empty() {
            let side = self.number.take(1, limit, expected)?;
            if self.rows != 0 {
                return self.declare(side, capacity);
            }
            self.rows = side;
        }
        match (symbol, self.rows) {
            (Symbol::Char(_), _) | (_, 0) => Ok(()),
            (_, 1) if follows => Err(Fault::new(Found::Row(1), Expected::NextHeader)),
            (_, side) => self.declare(side, capacity),
        }
    }

    fn declare(&mut self, cols: u16, capacity: Size) -> Result<(), Fault> {
        if cols > capacity.cols {
            return Err(Fault::new(Found::Number(cols.into()), Expected::Side(capacity.cols)));
        }
        self.table.declare(Size::new(self.rows, cols));
        self.stage = Stage::BesideHeader;
        Ok(())
    }

    /// [`Table::take`], with the header before it and the maze's own ambiguities refused.
    #[inline]
    fn take(&mut self, symbol: Symbol, capacity: Size, follows: bool) -> Result<Event, Fault> {
        if self.stage == Stage::Header {
            self.take_header(symbol, capacity, follows)?;
        }
        match self.stage {
            Stage::Header => return Ok(Event::Nothing),
            Stage::BesideHeader if symbol == Symbol::EndOfLine => self.stage = Stage::Cells,
            // After a maze, `1 1 0` is a surplus row and not a maze of one cell.
            Stage::BesideHeader
                if follows && symbol.is_content() && self.table.size.area() == 1 =>
            {
                return Err(symbol.instead_of(Expected::NextHeader));
            }
            Stage::BesideHeader | Stage::Cells => {}
        }
        let is_cell = |c| matches!(c, '0' | '1');
        let rules = Rules { capacity, is_square: false, is_cell, cell: Expected::MazeCell };
        let event = self.table.take(symbol, rules)?;
        if let (Event::Complete, Size { rows: 1, cols: cols @ 4.. }) = (&event, self.table.size)
            && !self.table.has_header()
            && (2..=255_u16).any(|side| side.wrapping_mul(side) == cols)
        {
            return Err(Fault::new(Found::Row(cols.into()), Expected::Header));
        }
        Ok(event)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Sealed for Grid<ROWS, COLS, WORDS> {
    type State = State;
    const START: State =
        State { stage: Stage::Header, number: Number::EMPTY, rows: 0, table: Table::START };
    const BLANK: Self = Self::EMPTY;

    #[inline]
    fn take(&mut self, state: &mut State, symbol: Symbol, follows: bool) -> Result<bool, Fault> {
        match state.take(symbol, Self::CAPACITY, follows)? {
            Event::Nothing => {}
            Event::Cell(cell, c) => self.store(cell, state.table.size, c == '1'),
            Event::Complete => {
                self.seal(state.table.size);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads one maze: a header, then `0` for open and `1` for blocked.
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> FromStr for Grid<ROWS, COLS, WORDS> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::read_all(text.bytes())
    }
}
