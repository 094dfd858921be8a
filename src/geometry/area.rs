//! The box round some cells, and how far another cell is from it.

use super::Cell;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    rows: Span,
    cols: Span,
}

/// The first and the last of some rows or columns.
#[derive(Clone, Copy)]
struct Span(i32, i32);

/// The rows and the columns that a route has yet to cross. It is `pub` only because public traits build on it.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
}

impl Area {
    /// The smallest that holds all of `cells`, of which there is at least one.
    pub(crate) fn round(cells: &[Cell]) -> Self {
        let none = Span(i32::MAX, 0);
        cells.iter().fold(Self { rows: none, cols: none }, |Self { rows, cols }, cell| Self {
            rows: rows.with(cell.row),
            cols: cols.with(cell.col),
        })
    }

    /// From `cell` to the nearest cell of the rectangle.
    #[inline(always)]
    pub(crate) fn gap(self, cell: Cell) -> Gap {
        Gap { rows: self.rows.gap(cell.row), cols: self.cols.gap(cell.col) }
    }
}

impl Span {
    fn with(self, at: u16) -> Self {
        Self(self.0.min(at.into()), self.1.max(at.into()))
    }

    #[inline(always)]
    fn gap(self, at: u16) -> u32 {
        let (before, after) = (self.0.wrapping_sub(at.into()), i32::from(at).wrapping_sub(self.1));
        before.max(after).max(0).cast_unsigned()
    }
}
