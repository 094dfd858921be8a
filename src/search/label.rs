//! A cell's distance from the goals, modulo 3, in two bits.

use crate::map::layout::Place;

/// One of three labels, or none, repeated in every lane of a word so that any place's mask picks
/// out its own bits.
///
/// The distances of two neighbours differ by at most one, so three labels are enough to tell
/// nearer from level from farther.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(u32);

const LOW: u32 = 0x0000_ffff;
const HIGH: u32 = 0xffff_0000;

impl Label {
    pub(crate) const UNSEEN: Self = Self(0);
    /// Distance 0. The sequence is the low plane, the high plane, both, and round again.
    pub(crate) const GOAL: Self = Self(LOW);

    /// The label of `place`, which is in `word`.
    #[inline]
    pub(crate) const fn of(place: Place, word: u32) -> Self {
        Self((word >> place.lane() & Place(0).mask()).wrapping_mul(LOW))
    }

    #[inline]
    pub(crate) const fn farther(self) -> Self {
        Self(self.0.rotate_left(16) ^ (self.0 & HIGH))
    }

    #[inline]
    pub(crate) const fn nearer(self) -> Self {
        Self(self.0.rotate_left(16) ^ (self.0 & LOW))
    }

    /// The bits that give this label to `place`.
    #[inline]
    pub(crate) const fn at(self, place: Place) -> u32 {
        self.0 & place.mask()
    }

    /// Whether `place`, which is in `word`, has this label.
    #[inline]
    pub(crate) const fn marks(self, place: Place, word: u32) -> bool {
        place.is_clear_in(word ^ self.0)
    }

    /// A bit for each cell of `word` that has this label.
    #[inline]
    pub(crate) const fn lanes(self, word: u32) -> u16 {
        let differs = word ^ self.0;
        !(differs | differs >> 16) as u16
    }
}

/// Whether `place` is within `labels` and has no label.
#[inline(always)]
pub(super) fn is_unseen(labels: &[u32], place: Place) -> bool {
    labels.get(place.word()).is_some_and(|&word| place.is_clear_in(word))
}

#[inline(always)]
pub(super) fn mark(labels: &mut [u32], place: Place, label: Label) {
    if let Some(word) = labels.get_mut(place.word()) {
        *word |= label.at(place);
    }
}
