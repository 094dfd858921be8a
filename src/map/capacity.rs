//! Sizing storage at compile time.

use crate::block;
use crate::geometry::Size;

/// The lengths that storage for `ROWS` by `COLS` needs. The sizing macros expand to these, and
/// nothing else may use them.
#[derive(Debug)]
pub struct Capacity<const ROWS: usize, const COLS: usize>;

impl<const ROWS: usize, const COLS: usize> Capacity<ROWS, COLS> {
    pub(crate) const SIZE: Size = {
        assert!(ROWS >= 1 && COLS >= 1, "gridwave: a capacity needs at least 1 row and 1 column");
        assert!(
            ROWS as u64 <= 65_535 && COLS as u64 <= 65_535,
            "gridwave: a capacity may have at most 65,535 rows and 65,535 columns"
        );
        Size::new(ROWS as u16, COLS as u16)
    };

    /// Blocks of labels, or of a map.
    pub const BLOCKS: usize = block::count(Self::SIZE);

    /// Fails the build if `BLOCKS` was written by hand and is not the right number.
    pub(crate) const fn checked<const BLOCKS: usize>() -> Size {
        const {
            assert!(
                BLOCKS == Self::BLOCKS,
                "gridwave: the wrong number of blocks for this capacity; name the type with its macro, \
                 such as Search![rows, cols]"
            );
        }
        Self::SIZE
    }
}
