//! How cells are packed into words. Maps and labels share one layout, so one [`Place`] finds a
//! cell in both.
//!
//! Cells are numbered in reading order, with one spare place, the fence, after each row. A packed
//! map blocks its fences, so a step is one addition and needs no test for the sides. A word holds
//! 16 places: one bit a cell is a `u16`, and two bits are two such planes in a `u32`.

use core::num::NonZeroU32;

use crate::geometry::{Cell, Direction, Size};

/// Places in a word.
pub(crate) const LANES: u32 = 16;

/// The first place of a word, in both planes.
const FIRST_LANE: u32 = 0x0001_0001;

/// The number of a cell or of a fence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub(crate) u32);

impl Place {
    /// A place that no grid has.
    pub(crate) const NOWHERE: Self = Self(u32::MAX);

    /// The first place in `word`.
    #[inline]
    pub(crate) const fn first_in(word: usize) -> Self {
        Self((word as u32).wrapping_mul(LANES))
    }

    #[inline]
    pub(crate) const fn word(self) -> usize {
        saturating_usize(self.0 / LANES)
    }

    #[inline]
    pub(crate) const fn lane(self) -> u32 {
        self.0 % LANES
    }

    /// This place's bit in both planes of its word.
    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        FIRST_LANE.rotate_left(self.0)
    }

    /// This place's bits in `word`, rotated to bits 0 and 16. Rotating by the whole place saves
    /// an instruction. It swaps the planes of every other word, for reading and writing alike.
    #[inline]
    pub(crate) const fn bits(self, word: u32) -> u32 {
        word.rotate_right(self.0) & FIRST_LANE
    }

    #[inline]
    pub(crate) const fn plus(self, places: u32) -> Self {
        Self(self.0.wrapping_add(places))
    }
}

/// The numbering for one size of grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    size: Size,
}

impl Layout {
    #[inline]
    pub(crate) const fn new(size: Size) -> Self {
        Self { size }
    }

    /// Places in a row, with its fence.
    #[inline]
    const fn stride(self) -> NonZeroU32 {
        NonZeroU32::MIN.saturating_add(self.size.cols as u32)
    }

    /// The place after the last row's fence.
    #[inline]
    const fn end(self) -> Place {
        self.place(Cell::new(self.size.rows, 0))
    }

    #[inline]
    pub(crate) const fn words(self) -> usize {
        self.end().plus(LANES - 1).word()
    }

    #[inline]
    pub(crate) const fn place(self, cell: Cell) -> Place {
        Place((cell.row as u32).wrapping_mul(self.stride().get())).plus(cell.col as u32)
    }

    #[inline]
    pub(crate) fn cell(self, place: Place) -> Cell {
        Cell::new((place.0 / self.stride()) as u16, (place.0 % self.stride()) as u16)
    }

    /// A step off the grid lands on a fence, or beyond the grid's words.
    #[inline]
    pub(crate) const fn step(self, place: Place, direction: Direction) -> Place {
        place.plus(match direction {
            Direction::Down => self.stride().get(),
            Direction::Up => self.stride().get().wrapping_neg(),
            Direction::Right => 1,
            Direction::Left => 1_u32.wrapping_neg(),
        })
    }

    /// Each step from `place`, in tie order.
    #[inline(always)]
    pub(crate) fn around(self, place: Place) -> impl Iterator<Item = (Direction, Place)> {
        use Direction::{Down, Left, Right, Up};
        let step = |direction| self.step(place, direction);
        Direction::ALL.iter().copied().zip([step(Down), step(Up), step(Right), step(Left)])
    }

    /// Sets the bit of every place that is not a cell, in a plane of one bit a cell.
    pub(crate) const fn fence(self, plane: &mut [u16]) {
        let mut fence = self.place(Cell::new(0, self.size.cols));
        while fence.0 < self.end().0 {
            set_bit(plane, fence, true);
            fence = self.step(fence, Direction::Down);
        }
        if let (1.., Some(last)) = (self.end().lane(), word_mut(plane, self.end().word())) {
            *last |= u16::MAX << self.end().lane();
        }
    }
}

/// `usize` may have only 16 bits.
#[inline]
pub(crate) const fn saturating_usize(value: u32) -> usize {
    if value as usize as u32 == value { value as usize } else { usize::MAX }
}

/// `slice::get_mut`, for `const fn`s.
#[inline]
pub(crate) const fn word_mut<T>(words: &mut [T], index: usize) -> Option<&mut T> {
    match words.split_at_mut_checked(index) {
        Some((_, [word, ..])) => Some(word),
        _ => None,
    }
}

/// Sets the first `count` words to `blank`, in a `const fn`.
pub(crate) const fn fill<T: Copy>(words: &mut [T], mut count: usize, blank: T) {
    while let Some(index) = count.checked_sub(1) {
        if let Some(word) = word_mut(words, index) {
            *word = blank;
        }
        count = index;
    }
}

/// Sets or clears the bit of `place`, in a plane of one bit a cell.
pub(crate) const fn set_bit(words: &mut [u16], place: Place, value: bool) {
    if let Some(word) = word_mut(words, place.word()) {
        let bit = place.mask() as u16;
        *word = if value { *word | bit } else { *word & !bit };
    }
}
