//! Rows of cells, all as long as each other.

use gridwave::read::{Expected, Found};
use gridwave::{Cell, Grid, Size};

use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::span::Span;
use crate::words::end_of;

pub type Walls = Grid![MAX_SIDE, MAX_SIDE];

pub struct Table<'a> {
    /// In reading order. A space that a short row lacks is the empty span at that row's end.
    pub cells: Vec<Span<'a>>,
    /// The rows that have ended, and their length, which is 0 until it is known.
    pub size: Size,
    pub stated: Option<Size>,
}

/// What a table's `cell` says.
pub fn spelling(cell: Span<'_>) -> &str {
    if cell.is_empty() { " " } else { cell.as_str() }
}

impl<'a> Table<'a> {
    pub fn new(stated: Option<Size>) -> Self {
        Self { cells: Vec::new(), size: Size::new(0, stated.map_or(0, |size| size.cols)), stated }
    }

    /// How many cells the row in hand has.
    pub fn col(&self) -> u16 {
        (self.cells.len() - usize::from(self.size.rows) * usize::from(self.size.cols)) as u16
    }

    /// Adds `cell`, or says what was expected in its place.
    pub fn push(&mut self, cell: Span<'a>) -> Result<(), Expected> {
        match (self.size.rows, self.col()) {
            _ if self.stated == Some(self.size) => return Err(Expected::EndOfGrid),
            (row, _) if row == Walls::CAPACITY.rows => return Err(Expected::AtMostRows(row)),
            (_, col) if col == Walls::CAPACITY.cols => return Err(Expected::AtMostColumns(col)),
            (1.., col) if col == self.size.cols => return Err(Expected::EndOfRow(col)),
            _ => self.cells.push(cell),
        }
        Ok(())
    }

    pub fn end_row(&mut self, at: Span) -> Result {
        let (Size { rows, cols }, col) = (self.size, self.col());
        if cols > 0 && col != cols {
            return Err(Failure::text(at, Found::Row(col.into()), Expected::Row(cols)));
        }
        self.size = Size::new(rows + 1, col);
        Ok(())
    }

    /// Checks that `text` has had all its rows.
    pub fn finish(self, text: Span) -> Result<Self> {
        let missing = self.stated.map_or(0, |size| size.rows - self.size.rows);
        let expected = if missing > 0 { Expected::MoreRows(missing) } else { Expected::Grid };
        let failure = Failure::text(end_of(text), Found::EndOfInput, expected);
        if missing > 0 || self.cells.is_empty() { Err(failure) } else { Ok(self) }
    }

    pub fn walls(&self, mut is_open: impl FnMut(Cell, Span<'a>) -> Result<bool>) -> Result<Walls> {
        let mut walls = Walls::EMPTY;
        walls.reset(self.size).expect("a table is within the limits");
        for (cell, &written) in self.size.cells().zip(&self.cells) {
            walls.set_open(cell, is_open(cell, written)?).expect("the cell is in the grid");
        }
        Ok(walls)
    }
}
