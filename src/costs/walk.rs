//! The iterators over a priced route, which walk from slot to slot.
//!
//! These, `Visits` and the kinds of moves are structs, though users cannot name them. An `impl Trait` would
//! hold its borrows to the end of its scope, and so lock the map and the storage after its last use.

use crate::geometry::{Cell, Direction, Run};
use crate::moves::Leg;
use crate::moves::spread::{Flow, Link, Place};

/// What a [`PricedRoute`](super::PricedRoute) borrows: any [`Costs`](struct@super::Costs). Only they implement it.
/// With it, a function takes any route:
///
/// ```
/// use gridwave::{Cell, Costs, Grid, PricedRoute, Trail, moves};
///
/// fn tiles<Shape>(route: PricedRoute<'_, impl Trail, Shape>) -> usize {
///     route.cells().count()
/// }
///
/// let (walk, mut costs) = (moves::steps(<Grid![1, 3]>::new(), |_, _| Some(5)), <Costs![1, 3]>::new());
/// assert_eq!(costs.solve(&walk, Cell::new(0, 0), &[Cell::new(0, 2)]).map(tiles), Ok(3));
/// ```
pub trait Trail: Links {}

/// Storage in which each place of a route names the next.
pub trait Links {
    /// Whether a move may pass over cells on its way.
    const HAS_RUNS: bool;

    fn next(&self, place: Place) -> Option<Place>;
}

/// Part of the way along a route of straight moves.
#[derive(Clone)]
pub(super) struct Walk<'a, C> {
    trail: &'a C,
    flow: Flow,
    /// Where the current move ends, and what is left of its legs.
    end: Place,
    legs: [Leg; 2],
}

impl<'a, C: Trail> Walk<'a, C> {
    pub(super) fn new(trail: &'a C, start: Place, flow: Flow) -> Self {
        Self { trail, flow, end: start, legs: [Leg::NONE; 2] }
    }

    pub(super) fn step(&mut self) -> Option<Direction> {
        self.leg()?.pop()
    }

    /// The first leg that has steps left.
    fn leg(&mut self) -> Option<&mut Leg> {
        if self.legs.iter().all(|leg| leg.is_empty()) {
            let (from, to) = (self.end, self.trail.next(self.end)?);
            self.end = to;
            self.legs = if !C::HAS_RUNS {
                [Leg::Run(from.cell.run_to(to.cell)), Leg::NONE]
            } else if self.flow == Flow::Forward {
                Leg::diagonal_and_run(Link { near: from, far: to })
            } else {
                let [diagonal, run] = Leg::diagonal_and_run(Link { near: to, far: from });
                [run.reversed(), diagonal.reversed()]
            };
        }
        self.legs.iter_mut().find(|leg| !leg.is_empty())
    }
}

#[derive(Clone)]
#[must_use]
pub struct Cells<'a, C> {
    pub(super) walk: Walk<'a, C>,
    pub(super) next: Option<Place>,
    pub(super) has_runs: bool,
}

impl<C: Trail> Iterator for Cells<'_, C> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let place = self.next?;
        self.next = if C::HAS_RUNS && self.has_runs {
            self.walk.step().map(|way| Place::only(place.cell.wrapping_step(way)))
        } else {
            self.walk.trail.next(place)
        };
        Some(place.cell)
    }
}

#[derive(Clone)]
#[must_use]
pub struct Steps<'a, C>(pub(super) Walk<'a, C>);

impl<C: Trail> Iterator for Steps<'_, C> {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        self.0.step()
    }
}

#[derive(Clone)]
#[must_use]
pub struct Runs<'a, C> {
    pub(super) walk: Walk<'a, C>,
    pub(super) next: Option<Direction>,
}

impl<C: Trail> Iterator for Runs<'_, C> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let mut run = Run { direction: self.next?, count: 0 };
        while self.next == Some(run.direction) {
            run.count = run.count.saturating_add(1);
            self.next = self.walk.step();
        }
        Some(run)
    }
}

#[derive(Clone)]
#[must_use]
pub struct Legs<'a, C>(pub(super) Walk<'a, C>);

impl<C: Trail> Iterator for Legs<'_, C> {
    type Item = Leg;

    fn next(&mut self) -> Option<Leg> {
        self.0.leg().map(|leg| core::mem::replace(leg, Leg::NONE))
    }
}

summarise!([C] Cells<'_, C>, |cells| next: cells.next.map(|place| place.cell));
summarise!([C] Steps<'_, C>, |steps| legs: steps.0.legs);
summarise!([C] Runs<'_, C>, |runs| next: runs.next);
summarise!([C] Legs<'_, C>, |legs| legs: legs.0.legs);
