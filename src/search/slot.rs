//! A queue entry, no wider than the capacity needs.

use crate::map::layout::Place;

/// A [`Place`] in one or two halfwords. One is enough up to about 255×255, and doubles the queue
/// that the same RAM holds.
#[derive(Clone, Copy)]
pub(crate) struct Slot<const WIDTH: usize>([u16; WIDTH]);

impl<const WIDTH: usize> Slot<WIDTH> {
    #[inline(always)]
    pub(super) fn new(place: Place) -> Self {
        Self(core::array::from_fn(|index| {
            (if index == 0 { place.0 } else { place.0 >> 16 }) as u16
        }))
    }

    #[inline(always)]
    pub(super) fn place(self) -> Place {
        Place(self.0.iter().rev().fold(0, |high, &half| high << 16 | u32::from(half)))
    }
}
