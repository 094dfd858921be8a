//! Straight runs, each at a right angle to the last.

use super::rules::{Flow, Link, Offers, Place, Rules, Spread, step};
use super::{Leg, Moves, Reversible, Straight};
use crate::geometry::{Cell, Direction, Run, Size};
use crate::map::Map;

/// Straight runs over open cells, each of which turns left or right from the one before. The first may
/// go any way. The storage needs `headings = 2`.
///
/// `price(from, run)` is for the whole of `run`, which begins on `from`. `None` forbids that run alone.
/// Every run that fits is tried, so the work for a cell grows with the length of the straights.
///
/// ```
/// use gridwave::moves::{self, Times};
/// use gridwave::{Cell, Costs, Grid};
///
/// let (room, times) = (<Grid![3, 4]>::new(), Times::new(&[300, 412, 571])?);
/// let drive = moves::runs(&room, |_, run| Some(times.of(run.count)));
/// let mut costs = <Costs![3, 4, headings = 2]>::new();
/// let route = costs.solve(&drive, Cell::new(0, 0), &[Cell::new(2, 3)])?;
/// assert_eq!((route.cost(), route.runs().count()), (412 + 571, 2));
/// # Ok::<(), gridwave::Error>(())
/// ```
///
/// Storage with too few headings fails the build:
///
/// ```compile_fail,E0080
/// # use gridwave::{Cell, Costs, Grid, moves};
/// let room = <Grid![3, 4]>::new();
/// <Costs![3, 4]>::new().flood(&moves::runs(&room, |_, _| Some(1)), &[Cell::new(2, 3)]);
/// ```
pub fn runs<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>>(map: &M, price: F) -> Runs<'_, M, F> {
    Runs { map, price }
}

#[must_use]
pub struct Runs<'a, M: ?Sized, F> {
    map: &'a M,
    price: F,
}

impl<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>> Runs<'_, M, F> {
    /// The price of the `run` that the flood makes from `near`.
    fn price(&self, near: Cell, run: Run, flow: Flow) -> Option<u32> {
        let (from, run) =
            if flow == Flow::Forward { (near, run) } else { (near.after(run), run.reversed()) };
        (self.price)(from, run)
    }
}

impl<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>> Rules for Runs<'_, M, F> {
    fn size(&self) -> Size {
        self.map.size()
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.map.is_open(cell)
    }

    fn has(&self, Link { near, far }: Link, flow: Flow, price: u32) -> bool {
        let run = near.cell.run_to(far.cell);
        let ways @ [heading, _] = near.heading.sideways();
        ways.contains(&run.direction)
            && far.heading == heading
            && Leg::Run(run).follow(self.map, near.cell) == Some(far.cell)
            && self.price(near.cell, run, flow) == Some(price)
    }
}

impl<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>> Spread for Runs<'_, M, F> {
    /// Opposite headings have the same turns, so these two stand for all four.
    const HEADINGS: &'static [Direction] = &[Direction::Down, Direction::Right];

    fn spread(&self, near: Place, flow: Flow, offers: &mut impl Offers) -> u32 {
        let ways @ [heading, _] = near.heading.sideways();
        let mut tried = 0_u32;
        for direction in ways {
            let steps = each_run(self.map, near.cell, direction, |cell, run| {
                offers.offer(Place { cell, heading }, || self.price(near.cell, run, flow));
            });
            tried = tried.wrapping_add(steps);
        }
        tried
    }
}

impl<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>> Moves for Runs<'_, M, F> {
    type Shape = Straight;
}

impl<M: Map + ?Sized, F: Fn(Cell, Run) -> Option<u32>> Reversible for Runs<'_, M, F> {}

/// Visits each run from `cell` toward `direction`, with its end. It gives the number of steps tried.
#[inline(always)]
pub(super) fn each_run(
    map: &(impl Map + ?Sized),
    mut cell: Cell,
    direction: Direction,
    mut visit: impl FnMut(Cell, Run),
) -> u32 {
    let mut count = 1;
    while let Some(next) = step(map, cell, direction) {
        visit(next, Run { direction, count });
        cell = next;
        count = count.wrapping_add(1);
    }
    count.into()
}

summarise!([M: Map + ?Sized, F] Runs<'_, M, F>, |runs| size: runs.map.size());
