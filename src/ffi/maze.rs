//! The map in a C storage: the plane of a [`Grid`](struct@crate::Grid), and the two of an
//! [`EdgeMap`](struct@crate::EdgeMap). Padding is not open, so the outer wall needs no bits.

use crate::block::{Block, Layout, Mask, Patch};
use crate::error::Error;
use crate::geometry::{Cell, Direction};
use crate::map::terrain::{Answer, Floor, Ground, Walls};
use crate::map::walls::{Planes, Sides};

/// The map, to edit.
pub(super) struct Maze<'a> {
    pub(super) open: &'a mut [Mask],
    pub(super) walls: Planes<&'a mut [Sides]>,
    pub(super) is_unknown_open: &'a mut bool,
}

impl Maze<'_> {
    pub(super) fn set_blocked(&mut self, cell: Cell, blocked: bool) -> Result<(), Error> {
        Error::unless_inside(cell, self.walls.size)?;
        let Patch { block, cells } = Patch::of(self.walls.size, cell);
        if let Some(open) = self.open.get_mut(block.0) {
            open.set(cells, !blocked);
        }
        Ok(())
    }

    pub(super) fn ground(&self) -> FloorAndWalls<'_> {
        let Planes { open, closed, .. } = &self.walls;
        let exceptions = if *self.is_unknown_open { closed } else { open };
        FloorAndWalls(Floor(self.open), Walls::new(exceptions, *self.is_unknown_open))
    }
}

/// The map, to search. It is the only kind of terrain that a C program links.
pub(super) struct FloorAndWalls<'a>(Floor<'a>, Walls<'a>);

impl Ground for FloorAndWalls<'_> {
    fn may_have_walls(&self) -> bool {
        true
    }

    fn blocks(&self) -> usize {
        self.0.blocks().min(self.1.blocks())
    }

    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        self.0.open(layout, block, cells)
    }

    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        self.1.unwalled(layout, block, cells, direction)
    }
}
