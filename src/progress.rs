//! How far a flood has come when its budget runs out.

/// Whether a flood has work left, from [`SearchView::advance`](crate::SearchView::advance) or
/// [`Costs::advance`](crate::Costs::advance).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Progress {
    /// The budget ran out. Cells that the flood has reached can be asked about already.
    Working,
    /// The flood has reached every cell that it can.
    Done,
}
