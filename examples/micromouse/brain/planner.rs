//! The mouse's floods: by cells for a drive, and by time for the speed run.

use gridwave::moves::{self, Reversible, Straight};
use gridwave::{Cell, Costs, Error, PricedRoute, Wall};

use super::senses::{Assumed, Senses};
use super::times::Pace;
use super::{HAS_DIAGONALS, SIDE};

const HEADINGS: usize = if HAS_DIAGONALS { 4 } else { 2 };

pub(super) type Storage = Costs![SIDE, SIDE, headings = HEADINGS];
pub(super) type Route<'a> = PricedRoute<'a, Storage, Straight>;

/// It holds one flood at a time. Each question takes that flood on by a budget, and gives
/// [`Error::NotReached`] until it has come far enough.
#[derive(Debug)]
pub(super) struct Planner<P> {
    pub floods_started: u32,
    start: Cell,
    pub pace: P,
    is_started: bool,
    costs: Storage,
}

impl<P: Pace> Planner<P> {
    pub const fn new(start: Cell, pace: P) -> Self {
        Self { floods_started: 0, start, pace, is_started: false, costs: Costs::new() }
    }

    /// Makes the next question begin a new flood.
    pub fn restart(&mut self) {
        self.is_started = false;
    }

    /// The fewest cells from the mouse to one of `ends`, with unknown walls taken as open.
    pub fn distance(&mut self, senses: &Senses, ends: &[Cell], budget: u32) -> Result<u32, Error> {
        let map = senses.assume(Wall::Open);
        self.flood(&moves::steps(&map, |_, _| Some(1)), senses.cell, ends, budget)
    }

    /// The fastest route from the start to one of `goals`.
    pub fn fastest(
        &mut self,
        map: &Assumed<'_>,
        goals: &[Cell],
        budget: u32,
    ) -> Result<Route<'_>, Error> {
        self.flood(&self.pace.moves(map, self.start), self.start, goals, budget)?;
        self.route(map)
    }

    /// The route that [`fastest`](Self::fastest) has found, or [`Error::Stale`] if a wall now crosses it.
    pub fn route(&self, map: &Assumed<'_>) -> Result<Route<'_>, Error> {
        if !self.is_started {
            return Err(Error::NotStarted);
        }
        self.costs.route(&self.pace.moves(map, self.start), self.start)
    }

    /// What the flood has found for `cell`, if it has come there.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.cost(cell).ok()
    }

    fn flood(
        &mut self,
        moves: &impl Reversible,
        from: Cell,
        ends: &[Cell],
        budget: u32,
    ) -> Result<u32, Error> {
        if !self.is_started {
            self.costs.start(moves)?;
            self.is_started = true;
            self.floods_started = self.floods_started.saturating_add(1);
        }
        // The answer waits for the next call, so that no tick both floods and walks a route.
        let cost = self.costs.cost(from);
        if cost == Err(Error::NotReached) {
            self.costs.advance(moves, ends, budget.max(1))?;
        }
        cost
    }
}
