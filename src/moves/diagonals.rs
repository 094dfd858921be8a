//! Timed runs, and diagonals between them.
//!
//! A move is a run, or a diagonal and the run after it, so that a place is always where a run has ended.
//! A route takes as long backward as forward, so a flood makes the same moves whichever way it goes.

use super::runs::each_run;
use super::spread::{Flow, Link, Offers, Place, Spread, Tie};
use super::{Leg, Moves, Reversible, Straight, Times};
use crate::geometry::Direction;
use crate::map::Map;

/// A robot's [`runs`](super::runs) and its diagonals, each timed by a table. The storage needs
/// `headings = 4`, and [`legs`](crate::PricedRoute::legs) tells which stretches are diagonals.
///
/// A diagonal of `n` steps takes the place of `n` runs of one cell that zigzag: each lies between two
/// runs that go the same way. A run comes before it and after it. It is taken only where it is faster.
///
/// ```
/// use gridwave::moves::{self, Leg, Times};
/// use gridwave::{Cell, Costs, Grid};
///
/// let stairs: Grid![3, 4] = Grid::from_tiles(&[*b"..##", *b"#..#", *b"##.."], b'#');
/// let drive = moves::diagonals(&stairs, Times::new(&[202, 412])?, Times::new(&[156, 280, 386])?);
/// let mut costs = <Costs![3, 4, headings = 4]>::new();
/// let route = costs.solve(&drive, Cell::new(0, 0), &[Cell::new(2, 3)])?;
/// assert_eq!(route.cost(), 202 + 386 + 202);
/// assert!(matches!(route.legs().nth(1), Some(Leg::Diagonal { steps: 3, .. })));
/// # Ok::<(), gridwave::Error>(())
/// ```
pub fn diagonals<'a, M: Map>(map: M, runs: Times<'a>, diagonals: Times<'a>) -> Diagonals<'a, M> {
    Diagonals { map, runs, diagonals }
}

#[must_use]
pub struct Diagonals<'a, M> {
    map: M,
    runs: Times<'a>,
    diagonals: Times<'a>,
}

impl<M: Map> Spread for Diagonals<'_, M> {
    const HEADINGS: &'static [Direction] = &Direction::ALL;

    fn map(&self) -> &impl Map {
        &self.map
    }

    fn spread(&self, near: Place, _: Flow, offers: &mut impl Offers) -> u32 {
        // A diagonal needs a run before it.
        let most_steps = if offers.is_on_seed() { 0 } else { u16::MAX };
        let mut tried = 0_u32;
        for side in near.heading.sideways() {
            // Zigzag to that side. After any number of steps, the next one may begin a run instead.
            let (mut corner, mut heading, mut then) = (near.cell, side, near.heading);
            for steps in 0..=most_steps {
                let diagonal = self.diagonals.of(steps);
                let straight = each_run(&self.map, corner, heading, |cell, run| {
                    let time = || Some(diagonal.saturating_add(self.runs.of(run.count)));
                    offers.offer(Place { cell, heading }, Tie::Loses, time);
                });
                tried = tried.wrapping_add(straight);
                if straight == 1 {
                    // Not even one step goes that way.
                    break;
                }
                corner = corner.wrapping_step(heading);
                core::mem::swap(&mut heading, &mut then);
            }
        }
        tried
    }

    /// It follows the one move, since trying them all at each corner would make a route slow to check.
    fn has(&self, link: Link, _: Flow, price: u32) -> bool {
        let (mut cell, mut time) = (link.near.cell, 0_u32);
        for leg in Leg::diagonal_and_run(link) {
            let Some(end) = leg.follow(&self.map, cell) else { return false };
            cell = end;
            time = time.saturating_add(match leg {
                Leg::Run(run) => self.runs.of(run.count),
                Leg::Diagonal { steps, .. } => self.diagonals.of(steps),
            });
        }
        cell == link.far.cell && time == price
    }
}

impl<M: Map> Moves for Diagonals<'_, M> {
    type Shape = Straight;
}

impl<M: Map> Reversible for Diagonals<'_, M> {}

summarise!([M: Map] Diagonals<'_, M>, |moves| size: moves.map.size());
