//! Sets of a block's cells.

use core::ops::{BitAnd, BitOr};

use super::{HEIGHT, WIDTH};
use crate::geometry::Cell;

/// Some of the cells of one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mask(pub(crate) u32);

impl Mask {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self::top(HEIGHT);

    /// One cell, counted from the block's own top left.
    pub(super) const fn cell(row: u32, col: u32) -> Self {
        Self(1_u32.wrapping_shl(row.wrapping_mul(WIDTH).wrapping_add(col)))
    }

    /// The first `rows` rows.
    pub(super) const fn top(rows: u32) -> Self {
        Self(Self::cell(rows, 0).0.wrapping_sub(1))
    }

    /// The first `cols` columns.
    pub(super) const fn left(cols: u32) -> Self {
        Self(Self::cell(0, cols).0.wrapping_sub(1).wrapping_mul(0x0104_1041))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Adds `cells` if `are_members`, and removes them if not.
    pub(crate) const fn set(&mut self, cells: Self, are_members: bool) {
        self.0 = if are_members { self.0 | cells.0 } else { self.0 & !cells.0 };
    }

    /// Removes the first cell in reading order, and gives it.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Self> {
        if self.is_empty() {
            return None;
        }
        let first = Self(self.0 & self.0.wrapping_neg());
        self.0 &= self.0.wrapping_sub(1);
        Some(first)
    }

    /// The row and column of a mask of one cell. A Cortex-M0 can neither count zeros nor divide, so
    /// this looks them up by a de Bruijn sequence, whose top five bits differ at every shift.
    #[inline]
    pub(super) fn offset(self) -> Cell {
        const fn key(cell: Mask) -> usize {
            (cell.0.wrapping_mul(0x077c_b531) >> 27) as usize
        }
        #[expect(clippy::indexing_slicing, reason = "a slip would fail the build")]
        const ROWS_AND_COLS: &[[u8; 32]; 2] = &{
            let (mut rows, mut cols, mut bit) = ([0; 32], [0; 32], 0);
            while bit < HEIGHT * WIDTH {
                rows[key(Mask(1 << bit))] = (bit / WIDTH) as u8;
                cols[key(Mask(1 << bit))] = (bit % WIDTH) as u8;
                bit += 1;
            }
            [rows, cols]
        };
        let ([rows, cols], key) = (ROWS_AND_COLS, key(self));
        let look_up = |table: &[u8; 32]| table.get(key).map_or(0, |&offset| offset.into());
        Cell::new(look_up(rows), look_up(cols))
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
