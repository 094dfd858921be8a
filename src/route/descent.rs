//! Walking down the labels, from a cell toward a goal.

use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::layout::{Layout, Place};
use crate::map::{self, Map};
use crate::search::label::Label;
use crate::search::state::{Phase, State};

/// A labelled, open cell, and what is needed to leave it.
pub(crate) struct Descent<'a, M: ?Sized> {
    pub(super) map: &'a M,
    /// These may go on past the grid, with the labels of a larger search.
    /// The map refuses a step there.
    labels: &'a [u32],
    pub(super) cell: Cell,
    place: Place,
    /// The label of the cells one step nearer a goal.
    nearer: Label,
}

impl<M: ?Sized> Clone for Descent<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: ?Sized> Copy for Descent<'_, M> {}

/// Refuses a start that no route can have.
#[inline]
pub(super) fn check_start<M: Map + ?Sized>(map: &M, start: Cell) -> Result<(), Error> {
    Error::unless_inside(start, map.size())?;
    if map.is_open(start) { Ok(()) } else { Err(Error::StartBlocked(start)) }
}

impl<'a, M: Map + ?Sized> Descent<'a, M> {
    #[inline]
    pub(crate) fn new(
        state: &State,
        labels: &'a [u32],
        map: &'a M,
        start: Cell,
    ) -> Result<Self, Error> {
        state.check(map.size())?;
        check_start(map, start)?;
        Self::checked(state, labels, map, start)
    }

    /// [`new`](Self::new), for a map and a start that are checked already.
    #[inline]
    pub(super) fn checked(
        state: &State,
        labels: &'a [u32],
        map: &'a M,
        start: Cell,
    ) -> Result<Self, Error> {
        let place = Layout::new(map.size()).place(start);
        match (state.phase, Label::at(labels, place).unwrap_or(Label::UNSEEN)) {
            (Phase::Done, Label::UNSEEN) => Err(Error::NoRoute),
            // Until clearing ends, some labels are the last search's.
            (Phase::Clearing, _) | (_, Label::UNSEEN) => Err(Error::NotReached),
            (_, label) => Ok(Self { map, labels, cell: start, place, nearer: label.nearer() }),
        }
    }

    /// Whether the neighbour at `to` is nearer a goal, and the map allows the step now.
    #[inline(always)]
    fn leads_nearer(&self, direction: Direction, to: Place) -> bool {
        Label::at(self.labels, to) == Some(self.nearer)
            && match self.map.packed() {
                Some(packed) => packed.is_open(to),
                None => map::allows(self.map, self.cell, direction),
            }
    }

    /// Takes the first step in tie order that leads nearer, if there is one.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Direction> {
        for (direction, to) in Layout::new(self.map.size()).around(self.place) {
            let cell = self.cell.wrapping_step(direction);
            if self.leads_nearer(direction, to) {
                (self.cell, self.place, self.nearer) = (cell, to, self.nearer.nearer());
                return Some(direction);
            }
        }
        None
    }

    /// Every step that leads nearer, which is none on a goal.
    pub(crate) fn best_moves(&self, goals: &[Cell]) -> Result<DirectionSet, Error> {
        let layout = Layout::new(self.map.size());
        let moves =
            DirectionSet::from_fn(|way| self.leads_nearer(way, layout.step(self.place, way)));
        // A cell that an edit has stranded has no way down either.
        if moves.is_empty() && !goals.contains(&self.cell) { Err(Error::Stale) } else { Ok(moves) }
    }

    /// Counts the steps to a goal. After an edit the labels may lead to a dead end, or round a
    /// cycle, which shows as more than `depth` steps.
    pub(crate) fn measure(mut self, goals: &[Cell], depth: u32) -> Result<u32, Error> {
        let mut steps = 0;
        while self.step().is_some() {
            if steps == depth {
                return Err(Error::Stale);
            }
            steps = steps.wrapping_add(1);
        }
        if goals.contains(&self.cell) { Ok(steps) } else { Err(Error::Stale) }
    }
}
