//! What passes between the moves and a flood. It is `pub` only because public traits build on it.
#![expect(missing_debug_implementations, reason = "only this crate can name these")]

use crate::geometry::{Cell, Direction, Gap};
use crate::map::Map;

/// A cell, and the way that the flood was heading as it came there. Where the next move depends on the
/// last, each heading has a cost of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub(crate) cell: Cell,
    pub(crate) heading: Direction,
}

impl Place {
    /// The only place on `cell`, for moves that do not depend on the last one.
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

/// Whether a move takes the place of an earlier one with the same total. Where there are diagonal moves, the
/// straight ones are offered last and win, so that a route does not wander.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    Wins,
    Loses,
}

/// The flood, as it takes the moves from one place.
pub trait Offers {
    /// Whether it is the flood itself, whose speed is worth a copy of the code for each direction.
    const IS_HOT: bool = false;

    /// Takes a move to `far`, which is on the grid. It asks the `price` only if the move could help.
    fn offer(&mut self, far: Place, tie: Tie, price: impl FnOnce() -> Option<u32>);

    /// Whether the moves begin on a source or a goal.
    fn is_on_seed(&self) -> bool;
}

/// What one kind of moves allows. The flood's inner loop is compiled for each.
pub trait Spread: Sized {
    /// The headings that its places have.
    const HEADINGS: &[Direction] = &[Direction::Down];

    /// Says how large the grid is, and where one may stand.
    fn map(&self) -> &impl Map;

    /// Offers each move that takes the flood on from `near`, and gives the number that it tried.
    fn spread(&self, near: Place, flow: Flow, offers: &mut impl Offers) -> u32;

    /// Whether [`spread`](Self::spread) would offer `link` at `price`. Both of its ends are on the grid.
    fn has(&self, Link { near, far }: Link, flow: Flow, price: u32) -> bool {
        let mut sought = Sought { far, price, is_found: false };
        self.spread(near, flow, &mut sought);
        sought.is_found
    }

    /// No route across `gap` costs less. No move lowers it by more than the move's price.
    #[inline(always)]
    fn least(&self, _gap: Gap) -> u64 {
        0
    }
}

/// Looks among the offers for one move.
struct Sought {
    far: Place,
    price: u32,
    is_found: bool,
}

impl Offers for Sought {
    #[inline]
    fn offer(&mut self, far: Place, _: Tie, price: impl FnOnce() -> Option<u32>) {
        self.is_found |= far == self.far && price() == Some(self.price);
    }

    fn is_on_seed(&self) -> bool {
        false
    }
}

/// Shows `visit` the end and the price of each move that a route could begin with on `place`.
pub(crate) fn each_move(moves: &impl Spread, place: Place, visit: &mut dyn FnMut(Cell, u32)) {
    moves.spread(place, Flow::Forward, &mut Shown(visit));
}

struct Shown<'a>(&'a mut dyn FnMut(Cell, u32));

impl Offers for Shown<'_> {
    fn offer(&mut self, far: Place, _: Tie, price: impl FnOnce() -> Option<u32>) {
        if let Some(price) = price() {
            self.0(far.cell, price);
        }
    }

    fn is_on_seed(&self) -> bool {
        true
    }
}
