//! The terrain of a map that is not packed: one dynamic call for a block, which asks about its cells.

use super::Map;
use super::terrain::Ground;
use crate::block::{Block, Layout, Mask};
use crate::geometry::{Cell, Direction, Size};

/// The only part of the search that is compiled for each type of map.
pub(crate) trait Ask {
    /// [`Ground::open`].
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Mask;

    /// [`Ground::unwalled`], for a map that may have walls.
    fn unwalled(&self, _: &Layout, _: Block, cells: Mask, _: Direction) -> Mask {
        cells
    }
}

pub(crate) struct Asked<'a> {
    pub(crate) size: Size,
    pub(crate) map: &'a dyn Ask,
    /// A closure has no walls between its cells, and knowing that saves most of the calls.
    pub(crate) may_have_walls: bool,
}

impl Ground for Asked<'_> {
    const IS_ASKED: bool = true;

    fn size(&self) -> Size {
        self.size
    }

    fn may_have_walls(&self) -> bool {
        self.may_have_walls
    }

    #[inline]
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Mask {
        if cells.is_empty() { cells } else { self.map.open(layout, block, cells) }
    }

    #[inline]
    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        if !self.may_have_walls || cells.is_empty() {
            return cells;
        }
        self.map.unwalled(layout, block, cells, direction)
    }
}

/// Those of `cells` that are on the grid and pass `test`.
#[inline]
pub(super) fn keep(
    layout: &Layout,
    block: Block,
    cells: Mask,
    test: impl Fn(Cell) -> bool,
) -> Mask {
    let corner = layout.corner(block);
    let (mut kept, mut untested) = (cells, cells);
    while let Some(only) = untested.pop() {
        if !corner.cell_in(layout.size, only).is_some_and(&test) {
            kept = kept.without(only);
        }
    }
    kept
}

impl<M: Map + ?Sized> Ask for &M {
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Mask {
        keep(layout, block, cells, |cell| self.is_open(cell))
    }

    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        // A map is never asked about its outer wall. The padding beyond that is not open.
        let is_inner = |cell: Cell, side| self.size().contains(cell.wrapping_step(side));
        keep(layout, block, cells, |cell| match direction {
            Direction::Down | Direction::Up => {
                !(is_inner(cell, Direction::Down) && self.has_wall_below(cell))
            }
            Direction::Right | Direction::Left => {
                !(is_inner(cell, Direction::Right) && self.has_wall_right(cell))
            }
        })
    }
}
