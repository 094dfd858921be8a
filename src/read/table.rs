//! Rows of one-byte cells. The maze, princess and map formats differ only in their headers and in
//! what a cell may be.
//!
//! A line is a row, and the first gap between two cells sets the separator for them all. Under a
//! header, one line may instead hold every cell.

use super::error::{Expected, Found};
use super::gap::{Gap, Separator};
use super::lexer::{Fault, Symbol};
use super::lines::Lines;
use crate::geometry::{Cell, Size};

/// What one symbol did to a table.
pub(super) enum Event {
    Nothing,
    Cell(Cell, u8),
    /// The last line has ended.
    Complete,
}

/// What a format tells its table.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) capacity: Size,
    /// Without a header, whether the first row gives the height too.
    pub(super) is_square: bool,
    /// The bytes that a cell may be, and how to say so.
    pub(super) is_cell: fn(u8) -> bool,
    pub(super) cell: Expected,
}

/// How the rows lie on the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// There is no header, so each line is a row.
    Bare,
    /// The same, with gaps that are not all alike. A lone row may then be several.
    Uneven,
    /// There is a header, and each line so far is a row.
    Declared,
    /// The first row ran over, so its line must hold the whole grid.
    Flat,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    /// Each side is 0 until it is known.
    pub(super) size: Size,
    /// The rows ended so far, and the cells of the one in hand.
    next: Cell,
    /// What has come since the last cell of this line.
    gap: Gap,
    /// What stands between the first two cells.
    first_gap: Gap,
    /// What stands between the first two rows of a flat table.
    row_separator: Separator,
    layout: Layout,
    lines: Lines,
    /// Where tabs do both, one that indents may be an empty field instead.
    tab_indents: bool,
    tab_separates: bool,
}

impl Table {
    pub(super) const START: Self = Self {
        size: Size::new(0, 0),
        next: Cell::new(0, 0),
        gap: Gap::NONE,
        first_gap: Gap::NONE,
        row_separator: Separator::NOTHING,
        layout: Layout::Bare,
        lines: Lines::START,
        tab_indents: false,
        tab_separates: false,
    };

    pub(super) fn declare(&mut self, size: Size) {
        self.size = size;
        self.layout = Layout::Declared;
    }

    pub(super) fn has_header(&self) -> bool {
        matches!(self.layout, Layout::Declared | Layout::Flat)
    }

    /// The column up to which the row in hand may go on as the first began, with nothing to decide.
    fn clear_to(&self, capacity: Size) -> Option<u16> {
        let end = if self.size.cols == 0 { capacity.cols } else { self.size.cols };
        (self.next.col >= 2).then_some(end)
    }

    /// Takes the bytes that carry on an unspaced row with `cell`, and says how many there were.
    pub(super) fn skim_run(&mut self, bytes: &[u8], capacity: Size, cell: u8) -> usize {
        let is_unspaced = self.gap == Gap::NONE && self.first_gap == Gap::NONE;
        let Some(end) = self.clear_to(capacity).filter(|_| is_unspaced) else { return 0 };
        let room = bytes.get(..end.wrapping_sub(self.next.col).into()).unwrap_or(bytes);
        let count = room.iter().position(|&byte| byte != cell).unwrap_or(room.len());
        self.next.col = self.next.col.wrapping_add(count as u16);
        count
    }

    /// The same for any cell that `store` accepts, and for rows with spaces or commas too.
    #[inline(always)]
    pub(super) fn skim(
        &mut self,
        bytes: &[u8],
        capacity: Size,
        mut store: impl FnMut(Cell, u8) -> bool,
    ) -> usize {
        let Some(end) = self.clear_to(capacity) else { return 0 };
        let (Cell { row, mut col }, mut gap) = (self.next, self.gap);
        let mut rest = bytes;
        while let [byte, later @ ..] = rest {
            gap = match byte {
                _ if gap == self.first_gap => {
                    if col == end || !store(Cell::new(row, col), *byte) {
                        break;
                    }
                    col = col.wrapping_add(1);
                    Gap::NONE
                }
                b' ' if gap == Gap::NONE => gap.with(Separator::SPACE),
                b',' if gap == Gap::NONE => gap.with(Separator::COMMA),
                _ => break,
            };
            rest = later;
        }
        self.next.col = col;
        self.gap = gap;
        bytes.len().wrapping_sub(rest.len())
    }

    #[inline(always)]
    pub(super) fn event_for(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        let Symbol::Byte(byte) = symbol else { return self.end_line(symbol, rules) };
        match Separator::of(byte) {
            Separator::NOTHING if (rules.is_cell)(byte) => {
                Ok(Event::Cell(self.place(rules.capacity)?, byte))
            }
            Separator::NOTHING => Err(rules.cell.into()),
            separator if self.admit(separator) => Ok(Event::Nothing),
            _ => Err(Fault::new(Found::EmptyField, rules.cell)),
        }
    }

    /// Notes `separator`. It is false if that may end an empty field, which is how a spreadsheet
    /// saves a blank cell.
    fn admit(&mut self, separator: Separator) -> bool {
        let is_indent = self.next.col == 0;
        let is_second = self.gap.separator() > Separator::SPACE;
        self.gap = self.gap.with(separator);
        match separator {
            Separator::NOTHING | Separator::SPACE => return true,
            Separator::TAB if is_indent => self.tab_indents = true,
            _ if is_indent || is_second => return false,
            Separator::TAB => self.tab_separates = true,
            _ => {}
        }
        self.has_header() || !(self.tab_indents && self.tab_separates)
    }

    /// Decides which cell the symbol in hand is.
    #[inline(always)]
    fn place(&mut self, capacity: Size) -> Result<Cell, Fault> {
        let gap = core::mem::replace(&mut self.gap, Gap::NONE);
        if !self.lines.admit_cell() && !self.has_header() {
            return Err(Fault::new(Found::Blocks, Expected::OneGrid));
        }
        if self.next.col > 0 && self.next.col == self.size.cols {
            self.run_over(gap.separator())?;
        } else if self.next == Cell::new(0, 1) {
            self.first_gap = gap;
        } else if self.next.col > 0 && gap.separator() != self.first_gap.separator() {
            return Err(Expected::Separator.into());
        } else if self.next.col > 0 && gap != self.first_gap && !self.has_header() {
            self.layout = Layout::Uneven;
        }

        let cell = self.next;
        if cell.row == capacity.rows {
            return Err(Expected::Side(capacity.rows).into());
        } else if cell.col == capacity.cols {
            return Err(Expected::Side(capacity.cols).into());
        }
        self.next.col = cell.col.wrapping_add(1);
        Ok(cell)
    }

    /// Starts a row on the line of a full one, `separator` after it.
    #[inline(always)]
    fn run_over(&mut self, separator: Separator) -> Result<(), Fault> {
        if self.layout == Layout::Declared && self.next.row == 0 {
            self.layout = Layout::Flat;
            self.row_separator = separator;
        }
        let row = self.next.row.wrapping_add(1);
        let is_row_end = separator == self.row_separator && separator >= self.first_gap.separator();
        if self.layout != Layout::Flat || row == self.size.rows || !is_row_end {
            return Err(Expected::Row(self.size.cols).into());
        }
        self.next = Cell::new(row, 0);
        Ok(())
    }

    fn end_row(&mut self, rules: Rules) -> Result<(), Fault> {
        let Cell { row, col } = self.next;
        let (rows, is_flat) = (row.wrapping_add(1), self.layout == Layout::Flat);
        if self.size.cols == 0 {
            self.size = Size::new(if rules.is_square { col } else { 0 }, col);
        }
        if col != self.size.cols || is_flat && rows != self.size.rows {
            let earlier = if is_flat { Size::new(row, self.size.cols).area() } else { 0 };
            let found = Found::Row(earlier.wrapping_add(col.into()));
            return Err(Fault::new(found, Expected::Row(self.size.cols)));
        }
        self.next = Cell::new(rows, 0);
        Ok(())
    }

    #[inline(always)]
    fn end_line(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        self.gap = Gap::NONE;
        if self.next.col > 0 {
            self.end_row(rules)?;
        }
        let rows = self.next.row;
        if rows > 0 {
            self.lines.end();
        }
        if symbol == Symbol::EndOfInput {
            if self.size.cols == 0 {
                return Err(Expected::Grid.into());
            } else if rows < self.size.rows {
                return Err(Expected::MoreRows(self.size.rows.wrapping_sub(rows)).into());
            } else if rows == 1 && self.layout == Layout::Uneven {
                return Err(Fault::new(Found::Row(self.size.cols.into()), Expected::Separator));
            }
            self.size.rows = rows;
        }
        Ok(if rows > 0 && rows == self.size.rows { Event::Complete } else { Event::Nothing })
    }
}
