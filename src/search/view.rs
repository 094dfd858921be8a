//! A search with its capacity erased, where each operation is written once.

use crate::block::Patch;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, DirectionSet, Size};
use crate::map::Map;
use crate::map::any::with_terrain;
use crate::progress::Progress;
use crate::search::flood::{Flood, Record};
use crate::search::route::{Route, walk};

/// A [`Search`](struct@crate::Search)'s arrays, whatever their lengths.
pub trait Storage: Send + Sync + Unpin {
    /// The largest size that it can search.
    fn capacity(&self) -> Size;

    /// What a query reads.
    fn record(&self) -> Record<'_>;

    /// What a flood writes.
    fn flood(&mut self) -> Flood<'_>;
}

/// A search of any capacity. Every [`Search`](struct@crate::Search) dereferences to one, and has
/// its methods.
///
/// A search floods the map outward from the goals. There are five ways to run it:
///
/// | to get | call |
/// |---|---|
/// | one route | [`solve`](Self::solve) |
/// | the one with the fewest turns | [`straightest`](Self::straightest), or [`straightest_within`](Self::straightest_within) a budget |
/// | the way from every cell | [`flood`](Self::flood) |
/// | the same, a little at a time | [`start`](Self::start), then [`advance`](Self::advance) |
/// | the cells themselves, nearest first | [`outward`](Self::outward) |
///
/// Then any cell that it has reached can ask for its [`next_move`](Self::next_move), its
/// [`best_moves`](Self::best_moves) or its [`route`](Self::route).
///
/// The search keeps no borrow, so each call takes the map and the goals again. It gives [`Error::Stale`] for
/// other goals than the flood began with, in whatever order, and after an edit that [opens](Map::openings)
/// a way. After an edit that closes one, a route that is still whole is still shortest.
///
/// A function that takes `&mut SearchView`, or `&SearchView` to ask only, takes any search:
///
/// ```
/// use gridwave::{Cell, Error, Grid, Map, Search, SearchView};
///
/// fn distance(search: &mut SearchView, map: &impl Map, from: Cell, to: Cell) -> Result<u32, Error> {
///     Ok(search.solve(map, from, &[to])?.len())
/// }
///
/// let (room, from, to) = (<Grid![3, 3]>::new(), Cell::new(0, 0), Cell::new(2, 2));
/// assert_eq!(distance(&mut <Search![3, 3]>::new(), &room, from, to), Ok(4));
/// assert_eq!(distance(&mut <Search![99, 99]>::new(), &room, from, to), Ok(4));
/// ```
#[derive(Clone)]
pub struct SearchView<S: ?Sized = dyn Storage>(pub(super) S);

impl SearchView {
    /// Finds a shortest route from `start` to the nearest of `goals`, and floods no farther.
    /// [`advance`](Self::advance) can take the flood on from there. [`Route`] has an example.
    ///
    /// # Errors
    /// [`Error::NoRoute`], [`Error::StartBlocked`], [`Error::GoalBlocked`], [`Error::NoGoal`],
    /// [`Error::Outside`] or [`Error::TooLarge`].
    pub fn solve<'a, M: Map + ?Sized>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Route<'a, M>, Error> {
        let mut flood = self.begin(map.size(), map.openings())?;
        let len = with_terrain!(map, |terrain| flood.solve(terrain, start, goals))?;
        Ok(Route::new(self.0.record(), map, start, len))
    }

    /// Floods the whole map from `goals`, so that every cell can ask the way to the nearest one.
    /// [`FnMap`](crate::FnMap) has an example.
    ///
    /// # Errors
    /// Those of [`start`](Self::start) and [`advance`](Self::advance).
    pub fn flood<M: Map + ?Sized>(&mut self, map: &M, goals: &[Cell]) -> Result<(), Error> {
        let mut flood = self.begin(map.size(), map.openings())?;
        with_terrain!(map, |terrain| flood.finish(terrain, goals, Patch::NONE))
    }

    /// Forgets the last search and begins a new one, in constant time.
    /// [`advance`](Self::advance) does the work. If the goal keeps moving, let each flood reach every
    /// cell that needs a move before you start the next, or the farthest cells will never get one.
    ///
    /// # Errors
    /// [`Error::TooLarge`].
    pub fn start<M: Map + ?Sized>(&mut self, map: &M) -> Result<(), Error> {
        self.begin(map.size(), map.openings()).map(drop)
    }

    /// Does at most `budget` units of work on the flood from `goals`.
    ///
    /// The flood works on blocks of 5×6 cells. A unit marks one goal, spreads the flood one step in one
    /// block, or clears or scans a few blocks. A closure, an [`Unblocked`](crate::Unblocked) or your own
    /// map is asked cell by cell, at one more unit for every two cells. A step is never cut short, so a
    /// call on such a map may overrun its budget. Every call also reads all of the goals. The routes do not
    /// depend on the budgets.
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
    /// [`Error::NotStarted`], [`Error::SizeChanged`] and [`Error::Stale`] leave the search as it was.
    /// [`Error::NoGoal`], [`Error::GoalBlocked`] and [`Error::Outside`] end it, and come from the
    /// call that seeds the goal in question.
    pub fn advance<M: Map + ?Sized>(
        &mut self,
        map: &M,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Progress, Error> {
        self.checked_record(map)?;
        with_terrain!(map, |terrain| self.0.flood().advance(terrain, goals, budget))
    }

    /// The route from `start` to the nearest goal of the current flood. It is walked once here,
    /// to find its length and to check that it ends on one of `goals`.
    ///
    /// So a call costs as much as the route is long, even if only its [`len`](Route::len) is wanted.
    /// For the distances of many cells, store those that [`outward`](Self::outward) gives. To compare a
    /// cell with its neighbours, use [`best_moves`](Self::best_moves).
    ///
    /// ```
    /// use gridwave::{Cell, Error, Grid, Search};
    ///
    /// let (mut corridor, goals) = (<Grid![1, 5]>::new(), [Cell::new(0, 4)]);
    /// let mut search = <Search![1, 5]>::new();
    /// search.flood(&corridor, &goals)?;
    /// assert_eq!(search.route(&corridor, Cell::new(0, 1), &goals)?.len(), 3);
    ///
    /// corridor.set_open(Cell::new(0, 3), false)?;
    /// assert_eq!(search.route(&corridor, Cell::new(0, 1), &goals).err(), Some(Error::Stale));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotReached`] while the flood may still come, and [`Error::NoRoute`] once it
    /// cannot. Also [`Error::Stale`], [`Error::StartBlocked`], [`Error::Outside`],
    /// [`Error::SizeChanged`] and [`Error::NotStarted`].
    pub fn route<'a, M: Map + ?Sized>(
        &'a self,
        map: &'a M,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Route<'a, M>, Error> {
        let record = self.checked_record(map)?;
        let len = with_terrain!(map, |terrain| walk::distance(record, terrain, start, goals))?;
        Ok(Route::new(record, map, start, len))
    }

    /// The first move of the route from `start`, or `None` on a goal. It is always legal
    /// on `map` as it is now.
    ///
    /// It reads the goals, and looks at the neighbours of `start`.
    ///
    /// # Errors
    /// Those of [`route`](Self::route), though a route that is broken is stale only at the break.
    pub fn next_move<M: Map + ?Sized>(
        &self,
        map: &M,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Option<Direction>, Error> {
        Ok(self.best_moves(map, start, goals)?.iter().next())
    }

    /// Every move from `start` that stays on a shortest route, or none on a goal. With it a robot
    /// can keep its heading when that costs nothing.
    ///
    /// ```
    /// use gridwave::{Cell, Direction, Grid, Search};
    ///
    /// let (room, goals) = (<Grid![3, 3]>::new(), [Cell::new(2, 2)]);
    /// let mut search = <Search![3, 3]>::new();
    /// search.flood(&room, &goals)?;
    ///
    /// let moves = search.best_moves(&room, Cell::new(0, 0), &goals)?;
    /// assert!(moves.contains(Direction::Right) && moves.len() == 2);
    /// assert!(moves.into_iter().eq([Direction::Down, Direction::Right]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`next_move`](Self::next_move).
    pub fn best_moves<M: Map + ?Sized>(
        &self,
        map: &M,
        start: Cell,
        goals: &[Cell],
    ) -> Result<DirectionSet, Error> {
        let record = self.checked_record(map)?;
        with_terrain!(map, |terrain| walk::best_moves(record, terrain, start, goals))
    }

    /// What the flood has found, if it still holds for `map`.
    pub(super) fn checked_record<M: Map + ?Sized>(&self, map: &M) -> Result<Record<'_>> {
        self.0.record().check(map.size(), map.openings())
    }

    /// [`start`](Self::start), for a map of `size` that has had so many `openings`.
    pub(super) fn begin(&mut self, size: Size, openings: u32) -> Result<Flood<'_>> {
        let capacity = self.0.capacity();
        let mut flood = self.0.flood();
        flood.start(size, openings);
        Error::unless_fits(size, capacity).inspect_err(|_| flood.abandon())?;
        Ok(flood)
    }
}

summarise!([] SearchView, |search| phase: search.0.record().state.phase);
