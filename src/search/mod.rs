//! The search, and the storage that its caller owns.

pub(crate) mod capacity;
pub(crate) mod flood;
pub(crate) mod label;
pub(crate) mod slot;
mod spill;
pub(crate) mod state;
mod terrain;

use heapless::Deque;

use self::flood::Flood;
use self::slot::Slot;
pub use self::state::Progress;
use self::state::{Phase, State};
use crate::error::Error;
use crate::geometry::{Cell, Size};
use crate::map::Map;
use crate::map::capacity::Capacity;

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
///
/// The const parameters follow from the macro's arguments. Only a function that takes a search of
/// any capacity needs to name them.
pub struct Search<
    const ROWS: usize,
    const COLS: usize,
    const WORDS: usize,
    const QUEUE: usize,
    const WIDTH: usize,
> {
    pub(crate) flood: Flood<Deque<Slot<WIDTH>, QUEUE>>,
    pub(crate) labels: [u32; WORDS],
}

impl<
    const ROWS: usize,
    const COLS: usize,
    const WORDS: usize,
    const QUEUE: usize,
    const WIDTH: usize,
> Search<ROWS, COLS, WORDS, QUEUE, WIDTH>
{
    /// The largest size that this type can search.
    pub const CAPACITY: Size = Capacity::<ROWS, COLS>::checked::<WORDS>();

    /// Fresh storage. It is all zeros, so a `static` costs no flash.
    pub const fn new() -> Self {
        const {
            let is_sized_by_macro = WIDTH == Capacity::<ROWS, COLS>::WIDTH;
            assert!(is_sized_by_macro, "gridwave: name this type with Search![rows, cols]");
        }
        let _ = Self::CAPACITY;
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
    /// [`advance`](Self::advance) does the work. If the goal keeps moving, let each flood reach
    /// everyone before starting the next, or the farthest will never get a move.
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
    /// assert_eq!(search.next_move(&map, robot, &goals), Err(Error::NotReached));
    ///
    /// while search.advance(&map, &goals, 32)? == Progress::Working {
    ///     // The rest of a control tick goes here.
    /// }
    /// assert_eq!(search.next_move(&map, robot, &goals)?, Some(Direction::Down));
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
        self.flood.view().advance(&mut self.labels, map, goals, budget)
    }
}

impl<
    const ROWS: usize,
    const COLS: usize,
    const WORDS: usize,
    const QUEUE: usize,
    const WIDTH: usize,
> Default for Search<ROWS, COLS, WORDS, QUEUE, WIDTH>
{
    fn default() -> Self {
        Self::new()
    }
}

summarise!(
    [const ROWS: usize, const COLS: usize, const WORDS: usize, const QUEUE: usize, const WIDTH: usize]
    Search<ROWS, COLS, WORDS, QUEUE, WIDTH>,
    |search| phase: search.flood.state.phase
);
