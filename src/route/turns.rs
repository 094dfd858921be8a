//! The straightest of the shortest routes.
//!
//! As the flood labels a cell, its nearer neighbours have all been counted, so it can be: the fewest
//! turns from there to a goal, given the best heading, and the moves that achieve them. Arriving
//! with any other heading costs one turn more.

use core::iter;

use super::Route;
use super::descent::{Descent, check_start};
use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet, Size};
use crate::map::Map;
use crate::search::SearchView;
use crate::search::flood::Reached;
use crate::search::state::Phase;
use crate::search::view::Record;
use crate::tile::{Locator, Tiling, saturating_usize};

/// A cell's scratch: its turns in the high 12 bits, and the moves in the low 4.
#[derive(Clone, Copy)]
struct Count {
    turns: u16,
    moves: DirectionSet,
}

impl Count {
    /// For this many turns or more.
    const MOST: u16 = u16::MAX >> 4;

    fn index(size: Size, cell: Cell) -> usize {
        saturating_usize(size.index_of(cell))
    }

    #[inline]
    fn read(scratch: &[u16], size: Size, cell: Cell) -> Self {
        let word = scratch.get(Self::index(size, cell)).copied().unwrap_or_default();
        Self { turns: word >> 4, moves: DirectionSet(word as u8 & DirectionSet::ALL.0) }
    }

    fn write(self, scratch: &mut [u16], size: Size, cell: Cell) {
        if let Some(word) = scratch.get_mut(Self::index(size, cell)) {
            *word = self.turns << 4 | u16::from(self.moves.0);
        }
    }

    /// The count of a cell that is `distance` from the goals, whose `nearer` moves lead toward them.
    fn of(
        scratch: &[u16],
        size: Size,
        cell: Cell,
        distance: u32,
        mut nearer: DirectionSet,
    ) -> Self {
        if distance == 1 {
            return Self { turns: 0, moves: nearer };
        }
        let mut best = Self { turns: Self::MOST, moves: DirectionSet::default() };
        while let Some(way) = nearer.pop() {
            let next = Self::read(scratch, size, cell.wrapping_step(way));
            let turns = next.turns.wrapping_add((!next.moves.contains(way)).into()).min(Self::MOST);
            if turns < best.turns {
                best = Self { turns, moves: DirectionSet::only(way) };
            } else if turns == best.turns {
                best.moves.insert(way);
            }
        }
        best
    }
}

/// What steers a walk along the straightest route.
#[derive(Clone, Copy)]
pub(super) struct Steering<'a> {
    scratch: &'a [u16],
    pub(super) heading: Direction,
}

impl Steering<'_> {
    /// The moves from `cell` that keep the turns fewest. Straight on is the only one, if it is one.
    #[inline]
    pub(super) fn moves(self, size: Size, cell: Cell) -> DirectionSet {
        let Count { moves, .. } = Count::read(self.scratch, size, cell);
        if moves.contains(self.heading) { DirectionSet::only(self.heading) } else { moves }
    }
}

impl SearchView {
    /// Of the shortest routes from `start`, finds one with the fewest changes of heading, for a
    /// robot that faces `heading`. A half turn is one change. Like [`solve`](Self::solve), it floods
    /// no farther than `start`.
    ///
    /// `scratch` is an array the shape of the largest grid, such as `[[0; 16]; 16]`. Any array of arrays
    /// will do that has a `u16` for each cell, whatever it holds.
    ///
    /// ```
    /// use gridwave::{Cell, Direction::*, Grid, Search};
    ///
    /// let (room, start, goals) = (<Grid![3, 3]>::new(), Cell::new(0, 0), [Cell::new(2, 2)]);
    /// let (mut search, mut scratch) = (<Search![3, 3]>::new(), [[0; 3]; 3]);
    /// let route = search.straightest(&room, start, Right, &goals, &mut scratch)?;
    /// assert!(route.moves().eq([Right, Right, Down, Down]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`solve`](Self::solve), [`Error::BufferTooSmall`] and [`Error::TooManyTurns`].
    pub fn straightest<'a, M: Map + ?Sized, const COLS: usize>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        heading: Direction,
        goals: &[Cell],
        scratch: &'a mut [[u16; COLS]],
    ) -> Result<Route<'a, M>, Error> {
        self.start(map)?;
        self.straighten(map, (start, heading), goals, scratch.as_flattened_mut(), None)
    }

    /// [`straightest`](Self::straightest), a little at a time. After [`start`](Self::start), call it
    /// with the same map, goals and scratch until it gives more than [`Error::NotReached`].
    ///
    /// Each call does `budget` units of work, where a cell counted is one, and finishes the step that
    /// it is in. The call that succeeds also walks the route once, and so does any later one, which
    /// may ask for another start or heading. A flood that anything else has advanced has no counts,
    /// and is begun again.
    ///
    /// # Errors
    /// Those of [`straightest`](Self::straightest), [`advance`](Self::advance) and
    /// [`route`](Self::route).
    pub fn straightest_within<'a, M: Map + ?Sized, const COLS: usize>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        heading: Direction,
        goals: &[Cell],
        scratch: &'a mut [[u16; COLS]],
        budget: u32,
    ) -> Result<Route<'a, M>, Error> {
        self.straighten(
            map,
            (start, heading),
            goals,
            scratch.as_flattened_mut(),
            Some(saturating_usize(budget)),
        )
    }

    fn straighten<'a, M: Map + ?Sized>(
        &'a mut self,
        map: &'a M,
        (start, heading): (Cell, Direction),
        goals: &[Cell],
        scratch: &'a mut [u16],
        mut budget: Option<usize>,
    ) -> Result<Route<'a, M>, Error> {
        let (flood, labels) = self.0.flood();
        let (size, tiling) = (map.size(), Tiling::new(map.size()));
        flood.state.check(size)?;
        let has_scratch = scratch.len() >= saturating_usize(size.area());
        check_start(map, start)
            .and(if has_scratch { Ok(()) } else { Err(Error::BufferTooSmall(size)) })
            .inspect_err(|_| {
                if budget.is_none() {
                    flood.state.phase = Phase::Idle
                }
            })?;
        if !flood.state.is_counted {
            flood.state.start(size);
        }

        let labels = tiling.used_mut(labels);
        flood.state.budget = budget.unwrap_or(usize::MAX);
        flood.prepare(labels, map, goals)?;
        budget = budget.and(Some(flood.state.budget));

        let (locator, mut reached) = (Locator::new(tiling), Reached::new());
        while budget != Some(0)
            && let Err(Error::NotReached) =
                Descent::if_reached(Record { state: &flood.state, labels }, map, start)
        {
            let distance = flood.spread_into(&mut reached, labels, (map, locator), 1);
            let (record, mut counted) = (Record { state: &flood.state, labels }, 0_usize);
            for cell in iter::from_fn(|| reached.pop()).flatten() {
                let nearer = Descent::if_reached(record, map, cell)?.moves();
                Count::of(scratch, size, cell, distance, nearer).write(scratch, size, cell);
                counted = counted.wrapping_add(1);
            }
            budget = budget.map(|budget| budget.saturating_sub(counted.max(1)));
        }

        let mut descent = Descent::if_reached(Record { state: &flood.state, labels }, map, start)?;
        descent.steering = Some(Steering { scratch, heading });
        let len = descent.measure(goals, flood.state.depth)?;
        if len > 0 && Count::read(scratch, size, start).turns == Count::MOST {
            return Err(Error::TooManyTurns);
        }
        Ok(Route { descent, len })
    }
}
