//! The map in a C storage, which has both blocked cells and walls between cells.

use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::map::walls::{self, Sides};
use crate::map::{Form, Map, Plane, Wall};
use crate::tile::{Mask, Patch, Tile, Tiling};

/// The map, to edit.
pub(super) struct Planes<'a> {
    pub(super) size: Size,
    pub(super) cells: &'a mut [Mask],
    pub(super) open: &'a mut [Sides],
    pub(super) closed: &'a mut [Sides],
    /// What a search takes an unknown wall to be.
    pub(super) assumed: &'a mut Wall,
}

impl Planes<'_> {
    pub(super) fn set_blocked(&mut self, cell: Cell, blocked: bool) -> Result<(), Error> {
        Error::unless_inside(cell, self.size)?;
        let Patch { tile, cells } = Tiling::new(self.size).patch(cell);
        if let Some(open) = self.cells.get_mut(tile.index) {
            open.set(cells, !blocked);
        }
        Ok(())
    }

    pub(super) fn wall(&self, cell: Cell, side: Direction) -> Wall {
        walls::get(self.size, self.open, self.closed, cell, side)
    }

    pub(super) fn set_wall(
        &mut self,
        cell: Cell,
        side: Direction,
        wall: Wall,
    ) -> Result<(), Error> {
        walls::set(self.size, self.open, self.closed, cell, side, wall)
    }

    /// The map, to search. Its padding is blocked, so its walls need no fence.
    #[inline(always)]
    pub(super) fn view(&self) -> View<'_> {
        let cells = Plane { size: self.size, open: self.cells };
        match self.assumed {
            Wall::Closed => View { cells, sides: self.open, flip: 0 },
            _ => View { cells, sides: self.closed, flip: u32::MAX },
        }
    }
}

/// Both assumptions are this one type, so that the search is in flash once.
pub(super) struct View<'a> {
    cells: Plane<'a>,
    /// The sides that one may pass, once these bits are flipped.
    sides: &'a [Sides],
    flip: u32,
}

impl Map for View<'_> {
    #[inline(always)]
    fn size(&self) -> Size {
        self.cells.size
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        self.cells.is_open(cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Down)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        walls::blocks(self, cell, Direction::Right)
    }

    #[inline(always)]
    fn tile_form(&self) -> Form<'_> {
        Form::Edges(self.cells.open.len().min(self.sides.len()))
    }

    #[inline(always)]
    fn tile_open(&self, tile: Tile, cells: Mask) -> Mask {
        self.cells.tile_open(tile, cells)
    }

    #[inline(always)]
    fn tile_unwalled(&self, tile: Tile, cells: Mask, direction: Direction) -> Mask {
        cells & Mask(Sides::of(self.sides, tile, direction).0 ^ self.flip)
    }
}
