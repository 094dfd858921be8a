//! A *terrain* is what the flood sees of a map: plain data that answers for a whole block at once.
//!
//! Here are those of an empty room and of the *packed* maps, `Grid` and `EdgeMap`, which store their
//! bits in blocks. Any other map is *asked* cell by cell, through the terrain in asked.rs.

use super::walls::Sides;
use crate::block::{Block, Layout, Mask, Patch, Shift};
use crate::geometry::Direction;

/// Some of a block's cells, and how many the user's map was asked about to find them.
pub(crate) struct Answer {
    pub(crate) cells: Mask,
    pub(crate) asked: u32,
}

impl From<Mask> for Answer {
    fn from(cells: Mask) -> Self {
        Self { cells, asked: 0 }
    }
}

/// The questions that every terrain answers. One of [`open`](Self::open) and
/// [`unwalled`](Self::unwalled) must keep the search out of the padding.
pub(crate) trait Terrain {
    /// Whether each cell costs a call to the user's code, so that only those that matter are asked about.
    const IS_ASKED: bool = false;

    /// How many blocks it stores. The flood cuts its labels to this, so that one bounds check serves for both.
    fn blocks(&self) -> usize {
        usize::MAX
    }

    /// Those of `cells` on which one may stand.
    fn open(&self, _: &Layout, _: Block, cells: Mask) -> Answer {
        cells.into()
    }

    /// Whether there can be walls between cells. If not, [`unwalled`](Self::unwalled) keeps every cell.
    fn may_have_walls(&self) -> bool {
        false
    }

    /// Those of `cells` that own no wall across `direction`: none below them for a move down or up, and
    /// none to their right for a move right or left.
    fn unwalled(&self, _: &Layout, _: Block, cells: Mask, _: Direction) -> Mask {
        cells
    }

    // No terrain replaces the methods below.

    /// Whether one may stand on the one cell of a patch.
    fn is_open(&self, layout: &Layout, cell: Patch) -> bool {
        !self.open(layout, cell.block, cell.cells).cells.is_empty()
    }

    /// Where `shift` takes the cells of `from`, in the block `to`, without crossing a wall.
    ///
    /// It is always inlined so that the shift is a constant. Otherwise a build for size takes twice as long.
    #[inline(always)]
    fn arrivals(&self, layout: &Layout, from: Patch, shift: Shift, to: Block) -> Mask {
        let way = shift.direction;
        if way.is_forward() {
            shift.apply(self.unwalled(layout, from.block, from.cells, way))
        } else {
            self.unwalled(layout, to, shift.apply(from.cells), way)
        }
    }

    /// Those of `wanted`, in the block of `from`, that are a move from one of its cells and across no wall.
    fn neighbours(&self, layout: &Layout, from: Patch, wanted: Mask) -> Mask {
        let mut all = Mask::NONE;
        if !self.may_have_walls() {
            // Deciding this once, and not for each direction, speeds up a closure and `Unblocked`.
            Direction::each(|way| all = all | Shift::within(way).apply(from.cells));
            return all & wanted;
        }
        Direction::each(|way| {
            let (shift, mut from) = (Shift::within(way), from);
            if Self::IS_ASKED {
                // Ask only about the walls on the way to a wanted cell.
                from.cells = shift.undo(shift.apply(from.cells) & wanted);
            }
            all = all | self.arrivals(layout, from, shift, from.block);
        });
        all & wanted
    }
}

/// An empty grid, such as a princess board.
pub(crate) struct Room;

impl Terrain for Room {
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        layout.inside(block, cells).into()
    }
}

/// Open and blocked cells, as a [`Grid`](struct@super::Grid) stores them. Padding is not open.
pub(crate) struct OpenCells<'a>(pub(crate) &'a [Mask]);

impl Terrain for OpenCells<'_> {
    fn blocks(&self) -> usize {
        self.0.len()
    }

    fn open(&self, _: &Layout, block: Block, cells: Mask) -> Answer {
        self.0.get(block.0).map_or(Mask::NONE, |&open| open & cells).into()
    }
}

/// Walls between cells, as an [`EdgeMap`](struct@super::EdgeMap) stores them. Unknown walls taken as open
/// and as closed are the same code.
pub(crate) struct Walls<'a> {
    /// The walls that are known to differ from what is assumed.
    exceptions: &'a [Sides],
    /// Every cell if the other walls are assumed to be open, and none if closed.
    assumed_open: Mask,
}

impl<'a> Walls<'a> {
    pub(crate) const fn new(exceptions: &'a [Sides], are_others_open: bool) -> Self {
        Self { exceptions, assumed_open: if are_others_open { Mask::ALL } else { Mask::NONE } }
    }
}

impl Terrain for Walls<'_> {
    fn blocks(&self) -> usize {
        self.exceptions.len()
    }

    fn may_have_walls(&self) -> bool {
        true
    }

    fn unwalled(&self, _: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        cells & Mask(self.assumed_open.0 ^ Sides::of(self.exceptions, block, direction).0)
    }
}
