//! Whatever moves a closure lists.

use super::Moves;
use super::spread::{Flow, Offers, Place, Spread, Tie};
use crate::geometry::{Cell, Size};
use crate::map::{FnMap, Map};

/// Any moves at all, on a grid of `size`. `list(cell, offer)` calls `offer(to, price)` for each move
/// that leaves `cell`. A move to a cell that is off the grid is left out.
///
/// A route's cells are where its moves end.
///
/// ```
/// use gridwave::{Cell, Costs, Size, moves};
///
/// // A corridor, with a portal from its second cell to its last.
/// let walk = moves::from_fn(Size::new(1, 9), |cell, offer| {
///     offer(Cell::new(0, cell.col + 1), 1);
///     if cell.col == 1 {
///         offer(Cell::new(0, 8), 3);
///     }
/// });
/// let mut costs = <Costs![1, 9]>::new();
/// let route = costs.solve(&walk, Cell::new(0, 0), &[Cell::new(0, 8)])?;
/// assert_eq!(route.cost(), 4);
/// assert!(route.cells().map(|cell| cell.col).eq([0, 1, 8]));
/// # Ok::<(), gridwave::Error>(())
/// ```
///
/// The closure cannot say which moves arrive at a cell, so a flood from the goals does not compile. Moves
/// that are the same from every cell are [`jumps`](super::jumps), which have no such limit.
///
/// ```compile_fail,E0277
/// # use gridwave::{Cell, Costs, Size, moves};
/// let walk = moves::from_fn(Size::new(1, 9), |cell, offer| offer(Cell::new(0, cell.col + 1), 1));
/// <Costs![1, 9]>::new().flood(&walk, &[Cell::new(0, 8)]);
/// ```
pub fn from_fn<F: Fn(Cell, &mut dyn FnMut(Cell, u16))>(size: Size, list: F) -> FromFn<F> {
    FromFn { map: FnMap::new(size, |_| true), list }
}

#[must_use]
pub struct FromFn<F> {
    map: FnMap<fn(Cell) -> bool>,
    list: F,
}

impl<F: Fn(Cell, &mut dyn FnMut(Cell, u16))> Spread for FromFn<F> {
    fn map(&self) -> &impl Map {
        &self.map
    }

    fn spread(&self, near: Place, _: Flow, offers: &mut impl Offers) -> u32 {
        (self.list)(near.cell, &mut |far, price| {
            if self.map.size().contains(far) {
                offers.offer(Place::only(far), Tie::Loses, || Some(price.into()));
            }
        });
        1
    }
}

impl<F: Fn(Cell, &mut dyn FnMut(Cell, u16))> Moves for FromFn<F> {
    type Shape = ();
}

summarise!([F] FromFn<F>, |moves| size: moves.map.size());
