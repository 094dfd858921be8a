//! How cells are packed into words. Maps and labels share one [`Layout`], so one [`Block`] and one
//! [`Mask`] find the same cells in both.
//!
//! A grid is cut into blocks of 5 rows by 6 columns, which are stored in reading order. So are the
//! cells of a block, as the low 30 bits of a word. Here is a grid of 7 by 8, with each cell's bit:
//!
//! ```text
//!       block 0             block 1
//!  0  1  2  3  4  5 |  0  1  .  .  .  .
//!  6  7  8  9 10 11 |  6  7  .  .  .  .
//! 12 13 14 15 16 17 | 12 13  .  .  .  .
//! 18 19 20 21 22 23 | 18 19  .  .  .  .
//! 24 25 26 27 28 29 | 24 25  .  .  .  .
//! ------------------+------------------
//!  0  1  2  3  4  5 |  0  1  .  .  .  .
//!  6  7  8  9 10 11 |  6  7  .  .  .  .
//!  .  .  .  .  .  . |  .  .  .  .  .  .     a dot is padding,
//!  .  .  .  .  .  . |  .  .  .  .  .  .     which is off the grid
//!  .  .  .  .  .  . |  .  .  .  .  .  .
//!       block 2             block 3
//! ```
//!
//! So one [`Shift`] moves any number of a block's cells at once. There is always a column of
//! padding, so a move off either side lands in padding, and a move off the top or the bottom finds
//! no block.

mod layout;
mod mask;
mod shift;
#[cfg(test)]
mod tests;

pub(crate) use layout::{Block, Corner, Layout, Patch, count};
pub(crate) use mask::Mask;
pub(crate) use shift::Shift;

/// The rows of cells in a block.
const HEIGHT: u32 = 5;
/// The columns of cells in a block.
const WIDTH: u32 = 6;

/// `usize` may have only 16 bits.
pub(crate) const fn saturating_usize(value: u32) -> usize {
    if value as usize as u32 == value { value as usize } else { usize::MAX }
}

/// `slice::get_mut`, for `const fn`s.
pub(crate) const fn get_mut<T>(plane: &mut [T], index: usize) -> Option<&mut T> {
    match plane.split_at_mut_checked(index) {
        Some((_, [item, ..])) => Some(item),
        _ => None,
    }
}
