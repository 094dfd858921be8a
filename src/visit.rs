//! What a flood gives as it goes outward.

use crate::geometry::Cell;

/// A cell that [`SearchView::outward`](crate::SearchView::outward) or
/// [`Costs::outward`](crate::Costs::outward) has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Visit {
    /// Where it is.
    pub cell: Cell,
    /// The number of moves to it from the nearest source or, from `Costs`, what they cost.
    pub distance: u32,
}

impl Visit {
    /// The `distance` of a cell that costs more than the storage's [`MOST`](crate::Costs::MOST). No cost
    /// that can be counted is as high.
    pub const TOO_COSTLY: u32 = u32::MAX;
}
