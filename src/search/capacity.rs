//! Sizing a search at compile time.

use crate::map::capacity::Capacity;
use crate::map::layout::LANES;

/// Names the [`Search`](struct@crate::Search) type for grids of up to `rows` by `cols` cells.
///
/// `Search![rows, cols, queue = n]` also sets the queue's capacity, at two bytes an entry (four
/// beyond 255×255). Every capacity from 1 up finds the same routes: a short queue only takes longer.
/// The default is 2 × (`rows` + `cols`), or a seventh of the cells if that is less.
///
/// ```
/// use gridwave::Search;
///
/// assert!(size_of::<Search![99, 99, queue = 8]>() < size_of::<Search![99, 99]>());
/// ```
///
/// A capacity that cannot work fails the build:
///
/// ```compile_fail,E0080
/// let search = <gridwave::Search![0, 10]>::new();
/// ```
///
/// ```compile_fail,E0080
/// let search = <gridwave::Search![10, 10, queue = 0]>::new();
/// ```
#[macro_export]
macro_rules! Search {
    [$rows:expr, $cols:expr $(,)?] => {
        $crate::Search![
            $rows,
            $cols,
            queue = $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::QUEUE
        ]
    };
    [$rows:expr, $cols:expr, queue = $queue:expr $(,)?] => {
        $crate::Search<
            { $rows as usize },
            { $cols as usize },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::WORDS },
            { $crate::__Queue::<{ $queue as usize }>::CAPACITY },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::WIDTH },
        >
    };
}

impl<const ROWS: usize, const COLS: usize> Capacity<ROWS, COLS> {
    /// Twice the frontier of a flood from the middle of an open grid, but no more than a seventh of
    /// the cells. docs/performance.md shows what other lengths cost.
    pub const QUEUE: usize = {
        let (ample, most) = ((ROWS + COLS) * 2, Self::SIZE.area().div_ceil(7) as usize);
        if ample < most { ample } else { most }
    };

    /// Halfwords in an entry of the queue.
    pub const WIDTH: usize = if Self::WORDS as u64 * LANES as u64 <= 1 << 16 { 1 } else { 2 };
}

/// Checks a queue's capacity before heapless can refuse it in its own terms.
#[derive(Debug)]
pub struct Queue<const QUEUE: usize>;

impl<const QUEUE: usize> Queue<QUEUE> {
    /// `QUEUE`, unless that fails the build.
    pub const CAPACITY: usize = {
        assert!(QUEUE >= 1, "gridwave: the queue needs a capacity of at least 1");
        QUEUE
    };
}
