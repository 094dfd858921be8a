//! Sizing storage at compile time.

use super::layout::Layout;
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

    /// Words of labels, or of a map.
    pub const WORDS: usize = Layout::new(Self::SIZE).words();

    /// Enough for a flood from any one cell of an open grid, but no more than four bits a cell.
    /// docs/performance.md shows what other lengths cost.
    pub const QUEUE: usize = {
        let (ample, small) = (ROWS + COLS, (Self::SIZE.area() / 8) as usize + 1);
        if ample < small { ample } else { small }
    };

    /// Fails the build if `WORDS` was written by hand and is too small.
    pub(crate) const fn checked<const WORDS: usize>() -> Size {
        const {
            assert!(
                WORDS >= Self::WORDS,
                "gridwave: too few words for this capacity; name the type with its macro, \
                 such as Search![rows, cols]"
            );
        }
        Self::SIZE
    }
}

/// A run-time size, kept as its shortfall from a capacity so that a fresh map is all zeros.
#[derive(Clone, Copy)]
pub(crate) struct Extent<const ROWS: usize, const COLS: usize>(Size);

impl<const ROWS: usize, const COLS: usize> Extent<ROWS, COLS> {
    pub(crate) const FULL: Self = Self(Size::new(0, 0));

    pub(crate) const fn new(size: Size) -> Self {
        Self(Self::complement(size))
    }

    pub(crate) const fn size(self) -> Size {
        Self::complement(self.0)
    }

    const fn complement(size: Size) -> Size {
        let full = Capacity::<ROWS, COLS>::SIZE;
        Size::new(full.rows.wrapping_sub(size.rows), full.cols.wrapping_sub(size.cols))
    }
}
