//! A cell's distance from the goals, modulo 3, in two bits.

use crate::map::layout::Place;

/// One of three labels, or none, as [`Place::bits`] gives it.
///
/// The distances of two neighbours differ by at most one, so three labels are enough to tell
/// nearer from level from farther.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Label(u32);

const LOW: u32 = 1;
const HIGH: u32 = 1 << 16;

impl Label {
    pub(crate) const UNSEEN: Self = Self(0);
    /// Distance 0. The sequence is both bits, the low one, the high one, and round again.
    pub(crate) const GOAL: Self = Self(LOW | HIGH);

    /// The label at `place`, if that is within `labels`.
    #[inline(always)]
    pub(crate) fn at(labels: &[u32], place: Place) -> Option<Self> {
        labels.get(place.word()).map(|&word| Self(place.bits(word)))
    }

    /// Gives this label to an unseen cell.
    #[inline(always)]
    pub(super) fn put(self, labels: &mut [u32], place: Place) {
        if let Some(word) = labels.get_mut(place.word()) {
            *word |= self.0.rotate_left(place.0);
        }
    }

    #[inline]
    pub(super) const fn farther(self) -> Self {
        Self(self.0.rotate_left(16) ^ (self.0 & HIGH))
    }

    #[inline]
    pub(crate) const fn nearer(self) -> Self {
        Self(self.0.rotate_left(16) ^ (self.0 & LOW))
    }

    /// A bit for each place in the word at `index` that has this label.
    #[inline]
    pub(super) fn lanes(self, labels: &[u32], index: usize) -> u16 {
        let everywhere = self.0.wrapping_mul(u16::MAX.into()).rotate_left(Place::first_in(index).0);
        labels.get(index).map_or(0, |word| {
            let differs = word ^ everywhere;
            !(differs | differs >> 16) as u16
        })
    }
}
