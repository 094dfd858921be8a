//! Where the blocks of a grid are.

use super::{HEIGHT, Mask, WIDTH, saturating_usize};
use crate::geometry::{Cell, Direction, Size};

/// A block, by where it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block(pub(crate) usize);

/// Some of the cells of one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) block: Block,
    pub(crate) cells: Mask,
}

/// `length / side`, for a block's side and a length of up to 65,539. A Cortex-M0 cannot divide.
const fn whole(length: u32, side: u32) -> u32 {
    length.wrapping_mul((1_u32 << 18).div_ceil(side)) >> 18
}

/// The blocks in a row of them, on a grid of `size`.
const fn width(size: Size) -> u32 {
    whole(size.cols as u32, WIDTH).wrapping_add(1)
}

/// The blocks in `rows` rows of them. On AVR this stays a function of its own, as LLVM can lose a 16-bit
/// product that it has to keep in a large stack frame.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
const fn blocks_in(rows: u32, width: u32) -> u32 {
    rows.wrapping_mul(width)
}

/// How many blocks a grid of `size` has.
pub(crate) const fn count(size: Size) -> usize {
    let rows = whole((size.rows as u32).wrapping_add(HEIGHT - 1), HEIGHT);
    saturating_usize(blocks_in(rows, width(size)))
}

impl Patch {
    pub(crate) const NONE: Self = Self { block: Block(0), cells: Mask::NONE };

    /// One cell of a grid of `size`.
    #[inline]
    pub(crate) const fn of(size: Size, cell: Cell) -> Self {
        let (row, col) = (cell.row as u32, cell.col as u32);
        let (down, across) = (whole(row, HEIGHT), whole(col, WIDTH));
        let (top, left) = (down.wrapping_mul(HEIGHT), across.wrapping_mul(WIDTH));
        Self {
            block: Block(blocks_in(down, width(size)).wrapping_add(across) as usize),
            cells: Mask::cell(row.wrapping_sub(top), col.wrapping_sub(left)),
        }
    }
}

/// A block's top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner {
    top: u32,
    left: u32,
}

impl Corner {
    pub(crate) const FIRST: Self = Self { top: 0, left: 0 };

    /// The corner of the next block in a grid of `size`. It takes less flash than making a [`Layout`].
    pub(crate) const fn next(self, size: Size) -> Self {
        match self.left.wrapping_add(WIDTH) {
            left if left <= size.cols as u32 => Self { top: self.top, left },
            _ => Self { top: self.top.wrapping_add(HEIGHT), left: 0 },
        }
    }

    /// The cell in a mask of one.
    pub(crate) fn cell(self, only: Mask) -> Cell {
        let Cell { row, col } = only.offset();
        Cell::new(row.wrapping_add(self.top as u16), col.wrapping_add(self.left as u16))
    }

    /// The cell in a mask of one, unless it is the padding of a grid of `size`.
    #[inline]
    pub(crate) fn cell_in(self, size: Size, only: Mask) -> Option<Cell> {
        let offset = only.offset();
        let row = self.top.wrapping_add(offset.row.into());
        let col = self.left.wrapping_add(offset.col.into());
        let is_inside = row < size.rows.into() && col < size.cols.into();
        is_inside.then_some(Cell::new(row as u16, col as u16))
    }

    /// Those of `cells` that are on a grid of `size`, and not padding.
    #[inline]
    pub(crate) const fn inside(self, size: Size, mut cells: Mask) -> Mask {
        let (rows, cols) = (size.rows as u32, size.cols as u32);
        if self.top.wrapping_add(HEIGHT) > rows {
            cells.0 &= Mask::top(rows.saturating_sub(self.top)).0;
        }
        if self.left.wrapping_add(WIDTH) > cols {
            cells.0 &= Mask::left(cols.saturating_sub(self.left)).0;
        }
        cells
    }
}

/// What is worked out once about the blocks of one size of grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    pub(crate) count: usize,
    /// The blocks in a row of them.
    width: usize,
    /// Just under 2¹⁸ / `width`, so that dividing by the width is a multiplication.
    reciprocal: u32,
}

impl Layout {
    /// For fresh storage, which is all zeros.
    pub(crate) const NONE: Self = Self { size: Size::new(0, 0), count: 0, width: 0, reciprocal: 0 };

    #[inline]
    pub(crate) const fn new(size: Size) -> Self {
        // Long division, since the compiler's own takes 400 bytes on a Cortex-M0.
        let (width, mut reciprocal, mut rest, mut bit) =
            (width(size), 0, (1_u32 << 18) - 1, 18_u32);
        while let Some(lower) = bit.checked_sub(1) {
            bit = lower;
            if rest.wrapping_shr(bit) >= width {
                rest = rest.wrapping_sub(width.wrapping_shl(bit));
                reciprocal |= 1_u32.wrapping_shl(bit);
            }
        }
        Self { size, count: count(size), width: width as usize, reciprocal }
    }

    /// The neighbour of `block`. Off the top or the bottom, its index is not below the count. Off the
    /// left side it is the last block of the row above, which a move to the left enters by its padding.
    #[inline]
    pub(crate) const fn beside(&self, Block(index): Block, direction: Direction) -> Block {
        let stride = if direction.is_vertical() { self.width } else { 1 };
        Block(index.wrapping_add(if direction.is_forward() {
            stride
        } else {
            stride.wrapping_neg()
        }))
    }

    #[inline]
    pub(crate) const fn corner(&self, Block(index): Block) -> Corner {
        let (index, width) = (index as u32, self.width as u32);
        // This estimate of `index / width` is never too high. On a large grid it may be a little low.
        let mut row = index.wrapping_add(1).wrapping_mul(self.reciprocal) >> 18;
        let mut col = index.wrapping_sub(row.wrapping_mul(width));
        while col >= width {
            (row, col) = (row.wrapping_add(1), col.wrapping_sub(width));
        }
        Corner { top: row.wrapping_mul(HEIGHT), left: col.wrapping_mul(WIDTH) }
    }

    /// Those of `cells` that are on the grid, and not padding.
    pub(crate) const fn inside(&self, block: Block, cells: Mask) -> Mask {
        self.corner(block).inside(self.size, cells)
    }
}
