//! The terrain of any other map: one dynamic call for a block, which asks the map about its cells.

use super::Map;
use super::terrain::{Answer, Terrain};
use crate::block::{Block, Layout, Mask, Patch};
use crate::geometry::{Cell, Direction};

/// The only part of the search that is compiled for each type of map.
pub(crate) trait Ask {
    /// [`Terrain::open`].
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer;

    /// [`Terrain::unwalled`], for a map that may have walls.
    fn unwalled(&self, _: &Layout, _: Block, cells: Mask, _: Direction) -> Mask {
        cells
    }
}

pub(crate) struct Asked<'a> {
    pub(crate) map: &'a dyn Ask,
    /// A closure has no walls between its cells, and knowing that saves most of the calls.
    pub(crate) may_have_walls: bool,
}

impl Terrain for Asked<'_> {
    const IS_ASKED: bool = true;

    fn may_have_walls(&self) -> bool {
        self.may_have_walls
    }

    #[inline]
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        if cells.is_empty() { cells.into() } else { self.map.open(layout, block, cells) }
    }

    #[inline]
    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        if !self.may_have_walls || cells.is_empty() {
            return cells;
        }
        self.map.unwalled(layout, block, cells, direction)
    }
}

/// The cells of `patch` that pass `test`, which is never asked about padding.
#[inline]
pub(super) fn keep(layout: &Layout, patch: Patch, test: impl Fn(Cell) -> bool) -> Answer {
    let (corner, mut untested) = (layout.corner(patch.block), patch.cells);
    let mut answer = Answer::from(patch.cells);
    while let Some(only) = untested.pop() {
        answer.asked = answer.asked.wrapping_add(1);
        if !corner.cell_in(layout.size, only).is_some_and(&test) {
            answer.cells = answer.cells.without(only);
        }
    }
    answer
}

impl<M: Map + ?Sized> Ask for &M {
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        keep(layout, Patch { block, cells }, |cell| self.is_open(cell))
    }

    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        let side = if direction.is_vertical() { Direction::Down } else { Direction::Right };
        let has_wall = if direction.is_vertical() { M::has_wall_below } else { M::has_wall_right };
        let (corner, mut untested, mut kept) = (layout.corner(block), cells, cells);
        // This is not `keep`, as the optimiser must see a bound to drop the loop for a map with no walls.
        for only in (0..u32::BITS).map_while(|_| untested.pop()) {
            // A map is never asked about its outer wall, or the padding beyond that.
            let cell = corner.cell(only);
            if layout.size.contains(cell.wrapping_step(side)) && has_wall(self, cell) {
                kept = kept.without(only);
            }
        }
        kept
    }
}
