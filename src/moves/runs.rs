//! Straight runs, each at a right angle to the last.

use super::spread::{Flow, Link, Offers, Place, Spread, Tie};
use super::{Leg, Moves, Reversible, Straight};
use crate::geometry::{Cell, Direction, Run};
use crate::map::{Map, is_clear};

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
pub fn runs<M: Map, F: Fn(Cell, Run) -> Option<u32>>(map: M, price: F) -> Runs<M, F> {
    Runs { map, price }
}

#[must_use]
pub struct Runs<M, F> {
    map: M,
    price: F,
}

impl<M: Map, F: Fn(Cell, Run) -> Option<u32>> Runs<M, F> {
    /// The price of the `run` that the flood makes from `near`.
    fn price(&self, near: Cell, run: Run, flow: Flow) -> Option<u32> {
        let (from, run) =
            if flow == Flow::Forward { (near, run) } else { (near.after(run), run.reversed()) };
        (self.price)(from, run)
    }
}

impl<M: Map, F: Fn(Cell, Run) -> Option<u32>> Spread for Runs<M, F> {
    /// Opposite headings have the same turns, so these two stand for all four.
    const HEADINGS: &'static [Direction] = &[Direction::Down, Direction::Right];

    fn map(&self) -> &impl Map {
        &self.map
    }

    fn spread(&self, near: Place, flow: Flow, offers: &mut impl Offers) -> u32 {
        let ways @ [heading, _] = near.heading.sideways();
        let mut tried = 0_u32;
        for direction in ways {
            let steps = each_run(&self.map, near.cell, direction, |cell, run| {
                offers.offer(Place { cell, heading }, Tie::Loses, || {
                    self.price(near.cell, run, flow)
                });
            });
            tried = tried.wrapping_add(steps);
        }
        tried
    }

    /// It follows the one run. Trying them all at each corner would add a third to a mouse's longest tick.
    fn has(&self, Link { near, far }: Link, flow: Flow, price: u32) -> bool {
        let run = near.cell.run_to(far.cell);
        let ways @ [heading, _] = near.heading.sideways();
        ways.contains(&run.direction)
            && far.heading == heading
            && Leg::Run(run).follow(&self.map, near.cell) == Some(far.cell)
            && self.price(near.cell, run, flow) == Some(price)
    }
}

impl<M: Map, F: Fn(Cell, Run) -> Option<u32>> Moves for Runs<M, F> {
    type Shape = Straight;
}

impl<M: Map, F: Fn(Cell, Run) -> Option<u32>> Reversible for Runs<M, F> {}

/// Visits each run from `cell` toward `direction`, with its end. It gives the number of steps tried, of
/// which the last was refused.
#[inline(always)]
pub(super) fn each_run(
    map: &impl Map,
    mut cell: Cell,
    direction: Direction,
    mut visit: impl FnMut(Cell, Run),
) -> u32 {
    // This is `step`, with the size asked once for the whole run.
    let (size, mut count) = (map.size(), 1);
    while let next = cell.wrapping_step(direction)
        && size.contains(next)
        && is_clear(map, cell, direction)
    {
        visit(next, Run { direction, count });
        cell = next;
        count = count.wrapping_add(1);
    }
    count.into()
}

summarise!([M: Map, F] Runs<M, F>, |runs| size: runs.map.size());
