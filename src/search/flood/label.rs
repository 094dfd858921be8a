//! A cell's distance from the goals, modulo 3, in two bits.
//!
//! The distances of two neighbours differ by at most one, so three labels are enough to tell which of
//! them is nearer, if either is. The bits lie in two words, `low` and `high`:
//!
//! | distance mod 3 | `low` | `high` | one farther: `high`, `low ^ high` | one nearer: `low ^ high`, `low` |
//! |---|---|---|---|---|
//! | 0 | 1 | 1 | 1, 0 | 0, 1 |
//! | 1 | 1 | 0 | 0, 1 | 1, 1 |
//! | 2 | 0 | 1 | 1, 1 | 1, 0 |
//! | unseen | 0 | 0 | | |

use crate::block::Mask;

/// One of the three labels, with each bit copied across a word so that it suits a whole block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    low: u32,
    high: u32,
}

impl Label {
    /// Distance 0.
    pub(crate) const GOAL: Self = Self { low: u32::MAX, high: u32::MAX };

    pub(super) const fn farther(self) -> Self {
        Self { low: self.high, high: self.low ^ self.high }
    }

    pub(crate) const fn nearer(self) -> Self {
        Self { low: self.low ^ self.high, high: self.low }
    }
}

/// All the cells at one distance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    label: Label,
    /// The spare bit that says that a block has unlisted cells of this level. A block can gain some for
    /// the next level before it has stepped from this one, so even and odd levels have a bit each.
    unlisted: u32,
}

/// The spare bit that says that the wave is not in a block.
const NO_WAVE: u32 = 1 << 31;
/// The spare bit that leads a scan to the blocks that the queue had no room for.
const SIGNPOST: u32 = 1 << 30;

impl Level {
    /// For fresh storage, which is all zeros.
    pub(super) const NONE: Self = Self { label: Label { low: 0, high: 0 }, unlisted: 0 };
    pub(super) const GOALS: Self = Self { label: Label::GOAL, unlisted: 1 << 30 };

    pub(super) const fn next(&self) -> Self {
        Self { label: self.label.farther(), unlisted: self.unlisted ^ !Mask::ALL.0 }
    }

    pub(super) const fn previous(&self) -> Self {
        Self { label: self.label.nearer(), unlisted: self.unlisted ^ !Mask::ALL.0 }
    }
}

/// The labels of one block's 30 cells. Each word has two spare bits, which the flood uses:
///
/// | | bit 31 | bit 30 | bits 29 to 0 |
/// |---|---|---|---|
/// | `low` | unlisted cells, odd level | unlisted cells, even level | labels |
/// | `high` | the wave is not here | signpost | labels |
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    low: u32,
    high: u32,
}

impl Labels {
    /// Fresh storage, and the labels of a block that does not exist.
    pub(crate) const ZERO: Self = Self { low: 0, high: 0 };
    /// A cleared block.
    pub(crate) const UNSEEN: Self = Self { low: 0, high: NO_WAVE };

    /// The cells that have `label`.
    pub(crate) const fn with(self, label: Label) -> Mask {
        Mask::ALL.without(Mask(self.low ^ label.low | self.high ^ label.high))
    }

    /// These labels, as if only `cells` had any.
    pub(crate) const fn only(self, Mask(cells): Mask) -> Self {
        Self { low: self.low & cells, high: self.high & cells }
    }

    /// Those of `cells` that have no label.
    pub(crate) const fn unseen(self, cells: Mask) -> Mask {
        cells.without(Mask(self.low | self.high))
    }

    /// Whether the one cell in a mask has a label.
    pub(super) const fn has_label(self, only: Mask) -> bool {
        (self.low | self.high) & only.0 != 0
    }

    /// The label of the one cell in a mask.
    pub(crate) fn of(self, Mask(only): Mask) -> Label {
        let spread = |word: u32| if word & only == 0 { 0 } else { u32::MAX };
        Label { low: spread(self.low), high: spread(self.high) }
    }

    /// Adds unseen `cells` to `level`.
    pub(super) const fn put(&mut self, Mask(cells): Mask, level: &Level) {
        self.low |= cells & level.label.low;
        self.high |= cells & level.label.high;
    }

    /// Adds unseen `cells` that no entry of the queue lists, and says whether the wave is new here.
    pub(super) const fn enter(&mut self, cells: Mask, level: &Level) -> bool {
        let had_no_wave = self.high & NO_WAVE != 0;
        self.put(cells, level);
        self.note_unlisted(level);
        self.high &= !NO_WAVE;
        had_no_wave
    }

    pub(super) const fn leave(&mut self) {
        self.high |= NO_WAVE;
    }

    pub(super) const fn has_signpost(self) -> bool {
        self.high & SIGNPOST != 0
    }

    pub(super) const fn set_signpost(&mut self, is_set: bool) {
        self.high = if is_set { self.high | SIGNPOST } else { self.high & !SIGNPOST };
    }

    pub(super) const fn has_unlisted(self, level: &Level) -> bool {
        self.low & level.unlisted != 0
    }

    pub(super) const fn note_unlisted(&mut self, level: &Level) {
        self.low |= level.unlisted;
    }

    /// The block's cells of `level`. They are those `listed`, unless the block has a note of unlisted ones.
    /// Then this removes the note, and finds the cells by their label. That also finds those of 3, 6 or 9
    /// levels before, which do no harm, as every cell that they can step to is labelled already.
    #[inline]
    pub(super) const fn newest(&mut self, listed: Mask, level: &Level) -> Mask {
        if !self.has_unlisted(level) {
            return listed;
        }
        self.low &= !level.unlisted;
        self.with(level.label)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Mask = Mask(1);
    const SECOND: Mask = Mask(2);

    fn level(distance: usize) -> Level {
        (0..distance).fold(Level::GOALS, |level, _| level.next())
    }

    #[test]
    fn labels_follow_the_truth_table() {
        let bits = |Label { low, high }: Label| [low & 1, high & 1];
        // The label, one farther, and one nearer.
        let table = [[[1, 1], [1, 0], [0, 1]], [[1, 0], [0, 1], [1, 1]], [[0, 1], [1, 1], [1, 0]]];
        for (distance, row) in table.into_iter().cycle().take(7).enumerate() {
            let label = level(distance).label;
            assert_eq!([label, label.farther(), label.nearer()].map(bits), row, "{distance}");
        }
    }

    #[test]
    fn each_cell_keeps_its_own_label() {
        let (mut labels, cells) = (Labels::UNSEEN, [FIRST, SECOND, Mask(1 << 29)]);
        for (distance, cell) in cells.into_iter().enumerate() {
            assert!(!labels.has_label(cell));
            labels.enter(cell, &level(distance));
        }
        for (distance, cell) in cells.into_iter().enumerate() {
            assert_eq!(labels.of(cell), level(distance).label);
            assert_eq!(labels.with(level(distance).label), cell);
        }
        assert_eq!(labels.unseen(Mask::ALL), Mask(0x1fff_fffc));
    }

    #[test]
    fn a_block_is_idle_until_entered_and_once_left() {
        let mut labels = Labels::UNSEEN;
        assert!(labels.enter(FIRST, &level(0)));
        assert!(!labels.enter(SECOND, &level(0)));
        labels.leave();
        assert!(labels.enter(Mask(4), &level(1)));
    }

    #[test]
    fn a_note_is_taken_once_and_only_by_its_level() {
        let mut labels = Labels::UNSEEN;
        labels.enter(FIRST, &level(4));
        labels.enter(SECOND, &level(5));
        assert_eq!(labels.newest(Mask::NONE, &level(5).previous()), FIRST);
        assert_eq!(labels.newest(Mask::NONE, &level(4)), Mask::NONE);
        assert_eq!(labels.newest(Mask::NONE, &level(5)), SECOND);
    }
}
