//! The arrays that a flood works in: a slot and a byte of the tree for each place, and the buckets' queue.

use super::buckets;
use super::word::{Format, Node, Word};
use crate::geometry::{Cell, Direction};
use crate::moves::spread::Place;

/// With more slots than this, a `u32` has too few bits left for a cost.
pub(super) const MOST_NARROW_SLOTS: u32 = 1 << 20;

/// The arrays of a [`Costs`](struct@super::Costs), whose size is a constant, or those that C lends.
/// The slots are in reading order, with those of one cell together.
pub(crate) trait Store {
    type Word: Word;
    type Node: Node<Self::Word>;
    /// The slots for each cell: 1, 2 or 4.
    const HEADINGS: usize;
    /// Without them, every place waits in the tree.
    const HAS_BUCKETS: bool = false;

    fn cols(&self) -> u16;
    /// The row of the cell that has `number` cells before it.
    fn row(&self, number: usize) -> u16;
    fn format(&self) -> Format;
    fn slots(&self) -> &[Self::Word];
    fn slots_mut(&mut self) -> &mut [Self::Word];
    /// The tree's nodes, which take a byte for each slot.
    fn tree(&mut self) -> &mut [Self::Node];

    /// The top of each bucket. Their number is a power of two.
    fn tops(&mut self) -> &mut [u16] {
        &mut []
    }

    fn nodes(&mut self) -> &mut [Self::Word] {
        &mut []
    }

    /// The slot of a place that is on the grid.
    #[inline]
    fn index(&self, Place { cell, heading }: Place) -> usize {
        let row = usize::from(cell.row).wrapping_mul(self.cols().into());
        let first = row.wrapping_add(cell.col.into()).wrapping_mul(Self::HEADINGS);
        first.wrapping_add((heading as usize).wrapping_mul(Self::HEADINGS) / 4)
    }

    #[inline]
    fn place(&self, index: usize) -> Place {
        let number = index >> Self::HEADINGS.trailing_zeros();
        let row = self.row(number);
        let col = (number as u16).wrapping_sub(row.wrapping_mul(self.cols()));
        Place { cell: Cell::new(row, col), heading: Self::heading(index) }
    }

    /// With fewer than four slots, one heading stands for those that follow it in [`Direction::ALL`].
    #[inline]
    fn heading(index: usize) -> Direction {
        let quarter = index.wrapping_mul(4) >> Self::HEADINGS.trailing_zeros();
        Direction::ALL.get(quarter % 4).copied().unwrap_or(Direction::Down)
    }

    /// The place that the slot of `place` names, unless that is itself.
    fn before(&self, place: Place) -> Option<Place> {
        let index = self.index(place);
        let before = self.format().index(*self.slots().get(index)?);
        (before != index).then(|| self.place(before))
    }

    #[inline]
    fn cost(&self, index: usize) -> Option<u32> {
        self.slots().get(index).map(|&slot| self.format().cost(slot))
    }

    fn put(&mut self, index: usize, word: Self::Word) {
        if let Some(slot) = self.slots_mut().get_mut(index) {
            *slot = word;
        }
    }
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Arrays<
    const ROWS: usize,
    const COLS: usize,
    const QUEUE: usize,
    const HEADINGS: usize,
    W,
> {
    tops: [u16; QUEUE],
    nodes: [W; QUEUE],
    slots: [[[W; HEADINGS]; COLS]; ROWS],
    tree: [[[u8; HEADINGS]; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const QUEUE: usize, const HEADINGS: usize, W: Word>
    Arrays<ROWS, COLS, QUEUE, HEADINGS, W>
{
    pub(super) const FORMAT: Format = {
        assert!(matches!(HEADINGS, 1 | 2 | 4), "gridwave: the headings must be 1, 2 or 4");
        let slots = ROWS * COLS * HEADINGS;
        assert!(slots as u64 <= 1 << 31, "gridwave: `Costs` holds at most 2,147,483,648 slots");
        assert!(
            size_of::<W>() == 8 || slots as u64 <= MOST_NARROW_SLOTS as u64,
            "gridwave: a `Costs` this large needs `word = u64`"
        );
        Format::new(slots)
    };

    pub(super) const fn new() -> Self {
        Self {
            tops: [0; QUEUE],
            nodes: [W::ZERO; QUEUE],
            slots: [[[W::ZERO; HEADINGS]; COLS]; ROWS],
            tree: [[[0; HEADINGS]; COLS]; ROWS],
        }
    }
}

impl<const ROWS: usize, const COLS: usize, const QUEUE: usize, const HEADINGS: usize, W: Word> Store
    for Arrays<ROWS, COLS, QUEUE, HEADINGS, W>
{
    type Word = W;
    type Node = W::Bytes;
    const HEADINGS: usize = HEADINGS;
    /// With several headings, a flood must tell which places of a cell still wait, and only the tree marks them.
    const HAS_BUCKETS: bool = HEADINGS == 1;

    #[inline]
    fn cols(&self) -> u16 {
        COLS as u16
    }

    /// A chip with no divider would call a routine for each cell. Below 2¹⁵, a product is exact instead:
    /// rounding the reciprocal up adds less than `1 / COLS` to the quotient.
    #[inline]
    fn row(&self, number: usize) -> u16 {
        if const { ROWS * COLS > 1 << 15 } {
            return number.checked_div(COLS).unwrap_or(0) as u16;
        }
        let shift = const { 15 + COLS.next_power_of_two().ilog2() };
        let reciprocal = (1_u32 << shift).div_ceil(COLS as u32);
        ((number as u32).wrapping_mul(reciprocal) >> shift) as u16
    }

    #[inline]
    fn format(&self) -> Format {
        Self::FORMAT
    }

    #[inline]
    fn slots(&self) -> &[W] {
        self.slots.as_flattened().as_flattened()
    }

    #[inline]
    fn slots_mut(&mut self) -> &mut [W] {
        self.slots.as_flattened_mut().as_flattened_mut()
    }

    #[inline]
    fn tree(&mut self) -> &mut [W::Bytes] {
        W::in_bytes(self.tree.as_flattened_mut().as_flattened_mut())
    }

    #[inline]
    fn tops(&mut self) -> &mut [u16] {
        self.tops.get_mut(..const { buckets::count(QUEUE) }).unwrap_or_default()
    }

    #[inline]
    fn nodes(&mut self) -> &mut [W] {
        &mut self.nodes
    }
}
