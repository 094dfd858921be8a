//! Rows of one-character cells, however they are punctuated. The maze, princess and map formats
//! differ only in their headers and in what a cell may be.

use super::error::{Expected, Found};
use super::lexer::{Fault, Symbol};
use crate::geometry::{Cell, Size};

/// What lies between two cells, weakest first. A row keeps to the gap that it begins with, and a
/// stronger one ends it: `01 00`, `0 1; 0 0` and `[0;1][0;0]` all have two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Blank,
    Semicolon,
    Bracket,
}

impl Gap {
    /// The gap that `c` makes, which is `None` if it is not punctuation.
    #[inline]
    pub(super) fn of(c: char) -> Self {
        match c {
            ' ' | ',' | '\'' | '"' | '[' | '{' | '(' => Self::Blank,
            ';' => Self::Semicolon,
            ']' | '}' | ')' => Self::Bracket,
            _ => Self::None,
        }
    }
}

impl Symbol {
    /// Whether this is neither punctuation nor an end.
    #[inline]
    pub(super) fn is_content(self) -> bool {
        matches!(self, Self::Char(c) if Gap::of(c) == Gap::None)
    }
}

/// What one symbol did to a table.
pub(super) enum Event {
    Nothing,
    Cell(Cell, char),
    Complete,
}

/// What a format tells its table.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) capacity: Size,
    /// Without a header, whether the first row gives the height too.
    pub(super) is_square: bool,
    /// The characters that a cell may be, and how to say so.
    pub(super) is_cell: fn(char) -> bool,
    pub(super) cell: Expected,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    /// Each side is 0 until it is known.
    pub(super) size: Size,
    /// The rows ended so far, and the cells of the one in hand.
    next: Cell,
    /// The strongest gap since the last cell.
    gap: Gap,
    /// The gap within the row in hand, once it has two cells.
    style: Gap,
    has_style: bool,
    has_header: bool,
    /// The first row ran over, so it must be all of the grid's cells.
    is_flat: bool,
    /// A gap ended a row on this line, so the line must be the whole grid.
    is_crowded: bool,
    /// No more cells may come.
    is_closed: bool,
    lines: Lines,
}

/// How the lines that hold cells are spaced.
#[derive(Clone, Copy, Debug)]
struct Lines {
    this_has_cells: bool,
    last_had_cells: bool,
    any_had_cells: bool,
    some_touch: bool,
    some_are_apart: bool,
}

impl Table {
    pub(super) const START: Self = Self {
        size: Size::new(0, 0),
        next: Cell::new(0, 0),
        gap: Gap::None,
        style: Gap::None,
        has_style: false,
        has_header: false,
        is_flat: false,
        is_crowded: false,
        is_closed: false,
        lines: Lines {
            this_has_cells: false,
            last_had_cells: false,
            any_had_cells: false,
            some_touch: false,
            some_are_apart: false,
        },
    };

    pub(super) fn declare(&mut self, size: Size) {
        (self.size, self.has_header) = (size, true);
    }

    pub(super) fn has_header(&self) -> bool {
        self.has_header
    }

    #[inline]
    pub(super) fn take(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        let Symbol::Char(c) = symbol else { return self.end_line(symbol, rules) };
        match Gap::of(c) {
            Gap::None if (rules.is_cell)(c) => {
                return Ok(Event::Cell(self.place(symbol, rules)?, c));
            }
            Gap::None => return Err(symbol.instead_of(rules.cell)),
            // A bracket that ends no row ends the list of rows.
            Gap::Bracket if self.next.col == 0 => {
                self.is_closed |= self.next.row > 0 && self.size.rows == 0
            }
            Gap::Bracket => self.end_row(rules)?,
            gap => self.gap = self.gap.max(gap),
        }
        Ok(Event::Nothing)
    }

    /// Decides which cell `symbol` is.
    #[inline]
    fn place(&mut self, symbol: Symbol, rules: Rules) -> Result<Cell, Fault> {
        let refuse = |expected| Err(symbol.instead_of(expected));
        let gap = core::mem::replace(&mut self.gap, Gap::None);
        if !self.lines.this_has_cells && !self.lines.begin() && !self.has_header {
            return Err(Fault::new(Found::Blocks, Expected::OneGrid));
        }
        if self.next.col > 0 {
            if !self.has_style {
                (self.style, self.has_style) = (gap, true);
            }
            if gap > self.style && !self.lines.any_had_cells {
                self.end_row(rules)?;
                self.is_crowded = true;
            } else if self.next.col == self.size.cols {
                self.wrap(symbol, gap)?;
            } else if gap != self.style {
                return refuse(Expected::Separator);
            }
        }

        let cell = self.next;
        if self.is_closed {
            return refuse(Expected::EndOfGrid);
        } else if cell.row == rules.capacity.rows {
            return refuse(Expected::AtMostRows(rules.capacity.rows));
        } else if cell.col == rules.capacity.cols {
            return refuse(Expected::AtMostColumns(rules.capacity.cols));
        }
        self.next.col = cell.col.wrapping_add(1);
        Ok(cell)
    }

    /// A row has run over. Only the first may, to hold the whole grid.
    #[inline(always)]
    fn wrap(&mut self, symbol: Symbol, gap: Gap) -> Result<(), Fault> {
        let row = self.next.row.wrapping_add(1);
        if !(self.is_flat || row == 1) || row == self.size.rows || gap != self.style {
            return Err(symbol.instead_of(Expected::EndOfRow(self.size.cols)));
        }
        (self.next, self.is_flat) = (Cell::new(row, 0), true);
        Ok(())
    }

    fn end_row(&mut self, rules: Rules) -> Result<(), Fault> {
        let Cell { row, col } = self.next;
        let rows = row.wrapping_add(1);
        if self.size.cols == 0 {
            self.size = Size::new(if rules.is_square { col } else { 0 }, col);
        }
        if col != self.size.cols || self.is_flat && rows != self.size.rows {
            let wrapped = if self.is_flat { Size::new(row, self.size.cols).area() } else { 0 };
            let found = Found::Row(wrapped.wrapping_add(col.into()));
            return Err(Fault::new(found, Expected::Row(self.size.cols)));
        }
        (self.next, self.has_style) = (Cell::new(rows, 0), false);
        self.is_closed = rows == self.size.rows;
        Ok(())
    }

    fn end_line(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        if self.next.col > 0 {
            self.end_row(rules)?;
        }
        self.lines.end();
        let is_last = symbol == Symbol::EndOfInput;
        match (self.size.rows, self.next.row) {
            (0, 0) if is_last => Err(symbol.instead_of(Expected::Grid)),
            (0, rows) if is_last => {
                self.size.rows = rows;
                Ok(Event::Complete)
            }
            (0, _) => {
                self.is_closed |= self.is_crowded;
                Ok(Event::Nothing)
            }
            (wanted, rows) if rows == wanted => Ok(Event::Complete),
            (wanted, rows) if is_last || self.is_crowded => {
                Err(symbol.instead_of(Expected::MoreRows(wanted.wrapping_sub(rows))))
            }
            _ => Ok(Event::Nothing),
        }
    }
}

impl Lines {
    /// Notes a line's first cell. It is false once the lines form blocks: some touch and some do
    /// not. Evenly double-spaced rows are still one grid.
    fn begin(&mut self) -> bool {
        self.this_has_cells = true;
        self.some_touch |= self.last_had_cells;
        self.some_are_apart |= self.any_had_cells && !self.last_had_cells;
        !(self.some_touch && self.some_are_apart)
    }

    fn end(&mut self) {
        self.last_had_cells = core::mem::take(&mut self.this_has_cells);
        self.any_had_cells |= self.last_had_cells;
    }
}
