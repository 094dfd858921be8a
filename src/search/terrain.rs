//! The flood's two ways to learn where it may step.

use crate::geometry::Direction;
use crate::map::layout::{Layout, Place};
use crate::map::{self, Map, Packed};

pub(super) trait Terrain: Copy {
    /// The blocked cells that clearing has labelled.
    fn packed(&self) -> Packed<'_>;

    /// Tells which unseen neighbours of `from` one may step to.
    fn exits(self, layout: Layout, from: Place) -> impl Fn(Direction) -> bool;
}

/// Whatever a packed map forbids is labelled, and so never unseen. Every `Grid` becomes this one
/// type, and so they share the flood's code.
impl Terrain for Packed<'_> {
    #[inline]
    fn packed(&self) -> Packed<'_> {
        *self
    }

    #[inline(always)]
    fn exits(self, _: Layout, _: Place) -> impl Fn(Direction) -> bool {
        |_| true
    }
}

/// Any other map is asked, a step at a time.
impl<M: Map + ?Sized> Terrain for &M {
    #[inline]
    fn packed(&self) -> Packed<'_> {
        Packed(&[])
    }

    #[inline(always)]
    fn exits(self, layout: Layout, from: Place) -> impl Fn(Direction) -> bool {
        let from = layout.cell(from);
        // Only labels that were made for another map can lead off the grid.
        move |direction| self.size().contains(from) && map::allows(self, from, direction)
    }
}
