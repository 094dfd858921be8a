//! Moving a block's cells.

use super::{HEIGHT, Mask, WIDTH};
use crate::geometry::Direction;

/// The source of every [`Shift`]. Most cells stay [`within`](Self::within)
/// their block, and those on one border go [`across`](Self::across) it. This is added to their bit:
///
/// | direction | the border | within | across |
/// |---|---|--:|--:|
/// | down | bottom row | + 6 | − 24 |
/// | up | top row | − 6 | + 24 |
/// | right | right column | + 1 | − 5 |
/// | left | left column | − 1 | + 5 |
#[derive(Clone, Copy)]
pub(crate) struct Shifts {
    left_column: Mask,
}

/// A move in one direction, for some of a block's cells.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) direction: Direction,
    movers: Mask,
    bits: i32,
}

impl Shifts {
    pub(crate) const CONSTANT: Self = Self { left_column: Mask::left(1) };

    /// The same, for a long loop. A Cortex-M loads a hidden mask in one instruction, and would take two
    /// to build a constant afresh at every use.
    #[inline]
    pub(crate) fn loaded() -> Self {
        core::hint::black_box(Self::CONSTANT)
    }

    /// The bottom row's move down leaves litter in the two spare bits, which the caller masks.
    #[inline]
    pub(crate) const fn within(self, direction: Direction) -> Shift {
        let (all, inner) = (Mask(u32::MAX), Mask(!self.across(direction).movers.0));
        let (movers, bits) = match direction {
            Direction::Down => (all, 6),
            Direction::Up => (all, -6),
            Direction::Right => (inner, 1),
            Direction::Left => (inner, -1),
        };
        Shift { direction, movers, bits }
    }

    #[inline]
    pub(crate) const fn across(self, direction: Direction) -> Shift {
        let (movers, bits) = match direction {
            Direction::Down => (Mask::ALL.without(Mask::top(HEIGHT - 1)), -24),
            Direction::Up => (Mask::top(1), 24),
            Direction::Right => (Mask(self.left_column.0 << (WIDTH - 1)), -5),
            Direction::Left => (self.left_column, 5),
        };
        Shift { direction, movers, bits }
    }
}

impl Shift {
    /// Whether any of `cells` makes this move.
    #[inline]
    pub(crate) fn moves_any(self, cells: Mask) -> bool {
        !(cells & self.movers).is_empty()
    }

    /// Where those of `cells` that make this move arrive.
    #[inline]
    pub(crate) fn apply(self, cells: Mask) -> Mask {
        Self::slide(cells & self.movers, self.bits)
    }

    /// Where `arrivals` came from.
    #[inline]
    pub(crate) fn undo(self, arrivals: Mask) -> Mask {
        Self::slide(arrivals, self.bits.wrapping_neg())
    }

    #[inline]
    fn slide(Mask(cells): Mask, bits: i32) -> Mask {
        let by = bits.unsigned_abs();
        Mask(if bits < 0 { cells.wrapping_shr(by) } else { cells.wrapping_shl(by) })
    }
}
