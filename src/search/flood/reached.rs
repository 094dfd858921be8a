//! Showing a caller the cells that the flood labels.

use arrayvec::ArrayVec;

use crate::block::{Corner, Layout, Mask, Patch};
use crate::geometry::Cell;

/// The cells that a few steps have labelled, for a caller who wants to see them.
pub(crate) struct Reached {
    patches: ArrayVec<Patch, { 5 * Self::STEPS }>,
    /// The most steps that one call of `advance_into` may make.
    pub(super) steps: usize,
    /// The block that [`pop`](Self::pop) is emptying, and the cells that are left in it.
    corner: Corner,
    cells: Mask,
    /// How far they all are from the goals.
    pub(crate) distance: u32,
}

impl Reached {
    /// The steps that it has room for. Each labels cells in its own block and the four beside it.
    pub(crate) const STEPS: usize = 4;

    pub(crate) fn new(steps: usize) -> Self {
        let (corner, cells) = (Corner::FIRST, Mask::NONE);
        Self { patches: ArrayVec::new(), steps: steps.min(Self::STEPS), corner, cells, distance: 0 }
    }

    pub(crate) fn add(&mut self, patch: Patch) {
        let _ = self.patches.try_push(patch);
    }

    /// Removes a cell, and gives it.
    #[inline]
    pub(crate) fn pop(&mut self, layout: &Layout) -> Option<Cell> {
        loop {
            if let Some(only) = self.cells.pop() {
                return Some(self.corner.cell(only));
            }
            let Patch { block, cells } = self.patches.pop()?;
            (self.corner, self.cells) = (layout.corner(block), cells);
        }
    }
}
