//! What passes between the moves and a flood. It is `pub` only because public traits build on it.
#![expect(missing_debug_implementations, reason = "only this crate can name these")]

use crate::geometry::{Cell, Direction, Size};
use crate::map::Map;

/// A cell, and the way that the flood was heading as it came there. Where the next move depends on the
/// last, each heading has a cost of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub(crate) cell: Cell,
    pub(crate) heading: Direction,
}

impl Place {
    /// The headings of moves that do not depend on the last one.
    pub(crate) const ONE_HEADING: &[Direction] = &[Direction::Down];

    /// The only place that such moves have on `cell`.
    pub(crate) const fn only(cell: Cell) -> Self {
        Self { cell, heading: Direction::Down }
    }
}

/// Which way a flood goes along the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// From the sources, as the traveller goes.
    Forward,
    /// From the goals.
    Backward,
}

/// A move as the flood makes it, from the place that is nearer its seeds.
#[derive(Clone, Copy)]
pub struct Link {
    pub(crate) near: Place,
    pub(crate) far: Place,
}

/// The flood, as it takes the moves from one place.
pub trait Offers {
    /// Takes a move to `far`, which is on the grid. It asks the `price` only if the move could help.
    fn offer(&mut self, far: Place, price: impl FnOnce() -> Option<u32>);

    /// Whether the moves begin on a source or a goal.
    fn is_on_seed(&self) -> bool;
}

/// What one kind of moves allows. It is asked through `dyn`, so that the code that asks is in flash once.
pub trait Rules {
    fn size(&self) -> Size;

    /// Whether one may stand on `cell`, which is on the grid.
    fn is_open(&self, cell: Cell) -> bool;

    /// Whether [`Spread::spread`] would offer `link` at `price`. Both of its ends are on the grid.
    fn has(&self, link: Link, flow: Flow, price: u32) -> bool;
}

/// The inner loop of a flood, which is compiled for each kind of moves.
pub trait Spread: Rules + Sized {
    /// The headings that its places have.
    const HEADINGS: &[Direction];

    /// Offers each move that takes the flood on from `near`, and gives the number that it tried.
    fn spread(&self, near: Place, flow: Flow, offers: &mut impl Offers) -> u32;
}

/// Whether the neighbour of `cell` toward `way` is open, with no wall between. Both are on the grid.
#[inline(always)]
pub(super) fn is_clear(map: &(impl Map + ?Sized), cell: Cell, way: Direction) -> bool {
    let next = cell.wrapping_step(way);
    let owner = if way.is_forward() { cell } else { next };
    map.is_open(next)
        && !if way.is_vertical() { map.has_wall_below(owner) } else { map.has_wall_right(owner) }
}

/// The neighbour of `cell` toward `way`, if one may step there.
pub(super) fn step(map: &(impl Map + ?Sized), cell: Cell, way: Direction) -> Option<Cell> {
    let next = cell.wrapping_step(way);
    (map.size().contains(next) && is_clear(map, cell, way)).then_some(next)
}
