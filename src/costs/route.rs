//! A priced route.

use core::marker::PhantomData;

use super::walk::{Cells, Legs, Runs, Steps, Trail, Walk};
use crate::moves::Straight;
use crate::moves::spread::{Flow, Place};

/// A cheapest route in the order of travel, from [`solve`](crate::Costs::solve) or
/// [`route`](crate::Costs::route). `C` is the type of the [`Costs`](struct@crate::Costs) that it borrows,
/// which a function of yours names `impl` [`Trail`], and `Shape` is that of its [`Moves`](crate::Moves).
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

    /// The sum of its moves' prices, and of its goal's weight if that has one.
    pub fn cost(self) -> u32 {
        self.cost
    }

    /// Its cells, with both the start and the goal. A run or a diagonal gives every cell that it enters.
    pub fn cells(self) -> Cells<'a, C> {
        Cells { walk: self.walk(), next: Some(self.start), has_runs: self.has_runs }
    }

    fn walk(self) -> Walk<'a, C> {
        Walk::new(self.trail, self.start, self.flow)
    }
}

impl<'a, C: Trail> PricedRoute<'a, C, Straight> {
    /// Its steps from cell to cell, each as a [`Direction`](crate::Direction).
    pub fn moves(self) -> Steps<'a, C> {
        Steps(self.walk())
    }

    /// Its steps, with each straight stretch joined into one [`Run`](crate::Run). A diagonal comes as its
    /// zigzag.
    pub fn runs(self) -> Runs<'a, C> {
        let mut walk = self.walk();
        Runs { next: walk.step(), walk }
    }

    /// Each [`Leg`](crate::moves::Leg) that it was priced by: single steps, runs, or runs and diagonals.
    pub fn legs(self) -> Legs<'a, C> {
        Legs(self.walk())
    }
}

impl<C, Shape> Clone for PricedRoute<'_, C, Shape> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C, Shape> Copy for PricedRoute<'_, C, Shape> {}

summarise!([C, Shape] PricedRoute<'_, C, Shape>, |route| cost: route.cost);
