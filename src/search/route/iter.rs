//! A route as moves, cells or runs.

use core::iter::FusedIterator;

use super::Route;
use super::walk::Walk;
use crate::geometry::{Cell, Direction, Run};
use crate::map::Map;
use crate::map::any::with_terrain;

/// The iterator from [`Route::moves`].
#[must_use]
pub struct Directions<'a, M: ?Sized>(pub(super) Route<'a, M>);

/// The iterator from [`Route::cells`].
#[must_use]
pub struct Cells<'a, M: ?Sized> {
    pub(super) map: &'a M,
    pub(super) walk: Walk<'a>,
    pub(super) left: u32,
    /// Whether the cell that `walk` is on has been given.
    pub(super) has_begun: bool,
}

/// The iterator from [`Route::runs`].
#[must_use]
pub struct Runs<'a, M: ?Sized>(pub(super) Route<'a, M>);

/// A route may have more items than a 16-bit `usize` can count.
fn exactly(items: u32) -> (usize, Option<usize>) {
    let items = usize::try_from(items).ok();
    (items.unwrap_or(usize::MAX), items)
}

impl<M: Map + ?Sized> Iterator for Directions<'_, M> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        self.0.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.0.len())
    }
}

impl<M: Map + ?Sized> Iterator for Cells<'_, M> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        if core::mem::replace(&mut self.has_begun, true) {
            with_terrain!(self.map, |terrain| self.walk.next(terrain));
        }
        Some(self.walk.cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.left)
    }
}

impl<M: Map + ?Sized> Iterator for Runs<'_, M> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let mut run = Run { direction: self.0.pop()?, count: 1 };
        let mut ahead = self.0;
        while ahead.pop() == Some(run.direction) {
            self.0 = ahead;
            run.count = run.count.saturating_add(1);
        }
        Some(run)
    }
}

impl<M: Map + ?Sized> FusedIterator for Directions<'_, M> {}
impl<M: Map + ?Sized> FusedIterator for Cells<'_, M> {}
impl<M: Map + ?Sized> FusedIterator for Runs<'_, M> {}

impl<M: ?Sized> Clone for Directions<'_, M> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

impl<M: ?Sized> Clone for Cells<'_, M> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<M: ?Sized> Clone for Runs<'_, M> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

summarise!([M: ?Sized] Directions<'_, M>, |moves| rest: moves.0);
summarise!([M: ?Sized] Cells<'_, M>, |cells| left: cells.left);
summarise!([M: ?Sized] Runs<'_, M>, |runs| rest: runs.0);
