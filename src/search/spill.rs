//! Finding again the cells that a full queue turned away.

use super::label::Label;
use crate::geometry::Direction;
use crate::map::Packed;
use crate::map::layout::{LANES, Layout, Place};

/// The stretch of places that holds one level's cells that are labelled but not queued.
#[derive(Clone, Copy)]
pub(super) struct Spill {
    first: Place,
    /// Just past the last, and so 0 only when nothing has spilled.
    end: Place,
}

impl Spill {
    pub(super) const NONE: Self = Self { first: Place(0), end: Place(0) };

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.end == Place(0)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn include(&mut self, place: Place) {
        if self.is_empty() || place < self.first {
            self.first = place;
        }
        self.end = self.end.max(place.plus(1));
    }

    /// Finds the next cell that may have spilled: one with `label` and an unseen neighbour. Each
    /// word scanned takes a unit of `budget`, and the stretch shrinks past it.
    ///
    /// An older cell with the same label may pass too. Expanding it again changes nothing, as
    /// every neighbour that it can step to is labelled already.
    #[inline]
    pub(super) fn scan(
        &mut self,
        labels: &[u32],
        layout: Layout,
        packed: Packed<'_>,
        label: Label,
        budget: &mut usize,
    ) -> Option<Place> {
        let lanes = |label: Label, place: Place| {
            labels.get(place.word()).map_or(0, |&word| u32::from(label.lanes(word)))
        };
        while self.first < self.end {
            *budget = budget.checked_sub(1)?;
            let word = self.first.word();
            let base = Place::first_in(word);
            let mut found = lanes(label, base)
                & !u32::from(packed.blocked(word))
                & u32::MAX << self.first.lane();
            self.first = base.plus(LANES);
            if found == 0 {
                continue;
            }
            found &= Direction::ALL.into_iter().fold(0, |beside_unseen, direction| {
                let place = layout.step(base, direction);
                let pair =
                    lanes(Label::UNSEEN, place) | lanes(Label::UNSEEN, place.plus(LANES)) << LANES;
                beside_unseen | pair >> place.lane()
            });
            if found != 0 {
                let place = base.plus(found.trailing_zeros());
                self.first = place.plus(1);
                if layout.is_cell(place) {
                    return Some(place);
                }
            }
        }
        *self = Self::NONE;
        None
    }
}
