//! Finding again the cells that a full queue turned away.

use super::label::Label;
use crate::map::Packed;
use crate::map::layout::{LANES, Place};

/// The stretch of places that holds one level's cells that are labelled but not queued.
#[derive(Clone, Copy)]
pub(super) struct Spill {
    first: Place,
    /// Just past the last, and so 0 only when there are none.
    end: Place,
}

impl Spill {
    /// For fresh storage only, where [`NONE`](Self::NONE) would not be all zeros.
    pub(super) const ZERO: Self = Self { first: Place(0), end: Place(0) };
    pub(super) const NONE: Self = Self { first: Place::NOWHERE, end: Place(0) };

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.end == Place(0)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn include(&mut self, place: Place) {
        self.first = self.first.min(place);
        self.end = self.end.max(place.plus(1));
    }

    /// One unit of work. If the stretch starts with an open place that has `label`, this gives it.
    /// Otherwise it scans to the next such place in the word, or to the word's end.
    ///
    /// An older cell with the same label is given too. Expanding it again changes nothing, as
    /// every neighbour that it can step to is labelled already.
    #[inline]
    pub(super) fn next(
        &mut self,
        labels: &[u32],
        packed: Packed<'_>,
        label: Label,
    ) -> Option<Place> {
        let Self { first, end } = *self;
        let lanes = label.lanes(labels, first.word()) & !packed.blocked(first.word());
        let ahead = u32::from(lanes) >> first.lane();
        self.first = Place::first_in(first.word()).plus(LANES);
        // `trailing_zeros` links a table on a Cortex-M0.
        if let Some(skip) =
            (1..LANES).take_while(|skip| ahead >> skip != 0).find(|skip| ahead >> skip & 1 == 1)
        {
            self.first = first.plus(skip);
        }
        if self.first >= end {
            *self = Self::NONE;
        }
        (ahead & 1 == 1).then_some(first)
    }
}
