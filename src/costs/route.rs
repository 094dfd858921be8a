//! A priced route, as a walk from slot to slot.

use core::marker::PhantomData;
use core::{iter, mem};

use crate::geometry::{Cell, Direction, Run};
use crate::moves::rules::{Flow, Link, Place};
use crate::moves::{Leg, Straight};

/// Storage in which each place of a route names the next.
pub trait Trail {
    /// Whether a move may pass over cells on its way.
    const HAS_RUNS: bool;

    fn next(&self, place: Place) -> Option<Place>;
}

/// A cheapest route in the order of travel, from [`solve`](crate::Costs::solve) or
/// [`route`](crate::Costs::route). `C` is the type of the [`Costs`](struct@crate::Costs) that it borrows,
/// and `Shape` is that of its [`Moves`](crate::moves::Moves).
///
/// It stores no moves, so no route is too long. It is `Copy`: walk it as often as you like. Which of several
/// cheapest routes it is depends on the storage's capacities and may change between releases, but is the
/// same on every chip and with every budget.
pub struct PricedRoute<'a, C, Shape> {
    trail: &'a C,
    start: Place,
    cost: u32,
    /// How the flood ran along the route.
    flow: Flow,
    /// Whether the moves were runs or diagonals. Other moves may share their storage.
    has_runs: bool,
    shape: PhantomData<Shape>,
}

impl<'a, C: Trail, Shape> PricedRoute<'a, C, Shape> {
    pub(crate) fn new(
        trail: &'a C,
        (start, cost): (Place, u32),
        flow: Flow,
        has_runs: bool,
    ) -> Self {
        Self { trail, start, cost, flow, has_runs, shape: PhantomData }
    }

    /// The sum of its moves' prices. It is 0 if the start is a goal.
    pub fn cost(self) -> u32 {
        self.cost
    }

    /// Its cells, with both the start and the goal. A run or a diagonal gives every cell that it enters.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone + use<'a, C, Shape> {
        let mut walk = self.walk();
        let next = move |&place: &Place| match C::HAS_RUNS && self.has_runs {
            true => Some(Place::only(place.cell.wrapping_step(walk.step()?))),
            false => self.trail.next(place),
        };
        iter::successors(Some(self.start), next).map(|place| place.cell)
    }

    fn walk(self) -> Walk<'a, C> {
        Walk { trail: self.trail, flow: self.flow, end: self.start, legs: [Leg::NONE; 2] }
    }
}

impl<'a, C: Trail> PricedRoute<'a, C, Straight> {
    /// Its steps from cell to cell.
    pub fn moves(self) -> impl Iterator<Item = Direction> + Clone + use<'a, C> {
        let mut walk = self.walk();
        iter::from_fn(move || walk.step())
    }

    /// Its steps, with each straight stretch joined into one [`Run`]. A diagonal comes as its zigzag.
    pub fn runs(self) -> impl Iterator<Item = Run> + Clone + use<'a, C> {
        let mut walk = self.walk();
        let mut next = walk.step();
        iter::from_fn(move || {
            let mut run = Run { direction: next?, count: 0 };
            while next == Some(run.direction) {
                run.count = run.count.saturating_add(1);
                next = walk.step();
            }
            Some(run)
        })
    }

    /// The stretches that it was priced by: single steps, runs, or runs and diagonals.
    pub fn legs(self) -> impl Iterator<Item = Leg> + Clone + use<'a, C> {
        let mut walk = self.walk();
        iter::from_fn(move || walk.leg().map(|leg| mem::replace(leg, Leg::NONE)))
    }
}

/// Part of the way along a route of straight moves.
struct Walk<'a, C> {
    trail: &'a C,
    flow: Flow,
    /// Where the current move ends, and what is left of its legs.
    end: Place,
    legs: [Leg; 2],
}

impl<C: Trail> Walk<'_, C> {
    fn step(&mut self) -> Option<Direction> {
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

impl<C> Clone for Walk<'_, C> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<C, Shape> Clone for PricedRoute<'_, C, Shape> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C, Shape> Copy for PricedRoute<'_, C, Shape> {}

summarise!([C, Shape] PricedRoute<'_, C, Shape>, |route| cost: route.cost);
