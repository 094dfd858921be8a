//! Rows of one-character cells, however they are punctuated. The maze, princess and map formats
//! differ only in their headers and in what a cell may be.

use super::error::{Expected, Found};
use super::gap::{Gap, Punctuation};
use super::lexer::{Fault, Symbol};
use super::lines::Lines;
use crate::geometry::{Cell, Size};

/// What one symbol did to a table.
pub(super) enum Event {
    Nothing,
    Cell(Cell, char),
    /// The last line has ended.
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

/// Where the width comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    /// The first row.
    Counted,
    /// A row whose gaps are not all alike, so that it may be several.
    Uneven,
    /// A header.
    Declared,
}

/// How the rows lie on the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// Each has a line or brackets to itself.
    Plain,
    /// Each has a line, within one pair of brackets, which must then hold the whole grid.
    Listed,
    /// The first row ran over, so it must be all of the grid's cells.
    Flat,
    /// A gap ended a row on this line, so the line must be the whole grid.
    Crowded,
    /// The brackets round a `Listed` or `Crowded` grid have closed. If more came, they would have
    /// held a row that wraps.
    Unlisted,
    /// The last row has ended.
    Closed,
}

/// Whether a field has had no cell. A spreadsheet saves a blank cell so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hole {
    None,
    /// A tab with no cell before it, which is only a blank unless tabs separate the cells.
    Possible,
    Certain,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    /// Each side is 0 until it is known.
    pub(super) size: Size,
    /// The rows ended so far, and the cells of the one in hand.
    next: Cell,
    gap: Gap,
    /// The first gap of the latest row to have two cells.
    style: Gap,
    /// How many brackets are open.
    depth: u8,
    width: Width,
    layout: Layout,
    hole: Hole,
    lines: Lines,
}

impl Table {
    pub(super) const START: Self = Self {
        size: Size::new(0, 0),
        next: Cell::new(0, 0),
        gap: Gap::NONE,
        style: Gap::NONE,
        depth: 0,
        width: Width::Counted,
        layout: Layout::Plain,
        hole: Hole::None,
        lines: Lines::START,
    };

    pub(super) fn declare(&mut self, size: Size) {
        (self.size, self.width) = (size, Width::Declared);
    }

    /// Declares `size` in place of any other, and carries on at `col` of its first row.
    pub(super) fn restart(&mut self, size: Size, col: u16) {
        self.declare(size);
        (self.next, self.layout, self.lines) = (Cell::new(0, col), Layout::Plain, Lines::START);
    }

    pub(super) fn next_cell(&self) -> Cell {
        self.next
    }

    pub(super) fn has_header(&self) -> bool {
        self.width == Width::Declared
    }

    /// Whether only the end of the rows will tell how many there are.
    fn is_open_ended(&self, rules: Rules) -> bool {
        !rules.is_square && self.size.rows == 0
    }

    /// The column up to which the row in hand may go on as it began, with nothing to decide.
    fn clear_to(&self, capacity: Size) -> Option<u16> {
        let end = if self.size.cols == 0 { capacity.cols } else { self.size.cols };
        (self.next.col >= 2 && self.hole != Hole::Certain).then_some(end)
    }

    /// Takes the bytes that carry on an unspaced row with `cell`, and says how many there were.
    pub(super) fn skim_run(&mut self, bytes: &[u8], capacity: Size, cell: u8) -> usize {
        let is_unspaced = self.gap.with(self.style) == Gap::NONE;
        let Some(end) = self.clear_to(capacity).filter(|_| is_unspaced) else { return 0 };
        let room = bytes.get(..end.wrapping_sub(self.next.col).into()).unwrap_or(bytes);
        let count = room.iter().position(|&byte| byte != cell).unwrap_or(room.len());
        self.next.col = self.next.col.wrapping_add(count as u16);
        count
    }

    /// The same for any cell that `store` accepts, and for rows with blanks or commas too.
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
                _ if gap == self.style => {
                    if col == end || !store(Cell::new(row, col), *byte) {
                        break;
                    }
                    col = col.wrapping_add(1);
                    Gap::NONE
                }
                b' ' => gap.with_blank(),
                b',' if gap == Gap::NONE => Gap::COMMA,
                _ => break,
            };
            rest = later;
        }
        (self.next.col, self.gap) = (col, gap);
        bytes.len().wrapping_sub(rest.len())
    }

    #[inline(always)]
    pub(super) fn event_for(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        let Symbol::Char(c) = symbol else { return self.end_line(symbol, rules) };
        let event = match Punctuation::of(c) {
            None if (rules.is_cell)(c) => Event::Cell(self.place(rules)?, c),
            None => return Err(rules.cell.into()),
            Some(punctuation) => {
                self.punctuate(punctuation, rules)?;
                Event::Nothing
            }
        };
        // Until the first cell, a header may yet come and account for every cell.
        if !self.has_header() && self.next != Cell::new(0, 0) {
            self.refuse_hole(self.style.is_tabbed())?;
        }
        Ok(event)
    }

    /// The size of a complete table, unless it has no header and one row or one column, and the
    /// text could as well mean a larger one.
    pub(super) fn confirm(&self) -> Result<Size, Fault> {
        if self.width == Width::Uneven && self.size.rows == 1 {
            return Err(Fault::new(Found::Row(self.size.cols.into()), Expected::EvenRow));
        } else if !self.has_header() {
            // No row of one cell shows what its separator is.
            self.refuse_hole(self.size.cols == 1)?;
        }
        Ok(self.size)
    }

    fn refuse_hole(&self, is_tabbed: bool) -> Result<(), Fault> {
        if self.hole == Hole::Certain || self.hole == Hole::Possible && is_tabbed {
            return Err(Fault::new(Found::EmptyField, Expected::FilledField));
        }
        Ok(())
    }

    fn punctuate(&mut self, punctuation: Punctuation, rules: Rules) -> Result<(), Fault> {
        let gap = self.gap;
        let is_bare = self.next.col == 0 && !gap.has(Gap::ITEM);
        let is_separated = gap.has(Gap::SEPARATORS);
        self.gap = match punctuation {
            Punctuation::Blank => gap.with_blank(),
            Punctuation::Tab => {
                if (is_bare || gap.has(Gap::TAB)) && self.depth == 0 && self.hole == Hole::None {
                    self.hole = Hole::Possible;
                }
                gap.with(Gap::TAB)
            }
            Punctuation::Comma | Punctuation::Semicolon => {
                if is_bare || is_separated {
                    self.hole = Hole::Certain;
                }
                gap.with(if punctuation == Punctuation::Comma {
                    Gap::COMMA
                } else {
                    Gap::SEMICOLON
                })
            }
            Punctuation::Quote if is_separated => gap.with(Gap::QUOTE).with(Gap::PROMISE),
            Punctuation::Quote => gap.with(Gap::QUOTE),
            Punctuation::Opener => {
                self.depth = self.depth.saturating_add(1);
                gap.without(Gap::ITEM).with_blank()
            }
            Punctuation::Closer => {
                if gap.has(Gap::PROMISE) {
                    self.hole = Hole::Certain;
                }
                self.close_bracket(rules)?;
                Gap::ITEM
            }
        };
        Ok(())
    }

    fn close_bracket(&mut self, rules: Rules) -> Result<(), Fault> {
        self.depth = self.depth.saturating_sub(1);
        let layout = if self.next.col == 0 {
            // A bracket that ends no row ends the list of rows.
            Layout::Closed
        } else {
            self.end_row(rules)?;
            match self.layout {
                Layout::Listed | Layout::Crowded => Layout::Unlisted,
                layout => layout,
            }
        };
        if self.next.row > 0 && self.is_open_ended(rules) {
            self.layout = layout;
        }
        Ok(())
    }

    /// Decides which cell the symbol in hand is.
    #[inline(always)]
    fn place(&mut self, rules: Rules) -> Result<Cell, Fault> {
        let gap = core::mem::replace(&mut self.gap, Gap::NONE);
        if !self.lines.admit_cell() && !self.has_header() {
            return Err(Fault::new(Found::Blocks, Expected::OneGrid));
        }
        if self.next.col > 0 {
            self.follow(gap, rules)?;
        } else if self.has_header() {
            // A spreadsheet pads its short lines. The header shows that no cell was lost there.
            self.hole = Hole::None;
        }

        let cell = self.next;
        if self.layout == Layout::Closed {
            return Err(Expected::EndOfGrid.into());
        } else if self.is_open_ended(rules) && self.layout == Layout::Unlisted {
            return Err(Expected::ListOfRows.into());
        } else if self.is_open_ended(rules) && cell.row == rules.capacity.rows {
            return Err(Expected::AtMostRows(rules.capacity.rows).into());
        } else if cell.col == rules.capacity.cols {
            return Err(Expected::AtMostColumns(rules.capacity.cols).into());
        }
        self.next.col = cell.col.wrapping_add(1);
        Ok(cell)
    }

    /// Decides whether a cell that is `gap` after another is in that one's row or the next.
    #[inline(always)]
    fn follow(&mut self, gap: Gap, rules: Rules) -> Result<(), Fault> {
        self.refuse_hole(false)?;
        if self.next.col == 1 && self.layout != Layout::Flat {
            self.style = gap;
        }
        let (strength, usual) = (gap.strength(), self.style.strength());
        if strength > usual && self.lines.is_first() {
            self.layout = if self.layout == Layout::Flat { Layout::Flat } else { Layout::Crowded };
            self.end_row(rules)?;
        } else if self.next.col == self.size.cols {
            // The row has run over. Only the first may, to hold the whole grid.
            let row = self.next.row.wrapping_add(1);
            let may_wrap = self.layout == Layout::Flat || row == 1;
            if !may_wrap || row == self.size.rows || strength == 0 && usual > 0 {
                return Err(Expected::EndOfRow(self.size.cols).into());
            }
            (self.next, self.layout) = (Cell::new(row, 0), Layout::Flat);
        } else if strength != usual {
            return Err(Expected::Separator.into());
        } else if gap != self.style && self.is_open_ended(rules) {
            self.width = Width::Uneven;
        }
        Ok(())
    }

    fn end_row(&mut self, rules: Rules) -> Result<(), Fault> {
        let Cell { row, col } = self.next;
        let (rows, is_flat) = (row.wrapping_add(1), self.layout == Layout::Flat);
        if self.size.cols == 0 {
            self.size = Size::new(if rules.is_square { col } else { 0 }, col);
        }
        if col != self.size.cols || is_flat && rows != self.size.rows {
            let wrapped = if is_flat { Size::new(row, self.size.cols).area() } else { 0 };
            let found = Found::Row(wrapped.wrapping_add(col.into()));
            return Err(Fault::new(found, Expected::Row(self.size.cols)));
        }
        self.next = Cell::new(rows, 0);
        if rows == self.size.rows {
            self.layout = Layout::Closed;
        }
        Ok(())
    }

    #[inline(always)]
    fn end_line(&mut self, symbol: Symbol, rules: Rules) -> Result<Event, Fault> {
        let is_last = symbol == Symbol::EndOfInput;
        if self.next.col > 0 {
            if self.depth > 1 && !is_last {
                // In a list of lists, a row ends at its bracket.
                self.gap = self.gap.with(Gap::BREAK);
                return Ok(Event::Nothing);
            } else if self.depth == 0 {
                self.gap = Gap::NONE;
            } else {
                self.gap = self.gap.with(Gap::ITEM);
                if self.layout == Layout::Plain && self.is_open_ended(rules) {
                    self.layout = Layout::Listed;
                }
            }
            self.end_row(rules)?;
        }
        let (wanted, rows) = (self.size.rows, self.next.row);
        if rows > 0 {
            self.lines.end();
        }
        let is_over = is_last || self.layout == Layout::Crowded;
        match wanted {
            0 if is_last && rows == 0 => return Err(Expected::Grid.into()),
            0 if rules.is_square => {}
            0 if is_last => self.size.rows = rows,
            0 if is_over => self.layout = Layout::Closed,
            1.. if is_over && rows != wanted => {
                return Err(Expected::MoreRows(wanted.wrapping_sub(rows)).into());
            }
            _ => {}
        }
        Ok(if rows > 0 && rows == self.size.rows { Event::Complete } else { Event::Nothing })
    }
}
