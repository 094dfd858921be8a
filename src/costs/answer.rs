//! What may be asked of a flood: a cell's cost, its route, and its next cell.

use super::flood::Flood;
use super::state::Phase;
use super::store::Store;
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::map::Map;
use crate::moves::spread::{Flow, Link, Place, Spread, each_move};

impl<S: Store> Flood<S> {
    /// `cost`, unless it stands for no route, or for one that is too costly.
    #[inline]
    pub(super) fn reported(&self, cost: u32) -> Result<u32> {
        match self.store.format().too_costly::<S::Word>() {
            too_costly if cost < too_costly => Ok(cost),
            too_costly if cost == too_costly => Err(Error::TooCostly),
            _ => Err(Error::NoRoute),
        }
    }

    /// The cheapest place on `cell` and its cost, once that is final.
    pub(crate) fn cheapest(&self, cell: Cell) -> Result<(Place, u32)> {
        let Self { state, store } = self;
        if !state.phase.is_flood() {
            return Err(Error::NotStarted);
        }
        Error::unless_inside(cell, state.size)?;
        let first = store.index(Place::only(cell));
        let (mut cheapest, mut cost) = (first, u32::MAX);
        for index in first..first.wrapping_add(S::HEADINGS) {
            if let Some(known) = store.cost(index).filter(|&known| known < cost) {
                (cheapest, cost) = (index, known);
            }
        }
        if matches!(state.phase, Phase::Clearing(_) | Phase::Seeding) || cost > state.front.cost {
            return Err(Error::NotReached);
        }
        Ok((Place { cell, heading: S::heading(cheapest) }, self.reported(cost)?))
    }

    /// [`cheapest`](Self::cheapest), if the flood runs as `flow` says, and a route can begin on `cell`.
    fn checked_start(&self, moves: &impl Spread, cell: Cell, flow: Flow) -> Result<(Place, u32)> {
        self.state.check(moves.map(), flow)?;
        self.check(moves.map(), cell, Error::StartBlocked)?;
        self.cheapest(cell)
    }

    /// The same, if `moves` also still has each move between `cell` and its seed at the price that it had.
    /// The seed's cost comes with it.
    pub(super) fn checked_route(
        &self,
        moves: &impl Spread,
        cell: Cell,
        flow: Flow,
    ) -> Result<((Place, u32), u32)> {
        let found @ (mut far, mut cost) = self.checked_start(moves, cell, flow)?;
        // A C caller may have written over the slots, so the walk is counted.
        for _ in self.store.slots() {
            let Some(near) = self.store.before(far) else { return Ok((found, cost)) };
            let rest = self.store.cost(self.store.index(near)).unwrap_or(0);
            let is_open = self.state.size.contains(near.cell) && moves.map().is_open(near.cell);
            if !is_open || !moves.has(Link { near, far }, flow, cost.wrapping_sub(rest)) {
                break;
            }
            (far, cost) = (near, rest);
        }
        Err(Error::Stale)
    }

    /// [`Costs::next_cell`](super::Costs::next_cell). Each move that it may give either lowers the cost, or
    /// keeps it and follows the slots toward a seed, so no walk can loop.
    pub(crate) fn next_cell(
        &self,
        moves: &impl Spread,
        from: Cell,
        mut is_free: impl FnMut(Cell) -> bool,
    ) -> Result<Option<Cell>> {
        let (place, left) = self.checked_start(moves, from, Flow::Backward)?;
        let Some(own) = self.store.before(place) else { return Ok(None) };
        let (mut next, mut best) = (None, (u64::MAX, 0));
        let mut leads_on = false;
        each_move(moves, place, &mut |to, price| {
            // A cost below a final one is final too.
            let rest = self.store.cost(self.store.index(Place::only(to))).unwrap_or(left);
            if rest < left || to == own.cell {
                // Of equal totals, the flood's own move is best, and then the shortest.
                let length = if to == own.cell { 0 } else { from.manhattan(to) };
                let rank = (u64::from(price).wrapping_add(rest.into()), length);
                leads_on = true;
                if rank < best && is_free(to) {
                    next = Some(to);
                    best = rank;
                }
            }
        });
        if leads_on { Ok(next) } else { Err(Error::Stale) }
    }
}
