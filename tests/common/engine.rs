//! Every figure of the engine that a test relies on. These describe how the search is built, and not
//! what it answers, so a change to the engine may move them. The tests hold work to a bound, never to an
//! exact count.
//!
//! Many tests have sizes or places chosen for [`BLOCK`], through
//! [`bordered_problems`](super::bordered_problems) or by hand. With another block they would still pass,
//! but would miss the borders that they aim at.
//!
//! The bytes in `saved` are a promise to users, which no change to the engine may move.

use gridwave::Size;

/// The cells that the search takes at once.
pub const BLOCK: Size = Size::new(5, 6);

/// The most cells that one step can label: a block's own, and those along its four sides.
pub const STEP: usize = (BLOCK.rows * BLOCK.cols + 2 * (BLOCK.rows + BLOCK.cols)) as usize;

/// The fewest blocks that a unit of work clears.
pub const CLEARED_A_UNIT: usize = 16;

/// The fewest blocks that a unit of work scans after the queue has overflowed.
pub const SCANNED_A_UNIT: usize = 12;

/// The most cells that a closure is asked about for a unit of work.
pub const ASKS_A_UNIT: usize = 4;

/// The most cells that a closure is asked about for a next move.
pub const ASKS_A_MOVE: usize = 5;

/// The most turns that `straightest` can count.
pub const MOST_TURNS: usize = 4094;

/// The size of a block's labels.
pub const BLOCK_BYTES: usize = 8;

/// The size of an entry in the queue.
pub const ENTRY_BYTES: usize = 8;

/// The largest size of a search, less its labels and its queue's entries.
pub const MOST_STATE_BYTES: usize = 128;

/// The largest size of a reader of princess boards.
pub const MOST_READER_BYTES: usize = 64;

/// There is always a column of padding, so a width that fills its blocks takes one more.
pub fn block_count(size: Size) -> usize {
    usize::from(size.rows.div_ceil(BLOCK.rows)) * usize::from(size.cols / BLOCK.cols + 1)
}

/// The entries in the queue of a square search that names no length.
pub fn default_queue(side: u16) -> usize {
    let blocks = block_count(Size::new(side, side));
    blocks.min(blocks / 8 + 24)
}
