//! How cells are packed into words. Maps and labels share one layout, so one [`Place`] finds a
//! cell in both.
//!
//! Cells are numbered in reading order, with one spare place, the fence, after each row. A word
//! holds 16 places. One bit a cell is a `u16`; two bits are two such planes in a `u32`.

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

    /// `word & self.mask() == 0`, in fewer instructions.
    #[inline]
    pub(crate) const fn is_clear_in(self, word: u32) -> bool {
        word.rotate_right(self.0) & FIRST_LANE == 0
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

    /// Whether `place` is on the grid, and not a fence.
    #[inline]
    pub(crate) fn is_cell(self, place: Place) -> bool {
        self.size.contains(self.cell(place))
    }

    /// Sets the low bit of each place that is not a cell, in `words` from index `first` on.
    #[inline]
    pub(crate) fn fence(self, words: &mut [u32], first: usize) {
        let row = self.cell(Place::first_in(first)).row;
        let mut fence = self.place(Cell::new(row, self.size.cols));
        while let Some(word) = words.get_mut(fence.word()) {
            *word |= 1 << fence.lane();
            fence = self.step(fence, Direction::Down);
        }
        if let Some(last) = words.get_mut(self.end().word()) {
            *last |= u32::from(u16::MAX << self.end().lane());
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
