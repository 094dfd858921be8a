//! The questions that a search answers.

use super::Route;
use super::walk::Walk;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::Map;
use crate::map::terrain::{Ground, any_ground};
use crate::search::SearchView;
use crate::search::flood::{Flood, Phase, Record};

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
        let mut flood = self.begin(map.size())?;
        let len = any_ground!(map, |ground| flood.solve(ground, start, goals))?;
        Ok(Route::new(self.0.record(), map, start, len))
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
        let record = self.record(map.size())?;
        let len = any_ground!(map, |ground| record.distance(ground, start, goals))?;
        Ok(Route::new(record, map, start, len))
    }

    /// The first move of the route from `start`, or `None` on a goal. It is always legal
    /// on `map` as it is now.
    ///
    /// It costs one pass over `goals`, and a look at the neighbours of `start`. The way always
    /// leads to the goals that were flooded from: `goals` only says where there is no move to make.
    ///
    /// # Errors
    /// Those of [`route`](Self::route), though only a dead end at `start` itself shows as stale.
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
        any_ground!(map, |ground| self.record(map.size())?.best_moves(ground, start, goals))
    }
}

// The same queries on a terrain, so that each is compiled once for each kind.

impl Flood<'_> {
    /// Floods as far as `start`, and gives its distance. The map is borrowed throughout, so the route needs no
    /// checking.
    fn solve(&mut self, ground: &impl Ground, start: Cell, goals: &[Cell]) -> Result<u32> {
        let target = self.record().locate(ground, start).inspect_err(|_| self.abandon())?;
        self.finish(ground, goals, target)?;
        let state = self.record().state;
        if state.phase == Phase::Done { Err(Error::NoRoute) } else { Ok(state.depth) }
    }
}

impl Record<'_> {
    pub(crate) fn distance(self, ground: &impl Ground, start: Cell, goals: &[Cell]) -> Result<u32> {
        self.check_reached(self.locate(ground, start)?)?;
        Walk::new(self, ground, start).measure(ground, goals, self.state.depth)
    }

    pub(crate) fn best_moves(
        self,
        ground: &impl Ground,
        start: Cell,
        goals: &[Cell],
    ) -> Result<DirectionSet> {
        self.check_reached(self.locate(ground, start)?)?;
        // An edit can leave a goal with a way down, and another cell with none.
        if goals.contains(&start) {
            return Ok(DirectionSet::default());
        }
        let moves = Walk::new(self, ground, start).moves(ground);
        if moves.is_empty() { Err(Error::Stale) } else { Ok(moves) }
    }
}
