//! Routes: lazy walks down a flood's labels.

mod draw;
mod iter;
pub(crate) mod turns;
pub(crate) mod walk;

pub use iter::{Cells, Directions, Runs};

use self::walk::Walk;
use crate::geometry::{Cell, Direction};
use crate::map::Map;
use crate::map::any::with_terrain;
use crate::search::flood::Record;

/// A shortest route, from [`solve`](crate::SearchView::solve), [`route`](crate::SearchView::route)
/// or [`straightest`](crate::SearchView::straightest).
///
/// It borrows the search and the map and stores no moves, so no route is too long. It is `Copy`:
/// walk it as often as you like. Where several routes are shortest, each move is the first of
/// down, up, right and left that stays on one, unless it is the straightest that was asked for.
///
/// ```
/// use gridwave::{Cell, Direction::*, Grid, Search};
///
/// let grid: Grid![2, 3] = Grid::from_tiles(&[*b".#.", *b"..."], b'#');
/// let mut search = <Search![2, 3]>::new();
/// let route = search.solve(&grid, Cell::new(0, 0), &[Cell::new(0, 2)])?;
///
/// assert_eq!(route.len(), 4);
/// assert!(route.moves().eq([Down, Right, Right, Up]));
/// assert_eq!(route.cells().last(), Some(Cell::new(0, 2)));
/// assert!(route.runs().map(|run| run.to_string()).eq(["DOWN 1", "RIGHT 2", "UP 1"]));
/// # Ok::<(), gridwave::Error>(())
/// ```
pub struct Route<'a, M: ?Sized> {
    map: &'a M,
    walk: Walk<'a>,
    len: u32,
}

impl<'a, M: Map + ?Sized> Route<'a, M> {
    /// The number of moves, which is the start's distance from the nearest goal. This call is free, but
    /// [`route`](crate::SearchView::route) walks the whole way to find it.
    #[doc(alias = "distance")]
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Whether the start is a goal already.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves, from the start to the goal.
    pub fn moves(self) -> Directions<'a, M> {
        Directions(self)
    }

    /// The cells, with both the start and the goal.
    pub fn cells(self) -> Cells<'a, M> {
        Cells { map: self.map, walk: self.walk, left: self.len.saturating_add(1), has_begun: false }
    }

    /// The moves, with each straight stretch joined into one [`Run`](crate::Run).
    pub fn runs(self) -> Runs<'a, M> {
        Runs(self)
    }

    /// The route of `len` moves from `start`, which the flood has reached.
    #[inline]
    pub(crate) fn new(record: Record<'a>, map: &'a M, start: Cell, len: u32) -> Self {
        Self { map, walk: with_terrain!(map, |terrain| Walk::new(record, terrain, start)), len }
    }

    /// This route, made the straightest by the counts of turns in `scratch`.
    pub(crate) fn steered(self, scratch: &'a [u16], heading: Direction) -> Self {
        Self { walk: self.walk.steered(scratch, heading), ..self }
    }

    /// Removes the first move and returns it. Inlining it makes a loop over moves or runs faster.
    #[inline(always)]
    fn pop(&mut self) -> Option<Direction> {
        self.len = self.len.checked_sub(1)?;
        with_terrain!(self.map, |terrain| self.walk.next(terrain))
    }
}

impl<M: ?Sized> Clone for Route<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: ?Sized> Copy for Route<'_, M> {}

summarise!([M: ?Sized] Route<'_, M>, |route| len: route.len);
