//! Rows of cells, all as long as each other.

use gridwave::Size;

use crate::failure::{Failure, Result};
use crate::input::{MAX_SIDE, too_many};
use crate::report::count;
use crate::text::end;

pub struct Table<'a> {
    /// In reading order. A space that a short row lacks is the empty slice at that row's end.
    pub cells: Vec<&'a str>,
    /// The rows so far, and their length.
    pub size: Size,
    /// What a header says.
    pub stated: Option<Size>,
}

/// What a table's `cell` says.
pub fn spelling(cell: &str) -> &str {
    if cell.is_empty() { " " } else { cell }
}

impl<'a> Table<'a> {
    pub fn new(stated: Option<Size>) -> Self {
        Self { cells: Vec::new(), size: Size::new(0, 0), stated }
    }

    /// Adds the `cells` of `line` as a row.
    pub fn push(&mut self, line: &'a str, cells: &[&'a str]) -> Result {
        if self.stated == Some(self.size) {
            return Err(Failure::after_grid(line));
        } else if usize::from(self.size.rows) == MAX_SIDE {
            return Err(too_many(line, "rows"));
        } else if let Some(surplus) = cells.get(MAX_SIDE) {
            return Err(too_many(surplus, "columns"));
        }
        let cols = usize::from(self.stated.unwrap_or(self.size).cols);
        if cols > 0 && cells.len() != cols {
            let at = cells.get(cols).copied().unwrap_or(end(line.trim_end()));
            let row = |cells| format!("a row of {}", count(cells, "cell"));
            let is_swapped = self.stated.is_some_and(|size| cells.len() == size.rows.into());
            return Err(Failure::at(at, row(cells.len()), row(cols))
                .advise(is_swapped.then_some("a size gives the rows first")));
        }
        self.cells.extend(cells);
        self.size = Size::new(self.size.rows + 1, cells.len() as u16);
        Ok(())
    }

    /// Checks that `text` has had all its rows.
    pub fn finish(self, text: &str) -> Result<Self> {
        let missing = self.stated.map_or(1, |size| size.rows).saturating_sub(self.size.rows);
        if missing > 0 {
            let expected = count(missing.into(), "more row");
            return Err(Failure::at(end(text.trim_end()), "the end of the grid", expected));
        }
        Ok(self)
    }
}
