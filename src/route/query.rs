//! The questions that a search answers.

use super::Route;
use super::descent::{Descent, check_start};
use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::Map;
use crate::search::SearchView;
use crate::search::state::Phase;

impl SearchView {
    /// Finds a shortest route from `start` to the nearest of `goals`, and floods no farther.
    /// [`advance`](Self::advance) can take the flood on from there. [`Route`] has an example.
    ///
    /// # Errors
    /// [`Error::NoRoute`], [`Error::StartBlocked`], [`Error::GoalBlocked`], [`Error::NoGoal`],
    /// [`Error::Outside`] or [`Error::TooLarge`].
    #[inline]
    pub fn solve<'a, M: Map + ?Sized>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        goals: &[Cell],
    ) -> Result<Route<'a, M>, Error> {
        self.start(map)?;
        let (flood, labels) = self.0.flood();
        check_start(map, start).inspect_err(|_| flood.state.phase = Phase::Idle)?;
        flood.advance(labels, map, goals, u32::MAX, Some(start))?;
        // The map has been borrowed throughout, so the route needs no checking, and the flood
        // stopped at the start's own level.
        let record = self.0.record();
        Ok(Route { descent: Descent::if_reached(record, map, start)?, len: record.state.depth })
    }

    /// The route from `start` to the nearest goal of the current flood. It is walked once here,
    /// to find its length and to check that it ends on one of `goals`.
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
        let record = self.0.record();
        let descent = Descent::new(record, map, start)?;
        Ok(Route { descent, len: descent.measure(goals, record.state.depth)? })
    }

    /// The first move of the route from `start`, or `None` on a goal. It is always a legal step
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
    /// assert!(moves.contains(Direction::Right));
    /// assert!(moves.iter().eq([Direction::Down, Direction::Right]));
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
        let descent = Descent::new(self.0.record(), map, start)?;
        // An edit can leave a goal with a way down, and another cell with none.
        if goals.contains(&start) {
            return Ok(DirectionSet::default());
        }
        Some(descent.moves()).filter(|moves| !moves.is_empty()).ok_or(Error::Stale)
    }
}
