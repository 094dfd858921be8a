//! Moving a block's cells.

use super::{HEIGHT, Mask, WIDTH};
use crate::geometry::Direction;

/// A move in one direction, for some of a block's cells. Most cells stay [`within`](Self::within)
/// their block, and those on one border go [`across`](Self::across) it. This is added to their bit:
///
/// | direction | the border | within | across |
/// |---|---|--:|--:|
/// | down | bottom row | + 6 | − 24 |
/// | up | top row | − 6 | + 24 |
/// | right | right column | + 1 | − 5 |
/// | left | left column | − 1 | + 5 |
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) direction: Direction,
    movers: Mask,
    bits: u32,
    /// Whether it adds `bits`, or subtracts them.
    adds: bool,
}

impl Shift {
    /// A move down puts some of the bottom row in the word's two spare bits, so the caller must mask those.
    #[inline]
    pub(crate) const fn within(direction: Direction) -> Self {
        let (movers, bits) = if direction.is_vertical() {
            (u32::MAX, WIDTH)
        } else {
            (!Self::across(direction).movers.0, 1)
        };
        Self { direction, movers: Mask(movers), bits, adds: direction.is_forward() }
    }

    #[inline]
    pub(crate) const fn across(direction: Direction) -> Self {
        let (first, bits) = if direction.is_vertical() {
            (Mask::top(1), (HEIGHT - 1) * WIDTH)
        } else {
            (Mask::left(1), WIDTH - 1)
        };
        let movers = if direction.is_forward() { Mask(first.0.wrapping_shl(bits)) } else { first };
        Self { direction, movers, bits, adds: !direction.is_forward() }
    }

    /// Whether any of `cells` makes this move.
    pub(crate) fn moves_any(self, cells: Mask) -> bool {
        !(cells & self.movers).is_empty()
    }

    /// Where those of `cells` that make this move arrive.
    pub(crate) fn apply(self, cells: Mask) -> Mask {
        self.slide(cells & self.movers, self.adds)
    }

    /// Where `arrivals` came from.
    pub(crate) fn undo(self, arrivals: Mask) -> Mask {
        self.slide(arrivals, !self.adds)
    }

    fn slide(self, Mask(cells): Mask, adds: bool) -> Mask {
        Mask(if adds { cells.wrapping_shl(self.bits) } else { cells.wrapping_shr(self.bits) })
    }
}
