//! The search, and the storage that its caller owns.

pub(crate) mod flood;
pub(crate) mod label;
mod spill;
pub(crate) mod state;

use heapless::deque::{Deque, DequeView};

use self::flood::Flood;
pub use self::state::Progress;
use self::state::{Phase, State};
use crate::error::Error;
use crate::geometry::{Cell, Size};
use crate::map::Map;
use crate::map::capacity::Capacity;
use crate::map::layout::Place;

/// Names the [`Search`](struct@Search) type for grids of up to `rows` by `cols` cells.
///
/// `Search![rows, cols, queue = n]` also sets the queue's capacity, at four bytes an entry. Every
/// capacity from 1 up finds the same routes, and a shorter queue only takes longer.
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
            { $crate::__queue_capacity::<{ $queue as usize }>() },
        >
    };
}

/// Passes a queue capacity through, or fails the build with the reason.
pub const fn queue_capacity<const QUEUE: usize>() -> usize {
    const { assert!(QUEUE >= 1, "gridwave: the queue needs a capacity of at least 1") };
    QUEUE
}

/// A reusable search and all of its storage: two bits a cell, and a short queue. Name the type
/// with [`Search![rows, cols]`](macro@crate::Search).
///
/// A search floods the map outward from the goals. There are three ways to run it:
///
/// | to get | call |
/// |---|---|
/// | one route | [`solve`](Self::solve) |
/// | the way from every cell | [`flood`](Self::flood) |
/// | the same, a little at a time | [`start`](Self::start), then [`advance`](Self::advance) |
///
/// Then any cell that it has reached can ask for its [`next_move`](Self::next_move), its
/// [`best_moves`](Self::best_moves) or its [`route`](Self::route).
///
/// The search keeps no borrow, so each call takes the map and the goals again. If they have
/// changed since the start, a move is still a legal step, and a route still ends on a goal or is
/// reported as [`Error::Stale`]. But a route may no longer be shortest, and [`Error::NoRoute`] may
/// be out of date, until you search again.
pub struct Search<const ROWS: usize, const COLS: usize, const WORDS: usize, const QUEUE: usize> {
    pub(crate) flood: Flood<Deque<Place, QUEUE>>,
    pub(crate) labels: [u32; WORDS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, const QUEUE: usize>
    Search<ROWS, COLS, WORDS, QUEUE>
{
    /// The largest size that this type can search.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<WORDS>();

    /// Fresh storage. It is all zeros, so a `static` costs no flash.
    pub const fn new() -> Self {
        let _ = (Self::CAPACITY, queue_capacity::<QUEUE>());
        Self { flood: Flood { state: State::IDLE, queue: Deque::new() }, labels: [0; WORDS] }
    }

    /// Floods the whole map from `goals`, so that every cell can ask the way to the nearest one.
    /// [`FnMap`](crate::FnMap) has an example.
    ///
    /// # Errors
    /// Those of [`start`](Self::start) and [`advance`](Self::advance).
    pub fn flood<M: Map + ?Sized>(&mut self, map: &M, goals: &[Cell]) -> Result<(), Error> {
        self.start(map)?;
        while self.advance(map, goals, u32::MAX)? == Progress::Working {}
        Ok(())
    }

    /// Forgets the last search and begins a new one, in constant time.
    /// [`advance`](Self::advance) does the work.
    ///
    /// # Errors
    /// [`Error::TooLarge`].
    pub fn start<M: Map + ?Sized>(&mut self, map: &M) -> Result<(), Error> {
        let size = map.size();
        self.flood.state = State::new(size);
        Error::unless_fits(size, Self::CAPACITY)
            .inspect_err(|_| self.flood.state.phase = Phase::Idle)
    }

    /// Does at most `budget` units of work on the flood from `goals`.
    ///
    /// A unit is one cell expanded, one goal seeded, or one word of 16 cells cleared or scanned.
    /// Every series of budgets leads to the same routes.
    ///
    /// ```
    /// use gridwave::{Cell, Direction, Error, Grid, Progress, Search};
    ///
    /// let (map, goals, robot) = (<Grid![16, 16]>::new(), [Cell::new(8, 8)], Cell::new(0, 8));
    /// let mut search = <Search![16, 16]>::new();
    /// search.start(&map)?;
    /// assert_eq!(search.next_move(&map, &goals, robot), Err(Error::NotReached));
    ///
    /// while search.advance(&map, &goals, 32)? == Progress::Working {
    ///     // The rest of a control tick goes here.
    /// }
    /// assert_eq!(search.next_move(&map, &goals, robot)?, Some(Direction::Down));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotStarted`] and [`Error::SizeChanged`] leave the search as it was.
    /// [`Error::NoGoal`], [`Error::GoalBlocked`] and [`Error::Outside`] end it, and come from the
    /// call that seeds the goal in question.
    #[inline]
    pub fn advance<M: Map + ?Sized>(
        &mut self,
        map: &M,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Progress, Error> {
        let flood: &mut Flood<DequeView<Place>> = &mut self.flood;
        flood.advance(&mut self.labels, map, goals, budget)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, const QUEUE: usize> Default
    for Search<ROWS, COLS, WORDS, QUEUE>
{
    fn default() -> Self {
        Self::new()
    }
}

summarise!(
    [const ROWS: usize, const COLS: usize, const WORDS: usize, const QUEUE: usize]
    Search<ROWS, COLS, WORDS, QUEUE>,
    |search| phase: search.flood.state.phase
);
