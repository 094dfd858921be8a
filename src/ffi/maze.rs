//! The map in a C storage: the plane of a [`Grid`](struct@crate::Grid), and the two of an
//! [`EdgeMap`](struct@crate::EdgeMap). Padding is not open, so the outer wall needs no bits.

use crate::block::{Block, Layout, Mask, Patch};
use crate::geometry::{Cell, Direction, Size};
use crate::map::Map;
use crate::map::terrain::{Answer, OpenCells, Terrain, Walls};
use crate::map::walls::{self, Planes, Sides};

pub(super) struct Maze<'a> {
    pub(super) open_cells: &'a [Mask],
    pub(super) walls: Planes<&'a [Sides]>,
    pub(super) is_unknown_open: bool,
    pub(super) openings: u32,
}

impl Maze<'_> {
    /// The walls that are known to differ from what is assumed.
    fn exceptions(&self) -> &[Sides] {
        if self.is_unknown_open { self.walls.closed } else { self.walls.open }
    }

    fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        walls::has(self.walls.size, self.exceptions(), cell, side) != Some(!self.is_unknown_open)
    }

    /// Whether `to` is open, and is `from` or a neighbour of it with no wall between.
    pub(super) fn joins(&self, from: Cell, to: Cell) -> bool {
        self.is_open(to) && (from == to || !self.has_wall(from, from.run_to(to).direction))
    }

    pub(super) fn terrain(&self) -> CellsAndWalls<'_> {
        CellsAndWalls(
            OpenCells(self.open_cells),
            Walls::new(self.exceptions(), self.is_unknown_open),
        )
    }
}

impl Map for Maze<'_> {
    fn size(&self) -> Size {
        self.walls.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        let Patch { block, cells } = Patch::of(self.walls.size, cell);
        self.open_cells.get(block.0).is_some_and(|&open| !(open & cells).is_empty())
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.has_wall(cell, Direction::Down)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.has_wall(cell, Direction::Right)
    }

    fn openings(&self) -> u32 {
        self.openings
    }
}

/// The map, to search. It is the only terrain that a C program links.
pub(super) struct CellsAndWalls<'a>(OpenCells<'a>, Walls<'a>);

impl Terrain for CellsAndWalls<'_> {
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
