//! Sizing a search at compile time.

use crate::map::capacity::Capacity;

/// Names the [`Search`](struct@crate::Search) type for grids of up to `rows` by `cols` cells.
///
/// `Search![rows, cols, queue = n]` also sets the queue's capacity, at eight bytes an entry. An entry
/// is a block of 5×6 cells that the wave is in. Every capacity from 1 up finds the same routes: a short
/// queue only takes longer. The default is an eighth of the blocks and 24 more. A capacity larger than the
/// number of blocks is cut to that number.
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
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::BLOCKS },
            { $crate::__Capacity::<{ $rows as usize }, { $cols as usize }>::queue($queue as usize) },
        >
    };
}

impl<const ROWS: usize, const COLS: usize> Capacity<ROWS, COLS> {
    /// The default length of the queue, before [`queue`](Self::queue) cuts it to the blocks.
    pub const QUEUE: usize = (Self::BLOCKS / 8).wrapping_add(24);

    /// The length for a queue that was asked to be `wanted`. It fails the build for 0, before heapless
    /// can refuse that in its own terms.
    pub const fn queue(wanted: usize) -> usize {
        assert!(wanted >= 1, "gridwave: the queue needs a capacity of at least 1");
        if wanted < Self::BLOCKS { wanted } else { Self::BLOCKS }
    }
}
