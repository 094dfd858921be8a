//! Where the tiles of a grid are.

use core::num::NonZeroUsize;

use super::{HEIGHT, Mask, WIDTH, saturating_usize};
use crate::geometry::{Cell, Direction, Size};

/// A tile: where it is stored, and where it lies. A packed map needs only the first, and the
/// optimiser then drops the work of finding the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(crate) index: usize,
    /// The row of its top cells.
    top: u32,
    /// The column of its leftmost cells. After a step off the left side, that is beyond every grid.
    left: u32,
}

impl Tile {
    pub(crate) const FIRST: Self = Self { index: 0, top: 0, left: 0 };

    /// The cell in a mask of one, unless that is the padding of a grid of `size`.
    #[inline(always)]
    pub(crate) fn cell_in(self, size: Size, only: Mask) -> Option<Cell> {
        let offset = only.offset();
        let row = self.top.wrapping_add(offset.row.into());
        let col = self.left.wrapping_add(offset.col.into());
        let is_inside = row < size.rows.into() && col < size.cols.into();
        is_inside.then_some(Cell::new(row as u16, col as u16))
    }

    /// The cell in a mask of one.
    #[inline(always)]
    pub(crate) fn cell(self, only: Mask) -> Cell {
        let Cell { row, col } = only.offset();
        Cell::new(row.wrapping_add(self.top as u16), col.wrapping_add(self.left as u16))
    }

    /// Those of `cells` that are on a grid of `size`, and not padding.
    #[inline(always)]
    pub(crate) const fn inside(self, size: Size, mut cells: Mask) -> Mask {
        let (rows, cols) = (size.rows as u32, size.cols as u32);
        if self.top.wrapping_add(HEIGHT) > rows {
            cells.0 &= Mask::top(rows.saturating_sub(self.top)).0;
        }
        if self.left >= cols.saturating_sub(WIDTH - 1) {
            cells.0 &= Mask::left(cols.saturating_sub(self.left)).0;
        }
        cells
    }
}

/// Some of the cells of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) tile: Tile,
    pub(crate) cells: Mask,
}

impl Patch {
    #[inline(always)]
    pub(crate) fn each(self) -> CellsOf {
        CellsOf {
            origin: Cell::new(self.tile.top as u16, self.tile.left as u16),
            cells: self.cells,
        }
    }
}

/// The cells of a [`Patch`], in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellsOf {
    origin: Cell,
    cells: Mask,
}

impl Iterator for CellsOf {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let Cell { row, col } = self.cells.pop()?.offset();
        Some(Cell::new(row.wrapping_add(self.origin.row), col.wrapping_add(self.origin.col)))
    }
}

/// `length / side`, for a tile's side and a length of up to 65,539. A Cortex-M0 cannot divide.
#[inline(always)]
const fn whole(length: u32, side: u32) -> u32 {
    length.wrapping_mul((1_u32 << 18).div_ceil(side)) >> 18
}

/// The tiles in `rows` rows of `cols`. On AVR it stays a function of its own, as LLVM can lose a 16-bit
/// product that it has to keep in a large stack frame.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline(always))]
const fn tiles_in(rows: u32, cols: NonZeroUsize) -> u32 {
    rows.wrapping_mul(cols.get() as u32)
}

/// The numbering of the tiles, for one size of grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiling {
    rows: usize,
    cols: NonZeroUsize,
}

impl Tiling {
    #[inline(always)]
    pub(crate) const fn new(size: Size) -> Self {
        let rows = whole((size.rows as u32).wrapping_add(HEIGHT - 1), HEIGHT) as usize;
        Self {
            rows,
            cols: NonZeroUsize::MIN.saturating_add(whole(size.cols as u32, WIDTH) as usize),
        }
    }

    /// How many tiles there are.
    #[inline(always)]
    pub(crate) const fn count(self) -> usize {
        saturating_usize(tiles_in(self.rows as u32, self.cols))
    }

    /// This grid's own of `tiles`, so that a step off the top or the bottom finds none. The rest hold
    /// whatever a larger grid left there.
    #[inline(always)]
    pub(crate) fn used_mut<T>(self, tiles: &mut [T]) -> &mut [T] {
        tiles.get_mut(..self.count()).unwrap_or_default()
    }

    #[inline(always)]
    const fn at(self, row: u32, col: u32) -> Tile {
        let index = tiles_in(row, self.cols).wrapping_add(col) as usize;
        Tile { index, top: row.wrapping_mul(HEIGHT), left: col.wrapping_mul(WIDTH) }
    }

    /// One cell of the grid.
    #[inline]
    pub(crate) const fn patch(self, cell: Cell) -> Patch {
        let (row, col) = (cell.row as u32, cell.col as u32);
        let tile = self.at(whole(row, HEIGHT), whole(col, WIDTH));
        Patch { tile, cells: Mask::cell(row.wrapping_sub(tile.top), col.wrapping_sub(tile.left)) }
    }

    /// The neighbour of `tile`. Off either side that is padding, and off the top or the bottom its
    /// index is not below the count.
    #[inline(always)]
    pub(crate) const fn beside(self, tile: Tile, direction: Direction) -> Tile {
        let cols = self.cols.get() as isize;
        let (index, top, left) = match direction {
            Direction::Down => (cols, HEIGHT as i32, 0),
            Direction::Up => (cols.wrapping_neg(), (HEIGHT as i32).wrapping_neg(), 0),
            Direction::Right => (1, 0, WIDTH as i32),
            Direction::Left => (-1, 0, (WIDTH as i32).wrapping_neg()),
        };
        Tile {
            index: tile.index.wrapping_add_signed(index),
            top: tile.top.wrapping_add_signed(top),
            left: tile.left.wrapping_add_signed(left),
        }
    }

    /// The tile after `tile` in reading order.
    #[inline]
    pub(crate) const fn after(self, tile: Tile) -> Tile {
        let next = self.beside(tile, Direction::Right);
        let is_wrapped = next.left == (self.cols.get() as u32).wrapping_mul(WIDTH);
        if is_wrapped { Tile { top: next.top.wrapping_add(HEIGHT), left: 0, ..next } } else { next }
    }
}

/// Finds where a tile lies from where it is stored. That is a division, which a Cortex-M0 cannot do.
/// So this does one, the long way, and then multiplies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locator {
    /// 2¹⁸ over the tiles in a row, rounded down.
    reciprocal: u32,
}

impl Locator {
    #[inline(always)]
    pub(crate) fn new(tiling: Tiling) -> Self {
        let cols = tiling.cols.get() as u32;
        let mut reciprocal = 0;
        let mut rest = 1_u32 << 18;
        for bit in (0..=18).rev() {
            if rest.wrapping_shr(bit) >= cols {
                rest = rest.wrapping_sub(cols.wrapping_shl(bit));
                reciprocal |= 1_u32.wrapping_shl(bit);
            }
        }
        Self { reciprocal }
    }

    /// The tile that is stored at `index`.
    #[inline(always)]
    pub(crate) fn tile(self, tiling: Tiling, index: usize) -> Tile {
        let (place, cols) = (index as u32, tiling.cols.get() as u32);
        let mut row = place.wrapping_mul(self.reciprocal) >> 18;
        let mut col = place.wrapping_sub(row.wrapping_mul(cols));
        // The guess falls short by a row at most, and another for each 2¹⁸ tiles. With a bound in
        // sight, the optimiser drops all of this where only the index is used.
        for _ in 0..1024 {
            let Some(rest) = col.checked_sub(cols) else { break };
            (row, col) = (row.wrapping_add(1), rest);
        }
        Tile { index, ..tiling.at(row, col) }
    }
}
